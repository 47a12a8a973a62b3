"""The part of a family's memory that is in its head."""

from msgspec import Struct


class Summary(Struct):
    games: int = 0
