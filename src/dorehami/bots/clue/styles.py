"""The ways in which people play, and how likely each way is to lead to a question.

A *plain* player strikes out what it sees, notes passes, asks about any cards in doubt, and waits to be sure. A *sharp*
one draws every conclusion, asks about the likeliest cards, and gambles.
"""

from collections.abc import Container, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from dorehami.games.clue.cards import Card, Kinds

Pair = tuple[Card, Card]

# A sharp player's taste in questions, as fitted to the games of several strong bots.
FOCUS = 2.0
"""It is drawn to a card by the card's chance of being in the crime, to this power."""
FOLLOWING = 2.0
"""It is drawn so many times as much to a card that somebody has asked about."""
ONE_KIND = 0.1
"""It asks about two cards of one kind only this often, for each time that it asks about a like pair of two kinds."""
STALE = 0.15
"""It bluffs with a card that somebody has asked about only this often, for each time with a fresh one."""


class Fit(NamedTuple):
    """How well a question suits what its asker knew."""

    honest: float
    """Its chance among the questions about two cards in doubt."""
    bluff: float
    """Its chance among those about one card in doubt and one of the asker's own."""
    crimes_left: int
    veiled: float = 0.0
    """Its chance among the veiled questions."""


class Style(NamedTuple):
    share: float
    """Of the players that one meets."""
    sharp: bool
    bluffing: float
    straying: float
    """The share of its questions that follow no plan."""
    veils: bool = False
    """It asks only veiled questions, and bluffs as they fall."""

    def chance_of(self, fit: Fit, questions: int) -> float:
        """That this player does not accuse, and asks just this one of so many questions."""
        asks_on = 1 - 1 / fit.crimes_left if self.sharp else fit.crimes_left > 1
        planned = fit.veiled if self.veils else self.bluffing * fit.bluff + (1 - self.bluffing) * fit.honest
        return (1 - self.straying) * asks_on * planned + self.straying / questions


STYLES = (
    Style(share=0.09, sharp=False, bluffing=0.25, straying=0.15),
    Style(share=0.15, sharp=False, bluffing=0.00, straying=0.01),
    Style(share=0.07, sharp=False, bluffing=0.25, straying=0.01),
    Style(share=0.04, sharp=False, bluffing=1.00, straying=0.01),
    Style(share=0.25, sharp=True, bluffing=0.12, straying=0.03),
    Style(share=0.23, sharp=True, bluffing=0.60, straying=0.02),
    Style(share=0.07, sharp=True, bluffing=0.95, straying=0.02),
    Style(share=0.10, sharp=True, bluffing=0.70, straying=0.02, veils=True),
)


def veiled_questions(kind: Iterable[Card], hand: Container[Card], in_doubt: Container[Card]) -> list[Pair]:
    """The pairs of one kind that have a card in doubt, with another such or one's own.

    These are nearly all the pairs of the kind, whichever cards one holds. So one that is drawn by lot says little of
    where its cards lie.
    """
    pairs = combinations([card for card in kind if card in hand or card in in_doubt], 2)
    return [(first, second) for first, second in pairs if first in in_doubt or second in in_doubt]


def showing(cards: Iterable[Card], kinds: Kinds) -> list[float]:
    """The chance that each is shown, by one who holds them all. A card of a large kind tells the asker least."""
    weights = [len(kind) for card in cards for kind in kinds if card in kind]
    return [weight / sum(weights) for weight in weights]


def covers(hand: Iterable[Card], named: Container[Card]) -> dict[Card, float]:
    """For each card of a sharp player's hand, the chance that a bluff is made with it."""
    weights = {card: STALE if card in named else 1.0 for card in hand}
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}


class Asked(NamedTuple):
    """A question's two cards, as the asker sees them."""

    first: float
    second: float
    """A card's *pull* is its weight in the asker's choice, and 0 unless it is in doubt."""
    of_one_kind: bool
    cover: float
    """If the asker holds one of the two, the chance that a bluff is made with it."""


def fit_of(asked: Asked, pulls: Sequence[Sequence[float]], one_kind: float, crimes_left: int) -> Fit:
    """`pulls` has every card's, by kind. A pair weighs the product of its two; within a kind, times `one_kind`."""
    suspects, weapons, rooms = totals = list(map(sum, pulls))
    if not (asked.first and asked.second):
        return Fit(0.0, (asked.first + asked.second) * asked.cover / (sum(totals) or 1), crimes_left)
    across = suspects * weapons + suspects * rooms + weapons * rooms
    within = sum([pull * (total - pull) for kind, total in zip(pulls, totals, strict=True) for pull in kind]) / 2
    weight = asked.first * asked.second * (one_kind if asked.of_one_kind else 1)
    return Fit(weight / (across + one_kind * within), 0.0, crimes_left)
