"""What links are told of a game that is played over days."""

from dorehami.protocol.days import DaysInfo, YourDays
from dorehami.table.saved.state import TableState


def describe_days(state: TableState) -> DaysInfo | None:
    return None


def describe_your_days(state: TableState, member_id: int) -> YourDays | None:
    return None
