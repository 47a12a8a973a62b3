"""Families in the SQLite store."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from dorehami.family.store import FamilyChange, StoredFamily
from dorehami.store.families import Families
from dorehami.store.sqlite import family_statements as statements

Answer = TypeVar("Answer")


class Run(Protocol):
    """Runs a statement in the store's thread, with the connection as its first argument."""

    async def __call__(self, statement: Callable[..., Answer], *arguments: object) -> Answer: ...


class SqliteFamilies(Families):
    def __init__(self, read: Run, alter: Run, now: Callable[[], float]) -> None:
        self._ask = read
        self._alter = alter
        self._now = now

    async def _read(self, link_or_id: str) -> tuple[StoredFamily, float] | None:
        return await self._ask(statements.read_family, link_or_id, self._now())

    async def _note_use(self, family: str) -> None:
        await self._alter(statements.note_use, family, self._now())

    async def _papers(self, family: str, keys: list[str]) -> list[tuple[str, bytes]]:
        return await self._ask(statements.read_papers, family, keys)

    async def _scan(self, family: str, start: str, end: str, limit: int, backwards: bool) -> list[tuple[str, bytes]]:
        return await self._ask(statements.scan_papers, family, start, end, limit, backwards)

    async def _stage(self, step: FamilyChange, lot: str, *, first: bool) -> None:
        await self._alter(statements.stage, step, lot, first, self._now())

    async def _write(self, change: FamilyChange, lot: str, *, staged: bool) -> bool:
        return await self._alter(statements.write_family, change, lot, staged, self._now())

    async def _scrap(self, family: str, version: int) -> bool:
        return await self._alter(statements.scrap_family, family, version, self._now())

    async def _scrap_unused(self, seconds: float) -> int:
        return await self._alter(statements.scrap_unused, seconds, self._now())

    async def _list_scrap(self) -> list[tuple[str, str, float]]:
        return await self._ask(statements.list_scrap, self._now())

    async def _clear_games(self, family: str, lot: str) -> int:
        return await self._alter(statements.clear_games, family, lot)

    async def _clear_papers(self, family: str, lot: str) -> int:
        return await self._alter(statements.clear_papers, family, lot)

    async def _forget(self, lot: str) -> None:
        await self._alter(statements.forget, lot)
