"""Every deal that one seat has to consider, each as one bit of an integer.

A seat that has looked at its hand faces at most 100,800 deals. With a bit for each, an answer is applied by a couple
of ANDs, which is cheap enough to try every question, and to work out what each rival would know in each likely deal.
The deals of one crime lie together, in a block of whole bytes whose top bit is spare.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, combinations, pairwise, product

from dorehami.games.clue.cards import Card, Kinds
from dorehami.games.clue.view import ClueView, Question

Hands = dict[int, tuple[Card, ...]]
"""By seat."""
DealSet = int
"""Some of the deals of one `Worlds`, a bit for each: `&` gives those in both sets, and `|` those in either."""


class _Layout:
    """The bits for cards known only by number, shared by all hands with as many unseen cards of each kind."""

    def __init__(self, kind_sizes: tuple[int, ...], rivals: int) -> None:
        unseen = range(sum(kind_sizes))
        dealt = len(unseen) - len(kind_sizes)
        self.crimes = list(product(*(range(*ends) for ends in pairwise(accumulate(kind_sizes, initial=0)))))
        self.shares = list(_shares(tuple(range(dealt)), dealt // rivals))
        self.block_bytes = len(self.shares) // 8 + 1
        starts = [8 * self.block_bytes * number for number in range(len(self.crimes))]
        self.everything = sum((1 << len(self.shares)) - 1 << start for start in starts)
        self.spare_bits = sum(1 << len(self.shares) << start for start in starts)
        self.holds = [[0] * len(unseen) for _ in range(rivals)]
        for rival, row in enumerate(self.holds):
            in_block = [
                sum(1 << bit for bit, share in enumerate(self.shares) if place in share[rival])
                for place in range(dealt)
            ]
            for start, crime in zip(starts, self.crimes, strict=True):
                for place, card in enumerate(card for card in unseen if card not in crime):
                    row[card] |= in_block[place] << start


_layout = cache(_Layout)


def _shares(cards: tuple[int, ...], each: int) -> Iterator[tuple[tuple[int, ...], ...]]:
    if not cards:
        yield ()
    for hand in combinations(cards, each):
        for others in _shares(tuple(card for card in cards if card not in hand), each):
            yield hand, *others


class Worlds:
    """The deals that agree with one hand."""

    def __init__(self, kinds: Kinds, players: int, seat: int, hand: tuple[Card, ...], face_up: tuple[Card, ...]):
        unseen = [[card for card in kind if card not in hand and card not in face_up] for kind in kinds]
        self._unseen: list[Card] = [card for kind in unseen for card in kind]
        self._layout = layout = _layout(tuple(map(len, unseen)), players - 1)
        self.rivals = [(seat + step) % players for step in range(1, players)]
        self.everything = layout.everything
        self.holds = {seat: dict.fromkeys(hand, layout.everything) | dict.fromkeys((*self._unseen, *face_up), 0)}
        """For each seat and card, the deals in which the one holds the other."""
        for rival, row in zip(self.rivals, layout.holds, strict=True):
            self.holds[rival] = dict.fromkeys((*hand, *face_up), 0) | dict(zip(self._unseen, row, strict=True))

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
        return (deals + self.everything & self._layout.spare_bits).bit_count()

    def by_crime(self, deals: DealSet) -> list[int]:
        """The deals split into their blocks, by the number of the crime."""
        width = self._layout.block_bytes
        packed = deals.to_bytes(width * len(self._layout.crimes), "little")
        return [int.from_bytes(packed[at : at + width], "little") for at in range(0, len(packed), width)]

    def crime(self, number: int) -> tuple[Card, ...]:
        return tuple(self._unseen[place] for place in self._layout.crimes[number])

    def hands(self, crime_number: int, bit: int) -> Hands:
        """The rivals' hands in one deal of a crime's block."""
        crime = self.crime(crime_number)
        dealt = [card for card in self._unseen if card not in crime]
        shares = zip(self.rivals, self._layout.shares[bit], strict=True)
        return {rival: tuple([dealt[place] for place in share]) for rival, share in shares}


_worlds = lru_cache(maxsize=1024)(Worlds)


def worlds_of(view: ClueView, seat: int, hand: tuple[Card, ...]) -> Worlds:
    """The deals that a seat would face in this view's game, if it held that hand."""
    return _worlds(view.kinds, view.players, seat, hand, view.face_up)
