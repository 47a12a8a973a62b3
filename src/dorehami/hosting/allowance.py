"""How often something may be done."""

from dorehami.hosting import limits


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: limits.Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._at: float | None = None

    def take(self, now: float, cost: int = 1) -> bool:
        burst, per_second = self._rate
        left = self._left if self._at is None else min(burst, self._left + (now - self._at) * per_second)
        self._at = now
        self._left = left - cost if left >= cost else left
        return left >= cost

    def give_back(self) -> None:
        self._left += 1
