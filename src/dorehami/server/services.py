"""What all the tables and routes of one server share: the store, the workers, the metrics, the overload meter."""

import asyncio
import logging
import math
import time
from collections.abc import Callable, Coroutine
from time import monotonic
from typing import Any

from dorehami.hosting import limits
from dorehami.runner.jobs import Job, Think
from dorehami.server import logs
from dorehami.server.metrics import Metrics
from dorehami.server.overload import LoadMeter
from dorehami.server.public_path import PublicPath
from dorehami.server.settings import ServerSettings
from dorehami.server.visitors import Visitors
from dorehami.server.workers import Workers
from dorehami.store.contract import NotSaved, Store, Unavailable
from dorehami.table.table import Conditions

_COMPLAINT_SECONDS = 10.0


class Services:
    def __init__(self, settings: ServerSettings, store: Store, count_tables: Callable[[], int]) -> None:
        self.settings = settings
        self.store = store
        self.public_path = PublicPath(settings.public_url)
        self.visitors = Visitors(settings.trusted_proxies, settings.public_url, settings.operator_key)
        self.load_meter = LoadMeter()
        self.conditions = Conditions(settings.pace, self._must_hurry, date=time.time)
        # Two pools, so that nothing that a stranger asks for keeps a bot waiting.
        self.bot_workers = Workers(settings.workers, limits.WAITING_JOBS)
        self.request_workers = Workers(max(2, settings.workers // 2), limits.WAITING_REQUESTS)
        self.stopping = False
        self._count_tables = count_tables
        self._tasks: set[asyncio.Task[None]] = set()
        self._complained: dict[str, float] = {}
        self.metrics = metrics = Metrics()
        metrics.tables.set_function(count_tables)
        metrics.workers.set_function(lambda: self.bot_workers.count + self.request_workers.count)
        metrics.jobs_waiting.set_function(lambda: self.bot_workers.waiting)
        metrics.lag.set_function(lambda: self.load_meter.lag)
        metrics.busy.set_function(lambda: self.load_meter.busy)
        metrics.overloaded.set_function(self.is_overloaded)

    def is_overloaded(self) -> bool:
        return self.load_meter.too_great and self._count_tables() >= limits.TABLES_ALWAYS_WELCOME

    def _must_hurry(self) -> bool:
        if hurry := self.is_overloaded():
            self.metrics.bots_weakened.inc()
        return hurry

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Run it in the background, until it is done or the server closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def think(self, job: Job) -> object:
        def arguments() -> tuple[bool]:
            hurry = self.is_overloaded() or self.bot_workers.behind
            self.metrics.jobs.labels("hurried" if hurry else "full").inc()
            if hurry and isinstance(job, Think) and job.level == "hard":
                self.metrics.bots_weakened.inc()
            return (hurry,)

        return await self.bot_workers.run_with(job.run, arguments)

    def note_store_fault(self, error: NotSaved | Unavailable) -> None:
        event, now = "not_saved" if isinstance(error, NotSaved) else "store_unavailable", monotonic()
        self.metrics.faults.labels(event).inc()
        if now - self._complained.get(event, -math.inf) > _COMPLAINT_SECONDS:  # The log may be on the full disk.
            self._complained[event] = now
            logs.note(event, logging.ERROR, cause=str(error))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.bot_workers.close()
        await self.request_workers.close()
        await self.store.close()
