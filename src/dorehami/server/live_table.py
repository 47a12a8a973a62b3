"""A table in memory, with its links, its timer and its lease.

A table does one thing at a time: it takes inputs, its change is committed, and only then is anything sent. What
arrives during a commit waits, and goes into the next commit together. An idle table has no task.
"""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING, Any

from websockets.frames import CloseCode

from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import AnyRequest, Echo, Hello
from dorehami.runner.jobs import Job
from dorehami.server import limits, logs
from dorehami.server.links import Link, encode
from dorehami.server.workers import JobFailed, TooBusy
from dorehami.store.contract import Damaged, HeldElsewhere, Lease, LeaseLost, NoSuchTable, NotSaved, Unavailable
from dorehami.table.saved.changes import Change
from dorehami.table.table import Table

if TYPE_CHECKING:
    from dorehami.server.hall import Hall

_Input = tuple[Callable[..., None], tuple[Any, ...]]


class LiveTable:
    __slots__ = ("_due", "_empty_since", "_hall", "_jobs", "_timer", "_waiting", "code", "lease", "links", "table")

    def __init__(self, hall: "Hall", code: str) -> None:
        self._hall = hall
        self.code = code
        self.table: Table | None = None
        """None while it loads, and once it has been dropped."""
        self.lease: Lease | None = None
        self.links: dict[int, Link] = {}
        self._empty_since: float | None = None
        self._waiting: list[_Input] | None = []
        """A list while the store is at work."""
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0
        self._jobs = 0

    @property
    def is_busy(self) -> bool:
        return self._waiting is not None

    def is_idle(self, now: float) -> bool:
        """Whether it has had no link for a while, and would lose nothing by leaving memory."""
        if self._empty_since is None or now - self._empty_since <= limits.TABLE_IDLE_SECONDS:
            return False
        return not self.is_busy and not (self.table and self.table.has_tickets(now))

    async def load(self) -> None:
        hall = self._hall
        try:
            saved, self.lease = await hall.store.take(self.code)
            if hall.tables.get(self.code) is not self:
                return self.drop()
            self.table = Table.restore(saved, monotonic(), pace=hall.settings.pace)
        except NoSuchTable:
            return self.drop(refusal=Refusal("no_such_table"))
        except HeldElsewhere:
            return self.drop(CloseCode.TRY_AGAIN_LATER)
        except Damaged as error:
            return self._drop_as_damaged(error)
        except Unavailable as error:
            hall.note_store_fault(error)
            return self.drop(CloseCode.TRY_AGAIN_LATER)
        except Exception as error:
            hall.metrics.faults.labels("damaged_table").inc()
            logs.fault("table_damaged", error.__context__ or error, table=logs.label(self.code))
            return self.drop(refusal=error if isinstance(error, Refusal) else Refusal("damaged_table"))
        try:
            return self._go_on(self.table)
        except Exception as error:
            return self._break(error)

    def connect(self, link: Link, hello: Hello, now: float) -> None:
        self.links[link.id] = link
        self._empty_since = None
        self._submit(self._connect, link, hello, now)

    def receive(self, link: Link, request: AnyRequest, now: float) -> None:
        if self._waiting and len(self._waiting) >= limits.WAITING_INPUTS:
            link.refuse(request.id, Refusal("too_fast"))
        elif isinstance(request, Echo) and self.table and not self.is_busy:
            if self.table.hear_echo(link.id, request, now):
                self._submit(_tick)  # Any input will do to have the next probe sent.
        else:
            self._submit(Table.receive, link.id, request, now)

    def disconnect(self, link: Link, now: float) -> None:
        if self.links.pop(link.id, None):
            if not self.links:
                self._empty_since = now
            self._submit(Table.disconnect, link.id, now)

    def _connect(self, table: Table, link: Link, hello: Hello, now: float) -> None:
        if not link.is_open:
            return
        if link.guessing and not table.expects(hello):
            link.dismiss(Refusal("too_fast"))
        elif link.visitor:
            link.guessing = False
            link.visitor.found(self.code)
            table.connect(link.id, hello, now, self._hall.visitors.is_operator(hello.key))

    def _submit(self, action: Callable[..., None], *arguments: Any) -> None:
        if self._waiting is not None:
            self._waiting.append((action, arguments))
        elif table := self.table:
            try:
                action(table, *arguments)
                self._settle(table)
            except Exception as error:
                self._break(error)

    def _settle(self, table: Table) -> None:
        # Closing a link while publishing is an input too.
        self._waiting = []
        if change := table.unsaved():
            self._hall.start(self._save(table, change))
        else:
            self._publish(table)

    async def _save(self, table: Table, change: Change) -> None:
        hall, began = self._hall, monotonic()
        if self.lease is None:
            return
        try:
            try:
                await hall.store.commit(self.lease, change)
            except NotSaved as error:
                hall.note_store_fault(error)
                table.undo(monotonic())
            else:
                hall.metrics.commit_seconds.observe(monotonic() - began)
                if change.finished:
                    hall.metrics.games_finished.inc()
            if self.table is table:
                self._publish(table)
        except LeaseLost as error:
            self.lose_lease(str(error))
        except Damaged as error:
            self._drop_as_damaged(error)
        except Exception as error:
            self._break(error)

    def _publish(self, table: Table) -> None:
        out = table.publish(monotonic())
        links = self.links
        for link_id, messages in out.frames.items():
            if link := links.get(link_id):
                link.send(encode(messages))
        for link_id in out.closes:
            if link := links.get(link_id):
                link.close()
        for job_id, job in out.jobs.items():
            self._hall.start(self._work(job_id, job))
        if out.moves:
            self._hall.metrics.moves.inc(out.moves)
        self._go_on(table)

    def _go_on(self, table: Table) -> None:
        if self._hall.stopping:
            return self.drop()
        waiting, self._waiting = self._waiting, None
        if not waiting:
            return self._set_timer(table.next_due())
        self._waiting = []
        for action, arguments in waiting:
            action(table, *arguments)
        return self._settle(table)

    def _set_timer(self, due: float | None) -> None:
        """A timer that is set too early is left alone: most are overtaken by the next move, and waking costs less."""
        if due is None or (self._timer and self._due <= due):
            return
        if self._timer:
            self._timer.cancel()
        self._due = due
        delay = due - monotonic()
        # The loop counts whole milliseconds, and would wake early again and again.
        self._timer = asyncio.get_running_loop().call_later(delay + 0.001 if delay > 0 else 0, self._wake)

    def _wake(self) -> None:
        self._timer = None
        self._submit(_tick)

    async def _work(self, job_id: int, job: Job) -> None:
        self._jobs += 1
        try:
            if self._jobs > limits.JOBS_PER_TABLE:
                raise TooBusy
            result = await self._hall.think(job)
        except JobFailed:
            self._hall.metrics.faults.labels("job").inc()
            self._submit(Table.fail_job, job_id, monotonic())
        else:
            self._submit(Table.finish_job, job_id, result, monotonic())
        finally:
            self._jobs -= 1

    def _break(self, error: Exception) -> None:
        """What is in memory can no longer be trusted. The players reconnect, to the table as it is stored."""
        self._hall.metrics.faults.labels("table").inc()
        logs.fault("table_broke", error, table=logs.label(self.code))
        self.drop(CloseCode.INTERNAL_ERROR)

    def _drop_as_damaged(self, error: Damaged) -> None:
        self._hall.metrics.faults.labels("damaged_table").inc()
        logs.note("table_damaged", logging.ERROR, table=logs.label(self.code), cause=str(error))
        self.drop(refusal=error)

    def lose_lease(self, cause: str) -> None:
        if self.lease:
            self._hall.metrics.faults.labels("lease_lost").inc()
            logs.note("lease_lost", logging.WARNING, table=logs.label(self.code), cause=cause)
        self.drop(CloseCode.TRY_AGAIN_LATER)

    def drop(self, close_code: int = CloseCode.SERVICE_RESTART, refusal: Refusal | None = None) -> None:
        """Leave memory. Without a refusal, the links close in the way that makes their clients connect again."""
        hall, links, lease = self._hall, self.links, self.lease
        self.table = self.lease = self._waiting = None
        self.links = {}
        if self._timer:
            self._timer.cancel()
        if hall.tables.get(self.code) is self:
            del hall.tables[self.code]
        for link in links.values():
            if refusal:
                link.dismiss(refusal)
            else:
                link.send_away(close_code)
        if lease:
            hall.start(hall.store.release(lease))


def _tick(table: Table) -> None:
    due, now = table.next_due(), monotonic()
    if due is not None and due <= now:
        table.tick(now)
