"""The PostgreSQL store."""

import asyncio
import sys
from typing import LiteralString, Self

from dorehami.store.batches import Batches, Outcomes, Spoiled
from dorehami.store.checks import check_covered, check_first, could_be_key
from dorehami.store.contract import (
    CannotOpen,
    CodeTaken,
    Damaged,
    HeldElsewhere,
    Lease,
    LeaseLost,
    NoSuchTable,
    NotSaved,
    OnLost,
    Removed,
    Store,
    StoreError,
    Unavailable,
)
from dorehami.store.postgres import statements
from dorehami.store.postgres.address import Address
from dorehami.store.postgres.connections import Connections, OutcomeUnknown, Rejected
from dorehami.store.postgres.families import PostgresFamilies
from dorehami.store.postgres.leases import SHORTEST_KEEP, Leases
from dorehami.store.postgres.schema import upgraded_connection
from dorehami.store.store_time import log_any_jump
from dorehami.table.saved.changes import Change, Saved

_TAKEN = "The lease is over."


class PostgresStore(Store):
    @classmethod
    async def open(cls, url: str, on_lost: OnLost) -> Self:
        if sys.platform == "win32" and isinstance(asyncio.get_running_loop(), asyncio.ProactorEventLoop):
            raise CannotOpen("On Windows, PostgreSQL's driver needs asyncio's SelectorEventLoop. Run on that loop.")
        address = Address(url)

        def upgrade() -> None:
            with upgraded_connection(address):
                pass

        await asyncio.to_thread(upgrade)
        store = cls(address, on_lost)
        try:
            await store._for_play.open()
            await store._for_the_rest.open()
            await store._for_families.open()
            await store._leases.start()
        except BaseException as error:
            await store.close()
            if isinstance(error, Unavailable):
                raise CannotOpen(str(error)) from None
            raise
        return store

    def __init__(self, address: Address, on_lost: OnLost) -> None:
        # One batch and one heartbeat are under way at the most, so neither ever queues for a connection.
        self._for_play = Connections(address, "dorehami-play", most=2)
        self._for_the_rest = Connections(address, "dorehami-rest", most=4)
        self._leases = Leases(self._for_play, on_lost)
        self._batches: Batches[tuple[Change, Lease]] = Batches(self._write)
        self._closed = False
        # Apart from the rest, so that a crowd at a family's page keeps nobody from a table.
        self._for_families = Connections(address, "dorehami-families", most=2)
        self._families = PostgresFamilies(self._for_families)

    @property
    def families(self) -> PostgresFamilies:
        return self._families

    async def create(self, change: Change) -> None:
        check_first(change)
        try:
            created = await self._for_the_rest.run(*statements.create(change))
        except Unavailable as error:
            raise NotSaved(str(error)) from None
        if not created:
            raise CodeTaken

    async def take(self, code: str) -> tuple[Saved, Lease]:
        if not could_be_key(code):
            raise NoSuchTable
        lease = await self._leases.claim(code, self._for_the_rest)
        try:
            # Apart from the claim, whose snapshot would miss a last commit that it had to wait for.
            rows = await self._for_the_rest.run(statements.READ_TABLE, {"code": code, "fence": lease.fence})
            if not (rows and self._leases.stands(lease)):
                raise HeldElsewhere(SHORTEST_KEEP.total_seconds())
        except BaseException:
            self._leases.give_up(lease)
            raise
        [(state, log)] = rows
        return Saved(code, state, log), lease

    async def commit(self, lease: Lease, change: Change) -> None:
        check_covered(lease, change)
        if not (self._closed or self._leases.stands(lease)):
            raise LeaseLost(_TAKEN)
        await self._batches.add((change, lease))

    async def release(self, lease: Lease) -> None:
        await self._leases.release(lease, self._for_the_rest)

    async def state(self, code: str) -> bytes | None:
        return await self._look_up(statements.READ_STATE, code)

    async def finished_game(self, game_id: str) -> bytes | None:
        return await self._look_up(statements.READ_GAME, game_id)

    async def expire(self, *, tables_after: float, games_after: float, families_after: float) -> Removed:
        [(step,)] = await self._for_the_rest.run(statements.NOTE_THE_TIME, {})
        log_any_jump(step)
        await self._for_the_rest.run(statements.EXPIRE_SERVERS, {})
        return Removed(
            tables=await self._remove_all(statements.EXPIRE_TABLES, age=tables_after, lasting_age=families_after),
            games=await self._remove_all(statements.EXPIRE_GAMES, age=games_after),
            families=await self._families.expire(families_after),
        )

    async def tend(self) -> None:
        """PostgreSQL keeps its own files, and the heartbeat sees to the rest."""

    async def check_ready(self) -> None:
        if await self._for_the_rest.run(statements.CAN_WRITE, {}) != [(True,)]:
            raise Unavailable("PostgreSQL: the database is read-only.")

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        await self._batches.close()
        await self._leases.stop()
        await self._for_play.close()
        await self._for_the_rest.close()
        await self._for_families.close()

    async def _look_up(self, statement: LiteralString, key: str) -> bytes | None:
        rows = await self._for_the_rest.run(statement, {"key": key}) if could_be_key(key) else []
        return rows[0][0] if rows else None

    async def _remove_all(self, statement: LiteralString, **ages: float) -> int:
        total = 0
        while removed := await self._for_the_rest.run(statement, {**ages, "step": statements.EXPIRY_STEP}):
            total += len(removed)
        return total

    async def _write(self, batch: list[tuple[Change, Lease]]) -> Outcomes:
        statement, values = statements.commit([change for change, _ in batch], [lease.fence for _, lease in batch])
        try:
            [(stored, locked)] = await self._for_play.run(statement, values)
        except OutcomeUnknown as error:
            return [self._lost(lease, str(error)) for _, lease in batch]
        except Rejected as error:
            raise Spoiled(NotSaved(str(error))) from None
        except Damaged as error:
            raise Spoiled(error) from None
        except Unavailable as error:
            return [NotSaved(str(error)) for _ in batch]
        outcomes: dict[int, StoreError | None] = dict.fromkeys(stored)
        outcomes.update((fence, NotSaved("PostgreSQL: the table's row is locked.")) for fence in locked)
        return [outcomes[lease.fence] if lease.fence in outcomes else self._lost(lease, _TAKEN) for _, lease in batch]

    def _lost(self, lease: Lease, reason: str) -> LeaseLost:
        self._leases.give_up(lease)
        return LeaseLost(reason)
