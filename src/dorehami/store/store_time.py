"""The store's own time, by which tables and games grow old.

A machine's clock may be years out, and expiry must not take its word. So a store notes what the machine's clock shows
when a server starts, and every hour after that. A short step from the last note is believed, as a laptop may have been
off for a week. A longer one, in either direction, is a *jump*, and counts as no time at all.

The store's time is the machine's, less all jumps so far. Rows are dated by it.
"""

import logging

from msgspec import Struct

log = logging.getLogger(__name__)

DAY = 86_400
LONGEST_STEP = 10 * DAY


class StoreTime(Struct, frozen=True):
    seen: float
    """What the machine's clock showed at the last note."""
    skipped: float = 0.0
    """The sum of all jumps, in seconds."""

    def noting(self, machine_time: float) -> "StoreTime":
        step = machine_time - self.seen
        return StoreTime(machine_time, self.skipped + (step if abs(step) > LONGEST_STEP else 0))

    def time_at(self, machine_time: float) -> float:
        return machine_time - self.noting(machine_time).skipped


def log_any_jump(step: float) -> None:
    if abs(step) > LONGEST_STEP:
        cause = "The clock is wrong or was wrong, or no server ran for that long. Those days do not count for expiry."
        log.warning("clock_jumped", extra={"fields": {"days": round(step / DAY), "cause": cause}})
