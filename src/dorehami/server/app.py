"""One server, put together from its services, its tables and its sockets; and the chores that keep it tidy."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from time import monotonic, thread_time
from typing import Self

from msgspec import structs
from websockets.frames import CloseCode

from dorehami.server import logs
from dorehami.server.live_table import LiveTable
from dorehami.server.services import Services
from dorehami.server.settings import ServerSettings
from dorehami.server.table_socket import TableSocket
from dorehami.server.tables import Tables
from dorehami.store import open_store
from dorehami.store.contract import Lease, Unavailable

_MEASURE_SECONDS = 0.25
_SWEEP_SECONDS = 3.0
_SOCKETS_AT_A_TIME = 500
_EXPIRY_SECONDS = 3600.0
_DAY = 86400


class App:
    def __init__(self, services: Services, tables: Tables) -> None:
        self.services = services
        self.tables = tables
        self.sockets: set[TableSocket] = set()
        services.metrics.sockets.set_function(lambda: len(self.sockets))

    @classmethod
    async def open(cls, settings: ServerSettings) -> Self:
        """Open the store and start the chores; or raise `CannotOpen`."""
        in_memory: dict[str, LiveTable] = {}

        def on_lost(lease: Lease) -> None:
            if (live := in_memory.get(lease.code)) and live.lease == lease:
                live.lose_lease("Another server has the table, or the database has been away too long.")

        store = await open_store(settings.data, settings.database, on_lost=on_lost)
        services = Services(settings, store, count_tables=lambda: len(in_memory))
        app = cls(services, Tables(services, in_memory))
        services.start(app._measure_load())
        services.start(_repeat(lambda: app.sweep(monotonic()), _SWEEP_SECONDS))
        services.start(_repeat(app._expire, _EXPIRY_SECONDS))
        services.start(_repeat(app._tend_store, _SWEEP_SECONDS))
        return app

    def new_socket(self, **_from_uvicorn: object) -> TableSocket:
        return TableSocket(self.services, self.tables, self.sockets)

    async def sweep(self, now: float) -> None:
        """Drop silent sockets, idle tables and idle workers. One sweep costs less than a timer for each."""
        for number, socket in enumerate(list(self.sockets), 1):
            socket.check_on(now)
            if number % _SOCKETS_AT_A_TIME == 0:
                await asyncio.sleep(0)
        self.tables.drop_idle(now)
        self.services.bot_workers.end_idle(now)
        self.services.request_workers.end_idle(now)

    async def send_everyone_away(self) -> None:
        self.services.stopping = True
        await self.tables.drop_all()
        for socket in list(self.sockets):
            socket.send_away(CloseCode.SERVICE_RESTART)

    async def close(self) -> None:
        await self.send_everyone_away()
        await self.services.close()

    async def _measure_load(self) -> None:
        services = self.services
        while True:
            was_overloaded, began, cpu = services.is_overloaded(), monotonic(), thread_time()
            await asyncio.sleep(_MEASURE_SECONDS)
            services.load_meter.observe(_MEASURE_SECONDS, monotonic() - began, thread_time() - cpu)
            if services.is_overloaded() != was_overloaded:
                logs.note("overload_over" if was_overloaded else "overloaded", logging.WARNING)

    async def _tend_store(self) -> None:
        try:
            await self.services.store.tend()
        except Unavailable as error:
            self.services.note_store_fault(error)

    async def _expire(self) -> None:
        settings = self.services.settings
        try:
            gone = await self.services.store.expire(
                tables_after=settings.keep_tables * _DAY,
                games_after=settings.keep_games * _DAY,
                families_after=settings.keep_families * _DAY,
            )
        except Unavailable as error:
            self.services.note_store_fault(error)
        else:
            if gone.tables or gone.games or gone.families:
                logs.note("expired", **structs.asdict(gone))


async def _repeat(chore: Callable[[], Awaitable[None]], pause: float) -> None:
    while True:
        try:
            await chore()
        except Exception as error:
            logs.fault("chore_failed", error)
        await asyncio.sleep(pause)
