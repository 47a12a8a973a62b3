"""The tables of one server: making them, and bringing them into memory and out of it."""

import asyncio
from collections.abc import Callable
from itertools import count
from random import SystemRandom
from time import monotonic

from msgspec import MsgspecError

from dorehami.games.errors import BadRecord
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import NewTable
from dorehami.protocol.text import new_code
from dorehami.server import logs
from dorehami.server.live_table import LiveTable
from dorehami.server.services import Services
from dorehami.store.contract import CodeTaken, NotSaved
from dorehami.table.saved.state import TableState, read_state
from dorehami.table.saved.waiting import is_behind
from dorehami.table.table import Table

_STOP_SECONDS = 10.0
_CATCH_UP_SECONDS = 2.0


class Tables:
    def __init__(self, services: Services, in_memory: dict[str, LiveTable]) -> None:
        self._services = services
        self.in_memory = in_memory
        """By code."""

    async def create(self, wanted: NewTable) -> str:
        """Store a new table, and return its code. It comes into memory with its first link, on whichever server."""
        return await self.create_with(lambda code, now: Table.open(code, wanted, self._services.conditions, now))

    async def create_with(self, open_as: Callable[[str, float], Table]) -> str:
        """`open_as` makes the table, given a code and the time."""
        services = self._services
        if services.stopping or services.is_overloaded() or len(self.in_memory) >= services.settings.max_tables:
            raise Refusal("server_full")
        for collisions in count():
            code = new_code(SystemRandom(), collisions)
            table = open_as(code, monotonic())
            change = table.unsaved()
            assert change
            try:
                await services.store.create(change)
                break
            except CodeTaken:
                continue
            except NotSaved as error:
                services.note_store_fault(error)
                raise Refusal("not_saved") from None
        services.metrics.tables_created.inc()
        logs.note("table_created", table=logs.label(code), game=table.state.game)
        return code

    def take(self, code: str) -> LiveTable:
        """Taking a table may take it from another server. So only a request that is routed by its code does it."""
        if code not in self.in_memory:
            self.in_memory[code] = LiveTable(code, self._services, on_drop=self.in_memory.pop)
            self._services.start(self.in_memory[code].load())
        return self.in_memory[code]

    async def state_of(self, code: str) -> TableState | None:
        """As it is stored, without taking the table."""
        if (live := self.in_memory.get(code)) and (state := live.stored_state()):
            return state
        if (stored := await self._services.store.state(code)) is None:
            return None
        try:
            return read_state(stored)
        except (MsgspecError, UnicodeError, BadRecord):
            raise Refusal("damaged_table") from None

    async def caught_up(self, code: str, state: TableState) -> TableState:
        """Wake a game over days if it is behind, and give its state once it waits again, or after a moment."""
        services, now = self._services, monotonic()
        if services.stopping or not is_behind(state, services.conditions.date()):
            return state
        is_full = services.is_overloaded() or len(self.in_memory) >= services.settings.max_tables
        if is_full and code not in self.in_memory:
            return state
        live = self.take(code)
        live.look(now)
        # With someone connected it goes on at their pace, which is not worth waiting for.
        while self.in_memory.get(code) is live and not live.sockets and monotonic() < now + _CATCH_UP_SECONDS:
            if live.is_idle(monotonic()):
                state = live.stored_state() or state
                live.drop()
                return state
            await asyncio.sleep(0.02)
        return await self.state_of(code) or state

    def drop_idle(self, now: float) -> None:
        for live in [live for live in self.in_memory.values() if live.is_idle(now)]:
            live.drop()

    async def drop_all(self) -> None:
        """Each table finishes the commit that it has begun, and tells of it, before its links close."""
        deadline = monotonic() + _STOP_SECONDS
        while self.in_memory:
            for live in list(self.in_memory.values()):
                if not live.is_busy or monotonic() > deadline:
                    live.drop()
            await asyncio.sleep(0.01)
