"""What may be asked of a family's memory, and the answers.

A `member` is the id of a member as they are today. The family's `Home` has their name and face, also once they have
left. A `date` is in seconds since 1970.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from dorehami.bots.contract import Level
from dorehami.protocol.family_request import FamilyRequest
from dorehami.protocol.messages import Player
from dorehami.protocol.requests import Secret, Word

Bookmark = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_./-]{1,100}$")]
"""A page's `more`, to ask for the page after it."""


class Season(Struct, frozen=True, order=True):
    """Of the Persian calendar."""

    year: Annotated[int, Meta(ge=1, le=9999)]
    quarter: Annotated[int, Meta(ge=0, le=3)]
    """Spring, summer, autumn, winter."""


class AskMemory(FamilyRequest, tag="memory"):
    """All that a first screen needs, in one answer."""


class AskStandings(FamilyRequest, tag="standings"):
    game: Word | None = None
    """None for all games together."""
    season: Season | None = None
    """None for all time."""


class AskGames(FamilyRequest, tag="games"):
    game: Word | None = None
    """None for all of them."""
    season: Season | None = None
    """None for all time."""
    after: Bookmark | None = None


class AskRecords(FamilyRequest, tag="records"):
    pass


class AskAlbum(FamilyRequest, tag="album"):
    member: Word | None = None
    """None for everyone's."""
    after: Bookmark | None = None


class AskEnding(FamilyRequest, tag="ending"):
    review: Secret


class FamilyStanding(Struct, frozen=True):
    member: str
    games: int
    wins: int
    guess_points: int
    rating: int | None
    """A whole number that starts at 100 and is never below 0. None until they have played against another member."""
    change: int
    """What their last game did to the rating."""


class Rivalry(Struct, frozen=True):
    """Two members who have played together. Each pair is listed once."""

    one: str
    other: str
    games: int
    one_ahead: int
    """The games that `one` finished ahead of `other`. What is left of `games` after both counts was level."""
    other_ahead: int


class FamilyStandings(Struct, frozen=True, tag="standings"):
    game: str | None
    season: Season | None
    games: int
    """How many these standings are made from."""
    rows: tuple[FamilyStanding, ...]
    """The best first. Someone who only guessed has a row with no games."""
    rivalries: tuple[Rivalry, ...]
    """Those who met most often first."""
    played: dict[str, int]
    """For each game that the family has ever played, how often."""
    seasons: tuple[Season, ...]
    """Those in which it played, the newest first."""
    this_season: Season


class RememberedSeat(Struct, frozen=True):
    member: str | None
    """None for a bot or a guest."""
    name: str
    """As it was then. With an empty name, one goes by the name of one's portrait."""
    portrait: int
    bot: Level | None
    score: int | None
    """None in a game without scores, or one that was given up."""
    won: bool
    stood_in: bool
    """A stand-in made most of this seat's moves."""
    quit: bool
    """The game was given up, and counts as a loss for this seat."""


class RememberedGame(Struct, frozen=True):
    id: str
    """It is the same in every copy of the family, and opens nothing."""
    review: str | None
    """For `GET /api/games/ID`. None for a game that was given up."""
    date: float
    game: str
    seats: tuple[RememberedSeat, ...]


class FamilyGames(Struct, frozen=True, tag="games"):
    games: tuple[RememberedGame, ...]
    """The newest first."""
    total: int
    more: str | None


class FamilyRecord(Struct, frozen=True):
    """The best that a member has done. Whoever did it first holds it."""

    game: str | None
    """None for a record over all games."""
    name: str
    """`streak`, the most wins in a row, or a name that the game gives."""
    member: str
    value: int
    date: float
    review: str
    """Of the game in which it was set."""


class FamilyRecords(Struct, frozen=True, tag="records"):
    records: tuple[FamilyRecord, ...]


class AlbumEntry(Struct, frozen=True):
    """What one member made of one game."""

    member: str
    game: str
    date: float
    review: str
    """This game's `GameEnding`, with `seat`, has the whole of it."""
    seat: int
    won: bool
    stood_in: bool
    card: Any
    """Enough to show it in a list. Its type is in the game's schema."""


class FamilyAlbum(Struct, frozen=True, tag="album"):
    entries: tuple[AlbumEntry, ...]
    """The newest first."""
    counts: dict[str, int]
    """How many entries each member has in all."""
    more: str | None


class GameEnding(Struct, frozen=True, tag="ending"):
    """The end of a finished game, which is far lighter than its review."""

    game: str
    players: tuple[Player, ...]
    serial: int
    view: Any
    """A spectator's."""


class FamilyMemory(Struct, frozen=True, tag="memory"):
    standings: FamilyStandings
    """Of all games and all time."""
    records: tuple[FamilyRecord, ...]
    games: FamilyGames
    """The first page."""
    album_entries: int


MemoryRequest = AskMemory | AskStandings | AskGames | AskRecords | AskAlbum | AskEnding
MemoryAnswer = FamilyMemory | FamilyStandings | FamilyGames | FamilyRecords | FamilyAlbum | GameEnding
