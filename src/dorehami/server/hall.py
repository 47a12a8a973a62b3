"""All the tables of one server, and the rounds that keep it tidy."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine
from itertools import count
from random import SystemRandom
from time import monotonic, thread_time
from typing import Any

from msgspec import MsgspecError, structs
from websockets.frames import CloseCode

from dorehami.games.errors import BadRecord
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import NewTable
from dorehami.protocol.text import new_code
from dorehami.runner.jobs import Job
from dorehami.server import limits, logs
from dorehami.server.links import Link
from dorehami.server.live_table import LiveTable
from dorehami.server.metrics import Metrics
from dorehami.server.overload import Strain
from dorehami.server.settings import ServerSettings
from dorehami.server.visitors import Visitors
from dorehami.server.workers import Workers
from dorehami.store import open_store
from dorehami.store.contract import CodeTaken, Lease, NotSaved, Store, Unavailable
from dorehami.table.links.room import phase
from dorehami.table.saved.state import TableState, read_state
from dorehami.table.table import Table

_PULSE_SECONDS = 0.25
_ROUND_SECONDS = 3.0
_LINKS_AT_A_TIME = 500
_EXPIRY_SECONDS = 3600.0
_STOP_SECONDS = 10.0
_COMPLAINT_SECONDS = 10.0
_DAY = 86400


class Hall:
    store: Store

    def __init__(self, settings: ServerSettings) -> None:
        self.settings = settings
        self.tables: dict[str, LiveTable] = {}
        self.links: set[Link] = set()
        self.visitors = Visitors(settings.trusted_proxies, settings.public_url, settings.operator_key)
        self.strain = Strain()
        # Two pools, so that nothing that a stranger asks for keeps a bot waiting.
        self.thinkers = Workers(settings.workers, limits.WAITING_JOBS)
        self.helpers = Workers(max(2, settings.workers // 2), limits.WAITING_REQUESTS)
        self.stopping = False
        self._tasks: set[asyncio.Task[None]] = set()
        self._chores: list[asyncio.Task[None]] = []
        self._complained: dict[str, float] = {}
        self.metrics = metrics = Metrics()
        metrics.tables.set_function(lambda: len(self.tables))
        metrics.sockets.set_function(lambda: len(self.links))
        metrics.workers.set_function(lambda: self.thinkers.count + self.helpers.count)
        metrics.jobs_waiting.set_function(lambda: self.thinkers.waiting)
        metrics.lag.set_function(lambda: self.strain.lag)
        metrics.busy.set_function(lambda: self.strain.busy)
        metrics.overloaded.set_function(lambda: self.overloaded)

    async def open(self) -> None:
        self.store = await open_store(self.settings.data, self.settings.database, on_lost=self._lose)
        self._chores = [
            asyncio.create_task(self._take_pulse()),
            asyncio.create_task(_repeat(lambda: self.make_round(monotonic()), _ROUND_SECONDS)),
            asyncio.create_task(_repeat(self._expire, _EXPIRY_SECONDS)),
            asyncio.create_task(_repeat(self._tend_store, _ROUND_SECONDS)),
        ]

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @property
    def overloaded(self) -> bool:
        return self.strain.too_great and len(self.tables) >= limits.TABLES_ALWAYS_WELCOME

    async def create_table(self, wanted: NewTable) -> str:
        """Store a new table, and return its code. It comes into memory with its first link, on whichever server."""
        if self.stopping or self.overloaded or len(self.tables) >= self.settings.max_tables:
            raise Refusal("server_full")
        for collisions in count():
            code = new_code(SystemRandom(), collisions)
            change = Table.open(code, wanted, monotonic(), pace=self.settings.pace).unsaved()
            assert change
            try:
                await self.store.create(change)
                break
            except CodeTaken:
                continue
            except NotSaved as error:
                self.note_store_fault(error)
                raise Refusal("not_saved") from None
        self.metrics.tables_created.inc()
        logs.note("table_created", table=logs.label(code), game=wanted.game)
        return code

    def table_for_link(self, code: str) -> LiveTable:
        """Only a new link takes a table, as taking it may take it from another server."""
        if code not in self.tables:
            self.tables[code] = LiveTable(self, code)
            self.start(self.tables[code].load())
        return self.tables[code]

    async def summary(self, code: str) -> tuple[str, str] | None:
        """A table's game and phase."""
        state = await self._state_of(code)
        return None if state is None else (state.game, phase(state))

    async def deck(self, code: str) -> tuple[str, dict[str, Any] | None] | None:
        """A table's game, and its own deck for that game if it has one."""
        state = await self._state_of(code)
        return None if state is None else (state.game, state.deck)

    async def _state_of(self, code: str) -> TableState | None:
        if (live := self.tables.get(code)) and live.table and not live.is_busy:
            return live.table.state
        if (stored := await self.store.state(code)) is None:
            return None
        try:
            return read_state(stored)
        except (MsgspecError, UnicodeError, BadRecord):
            raise Refusal("damaged_table") from None

    async def think(self, job: Job) -> object:
        def arguments() -> tuple[bool]:
            hurry = self.overloaded or self.thinkers.behind
            self.metrics.jobs.labels("hurried" if hurry else "full").inc()
            return (hurry,)

        return await self.thinkers.run_with(job.run, arguments)

    def note_store_fault(self, error: NotSaved | Unavailable) -> None:
        event, now = "not_saved" if isinstance(error, NotSaved) else "store_unavailable", monotonic()
        self.metrics.faults.labels(event).inc()
        if now - self._complained.get(event, -math.inf) > _COMPLAINT_SECONDS:  # The log may be on the full disk.
            self._complained[event] = now
            logs.note(event, logging.ERROR, cause=str(error))

    def _lose(self, lease: Lease) -> None:
        if (live := self.tables.get(lease.code)) and live.lease == lease:
            live.lose_lease("Another server has the table, or the database has been away too long.")

    async def _take_pulse(self) -> None:
        while True:
            was_overloaded, began, cpu = self.overloaded, monotonic(), thread_time()
            await asyncio.sleep(_PULSE_SECONDS)
            self.strain.observe(_PULSE_SECONDS, monotonic() - began, thread_time() - cpu)
            if self.overloaded != was_overloaded:
                logs.note("overloaded" if self.overloaded else "overload_over", logging.WARNING)

    async def make_round(self, now: float) -> None:
        """Drop silent links, idle tables and idle workers. One round costs less than a timer for each."""
        for number, link in enumerate(list(self.links), 1):
            link.check_on(now)
            if number % _LINKS_AT_A_TIME == 0:
                await asyncio.sleep(0)
        for live in [live for live in self.tables.values() if live.is_idle(now)]:
            live.drop()
        self.thinkers.end_idle(now)
        self.helpers.end_idle(now)

    async def _tend_store(self) -> None:
        try:
            await self.store.tend()
        except Unavailable as error:
            self.note_store_fault(error)

    async def _expire(self) -> None:
        tables_after, games_after = self.settings.keep_tables * _DAY, self.settings.keep_games * _DAY
        try:
            gone = await self.store.expire(tables_after=tables_after, games_after=games_after)
        except Unavailable as error:
            self.note_store_fault(error)
        else:
            if gone.tables or gone.games:
                logs.note("expired", **structs.asdict(gone))

    async def send_everyone_away(self) -> None:
        """Each table finishes the commit that it has begun, and tells of it, before its links close."""
        self.stopping = True
        deadline = monotonic() + _STOP_SECONDS
        while self.tables:
            for live in list(self.tables.values()):
                if not live.is_busy or monotonic() > deadline:
                    live.drop()
            await asyncio.sleep(0.01)
        for link in list(self.links):
            link.send_away(CloseCode.SERVICE_RESTART)

    async def close(self) -> None:
        await self.send_everyone_away()
        for task in (*self._chores, *self._tasks):
            task.cancel()
        await asyncio.gather(*self._chores, *self._tasks, return_exceptions=True)
        await self.thinkers.close()
        await self.helpers.close()
        await self.store.close()


async def _repeat(chore: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await chore()
        except Exception as error:
            logs.fault("chore_failed", error)
        await asyncio.sleep(pause)
