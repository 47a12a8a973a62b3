"""What a client is told of a game that is played over days."""

from typing import Any

from msgspec import Struct


class Awaited(Struct, frozen=True):
    """A person who has a decision to make, which no standing order makes for them."""

    member: int
    name: str
    portrait: int
    until: float | None
    """In seconds since 1970. Then a stand-in plays that turn. None is for ever."""


class DaysInfo(Struct, frozen=True):
    """What everyone may know."""

    awaited: tuple[Awaited, ...]
    """Nobody between games, in a pause, and while bots, timers and standing orders have the move."""


class OrderedMove(Struct, frozen=True):
    """A move that a player's standing orders made."""

    number: int
    """It counts this seat's own, from 1 in each game."""
    move: Any


class SeatOrders(Struct, frozen=True):
    member: int
    orders: dict[str, Any]
    """With every field, the defaults too."""
    made: tuple[OrderedMove, ...]
    """The latest of this game, oldest first."""


class YourDays(Struct, frozen=True):
    """What only this phone is told."""

    orders: tuple[SeatOrders, ...]
    """Of each member at this phone. There are none in a game that has no standing orders."""
    missed: tuple[int, ...]
    """For each deadline that someone at this phone has missed in this game, their seat."""
