"""What a move says about its own timing, so that the table can tell whether a link has held it up."""

from collections import deque
from typing import Any

from dorehami.protocol.requests import LARGEST_COUNT, UPDATE_AGES, Screen


class MoveTiming:
    """For one link: a new link begins a new one."""

    def __init__(self) -> None:
        self._echoed_at: float | None = None
        self._updates = 0
        self._updated_at: deque[float] = deque(maxlen=UPDATE_AGES)

    def echoed(self, number: int, now: float) -> None:
        if number > 0:  # The other probes only keep the link open.
            self._echoed_at = now

    def updated(self, now: float) -> None:
        self._updates += 1
        self._updated_at.append(now)

    def fields(self, now: float) -> dict[str, Any]:
        """To add to a move that is made now. A table that has not measured the link has no use for them."""
        if self._echoed_at is None:
            return {}
        ages_ms = tuple(_ms(now - then) for then in self._updated_at)
        return {"since_echo_ms": _ms(now - self._echoed_at), "screen": Screen(self._updates, ages_ms)}


def _ms(seconds: float) -> int:
    return min(round(1000 * seconds), LARGEST_COUNT)
