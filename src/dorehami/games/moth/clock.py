"""The running timers, soonest first.

The rules read no clock. Game time stands still, and jumps to a timer's due time as that timer expires.
"""

from bisect import bisect

from dorehami.games.compiling import mypyc_attr
from dorehami.games.contract import Timer


@mypyc_attr(serializable=True)
class Clock:
    __slots__ = ("_due", "_now", "running", "serial")

    def __init__(self, serial: int = 0) -> None:
        self.running: list[Timer] = []
        self.serial = serial
        self._due: list[float] = []
        self._now = 0.0

    def start(
        self,
        name: str,
        seconds: float,
        seat: int | None = None,
        answered_by: tuple[int, ...] = (),
        race: bool = False,
        skippable: bool = False,
    ) -> None:
        self.serial += 1
        due = self._now + seconds
        place = bisect(self._due, due)
        self._due.insert(place, due)
        self.running.insert(place, Timer(name, seconds, self.serial, seat, answered_by, race, skippable))

    def expire(self, timer: Timer) -> None:
        place = self.running.index(timer)
        del self.running[place]
        due = self._due.pop(place)
        if due > self._now:
            self._now = due
        # A place of the magnifier that has been overtaken is never shown.
        if place and timer.name == "magnifier":
            self.stop(timer.name, before=timer.serial)

    def stop(self, name: str, before: int | None = None) -> None:
        """Stop the timers of this name, or only those that were started before a serial."""
        for place in range(len(self.running) - 1, -1, -1):
            timer = self.running[place]
            if timer.name == name and (before is None or timer.serial < before):
                del self.running[place], self._due[place]

    def copy(self) -> "Clock":
        twin = Clock(self.serial)
        twin.running, twin._due, twin._now = self.running.copy(), self._due.copy(), self._now
        return twin
