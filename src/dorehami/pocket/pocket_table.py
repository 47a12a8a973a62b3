"""A table in the worker's memory: the `Surroundings` of its loop.

A worker has one thread, so a job waits its turn behind the messages that have already arrived.
"""

import logging
from collections import deque
from collections.abc import Callable
from math import inf

import msgspec

from dorehami.hosting import limits
from dorehami.hosting.idling import may_leave
from dorehami.pocket.browser import Browser, read_saved, write_of
from dorehami.pocket.link import PocketLink
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import AnyRequest, Hello
from dorehami.runner.jobs import Job
from dorehami.runner.tracebacks import describe
from dorehami.table.hall import Hall
from dorehami.table.loop import TableLoop
from dorehami.table.saved.changes import Change
from dorehami.table.table import Conditions, Output

logger = logging.getLogger(__name__)


class PocketTable:
    def __init__(self, code: str, lease: int, browser: Browser, on_drop: Callable[[int], object]) -> None:
        self.code = code
        self.lease = lease
        self.loop = TableLoop(self)
        self._browser = browser
        self._on_drop = on_drop
        self._links: dict[int, PocketLink] = {}
        self._jobs: deque[tuple[int, Job]] = deque()
        self._due = inf
        self._empty_since = inf

    @property
    def due(self) -> float:
        """When `wake` has something to do."""
        return 0.0 if self._jobs else self._due

    def begin(self, stored: str, conditions: Conditions) -> None:
        try:
            hall = Hall.restore(read_saved(self.code, stored), conditions, self.now())
        except Exception as error:
            logger.error("table_damaged %s", describe(error.__context__ or error))
            self.drop(Refusal("damaged_table"))
        else:
            self.loop.begin(hall)

    def receive(self, link: PocketLink, request: AnyRequest, now: float) -> None:
        if isinstance(request, Hello):
            self._links[link.id], self._empty_since = link, inf
            self.loop.submit(Hall.connect, link.id, request, now, link.is_own)
        elif self.loop.backlog >= limits.WAITING_INPUTS:
            link.refuse(request.id, Refusal("too_fast"))
        else:
            self.loop.receive(link.id, request, now)

    def disconnect(self, link_id: int, now: float) -> None:
        if self._links.pop(link_id, None):
            if not self._links:
                self._empty_since = now
            self.loop.submit(Hall.disconnect, link_id, now)

    def wake(self, now: float) -> None:
        if self._due <= now:
            self._due = inf
            self.loop.wake()
        if self._jobs:
            job_id, job = self._jobs.popleft()
            self.loop.finish_job(job_id, _result_of(job))

    def is_idle(self, now: float) -> bool:
        """Whether it has had no link for a while, and would lose nothing by leaving memory."""
        table = self.loop.hall.main if self.loop.hall else None
        return not (self._links or self.loop.is_busy) and may_leave(table, now - self._empty_since, now)

    def look(self, now: float) -> None:
        """Let a game over days catch up, with or without a link."""
        if not self._links:
            self._empty_since = min(self._empty_since, now)
        self.loop.submit(Hall.look, now)

    def drop(self, refusal: Refusal | None = None) -> None:
        """Leave memory. Without a refusal the pages connect again, to the table as it is stored."""
        self.loop.stop()
        self._jobs.clear()
        self._on_drop(self.lease)
        for link in self._links.values():
            if refusal:
                link.end_with(refusal)
            else:
                link.close()

    # What the loop calls.

    def now(self) -> float:
        return self._browser.now()

    def wake_at(self, due: float) -> None:
        self._due = due

    def commit(self, change: Change) -> None:
        assert self.loop.hall
        self._browser.commit(self.lease, write_of(change, self.loop.hall.state))

    def deliver(self, output: Output) -> None:
        for link_id, messages in output.frames.items():
            if link := self._links.get(link_id):
                link.send(msgspec.json.encode(messages))
        for link_id in output.closes:
            if link := self._links.get(link_id):
                link.close()
        for job_id, job in output.jobs.items():
            if self.loop.hall and len(self._jobs) < limits.JOBS_PER_TABLE * self.loop.hall.games_at_once:
                self._jobs.append((job_id, job))
            else:
                self.loop.finish_job(job_id, None)

    def broke(self, error: Exception) -> None:
        logger.error("table_broke %s", describe(error))
        self.drop()


def _result_of(job: Job) -> object:
    try:
        return job.run()
    except Exception as error:
        logger.error("job_failed %s", describe(error))
        return None
