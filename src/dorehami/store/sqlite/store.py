"""The SQLite store.

One thread does all of the work, in order, so a read sees every write that began before it. Only one server can have
the file open, so leases live in memory.
"""

import asyncio
import itertools
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Self, TypeVar

from dorehami.store.batches import LARGEST_BATCH, Batches, Outcomes, Spoiled
from dorehami.store.checks import check_covered, check_first, could_be_key
from dorehami.store.contract import (
    CodeTaken,
    Expired,
    Lease,
    LeaseLost,
    NoSuchTable,
    NotSaved,
    Store,
    StoreError,
    Unavailable,
)
from dorehami.store.sqlite import statements
from dorehami.store.sqlite.file import result_code, sole_connection
from dorehami.table.changes import Change, Saved

Answer = TypeVar("Answer")
_Write = tuple[Change, Lease | None]
"""A change and its lease; a new table has none."""


class SqliteStore(Store):
    @classmethod
    async def open(cls, data: Path) -> Self:
        thread, resources = ThreadPoolExecutor(1, "sqlite"), ExitStack()

        def connect() -> tuple[sqlite3.Connection, int]:
            connection = resources.enter_context(sole_connection(data))
            return connection, statements.prepare(connection)

        try:
            connection, largest = await asyncio.wrap_future(thread.submit(connect))
        except BaseException:
            thread.submit(resources.close)
            thread.shutdown(wait=False)
            raise
        return cls(thread, resources, connection, min(largest, LARGEST_BATCH))

    def __init__(
        self, thread: ThreadPoolExecutor, resources: ExitStack, connection: sqlite3.Connection, largest_batch: int
    ) -> None:
        self._loop = asyncio.get_running_loop()
        self._thread = thread
        self._resources = resources
        self._connection = connection
        self._batches: Batches[_Write] = Batches(self._write, largest_batch)
        self._leases: dict[str, Lease] = {}
        self._fences = itertools.count(1)
        self._probe: asyncio.Task[None] | None = None
        self._closed = False

    async def create(self, change: Change) -> None:
        check_first(change)
        await self._batches.add((change, None))

    async def take(self, code: str) -> tuple[Saved, Lease]:
        if not could_be_key(code):
            raise NoSuchTable
        # The new lease comes first: a change that still waits under an old one must not land after the read.
        lease = self._leases[code] = Lease(code, next(self._fences))
        try:
            saved = await self._ask(statements.read_table, code)
            if saved is None:
                raise NoSuchTable
        except BaseException:
            await self.release(lease)
            raise
        return saved, lease

    async def commit(self, lease: Lease, change: Change) -> None:
        check_covered(lease, change)
        await self._batches.add((change, lease))

    async def release(self, lease: Lease) -> None:
        if self._leases.get(lease.code) == lease:
            del self._leases[lease.code]

    async def state(self, code: str) -> bytes | None:
        return await self._ask(statements.read_state, code) if could_be_key(code) else None

    async def finished_game(self, game_id: str) -> bytes | None:
        return await self._ask(statements.read_game, game_id) if could_be_key(game_id) else None

    async def expire(self, *, tables_after: float, games_after: float) -> Expired:
        tables = games = 0
        while removed := await self._ask(statements.expire_tables, tables_after, list(self._leases)):
            tables += removed
        while removed := await self._ask(statements.expire_games, games_after):
            games += removed
        return Expired(tables, games)

    async def check_ready(self) -> None:
        # Callers share a probe, so that however many ask, moves wait behind one at the most.
        if self._probe is None or self._probe.done():
            self._probe = self._loop.create_task(self._ask(statements.try_a_write))
        await asyncio.shield(self._probe)

    async def close(self) -> None:
        await self._batches.close()
        if not self._closed:
            self._closed = True
            closing = self._loop.run_in_executor(self._thread, self._resources.close)
            self._thread.shutdown(wait=False)
            await asyncio.shield(closing)

    async def _ask(self, statement: Callable[..., Answer], *arguments: object) -> Answer:
        if self._closed:
            raise Unavailable("The store is closed.")
        try:
            return await self._loop.run_in_executor(self._thread, statement, self._connection, *arguments)
        except sqlite3.Error as error:
            raise Unavailable(f"SQLite: {error}.") from None

    async def _write(self, batch: list[_Write]) -> Outcomes:
        outcomes: list[StoreError | None] = [
            None if lease is None or self._leases.get(lease.code) == lease else LeaseLost("The lease is over.")
            for _, lease in batch
        ]
        allowed = [(change, lease is None) for (change, lease), over in zip(batch, outcomes, strict=True) if not over]
        if not allowed:
            return outcomes
        try:
            await self._loop.run_in_executor(self._thread, statements.write, self._connection, allowed)
        except (sqlite3.Error, OverflowError, UnicodeError) as error:
            return [over or await self._failure(error, lease) for (_, lease), over in zip(batch, outcomes, strict=True)]
        return outcomes

    async def _failure(self, error: Exception, lease: Lease | None) -> StoreError:
        text, exact_code = f"SQLite: {error}.", getattr(error, "sqlite_errorcode", 0)
        if result_code(error) == sqlite3.SQLITE_BUSY:
            return NotSaved(text)
        if result_code(error) == sqlite3.SQLITE_IOERR and exact_code != sqlite3.SQLITE_IOERR_WRITE:
            # After a failed flush the whole commit may be in the file, and come back at the next start.
            if lease is None:
                return NotSaved(text)
            await self.release(lease)
            return LeaseLost(text)
        raise Spoiled(CodeTaken() if exact_code == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY else NotSaved(text))
