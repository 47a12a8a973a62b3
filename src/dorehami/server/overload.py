"""Whether the server has more work than it can do."""

from dorehami.hosting import limits

_MEMORY_SECONDS = 3.0
_LONGEST_LAG = 0.5
"""One long stop, such as a laptop's sleep, is not overload."""


class LoadMeter:
    """Moving averages of how late the event loop runs and how busy it is."""

    def __init__(self) -> None:
        self.lag = 0.0
        self.busy = 0.0

    def observe(self, planned: float, elapsed: float, cpu: float) -> None:
        """A wait of `planned` seconds took `elapsed`, in which the loop used `cpu`."""
        weight = planned / _MEMORY_SECONDS
        self.lag += weight * (min(max(elapsed - planned, 0), _LONGEST_LAG) - self.lag)
        self.busy += weight * (cpu / max(elapsed, planned) - self.busy)

    @property
    def too_great(self) -> bool:
        return self.lag > limits.OVERLOAD_LAG_SECONDS or self.busy > limits.OVERLOAD_BUSY_SHARE
