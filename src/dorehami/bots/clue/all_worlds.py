"""Every deal that agrees with one hand, in a game where they are few enough: 115,500 at most."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, combinations, pairwise, product

from dorehami.bots.clue.worlds import Blocks, Hands, Worlds, rivals_of
from dorehami.games.clue.cards import Card, Kinds
from dorehami.games.clue.view import ClueView


def can_list_all(view: ClueView) -> bool:
    """A seat in the grand case faces millions of deals with four players, and tens of billions with six."""
    return not view.options.grand or view.players <= 3


class _Layout:
    """The bits for cards known only by number, shared by all hands with as many unseen cards of each kind."""

    def __init__(self, kind_sizes: tuple[int, ...], rivals: int) -> None:
        unseen = range(sum(kind_sizes))
        self.crimes = list(product(*(range(*ends) for ends in pairwise(accumulate(kind_sizes, initial=0)))))
        self.shares, in_blocks = _block(len(unseen) - len(kind_sizes), rivals)
        self.blocks = Blocks([len(self.shares)] * len(self.crimes))
        # A card's place among those that are dealt depends on how many of the crime's come before it.
        places = [
            [None if card in crime else card - sum([hidden < card for hidden in crime]) for crime in self.crimes]
            for card in unseen
        ]
        self.holds = [
            [self.blocks.join([0 if place is None else in_block[place] for place in row]) for row in places]
            for in_block in in_blocks
        ]


_layout = cache(_Layout)

Share = tuple[tuple[int, ...], ...]
"""A hand for each rival."""


@cache
def _block(dealt: int, rivals: int) -> tuple[list[Share], list[list[int]]]:
    """The ways to share the cards out; and for each rival and card, a bit for each way that gives the one the other."""
    shares = list(_shares(tuple(range(dealt)), dealt // rivals))
    return shares, [
        [sum(1 << bit for bit, share in enumerate(shares) if place in share[rival]) for place in range(dealt)]
        for rival in range(rivals)
    ]


def _shares(cards: tuple[int, ...], each: int) -> Iterator[Share]:
    if not cards:
        yield ()
    for hand in combinations(cards, each):
        for others in _shares(tuple(card for card in cards if card not in hand), each):
            yield hand, *others


class AllWorlds(Worlds):
    def __init__(self, kinds: Kinds, players: int, seat: int, hand: tuple[Card, ...], face_up: tuple[Card, ...]):
        unseen = [[card for card in kind if card not in hand and card not in face_up] for kind in kinds]
        self._unseen: list[Card] = [card for kind in unseen for card in kind]
        self._layout = layout = _layout(tuple(map(len, unseen)), players - 1)
        holds = {seat: dict.fromkeys(hand, layout.blocks.everything) | dict.fromkeys((*self._unseen, *face_up), 0)}
        for rival, row in zip(rivals_of(seat, players), layout.holds, strict=True):
            holds[rival] = dict.fromkeys((*hand, *face_up), 0) | dict(zip(self._unseen, row, strict=True))
        super().__init__(seat, players, layout.blocks, holds)

    def crime(self, number: int) -> tuple[Card, ...]:
        return tuple(self._unseen[place] for place in self._layout.crimes[number])

    def hands(self, crime_number: int, bit: int) -> Hands:
        crime = self.crime(crime_number)
        dealt = [card for card in self._unseen if card not in crime]
        shares = zip(self.rivals, self._layout.shares[bit], strict=True)
        return {rival: tuple([dealt[place] for place in share]) for rival, share in shares}


_worlds = lru_cache(maxsize=1024)(AllWorlds)


def worlds_of(view: ClueView, seat: int, hand: tuple[Card, ...]) -> Worlds:
    """The deals that a seat would face in this view's game, if it held that hand."""
    return _worlds(view.kinds, view.players, seat, hand, view.face_up)
