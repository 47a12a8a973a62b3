"""Choice cards and goal cards as the rules handle them. What follows from a card is worked out once for its deck."""

from functools import lru_cache
from itertools import combinations
from typing import Final

from dorehami.games.compiling import mypyc_attr
from dorehami.games.contract import Move
from dorehami.games.life.cards import LIFESTYLES, Card, Deck, Goal
from dorehami.games.life.icons import Icons
from dorehami.games.life.moves import Discard, Play

# The ways to pay two cards are too many to keep them all.
_recent_play: Final = lru_cache(maxsize=1 << 14)(Play)


class ChoiceCard:
    """A `Card` in its deck: what it says, which other cards it touches, and the moves that name it.

    The same moves are listed turn after turn, and finding one is quicker than making it, so they are kept here.
    """

    def __init__(self, card: Card, deck: Deck) -> None:
        self.id = card.id
        self.icons = card.icons
        self.salary = card.salary
        self.cost = card.cost
        self.needs = card.needs
        self.provides = card.provides
        self.effect = card.effect
        self.affects = card.affects
        self.is_aimed = card.is_aimed
        self.points = {lifestyle: card.points(lifestyle) for lifestyle in LIFESTYLES}
        self.play: Move = Play(card.id)
        self.discard: Move = Discard((card.id,))
        self._touched = {other.id for other in deck.cards if card.effect and card.touches(other)}
        self._plays_at: dict[str, Move] = {aim: Play(card.id, target=aim) for aim in self._touched if card.is_aimed}
        self._plays_paying_one: dict[str, Move] = {
            other.id: Play(card.id, pay=(other.id,)) for other in deck.cards if card.cost == 1
        }

    def touched_among(self, cards: tuple[str, ...]) -> list[str]:
        return [card for card in cards if card in self._touched]

    def touches_any(self, cards: tuple[str, ...]) -> bool:
        return not self._touched.isdisjoint(cards)

    def plays_at(self, targets: list[str]) -> list[Move]:
        return [self._plays_at[target] for target in targets]

    def plays_paying_from(self, hand: list[str]) -> list[Move]:
        """Each way to pay its cost with the other cards of the hand that holds it."""
        if self.cost == 1:
            return [self._plays_paying_one[other] for other in hand if other != self.id]
        others = sorted([other for other in hand if other != self.id])
        return [_recent_play(self.id, pay) for pay in combinations(others, self.cost)]


@mypyc_attr(serializable=True)
class GoalCard:
    """The side of a goal card that counts, with its icons counted."""

    def __init__(self, goal: Goal) -> None:
        self.id = goal.id
        self.icons = Icons.of(goal.icons)
        self.points = goal.points
