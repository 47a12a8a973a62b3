"""What a table stores of a game that is played over days."""

from msgspec import Struct


class Days(Struct, frozen=True):
    pass
