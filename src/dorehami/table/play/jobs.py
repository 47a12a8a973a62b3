"""The jobs that a game has asked for, and who waits for each."""

from collections.abc import Callable, Iterator
from typing import Any

from dorehami.runner.jobs import Job
from dorehami.runner.runner import Runner

OnResult = Callable[[Runner, Any, float], None]
"""Takes the game's runner, the job's result or None if it failed, and the table time."""


class Jobs:
    def __init__(self, ids: Iterator[int]) -> None:
        """The `ids` are the table's, so that a late result is never taken for one of the next game."""
        self._ids = ids
        self._new: list[tuple[Job, OnResult]] = []
        self._running: dict[int, OnResult] = {}

    def add(self, job: Job, on_result: OnResult) -> None:
        self._new.append((job, on_result))

    def undo(self) -> None:
        """Drop those not yet handed out. They hold views of moves that were not stored."""
        self._new.clear()

    def hand_out(self) -> dict[int, Job]:
        jobs = {}
        for job, on_result in self._new:
            job_id = next(self._ids)
            jobs[job_id], self._running[job_id] = job, on_result
        self._new.clear()
        return jobs

    def finish(self, job_id: int, result: Any, runner: Runner, time: float) -> None:
        if on_result := self._running.pop(job_id, None):
            on_result(runner, result, time)
