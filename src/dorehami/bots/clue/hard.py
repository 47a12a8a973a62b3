"""The hard bot.

It weighs each deal by how well it explains the rivals' questions, which also tells it how well they play. It accuses
when its likeliest crime is more probable than winning the race by playing on. It draws its own question by lot from
the good ones, bluffs among them, so that the same reading tells the rivals little.
"""

from collections.abc import Sequence

from dorehami.bots.clue.asking import Option, options_of
from dorehami.bots.clue.beliefs import Beliefs
from dorehami.bots.clue.detective import Detective
from dorehami.bots.clue.race import Race
from dorehami.bots.clue.styles import showing
from dorehami.games.clue.cards import Card
from dorehami.games.clue.moves import ANNOUNCE, Announce, Ask
from dorehami.games.clue.view import ClueView, Sighting

LONG_SHOT = 0.2
"""It starts no accusation with a smaller chance than this, however near a rival seems."""


class HardBot(Detective):
    slow = True

    def take_turn(self, view: ClueView) -> Ask | Announce:
        beliefs = self.believe(view)
        if beliefs.is_sure:
            return ANNOUNCE
        options = self.options(beliefs)
        may_gamble = beliefs.rivals_in and not view.options.accuse_after_asking
        if may_gamble and self.gambles(max(beliefs.chances.values()), max(option.worth for option in options)):
            return ANNOUNCE
        return Ask(self.random.choices(options, [option.weight for option in options])[0].cards)

    def believe(self, view: ClueView) -> Beliefs:
        return Beliefs(view)

    def gambles(self, now: float, by_playing_on: float) -> bool:
        return now > max(by_playing_on, LONG_SHOT)

    def options(self, beliefs: Beliefs) -> list[Option]:
        return options_of(beliefs, self.random)

    def announces_after_asking(self, view: ClueView) -> bool:
        beliefs = self.believe(view)
        if beliefs.is_sure or not beliefs.rivals_in:
            return beliefs.is_sure
        return self.gambles(max(beliefs.chances.values()), Race(beliefs, self.random).after_ending_the_turn())

    def joins(self, view: ClueView) -> bool:
        """If the announcer is right nothing helps, so compare joining and waiting where the announcer is wrong."""
        beliefs = self.believe(view)
        if beliefs.is_sure or beliefs.rivals_in == [view.turn]:
            return beliefs.is_sure
        return max(beliefs.chances_to_accuse_by().values()) > Race(beliefs, self.random).after_declining()

    def accuse(self, view: ClueView) -> Sequence[Card]:
        chances = self.believe(view).chances_to_accuse_by()
        return max(chances, key=lambda crime: (round(chances[crime], 9), self.random.random()))

    def show(self, view: ClueView, cards: list[Card]) -> Card:
        """A card that the asker has seen; else one that others have seen; else either, by lot."""
        seen = [card for card in cards if Sighting(card, view.turn) in view.shown]
        cards = seen or [card for card in cards if any(shown.card == card for shown in view.shown)] or cards
        return self.random.choices(cards, showing(cards, view.kinds))[0]
