"""The SQLite store.

One thread does all of the work, in order, so a read sees every write that began before it. The quick looks at the
files are the exception: a thread may wait 5 ms for the GIL after each system call, and the event loop need not.
"""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

from dorehami.store.batches import LARGEST_BATCH, Batches, Outcomes, Spoiled
from dorehami.store.checks import check_covered, check_first, could_be_key
from dorehami.store.contract import (
    CodeTaken,
    Damaged,
    Lease,
    LeaseLost,
    NoSuchTable,
    NotSaved,
    Removed,
    Store,
    StoreError,
    Unavailable,
)
from dorehami.store.sqlite import statements
from dorehami.store.sqlite.database import Database
from dorehami.store.sqlite.families import SqliteFamilies
from dorehami.store.sqlite.file import is_damage, result_code
from dorehami.store.sqlite.leases import Leases, find_outdated
from dorehami.store.store_time import log_any_jump
from dorehami.table.saved.changes import Change, Saved

Answer = TypeVar("Answer")
_Write = tuple[Change, Lease | None]
"""A change and its lease; a new table has none."""


class _BadPage(Damaged):
    """Damage that no repair has dealt with yet."""


class SqliteStore(Store):
    @classmethod
    async def open(cls, data: Path) -> Self:
        thread = ThreadPoolExecutor(1, "sqlite")
        opening = thread.submit(Database, data)
        try:
            database = await asyncio.wrap_future(opening)
        except BaseException:
            thread.submit(lambda: opening.result().close())
            thread.shutdown(wait=False)
            raise
        return cls(thread, database)

    def __init__(self, thread: ThreadPoolExecutor, database: Database) -> None:
        self._loop = asyncio.get_running_loop()
        self._thread = thread
        self._database = database
        self._batches: Batches[_Write] = Batches(self._write, min(database.largest_batch, LARGEST_BATCH))
        self._leases = Leases()
        self._writing = asyncio.Lock()
        """Held from the look before a write to the look after it, so that our writes are not taken for a stranger's."""
        self._probe: asyncio.Task[None] | None = None
        self._closed = False
        self._families = SqliteFamilies(self._read, self._alter, self._now)

    @property
    def families(self) -> SqliteFamilies:
        return self._families

    async def create(self, change: Change) -> None:
        check_first(change)
        try:
            await self._batches.add((change, None))
        except Damaged as error:
            raise NotSaved(str(error)) from None

    async def take(self, code: str) -> tuple[Saved, Lease]:
        if not could_be_key(code):
            raise NoSuchTable
        # The new lease comes first: a change that still waits under an old one must not land after the read.
        lease = self._leases.grant(code)
        try:
            saved = await self._read(statements.read_table, code)
            if saved is None:
                raise NoSuchTable
        except BaseException:
            self._leases.end(lease)
            raise
        self._leases.note_read(lease, saved)
        return saved, lease

    def commit(self, lease: Lease, change: Change) -> asyncio.Future[None]:
        check_covered(lease, change)
        return self._batches.add((change, lease))

    async def release(self, lease: Lease) -> None:
        self._leases.end(lease)

    async def state(self, code: str) -> bytes | None:
        return await self._read(statements.read_state, code) if could_be_key(code) else None

    async def finished_game(self, game_id: str) -> bytes | None:
        return await self._read(statements.read_game, game_id) if could_be_key(game_id) else None

    async def expire(self, *, tables_after: float, games_after: float, families_after: float) -> Removed:
        before = self._database.clock
        clock = before.noting(time.time())
        await self._alter(statements.write_clock, clock)
        self._database.clock = clock
        log_any_jump(clock.seen - before.seen)
        now, tables, games = clock.time_at(clock.seen), 0, 0
        limits = (now - tables_after, now - families_after)
        while removed := await self._alter(statements.expire_tables, *limits, self._leases.held):
            tables += removed
        while removed := await self._alter(statements.expire_games, now - games_after):
            games += removed
        return Removed(tables, games, await self._families.expire(families_after))

    async def tend(self) -> None:
        await self._alone(self._put_right)

    async def check_ready(self) -> None:
        # Callers share a probe, so that however many ask, moves wait behind one at the most.
        if self._probe is None or self._probe.done():
            self._probe = self._loop.create_task(self._alter(statements.try_a_write))
        await asyncio.shield(self._probe)

    async def close(self) -> None:
        await self._batches.close()
        await self._alone(self._close)

    def _now(self) -> float:
        return self._database.clock.time_at(time.time())

    async def _close(self) -> None:
        if not self._closed:
            self._closed = True
            closing = self._loop.run_in_executor(self._thread, self._database.close)
            self._thread.shutdown(wait=False)
            await closing

    async def _alone(self, work: Callable[[], Awaitable[Answer]]) -> Answer:
        """Do work that may write. It goes on to its end even if the caller is cancelled."""

        async def in_turn() -> Answer:
            async with self._writing:
                return await work()

        return await asyncio.shield(in_turn())

    async def _in_thread(self, job: Callable[..., Answer], *arguments: object) -> Answer:
        if self._closed:
            raise Unavailable("The store is closed.")
        try:
            return await self._loop.run_in_executor(self._thread, job, *arguments)
        except sqlite3.Error as error:
            raise (_BadPage if is_damage(error) else Unavailable)(f"SQLite: {error}.") from None

    async def _read(self, statement: Callable[..., Answer], *arguments: object) -> Answer:
        try:
            return await self._in_thread(self._database.run, statement, *arguments)
        except _BadPage:
            await self._alone(self._repair)
        return await self._in_thread(self._database.run, statement, *arguments)

    async def _alter(self, statement: Callable[..., Answer], *arguments: object) -> Answer:
        """Run a statement that writes, apart from the batches."""

        async def attempt() -> Answer:
            await self._look_before()
            try:
                return await self._in_thread(self._database.run, statement, *arguments)
            finally:
                await self._look_after()

        try:
            return await self._alone(lambda: self._repairing(attempt))
        except Damaged as error:
            raise Unavailable(str(error)) from None

    async def _repairing(self, attempt: Callable[[], Awaitable[Answer]]) -> Answer:
        try:
            return await attempt()
        except _BadPage:
            with suppress(Unavailable):
                await self._repair()
        return await attempt()

    async def _look_before(self) -> None:
        if self._closed or self._database.in_doubt or not self._database.looks_untouched():
            await self._put_right()

    async def _look_after(self) -> None:
        if not self._database.looks_written():
            await self._put_right(after_a_write=True)

    async def _put_right(self, *, after_a_write: bool = False) -> None:
        await self._in_thread(self._database.put_right, after_a_write)
        if self._database.in_doubt:
            for lease in await self._in_thread(self._database.run, find_outdated, dict(self._leases.outlines)):
                self._leases.end(lease)
            self._database.in_doubt = False

    async def _repair(self) -> None:
        await self._put_right()
        await self._in_thread(self._database.repair)
        await self._look_before()

    async def _write(self, batch: list[_Write]) -> Outcomes:
        async with self._writing:
            try:
                return await self._repairing(lambda: self._write_once(batch))
            except Damaged as error:
                raise Spoiled(error) from None

    async def _write_once(self, batch: list[_Write]) -> Outcomes:
        try:
            await self._look_before()
        except Unavailable as error:
            return [NotSaved(str(error)) for _ in batch]
        outcomes = [self._check_lease(lease) for _, lease in batch]
        allowed = [(change, lease is None) for (change, lease), over in zip(batch, outcomes, strict=True) if not over]
        if not allowed:
            return outcomes
        now = self._now()
        try:
            await self._loop.run_in_executor(self._thread, self._database.run, statements.write, allowed, now)
        except (sqlite3.Error, OverflowError, UnicodeError) as error:
            with suppress(Unavailable):
                await self._look_after()
            return [over or self._failure(error, lease) for (_, lease), over in zip(batch, outcomes, strict=True)]
        for change, lease in batch:
            if lease:
                self._leases.note_written(lease, change)
        if self._database.looks_written():
            return outcomes
        try:
            await self._put_right(after_a_write=True)
        except Unavailable as error:
            # A rewrite that succeeds later will have these changes too.
            return [self._outcome_unknown(str(error), lease) for _, lease in batch]
        return [self._check_lease(lease) for _, lease in batch]

    def _check_lease(self, lease: Lease | None) -> StoreError | None:
        return None if lease is None or self._leases.stands(lease) else LeaseLost("The lease is over.")

    def _outcome_unknown(self, text: str, lease: Lease | None) -> StoreError:
        if lease is None:
            return NotSaved(text)
        self._leases.end(lease)
        return LeaseLost(text)

    def _failure(self, error: Exception, lease: Lease | None) -> StoreError:
        text, exact_code = f"SQLite: {error}.", getattr(error, "sqlite_errorcode", 0)
        if is_damage(error):
            raise _BadPage(text)
        if result_code(error) == sqlite3.SQLITE_BUSY:
            return NotSaved(text)
        if result_code(error) == sqlite3.SQLITE_IOERR and exact_code != sqlite3.SQLITE_IOERR_WRITE:
            # After a failed flush the whole commit may be in the file, and come back at the next start.
            return self._outcome_unknown(text, lease)
        raise Spoiled(CodeTaken() if exact_code == sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY else NotSaved(text))
