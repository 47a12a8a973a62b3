"""How well a bot counts a fan of cards: as a person does, surely and at a glance up to a few, and worse from there."""

from msgspec import Struct

from dorehami.games.moth.view import MothView

SECONDS_A_CARD = 0.15
"""For each card beyond those that are taken in at a glance."""
USUAL_HAND = 6


class Count(Struct, frozen=True):
    """What a guard made of the fan of a hand that dipped."""

    looks_short: bool
    accuracy: float
    seconds: float

    def weigh(self, chance: float) -> float:
        """The chance of a slip, given what it was before counting."""
        if self.accuracy == 1:
            return float(self.looks_short)
        agrees = self.accuracy if self.looks_short else 1 - self.accuracy
        chance = min(chance, 0.99)
        return chance * agrees / (chance * agrees + (1 - chance) * (1 - agrees))


class Eyes(Struct, frozen=True):
    at_a_glance: int
    """The largest hand that is always counted rightly."""
    fade: float
    """The share of the edge over a guess that is left with each card more."""

    def accuracy(self, hand_size: int) -> float:
        """The chance of telling rightly whether a hand is a card short."""
        return (1 + self.fade ** self._beyond(hand_size)) / 2

    def count(self, fan: int, hand_size: int, lot: float) -> Count:
        accuracy = self.accuracy(hand_size)
        return Count((fan < hand_size) == (lot < accuracy), accuracy, SECONDS_A_CARD * self._beyond(hand_size))

    def _beyond(self, hand_size: int) -> int:
        return max(hand_size - self.at_a_glance, 0)


SHARP = Eyes(at_a_glance=5, fade=0.8)
ORDINARY = Eyes(at_a_glance=4, fade=0.8)
HASTY = Eyes(at_a_glance=4, fade=0.6)


def exposure(view: MothView) -> float:
    """How plainly a slip from the viewer's hand would show: 1 for a usual hand, more for a small one."""
    if not view.options.counting:
        return 1.0
    return ORDINARY.accuracy(len(view.hand)) / ORDINARY.accuracy(USUAL_HAND)


def cover(view: MothView) -> float:
    """The chance that a guard who counts the viewer's hand can only guess. Without the option, nobody counts."""
    return 2 * (1 - ORDINARY.accuracy(len(view.hand))) if view.options.counting else 0.0
