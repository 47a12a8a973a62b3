"""Format 1 of a family's file: gzip of lines of JSON, a `Heading` and then one `FiledGame` for each game."""

from typing import Annotated, Any

from msgspec import Meta, Raw, Struct

from dorehami.bots.contract import Level
from dorehami.family.file import limits
from dorehami.family.memory.results import LAST_DATE
from dorehami.protocol.limits import SERIALS
from dorehami.protocol.requests import Portrait, Word

FORMAT = "dorehami-family"
VERSION = 1

# These become parts of papers' keys. `$` would let a line break through.
Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
GameId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22}\Z")]


class Label(Struct):
    """What the heading has in every format."""

    format: str
    version: Annotated[int, Meta(ge=1)]


class FiledMember(Struct):
    id: Id
    name: str
    portrait: Portrait
    has_left: bool


class Heading(Label):
    origin: Id
    name: str
    members: Annotated[list[FiledMember], Meta(max_length=limits.MEMBERS)]
    merged: Annotated[dict[Id, Id], Meta(max_length=limits.MEMBERS)]
    customs: Any
    """The family's decks and table settings."""
    games: Annotated[int, Meta(ge=0)]
    """How many lines follow, so that a file that is cut short is known."""


class FiledSeat(Struct, omit_defaults=True):
    name: str
    portrait: Portrait
    member: Id | None = None
    bot: Level | None = None
    left: bool = False
    quit: bool = False


class FiledGuess(Struct):
    member: Id
    points: Annotated[int, Meta(ge=0, le=limits.GUESS_POINTS)]


class Identified(Struct):
    id: GameId


class FiledGame(Identified, omit_defaults=True):
    """It has no winners or scores. Those come from playing the record again."""

    date: Annotated[float, Meta(ge=0, le=LAST_DATE)]
    game: Word
    seats: Annotated[list[FiledSeat], Meta(min_length=1, max_length=limits.SEATS)]
    guesses: Annotated[list[FiledGuess], Meta(max_length=limits.MEMBERS)] = []
    serial: Annotated[int, Meta(ge=0, lt=SERIALS)] = 0
    stood_in: Annotated[list[int], Meta(max_length=limits.RECORD_ENTRIES)] = []
    """The places in the record's history of the moves that a bot made for a person."""
    record: Raw = Raw()
    """A game that was given up has none."""
