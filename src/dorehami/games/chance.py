"""Shuffles and lots.

Each outcome is a hash of the seed and its place in the history. So there is no generator state to copy, a seed deals
alike on every Python, and cards that were seen tell nothing about the next shuffle. Outcomes are written into the
history as they fall, and a replay reads them back instead of drawing.
"""

import secrets
from collections.abc import Iterable, Sequence
from hashlib import shake_256
from math import perm
from typing import Final, TypeVar

from dorehami.games.compiling import mypyc_attr
from dorehami.games.errors import BadRecord
from dorehami.games.history import Entry, Fell

T = TypeVar("T")

# With this many bytes beyond what an outcome needs, taking remainders has no bias that could ever be measured.
SPARE_BYTES: Final = 16
# Dividing a long number is slow, so a machine word's worth of picks is taken from it at a time.
PICKS_AT_ONCE: Final = 8


@mypyc_attr(serializable=True)
class Chance:
    def __init__(self, seed: int | None = None, script: Iterable[tuple[int, ...] | int] = ()) -> None:
        """The outcomes in `script` fall first; later ones come from the seed, or from a secret one."""
        self._seed = secrets.randbits(128) if seed is None else seed
        self._script = tuple(script)
        self._drawn = 0
        self.history: list[Entry] = []

    def shuffled(self, things: Sequence[T]) -> list[T]:
        order = self._scripted()
        if order is None:
            order = self._order(len(things))
        elif isinstance(order, int) or sorted(order) != list(range(len(things))):
            raise BadRecord(f"Outcome {self._drawn} is not a shuffle of {len(things)} cards.")
        self._note(order)
        old = list(things)
        return [old[place] for place in order]

    def lot(self, choices: int) -> int:
        """A number from 0 to `choices` - 1."""
        lot = self._scripted()
        if lot is None:
            lot = self._number(8) % choices
        elif not isinstance(lot, int) or not 0 <= lot < choices:
            raise BadRecord(f"Outcome {self._drawn} is not a lot among {choices}.")
        self._note(lot)
        return lot

    def copy(self) -> "Chance":
        twin = Chance(self._seed, self._script)
        twin._drawn = self._drawn
        twin.history = self.history.copy()
        return twin

    def _scripted(self) -> tuple[int, ...] | int | None:
        return self._script[self._drawn] if self._drawn < len(self._script) else None

    def _note(self, outcome: tuple[int, ...] | int) -> None:
        self._drawn += 1
        self.history.append(Fell(outcome))

    def _number(self, size: int) -> int:
        return int.from_bytes(shake_256(f"{self._seed}/{self._drawn}".encode()).digest(size + SPARE_BYTES))

    def _order(self, count: int) -> tuple[int, ...]:
        number = self._number(count * count.bit_length() // 8)
        order = list(range(count))
        for first in range(count, 1, -PICKS_AT_ONCE):
            last = max(first - PICKS_AT_ONCE, 1)
            number, picks = divmod(number, perm(first, first - last))
            for choices in range(first, last, -1):
                pick = picks % choices
                picks //= choices
                order[choices - 1], order[pick] = order[pick], order[choices - 1]
        return tuple(order)
