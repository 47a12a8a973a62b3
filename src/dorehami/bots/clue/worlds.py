"""The deals that one seat considers, each as one bit of an integer.

With a bit for each, an answer is applied by a couple of ANDs, which is cheap enough to try every question.
The deals of one crime lie together, in a block of whole bytes whose top bit is spare.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from dorehami.games.clue.cards import Card
from dorehami.games.clue.view import Question

Hands = dict[int, tuple[Card, ...]]
"""By seat."""
DealSet = int
"""Some of the deals of one `Worlds`, a bit for each: `&` gives those in both sets, and `|` those in either."""


class Blocks:
    """Where the bits of each crime lie, given how many deals each has."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self.bytes = list(pairwise(accumulate((size // 8 + 1 for size in sizes), initial=0)))
        self.everything = self.join([(1 << size) - 1 for size in sizes])
        self.spare_bits = self.join([1 << size for size in sizes])

    def join(self, blocks: Iterable[int]) -> DealSet:
        parts = [block.to_bytes(end - start, "little") for block, (start, end) in zip(blocks, self.bytes, strict=True)]
        return int.from_bytes(b"".join(parts), "little")

    def split(self, deals: DealSet) -> list[int]:
        packed = deals.to_bytes(self.bytes[-1][1], "little")
        return [int.from_bytes(packed[start:end], "little") for start, end in self.bytes]


class Worlds(ABC):
    def __init__(self, seat: int, players: int, blocks: Blocks, holds: dict[int, dict[Card, DealSet]]) -> None:
        self.rivals = rivals_of(seat, players)
        self.everything = blocks.everything
        self.holds = holds
        """For each seat and card, the deals in which the one holds the other."""
        self._blocks = blocks

    def after(self, questions: Iterable[Question], deals: DealSet | None = None) -> DealSet:
        """Those of the deals, or of all, that agree with the answers."""
        deals = self.everything if deals is None else deals
        for question in questions:
            first, second = question.cards
            for seat in question.passed:
                holds = self.holds[seat]
                deals ^= deals & (holds[first] | holds[second])
            if question.answerer is not None:
                holds = self.holds[question.answerer]
                deals &= holds[question.shown] if question.shown else holds[first] | holds[second]
        return deals

    def crimes_left(self, deals: DealSet) -> int:
        # Adding a block of ones carries into the spare bit unless the block is empty.
        return (deals + self.everything & self._blocks.spare_bits).bit_count()

    def by_crime(self, deals: DealSet) -> list[int]:
        """The deals split into their blocks, by the number of the crime."""
        return self._blocks.split(deals)

    @abstractmethod
    def crime(self, number: int) -> tuple[Card, ...]: ...

    @abstractmethod
    def hands(self, crime_number: int, bit: int) -> Hands:
        """The rivals' hands in one deal of a crime's block."""


def rivals_of(seat: int, players: int) -> list[int]:
    """In the order in which they answer."""
    return [(seat + step) % players for step in range(1, players)]
