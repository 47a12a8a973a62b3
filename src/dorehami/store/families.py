"""How both stores keep families, whatever their SQL.

A family's games lie apart from the others, so expiry never has to pass over them. Each game and paper is in a *lot*:
those of one `write`, or those that came by letter, whose lot has the family's own id.

No step may be long, as moves wait behind it. So what is big is done in small steps under the cover of the *scrap* list.
A big write fills a lot that is listed as scrap, which hides it, and its last step takes the lot off the list. A
deletion lists the family in its first step, and then clears it away. `expire` clears what a crash has left.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from msgspec import structs

from dorehami.family.store import FamilyChange, StoredFamily
from dorehami.store.checks import could_be_key
from dorehami.store.contract import Damaged, Unavailable
from dorehami.store.store_time import DAY

Item = TypeVar("Item")

USE_NOTED_EVERY = DAY
LONGEST_WRITE = 30 * 60
"""Seconds. A write that takes longer fails, and after twice as long its lot may be cleared away."""
SCRAP_KEPT = DAY
"""For so long a deleted family's id cannot be used again, and a letter that raced with its deletion is cleared too."""
STEP_BYTES = 512 * 1024
STEP_GAMES = 100
STEP_PAPERS = 1000
TOO_SLOW = "Storing the family took too long."
LAST_KEY = "\x7f"
"""Sorts after every character of a paper's key."""


class Families(ABC):
    """A `FamilyStore`. Its calls raise `Unavailable`, or `Damaged` with the refusal `damaged_family`."""

    async def find(self, link_or_id: str) -> StoredFamily | None:
        with _as_the_familys_damage():
            found = await self._read(link_or_id) if could_be_key(link_or_id) else None
        if found is None:
            return None
        family, unused_for = found
        if unused_for > USE_NOTED_EVERY:
            # A family can still be read, and exported, from a full disk.
            with suppress(Unavailable):
                await self._note_use(family.id)
        return family

    async def papers(self, family: str, keys: Sequence[str]) -> dict[str, bytes]:
        keys = [key for key in keys if could_be_key(key)]
        with _as_the_familys_damage():
            return dict(await self._papers(family, keys)) if keys else {}

    async def scan(
        self, family: str, prefix: str, limit: int, past: str | None = None, backwards: bool = False
    ) -> list[tuple[str, bytes]]:
        if limit <= 0 or not could_be_key(prefix + (past or "")):
            return []
        start, end = prefix, prefix + LAST_KEY
        if past is not None:
            start, end = (start, min(end, past)) if backwards else (max(start, past + "\x01"), end)
        with _as_the_familys_damage():
            return sorted(await self._scan(family, start, end, limit, backwards), reverse=backwards)

    async def write(self, change: FamilyChange) -> bool:
        lot = secrets.token_urlsafe(12)
        *early, last = _in_steps(change)
        replaced: list[str] = []
        with _as_the_familys_damage():
            for number, step in enumerate(early):
                await self._stage(step, lot, first=number == 0)
                # If another write changes this answer, the last step finds another version.
                replaced += await self.papers(change.id, list(step.put))
            last = structs.replace(last, drop=(*change.drop, *replaced, *last.put))
            written = await self._write(last, lot, staged=bool(early))
        if early and not written:
            with suppress(Unavailable):
                await self._clear_away(change.id, lot)
        return written

    async def delete(self, family: str, version: int) -> bool:
        with _as_the_familys_damage():
            deleted = await self._scrap(family, version)
        if deleted:
            with suppress(Unavailable):
                await self._clear_away(family, family)
        return deleted

    async def expire(self, unused_for: float) -> int:
        """Returns how many families it removed."""
        count = await self._scrap_unused(unused_for + USE_NOTED_EVERY)
        for family, lot, age in await self._list_scrap():
            if lot == family or age > 2 * LONGEST_WRITE:
                await self._clear_away(family, lot)
            if age > SCRAP_KEPT:
                await self._forget(lot)
        return count

    async def _clear_away(self, family: str, lot: str) -> None:
        while await self._clear_games(family, lot):
            pass
        while await self._clear_papers(family, lot):
            pass

    @abstractmethod
    async def _read(self, link_or_id: str) -> tuple[StoredFamily, float] | None:
        """With the seconds since its last noted use."""

    @abstractmethod
    async def _note_use(self, family: str) -> None: ...

    @abstractmethod
    async def _papers(self, family: str, keys: list[str]) -> list[tuple[str, bytes]]: ...

    @abstractmethod
    async def _scan(self, family: str, start: str, end: str, limit: int, backwards: bool) -> list[tuple[str, bytes]]:
        """The first or last papers with `start <= key < end`, in any order."""

    @abstractmethod
    async def _stage(self, step: FamilyChange, lot: str, *, first: bool) -> None:
        """Add papers and games to a lot. The first step lists it as scrap."""

    @abstractmethod
    async def _write(self, change: FamilyChange, lot: str, *, staged: bool) -> bool:
        """Its `drop` includes every paper that the lot replaces, and spares the lot's own."""

    @abstractmethod
    async def _scrap(self, family: str, version: int) -> bool: ...

    @abstractmethod
    async def _scrap_unused(self, seconds: float) -> int: ...

    @abstractmethod
    async def _list_scrap(self) -> list[tuple[str, str, float]]:
        """The family, the lot, and the seconds since it was listed."""

    @abstractmethod
    async def _clear_games(self, family: str, lot: str) -> int:
        """Remove a few of the lot's games, or of all the family's if the lot is its own. Returns how many."""

    @abstractmethod
    async def _clear_papers(self, family: str, lot: str) -> int:
        """Likewise."""

    @abstractmethod
    async def _forget(self, lot: str) -> None:
        """Take it off the scrap list."""


def _in_steps(change: FamilyChange) -> list[FamilyChange]:
    """The change, with its papers and games shared out. There is always at least one step."""
    steps = [
        structs.replace(change, put=dict(papers), games=())
        for papers in _in_portions(change.put.items(), STEP_PAPERS, lambda paper: len(paper[1]))
    ]
    first, *later = _in_portions(change.games, STEP_GAMES, lambda game: len(game.content))
    steps[-1] = structs.replace(steps[-1], games=tuple(first))
    return steps + [structs.replace(change, put={}, games=tuple(games)) for games in later]


def _in_portions(items: Iterable[Item], most: int, size_of: Callable[[Item], int]) -> list[list[Item]]:
    portions: list[list[Item]] = [[]]
    size = 0
    for item in items:
        if size >= STEP_BYTES or len(portions[-1]) == most:
            portions.append([])
            size = 0
        portions[-1].append(item)
        size += size_of(item)
    return portions


@contextmanager
def _as_the_familys_damage() -> Iterator[None]:
    try:
        yield
    except Damaged as error:
        raise Damaged(str(error), "damaged_family") from None
