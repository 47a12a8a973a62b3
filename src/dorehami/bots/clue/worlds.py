"""Every deal that agrees with one hand, each as one bit of an integer, in a game that has few enough.

With a bit for each, an answer is applied by a couple of ANDs, which is cheap enough to do for every hand that a rival
may hold. The deals of one crime lie together, in a block whose top bit is spare.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, combinations, pairwise, product

from dorehami.games.clue.cards import Card, Kinds
from dorehami.games.clue.view import ClueView, Question

DealSet = int
"""Some deals, a bit for each: `&` gives those in both sets, and `|` those in either."""


def can_list_all(view: ClueView) -> bool:
    """These tables have at most 4,200 deals for a hand, and the next larger has 100,800."""
    most_players = 2 if view.options.grand else 3 if view.options.advanced else 4
    return view.players <= most_players


class _Layout:
    """The bits for cards known only by number, shared by all hands with as many unseen cards of each kind."""

    def __init__(self, kind_sizes: tuple[int, ...], rivals: int) -> None:
        unseen = range(sum(kind_sizes))
        self.everything = self.spare_bits = 0
        self.holds = [[0 for _ in unseen] for _ in range(rivals)]
        self.in_crime = [0 for _ in unseen]
        dealt = len(unseen) - len(kind_sizes)
        size, in_block = _block(dealt, rivals)
        crimes = product(*(range(*ends) for ends in pairwise(accumulate(kind_sizes, initial=0))))
        for number, crime in enumerate(crimes):
            start = number * (size + 1)
            block = (1 << size) - 1 << start
            self.everything |= block
            self.spare_bits |= 1 << start + size
            for card in crime:
                self.in_crime[card] |= block
            for place, card in enumerate(card for card in unseen if card not in crime):
                for holds, ways in zip(self.holds, in_block, strict=True):
                    holds[card] |= ways[place] << start


_layout = cache(_Layout)


@cache
def _block(dealt: int, rivals: int) -> tuple[int, list[list[int]]]:
    """How many ways there are to share the cards out; and for each rival and card, those that give it to the rival."""
    shares = list(_shares(tuple(range(dealt)), dealt // rivals))
    return len(shares), [
        [sum(1 << bit for bit, share in enumerate(shares) if place in share[rival]) for place in range(dealt)]
        for rival in range(rivals)
    ]


def _shares(cards: tuple[int, ...], each: int) -> Iterator[tuple[tuple[int, ...], ...]]:
    if not cards:
        yield ()
    for hand in combinations(cards, each):
        for others in _shares(tuple(card for card in cards if card not in hand), each):
            yield hand, *others


class Worlds:
    def __init__(self, kinds: Kinds, players: int, seat: int, hand: tuple[Card, ...], face_up: tuple[Card, ...]):
        by_kind = [[card for card in kind if card not in hand and card not in face_up] for kind in kinds]
        unseen: list[Card] = [card for kind in by_kind for card in kind]
        layout = _layout(tuple(map(len, by_kind)), players - 1)
        self.everything, self._spare_bits = layout.everything, layout.spare_bits
        self.hand = hand
        self.in_crime = [{card: layout.in_crime[unseen.index(card)] for card in kind} for kind in by_kind]
        """By kind, for each card that this hand does not see, the deals that have it in the crime."""
        self.holds = {seat: dict.fromkeys(hand, self.everything) | dict.fromkeys((*unseen, *face_up), 0)}
        """For each seat and card, the deals in which the one holds the other."""
        for rival, row in zip(rivals_of(seat, players), layout.holds, strict=True):
            self.holds[rival] = dict.fromkeys((*hand, *face_up), 0) | dict(zip(unseen, row, strict=True))

    def after(self, questions: Iterable[Question], deals: DealSet) -> DealSet:
        """Those of the deals that agree with the answers."""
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
        return (deals + self.everything & self._spare_bits).bit_count()


_worlds = lru_cache(maxsize=1024)(Worlds)


def worlds_of(view: ClueView, seat: int, hand: tuple[Card, ...]) -> Worlds:
    """The deals that a seat would face in this view's game, if it held that hand."""
    return _worlds(view.kinds, view.players, seat, hand, view.face_up)


def rivals_of(seat: int, players: int) -> list[int]:
    """In the order in which they answer."""
    return [(seat + step) % players for step in range(1, players)]
