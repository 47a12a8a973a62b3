"""How many of each icon, packed into one number, so that a card is added to a story with a single sum.

Each icon has a field of ten bits. No story can fill nine of them, which leaves the top one free to catch a borrow.
"""

from collections.abc import Iterable
from functools import lru_cache

from dorehami.games.life.cards import ICONS, Icon

WIDTH = 10
ONE = {icon: 1 << WIDTH * place for place, icon in enumerate(ICONS)}
FIELD = (1 << WIDTH) - 1
TOP_BITS = sum(ONE.values()) << WIDTH - 1


def counted(icons: Iterable[Icon]) -> int:
    return sum(map(ONE.__getitem__, icons))


def covers(held: int, wanted: int) -> bool:
    return ((held | TOP_BITS) - wanted) & TOP_BITS == TOP_BITS


@lru_cache(maxsize=4096)
def shortfall(held: int, wanted: int) -> tuple[Icon, ...]:
    return tuple(icon for icon, one in ONE.items() for _ in range((wanted // one & FIELD) - (held // one & FIELD)))


def fields_of(icons: Iterable[Icon]) -> int:
    """A mask that keeps the counts of these icons alone."""
    return counted(set(icons)) * FIELD
