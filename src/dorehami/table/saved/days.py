"""What a table stores of a game that is played over days. A date is in seconds since 1970."""

from typing import Any

from msgspec import Struct

from dorehami.protocol.days import OrderedMove


class Decision(Struct, frozen=True):
    """A question that waits for a person."""

    seat: int
    prompt: str
    since: float
    """The date on which it was asked."""
    until: float | None
    """A date; None is for ever."""


class MissedTurn(Struct, frozen=True):
    """A turn whose deadline has passed, and which a stand-in is playing."""

    seat: int
    turn: int
    """The seat that was in turn then."""
    began: int
    """The length of the game's history then."""


class GivenOrders(Struct, frozen=True):
    member: int
    game: str
    orders: dict[str, Any]


class Days(Struct, frozen=True, omit_defaults=True):
    match: int = 0
    """The number of the game that the decisions, the missed turns and `ordered` belong to."""
    seconds: float | None = None
    """The length of a turn when the deadlines were set."""
    decisions: tuple[Decision, ...] = ()
    missed: tuple[MissedTurn, ...] = ()
    ever_missed: tuple[int, ...] = ()
    """The seat of each turn that was missed in this game."""
    running: bool = False
    """Bots, timers or standing orders have the move. A stored table that says so may have been cut off."""
    host_until: float | None = None
    """Between games, or while turns wait for ever: the date until which an absent host keeps the role."""
    late_host: int | None = None
    """The host, if a deadline of theirs has passed since they were last here."""
    orders: tuple[GivenOrders, ...] = ()
    """Secret."""
    ordered: tuple[tuple[int, OrderedMove], ...] = ()
    """Secret: the latest moves that orders made, each with its member."""
