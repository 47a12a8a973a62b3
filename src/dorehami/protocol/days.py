"""What a client is told of a game that is played over days."""

from msgspec import Struct


class DaysInfo(Struct, frozen=True):
    """What everyone may know."""


class YourDays(Struct, frozen=True):
    """What only this phone is told."""
