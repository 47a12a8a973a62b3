"""The guided first game.

Each card of the crime is found in a different way: the weapon by seeing the only other one, the room from an answer
given to somebody else, and the suspect by a bluff that everyone passes on.
"""

from dorehami.bots.clue.normal import NormalBot
from dorehami.games.chance import Chance
from dorehami.games.clue.cards import BASIC, Card, Crime, cards_of
from dorehami.games.clue.moves import Announce, Ask
from dorehami.games.clue.rules import Clue
from dorehami.games.clue.view import ClueOptions, ClueView

LEARNER = 0
CRIME = Crime("plum", "candlestick", "hall")
HANDS: tuple[tuple[Card, ...], ...] = (
    ("scarlet", "rope", "kitchen"),
    ("mustard", "green", "knife"),
    ("peacock", "white", "dining_room"),
)
QUESTIONS: dict[int | None, tuple[Ask, ...]] = {
    1: (Ask(("kitchen", "dining_room")), Ask(("green", "kitchen"))),
    2: (Ask(("scarlet", "rope")), Ask(("mustard", "hall"))),
}


def deal() -> Clue:
    rest = [card for card in cards_of(BASIC) if card not in CRIME.cards]
    shuffle = tuple(rest.index(card) for hand in HANDS for card in hand)
    lots = (kind.index(card) for kind, card in zip(BASIC, CRIME.cards, strict=True))
    return Clue(len(HANDS), ClueOptions(starter=LEARNER, advanced=False), chance=Chance(script=(*lots, shuffle)))


class Partner(NormalBot):
    """Asks its set questions, and never accuses while the learner is still in."""

    def take_turn(self, view: ClueView) -> Ask | Announce:
        if LEARNER in view.out:
            return super().take_turn(view)
        script = QUESTIONS[view.seat]
        return script[sum(question.asker == view.seat for question in view.questions) % len(script)]

    def joins(self, view: ClueView) -> bool:
        return False
