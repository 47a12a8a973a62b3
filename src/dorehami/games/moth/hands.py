"""Cards counted in one number, so that a card is added with a sum and a question is asked with a mask.

Each id has a field of bits that holds all its copies in the deck. The fields take 50 bits, and run from the top in the
order of the ids.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Final

from dorehami.games.contract import Move
from dorehami.games.moth.cards import CARDS, DECK, MOTHS, Card

_NONE: Final = Move()


class Field:
    def __init__(self, card: Card, lowest_bit: int) -> None:
        self.card = card
        self.width = DECK.count(card).bit_length()
        self.one = 1 << lowest_bit
        self.below = self.one - 1
        self.mask = (self.one << self.width) - self.one


def _lay_out() -> list[Field]:
    fields: list[Field] = []
    for card in sorted(CARDS, reverse=True):
        field = Field(card, len(fields))
        fields += [field] * field.width
    return fields


_BY_BIT: Final = _lay_out()
FIELDS: Final = {field.card: field for field in _BY_BIT}


def counted(cards: Iterable[Card]) -> int:
    return sum([FIELDS[card].one for card in cards])


def field_mask(card: Card) -> int:
    """Nothing, for a card that a move names and the deck lacks."""
    field = FIELDS.get(card)
    return 0 if field is None else field.mask


def mask_of(cards: Iterable[Card]) -> int:
    return sum({FIELDS[card].mask for card in cards})


NO_MOTHS: Final = ~mask_of(MOTHS)


@lru_cache(maxsize=1024)
def listed(count: int) -> tuple[Card, ...]:
    """The cards, sorted."""
    cards = []
    while count:
        field = _BY_BIT[count.bit_length() - 1]
        cards.append(field.card)
        count -= field.one
    return tuple(cards)


class Menu:
    """A move for each of some cards."""

    def __init__(self, moves: Mapping[Card, Move]) -> None:
        self.mask = mask_of(moves)
        self._by_bit = [moves.get(field.card, _NONE) for field in _BY_BIT]

    def offer(self, count: int, moves: list[Move]) -> None:
        """Add those for which there is a card, each once."""
        count &= self.mask
        while count:
            bit = count.bit_length() - 1
            moves.append(self._by_bit[bit])
            count &= _BY_BIT[bit].below
