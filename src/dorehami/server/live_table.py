"""A table in the server's memory: the `Surroundings` of its loop, made of a lease, sockets, a timer and workers.

An idle table has no task.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Protocol

import msgspec
from websockets.frames import CloseCode

from dorehami.hosting import limits
from dorehami.hosting.idling import may_leave
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import AnyRequest
from dorehami.runner.jobs import Job
from dorehami.server import logs
from dorehami.server.services import Services
from dorehami.server.workers import JobFailed, TooBusy
from dorehami.store.contract import Damaged, HeldElsewhere, Lease, LeaseLost, NoSuchTable, NotSaved, Unavailable
from dorehami.table.hall import Hall
from dorehami.table.loop import TableLoop
from dorehami.table.saved.changes import Change
from dorehami.table.saved.state import TableState
from dorehami.table.table import Output

encode = msgspec.json.Encoder().encode


class PlayerSocket(Protocol):
    """What a table needs of a socket."""

    id: int

    def send(self, text: bytes) -> None: ...

    def close(self) -> None: ...

    def refuse(self, request_id: str, refusal: Refusal) -> None: ...

    def dismiss(self, refusal: Refusal) -> None:
        """Close with a `bye`."""

    def send_away(self, code: int) -> None:
        """Close with no `bye`, so that the client connects again."""


class LiveTable:
    __slots__ = (
        "_commit",
        "_due",
        "_empty_since",
        "_jobs",
        "_loop",
        "_on_drop",
        "_services",
        "_timer",
        "code",
        "lease",
        "sockets",
    )

    def __init__(self, code: str, services: Services, on_drop: Callable[[str], object]) -> None:
        self.code = code
        self.lease: Lease | None = None
        self.sockets: dict[int, PlayerSocket] = {}
        self._services = services
        self._on_drop = on_drop
        self._loop: TableLoop | None = TableLoop(self)
        """None once the table has been dropped."""
        self._empty_since: float | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0
        self._commit: asyncio.Future[None] | None = None
        """The event loop does not keep a task alive."""
        self._jobs = 0

    @property
    def is_busy(self) -> bool:
        """The store is at work for it."""
        return self._loop is not None and self._loop.is_busy

    def stored_state(self) -> TableState | None:
        """None while what is in memory may differ from what is stored."""
        hall = self._loop and self._loop.hall
        return hall.state if hall and not self.is_busy else None

    def is_idle(self, now: float) -> bool:
        """Whether it has had no link for a while, and would lose nothing by leaving memory."""
        if self._empty_since is None or self.is_busy:
            return False
        hall = self._loop and self._loop.hall
        return may_leave(hall.main if hall else None, now - self._empty_since, now)

    def look(self, now: float) -> None:
        """Let a game over days catch up, with or without a link."""
        if not self.sockets and self._empty_since is None:
            self._empty_since = now
        if self._loop:
            self._loop.submit(Hall.look, now)

    async def load(self) -> None:
        services = self._services
        try:
            saved, self.lease = await services.store.take(self.code)
            if self._loop is None:
                return self.drop()
            hall = Hall.restore(saved, services.conditions, monotonic())
        except NoSuchTable:
            return self.drop(refusal=Refusal("no_such_table"))
        except HeldElsewhere:
            return self.drop(CloseCode.TRY_AGAIN_LATER)
        except Damaged as error:
            return self._drop_as_damaged(error)
        except Unavailable as error:
            services.note_store_fault(error)
            return self.drop(CloseCode.TRY_AGAIN_LATER)
        except Exception as error:
            services.metrics.faults.labels("damaged_table").inc()
            logs.fault("table_damaged", error.__context__ or error, table=logs.label(self.code))
            return self.drop(refusal=error if isinstance(error, Refusal) else Refusal("damaged_table"))
        return self.drop() if services.stopping else self._loop.begin(hall)

    def connect(self, socket: PlayerSocket, enter: Callable[[Hall], None]) -> None:
        """`enter` is called when the table is free, to connect the socket to it or to turn it away."""
        self.sockets[socket.id] = socket
        self._empty_since = None
        if self._loop:
            self._loop.submit(enter)

    def receive(self, socket: PlayerSocket, request: AnyRequest, now: float) -> None:
        if self._loop is None:
            return
        if self._loop.backlog >= limits.WAITING_INPUTS:
            socket.refuse(request.id, Refusal("too_fast"))
        else:
            self._loop.receive(socket.id, request, now)

    def disconnect(self, socket: PlayerSocket, now: float) -> None:
        if self.sockets.pop(socket.id, None) and self._loop:
            if not self.sockets:
                self._empty_since = now
            self._loop.submit(Hall.disconnect, socket.id, now)

    def lose_lease(self, cause: str) -> None:
        if self.lease:
            self._services.metrics.faults.labels("lease_lost").inc()
            logs.note("lease_lost", logging.WARNING, table=logs.label(self.code), cause=cause)
        self.drop(CloseCode.TRY_AGAIN_LATER)

    def drop(self, close_code: int = CloseCode.SERVICE_RESTART, refusal: Refusal | None = None) -> None:
        """Leave memory. Without a refusal, the sockets close in the way that makes their clients connect again."""
        loop, sockets, lease = self._loop, self.sockets, self.lease
        self._loop, self.sockets, self.lease = None, {}, None
        if loop:
            loop.stop()
            self._on_drop(self.code)
        if self._timer:
            self._timer.cancel()
        for socket in sockets.values():
            if refusal:
                socket.dismiss(refusal)
            else:
                socket.send_away(close_code)
        if lease:
            self._services.start(self._services.store.release(lease))

    # What the loop calls.

    now = staticmethod(monotonic)

    def wake_at(self, due: float) -> None:
        """A timer that is set too early is left alone: most are overtaken by the next move, and waking costs less."""
        if self._timer and self._due <= due:
            return
        if self._timer:
            self._timer.cancel()
        self._due = due
        delay = due - monotonic()
        # The event loop counts whole milliseconds, and would wake early again and again.
        self._timer = asyncio.get_running_loop().call_later(delay + 0.001 if delay > 0 else 0, self._wake)

    def commit(self, change: Change) -> None:
        assert self.lease is not None
        self._commit = asyncio.ensure_future(self._services.store.commit(self.lease, change))
        self._commit.add_done_callback(partial(self._commit_ended, change, monotonic()))

    def deliver(self, output: Output) -> None:
        for link_id, messages in output.frames.items():
            if socket := self.sockets.get(link_id):
                socket.send(encode(messages))
        for link_id in output.closes:
            if socket := self.sockets.get(link_id):
                socket.close()
        for job_id, job in output.jobs.items():
            self._services.start(self._work(job_id, job))
        if output.moves:
            self._services.metrics.moves.inc(output.moves)
        for delay in output.bot_delays:
            self._services.metrics.bot_delay_seconds.observe(delay)
        if self._services.stopping:
            self.drop()

    def broke(self, error: BaseException) -> None:
        """The players reconnect, to the table as it is stored."""
        self._services.metrics.faults.labels("table").inc()
        logs.fault("table_broke", error, table=logs.label(self.code))
        self.drop(CloseCode.INTERNAL_ERROR)

    def _wake(self) -> None:
        self._timer = None
        if self._loop:
            self._loop.wake()

    def _commit_ended(self, change: Change, began: float, commit: asyncio.Future[None]) -> None:
        services, loop = self._services, self._loop
        error = LeaseLost("The commit was cancelled.") if commit.cancelled() else commit.exception()
        self._commit = None
        if loop is None:
            return
        if error is None:
            services.metrics.commit_seconds.observe(monotonic() - began)
            if change.finished:
                services.metrics.games_finished.inc(len(change.finished))
            loop.committed()
        elif isinstance(error, NotSaved):
            services.note_store_fault(error)
            loop.commit_failed()
        elif isinstance(error, LeaseLost):
            self.lose_lease(str(error))
        elif isinstance(error, Damaged):
            self._drop_as_damaged(error)
        else:
            self.broke(error)

    async def _work(self, job_id: int, job: Job) -> None:
        self._jobs += 1
        hall = self._loop and self._loop.hall
        try:
            if self._jobs > limits.JOBS_PER_TABLE * (hall.games_at_once if hall else 1):
                raise TooBusy
            result = await self._services.think(job)
        except JobFailed:
            self._services.metrics.faults.labels("job").inc()
            result = None
        finally:
            self._jobs -= 1
        if self._loop:
            self._loop.finish_job(job_id, result)

    def _drop_as_damaged(self, error: Damaged) -> None:
        self._services.metrics.faults.labels("damaged_table").inc()
        logs.note("table_damaged", logging.ERROR, table=logs.label(self.code), cause=str(error))
        self.drop(refusal=error)
