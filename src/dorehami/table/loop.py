"""The loop that runs a table: take inputs, commit their change, and only then publish.

A table does one thing at a time. What arrives during a commit waits, and goes into the next commit together.

The loop never blocks and needs no event loop. It is given its store, clock, connections and workers as `Surroundings`,
and is called back when they are done. So a server and the fault simulation run this same code.
"""

from collections.abc import Callable
from typing import Any, Protocol

from dorehami.protocol.requests import Echo, Request
from dorehami.table.hall import Hall
from dorehami.table.saved.changes import Change
from dorehami.table.table import Output


class Surroundings(Protocol):
    """What a table needs from the world. A call may call back into the loop, at once or later."""

    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def wake_at(self, due: float) -> None:
        """Call `wake` at this time. An earlier or a further call does no harm."""

    def commit(self, change: Change) -> None:
        """Store the change, and then call `committed` or `commit_failed`. If the outcome is unknown, call `stop`."""

    def deliver(self, output: Output) -> None:
        """Send the frames, close the links that are to close, and start the jobs. Each job ends in `finish_job`."""

    def broke(self, error: Exception) -> None:
        """The table raised an error, and the loop has stopped. What is stored is sound, and can be restored."""


class TableLoop:
    __slots__ = ("_surroundings", "_waiting", "hall")

    def __init__(self, surroundings: Surroundings) -> None:
        """Inputs wait until `begin`, so that they can arrive while the table is being loaded."""
        self._surroundings = surroundings
        self._waiting: list[tuple[Callable[..., None], tuple[Any, ...]]] | None = []
        """The inputs that wait; None while the loop is free to take one at once."""
        self.hall: Hall | None = None

    @property
    def is_busy(self) -> bool:
        return self._waiting is not None

    @property
    def backlog(self) -> int:
        return len(self._waiting or ())

    def begin(self, hall: Hall) -> None:
        self.hall = hall
        self._guarded(self._go_on)

    def stop(self) -> None:
        """Let go of the table. Whatever comes after this is ignored."""
        self.hall = self._waiting = None

    def submit(self, action: Callable[..., None], *arguments: Any) -> None:
        """Give the table an input, as `action(hall, *arguments)`: now, or after the commit that is under way."""
        if self._waiting is not None:
            self._waiting.append((action, arguments))
        else:
            self._waiting = [(action, arguments)]
            self._guarded(self._go_on)

    def receive(self, link_id: int, request: Request, now: float) -> None:
        if not isinstance(request, Echo) or self.hall is None or self.is_busy:
            self.submit(Hall.receive, link_id, request, now)
        elif self.hall.hear_echo(link_id, request, now):  # Most echoes leave nothing to commit or to send.
            self._guarded(self._commit)

    def wake(self) -> None:
        self.submit(self._tick)

    def finish_job(self, job_id: int, result: object) -> None:
        """The result is None if the job failed."""
        self.submit(Hall.finish_job, job_id, result, self._surroundings.now())

    def committed(self) -> None:
        self._guarded(self._publish)

    def commit_failed(self) -> None:
        """Certainly nothing of the change was stored."""
        self._guarded(self._undo)

    def _guarded(self, step: Callable[[Hall], None]) -> None:
        if self.hall is None:
            self.stop()
            return
        try:
            step(self.hall)
        except Exception as error:
            self.stop()
            self._surroundings.broke(error)

    def _tick(self, hall: Hall) -> None:
        due, now = hall.next_due(), self._surroundings.now()
        if due is not None and due <= now:
            hall.tick(now)

    def _go_on(self, hall: Hall) -> None:
        """Take the inputs that wait. With none, rest until something falls due."""
        inputs = self._waiting
        if inputs:
            self._waiting = []
            for action, arguments in inputs:
                action(hall, *arguments)
            self._commit(hall)
            return
        self._waiting = None
        if (due := hall.next_due()) is not None:
            self._surroundings.wake_at(due)

    def _commit(self, hall: Hall) -> None:
        self._waiting = self._waiting or []
        if change := hall.unsaved():
            self._surroundings.commit(change)
        else:
            self._publish(hall)

    def _undo(self, hall: Hall) -> None:
        hall.undo(self._surroundings.now())
        self._publish(hall)

    def _publish(self, hall: Hall) -> None:
        self._surroundings.deliver(hall.publish(self._surroundings.now()))
        if self.hall is hall:
            self._go_on(hall)
