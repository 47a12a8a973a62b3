"""A deck's cards as the rules handle them. What follows from a card, its moves included, is worked out once."""

from typing import Final

from dorehami.games.contract import Move
from dorehami.games.life.cards import LIFESTYLES, STORY_EFFECTS, Card, Deck, Goal
from dorehami.games.life.events import Added, Received, Resolved
from dorehami.games.life.marks import STORY, MarkCounter, marks_of
from dorehami.games.life.moves import Claim, Discard, Play

SEATS: Final = range(4)


class Face:
    """A choice card."""

    def __init__(self, card: Card, deck: Deck, counter: MarkCounter) -> None:
        self.id = name = card.id
        self.salary = card.salary
        self.cost = card.cost
        self.needs = card.needs
        self.effect = card.effect
        self.points = {lifestyle: card.points(lifestyle) for lifestyle in LIFESTYLES}
        self.marks = counter.count(marks_of(card))
        self.needed = counter.mask([card.needs] if card.needs else [])
        """The mask of the mark that its own story must hold first."""
        self.affected = counter.mask([card.affects or STORY] if card.effect in STORY_EFFECTS else [])
        """For an event that takes from a story, the mask of the mark that a rival's must hold."""
        self.touched = frozenset([other.id for other in deck.cards if card.effect and card.touches(other)])
        self.is_free = not (card.cost or card.needs or card.effect)
        """Whether nothing can keep it from being played, which is so for most."""
        self.is_aimed = card.is_aimed
        self.play: Move = Play(name)
        self.plays_at: dict[str, Move] = {aim: Play(name, (), aim) for aim in self.touched if card.is_aimed}
        self._plays_paying: dict[str, Move] = {}
        self.discard: Move = Discard((name,))
        self.received_by = [Received(seat, (name,), audience=(seat,)) for seat in SEATS]
        self.added_by = [Added(seat, name, ()) for seat in SEATS]
        self.resolved_for = [Resolved(seat, name) for seat in SEATS]

    def paying(self, card: str) -> Move:
        """The play of a house that costs one card."""
        move = self._plays_paying.get(card)
        if move is None:
            move = self._plays_paying[card] = Play(self.id, (card,))
        return move


class GoalFace:
    def __init__(self, goal: Goal, counter: MarkCounter) -> None:
        self.marks = counter.count(goal.icons)
        self.wanted = counter.mask(goal.icons)
        self.claim: Move = Claim(goal.id)
