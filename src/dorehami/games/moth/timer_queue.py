"""The timers that are running.

The rules read no clock. Game time stands still, and jumps to a timer's due time as that timer expires.
"""

from bisect import bisect

from dorehami.games.compiling import mypyc_attr
from dorehami.games.contract import Timer


@mypyc_attr(serializable=True)
class TimerQueue:
    def __init__(self) -> None:
        self.running: list[Timer] = []
        """Soonest first."""
        self._due: list[float] = []
        """When each of them is due, in game time."""
        self._now = 0.0
        self._started = 0

    def start(
        self,
        name: str,
        seconds: float,
        seat: int | None = None,
        answered_by: tuple[int, ...] = (),
        race: bool = False,
        skippable: bool = False,
    ) -> None:
        self._started += 1
        due = self._now + seconds
        place = bisect(self._due, due)
        self._due.insert(place, due)
        self.running.insert(place, Timer(name, seconds, self._started, seat, answered_by, race, skippable))

    def expire(self, timer: Timer) -> None:
        self._now = max(self._now, self._remove(timer))

    def stop(self, name: str, started_before: Timer | None = None) -> None:
        """Stop the timers of this name: all of them, or those that are older than another."""
        for timer in self.running.copy():
            if timer.name == name and (started_before is None or timer.serial < started_before.serial):
                self._remove(timer)

    def clear(self) -> None:
        """Stop every timer, and start game time again. No serial is used twice."""
        self.running, self._due, self._now = [], [], 0.0

    def copy(self) -> "TimerQueue":
        twin = TimerQueue()
        twin.running, twin._due = self.running.copy(), self._due.copy()
        twin._now, twin._started = self._now, self._started
        return twin

    def _remove(self, timer: Timer) -> float:
        """Returns when it was due."""
        place = self.running.index(timer)
        del self.running[place]
        return self._due.pop(place)
