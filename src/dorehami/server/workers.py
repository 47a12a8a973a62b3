"""A bounded pool of worker processes, which start when they are needed and end when they are not.

`ProcessPoolExecutor` will not do: it cannot end one hung worker, one crash breaks the whole pool, and its workers
outlive a parent that is killed.
"""

import asyncio
import contextlib
import logging
import pickle
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from subprocess import PIPE, Popen
from typing import Any, TypeVar

from dorehami.hosting import limits
from dorehami.server import logs
from dorehami.server.worker import framed, read_framed

T = TypeVar("T")


class JobFailed(Exception):
    """The call raised an error, hung, or took its process down. The log says which."""


class TooBusy(JobFailed):
    """Too many calls are waiting already."""


class _Worker:
    """One process, and a thread that talks to it. The event loop cannot: on Windows it waits only for sockets."""

    def __init__(self) -> None:
        # With -P, no file in the host's current folder is taken for a module.
        self._process = Popen([sys.executable, "-P", "-m", "dorehami.server.worker"], stdin=PIPE, stdout=PIPE)
        self._thread = ThreadPoolExecutor(1, "worker")

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    async def ask(self, call: bytes) -> bytes:
        return await asyncio.wrap_future(self._thread.submit(self._exchange, call))

    def end(self) -> Future[None]:
        """The future is done when the process has gone."""
        self._process.kill()
        gone = self._thread.submit(self._clear_up)
        self._thread.shutdown(wait=False)
        return gone

    def _exchange(self, call: bytes) -> bytes:
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(call)
        self._process.stdin.flush()
        return read_framed(self._process.stdout)

    def _clear_up(self) -> None:
        with contextlib.suppress(OSError), self._process:
            pass  # Leaving the block closes its pipes and waits for it.


class Workers:
    def __init__(self, size: int, most_waiting: int, seconds: float = limits.JOB_SECONDS) -> None:
        self._size = size
        self._most_waiting = most_waiting
        self._seconds = seconds
        self._places = asyncio.Semaphore(size)
        self._workers: set[_Worker] = set()
        self._resting: list[tuple[_Worker, float]] = []
        self._closed = False
        self.waiting = 0

    @property
    def count(self) -> int:
        return len(self._workers)

    @property
    def behind(self) -> bool:
        return self.waiting > 4 * self._size

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        return await self.run_with(function, lambda: arguments)

    async def run_with(self, function: Callable[..., T], arguments: Callable[[], tuple[object, ...]]) -> T:
        """The arguments are made when a worker is free, which may be a while after the call."""
        if self.waiting >= self._most_waiting:
            raise TooBusy
        self.waiting += 1
        try:
            await self._places.acquire()
        finally:
            self.waiting -= 1
        try:
            succeeded, outcome = await self._call(framed((self._seconds, function, arguments())))
        except (OSError, RuntimeError, EOFError) as error:
            if not self._closed:
                logs.note("worker_lost", logging.ERROR, cause=_cause_of_loss(error))
            raise JobFailed from None
        except Exception as error:
            # Such as a call that cannot be pickled. A bot that waits for it must hear, or its table would stop.
            logs.fault("job_failed", error)
            raise JobFailed from None
        finally:
            self._places.release()
        if not succeeded:
            logs.note("job_failed", logging.ERROR, **outcome)
            raise JobFailed
        return outcome  # type: ignore[no-any-return]

    async def _call(self, call: bytes) -> tuple[bool, Any]:
        worker = self._free_worker()
        try:
            async with asyncio.timeout(self._seconds):
                answer = await worker.ask(call)
        except BaseException:
            self._end(worker)
            raise
        self._resting.append((worker, time.monotonic()))
        return pickle.loads(answer)  # type: ignore[no-any-return]

    def _free_worker(self) -> _Worker:
        if self._closed:
            raise RuntimeError("The pool is closed.")
        self._forget_the_dead()
        worker = self._resting.pop()[0] if self._resting else _Worker()
        self._workers.add(worker)
        return worker

    def _forget_the_dead(self) -> None:
        for entry in [entry for entry in self._resting if entry[0].has_ended]:
            self._resting.remove(entry)
            self._end(entry[0])

    def _end(self, worker: _Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            worker.end()

    def end_idle(self, now: float) -> None:
        self._forget_the_dead()
        while self._resting and now - self._resting[0][1] > limits.WORKER_IDLE_SECONDS:
            self._end(self._resting.pop(0)[0])

    async def close(self) -> None:
        self._closed = True
        self._resting.clear()
        while self._workers:
            await asyncio.wrap_future(self._workers.pop().end())


def _cause_of_loss(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "hung"
    return getattr(error, "strerror", None) or "ended"  # The system's words, for one that could not be started.
