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
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import Any, TypeVar

from dorehami.server import limits, logs
from dorehami.server.worker import LENGTH, framed

T = TypeVar("T")


class JobFailed(Exception):
    """The call raised an error, hung, or took its process down. The log says which."""


class TooBusy(JobFailed):
    """Too many calls are waiting already."""


class Workers:
    def __init__(self, size: int, most_waiting: int, seconds: float = limits.JOB_SECONDS) -> None:
        self._size = size
        self._most_waiting = most_waiting
        self._seconds = seconds
        self._places = asyncio.Semaphore(size)
        self._processes: set[Process] = set()
        self._resting: list[tuple[Process, float]] = []
        self._closed = False
        self.waiting = 0

    @property
    def count(self) -> int:
        return len(self._processes)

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
        except (OSError, RuntimeError, asyncio.IncompleteReadError) as error:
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
        process = await self._free_process()
        assert process.stdin
        assert process.stdout
        try:
            async with asyncio.timeout(self._seconds):
                process.stdin.write(call)
                answer = await process.stdout.readexactly(*LENGTH.unpack(await process.stdout.readexactly(LENGTH.size)))
        except BaseException:
            self._end(process)
            raise
        self._resting.append((process, time.monotonic()))
        return pickle.loads(answer)  # type: ignore[no-any-return]

    async def _free_process(self) -> Process:
        while self._resting:
            process, _ = self._resting.pop()
            if process.returncode is None:
                return process
            self._end(process)
        if self._closed:
            raise RuntimeError("The pool is closed.")
        # With -P, no file in the host's current folder is taken for a module.
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", "dorehami.server.worker", stdin=PIPE, stdout=PIPE
        )
        self._processes.add(process)
        return process

    def _end(self, process: Process) -> None:
        self._processes.discard(process)
        with contextlib.suppress(ProcessLookupError):
            process.kill()

    def end_idle(self, now: float) -> None:
        while self._resting and now - self._resting[0][1] > limits.WORKER_IDLE_SECONDS:
            self._end(self._resting.pop(0)[0])

    async def close(self) -> None:
        self._closed = True
        self._resting.clear()
        for process in list(self._processes):
            self._end(process)
            await process.wait()


def _cause_of_loss(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "hung"
    return getattr(error, "strerror", None) or "ended"  # The system's words, for one that could not be started.
