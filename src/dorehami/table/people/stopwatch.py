"""A clock that can be stopped. Every deadline is read off one, so a pause costs nobody a turn."""

from math import inf


class Stopwatch:
    __slots__ = ("_elapsed", "since")

    def __init__(self) -> None:
        self._elapsed = 0.0
        self.since: float | None = None
        """The real time from which it runs, which may be still to come; None while it is stopped."""

    def read(self, now: float) -> float:
        return self._elapsed if self.since is None else self._elapsed + max(0.0, now - self.since)

    def run_from(self, start: float | None, now: float) -> None:
        """Stand still from now until `start`, or with None until further notice."""
        self._elapsed = self.read(now)
        self.since = start

    def when(self, reading: float) -> float:
        """The real time at which it will read so, if nothing stops it; infinity while it is stopped."""
        return inf if self.since is None else self.since + max(0.0, reading - self._elapsed)
