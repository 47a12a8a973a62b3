"""When a table that nobody is connected to leaves memory."""

from typing import Protocol

from dorehami.hosting import limits

LONGEST_RUN_SECONDS = 600.0
"""A game over days that has run alone for this long is failing to save. It goes on at the next look."""


class Unattended(Protocol):
    @property
    def rests(self) -> bool: ...

    @property
    def goes_on_alone(self) -> bool: ...

    def has_tickets(self, now: float) -> bool: ...


def may_leave(table: Unattended | None, empty_seconds: float, now: float) -> bool:
    if table is None:
        return empty_seconds > limits.TABLE_IDLE_SECONDS
    if table.has_tickets(now):
        return False
    if table.goes_on_alone:
        return empty_seconds > LONGEST_RUN_SECONDS
    return table.rests or empty_seconds > limits.TABLE_IDLE_SECONDS
