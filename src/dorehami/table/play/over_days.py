"""What a game over days does with nobody's help: it watches the date for deadlines, and follows standing orders."""

from collections.abc import Callable
from functools import partial
from math import inf

from dorehami.table.people import orders
from dorehami.table.people.draft import Edit
from dorehami.table.people.presence import RETRY_SECONDS
from dorehami.table.play.game import GameInPlay
from dorehami.table.saved.state import TableState
from dorehami.table.saved.waiting import seconds_to_deadline

DATE_SECONDS = 300.0
"""While someone is looking, a deadline is checked against the date this often, since the date may jump."""


class DateWatch:
    __slots__ = ("due",)

    def __init__(self) -> None:
        self.due = inf
        """When to see whether a deadline has passed, by the real clock."""

    def follow(self, state: TableState, date: float, anyone_looking: bool, now: float) -> None:
        left = seconds_to_deadline(state, date)
        if left <= 0:
            self.due = now
        else:
            self.due = now + min(left, DATE_SECONDS) if left < inf and anyone_looking else inf

    def put_off(self, now: float) -> None:
        """A write has failed. A deadline that has passed would otherwise try again without a pause."""
        self.due = max(self.due, now + RETRY_SECONDS)


def follow_orders(play: GameInPlay, state: TableState, change: Callable[[Edit], object], time: float) -> None:
    """Make the moves that standing orders owe by this table time. `change` takes an edit of the table's people."""
    change(partial(orders.note_moves, play.follow_orders(state, time)))
    # A timer that they answered at its end goes into the same commit, or its delay would show who was silent.
    if play.runner.next_due() <= time:
        play.run_next(time)
