"""The record of a game: its options, and everything that has happened, in order."""

from typing import Any

from msgspec import Struct

FORMAT_VERSION = 1


class Played(Struct, frozen=True, gc=False, tag="move"):
    seat: int
    move: Any
    """A move, or its JSON form in a record that was read."""


class Expired(Struct, frozen=True, gc=False, tag="timer"):
    name: str
    seat: int | None
    serial: int


class Fell(Struct, frozen=True, gc=False, tag="chance"):
    """A shuffle (the old places, in their new order) or a lot. It stands before the step that drew it."""

    outcome: tuple[int, ...] | int


Entry = Played | Expired | Fell


class Record(Struct, frozen=True):
    version: int
    game: str
    players: int
    options: Any
    """The game's options, deck and settings included, or their JSON form in a record that was read."""
    history: tuple[Entry, ...]
