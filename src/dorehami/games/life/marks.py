"""What a story holds, counted in one number, so that a card is added with a sum and a question is asked with a mask.

A card's marks are its icons, the need that it meets, and `STORY` if it belongs in one. Each mark has a field of bits
that is wide enough for the whole deck, and one bit more to catch a borrow.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Final, get_args

from dorehami.games.life.cards import ICONS, Card, Icon, Need

STORY: Final = "story"
MARKS: Final = (*ICONS, *get_args(Need), STORY)


def marks_of(card: Card) -> list[str]:
    if card.type == "event":
        return []
    return [*card.icons, card.provides, STORY] if card.provides else [*card.icons, STORY]


class MarkCounter:
    def __init__(self, cards: Iterable[Card]) -> None:
        supply = Counter([mark for card in cards for mark in marks_of(card)])
        self._ones: dict[str, int] = {}
        self._fields: dict[str, int] = {}
        self._top_bits = 0
        one = 1
        for mark in MARKS:
            top = one << supply[mark].bit_length()
            self._ones[mark], self._fields[mark] = one, top - one
            self._top_bits |= top
            one = top << 1

    def count(self, marks: Iterable[str]) -> int:
        return sum([self._ones[mark] for mark in marks])

    def mask(self, marks: Iterable[str]) -> int:
        """Keeps the counts of these marks alone."""
        return sum({self._fields[mark] for mark in marks})

    def covers(self, held: int, wanted: int) -> bool:
        top_bits = self._top_bits
        return ((held | top_bits) - wanted) & top_bits == top_bits

    def shortfall(self, held: int, wanted: int) -> tuple[Icon, ...]:
        lacking: list[Icon] = []
        for icon in ICONS:
            field = self._fields[icon]
            lacking += [icon] * (((wanted & field) - (held & field)) // self._ones[icon])
        return tuple(lacking)
