"""What a table keeps of its family, and the letters that it writes to it. All are stored as JSON.

A family knows a *phone* by the hash of its token. A letter that changes the family names the phone whose `word` it is,
and the family ignores it if that phone is no longer a member's. A date is in seconds since 1970.
"""

from hashlib import sha256
from typing import Any

from msgspec import Struct

from dorehami.protocol.messages import Player
from dorehami.protocol.settings import Settings

LETTERS = "letter/"
"""The key of a letter begins so. Letters are read in the order of their keys."""
FOUNDING_KEY = f"{LETTERS}0"


class Tie(Struct, frozen=True):
    """What makes a table a family's."""

    family: str
    """The family's id."""
    key: str
    """With this the family signs its vouchers for this table."""
    founded: tuple[int, str] | None = None
    """If it was founded here: by which member of the table, and under what name."""
    foundings: int = 0
    """How many families have been founded here."""
    options: dict[str, dict[str, Any]] = {}
    """By game: those that the family last chose."""
    phones: dict[str, str] = {}
    """The hashes of the tokens here that the family has vouched for, each with the phone that the family knows."""
    letters: int = 0
    wrote: float = 0.0
    """The date of the last letter."""
    seen: float = 0.0
    """The date of the last `TableSeen`."""
    lasting: bool = False
    """As it said."""
    deals: int = 0
    dealt: float = 0.0
    """The date of the last of those."""
    sent_away: tuple[int, ...] = ()
    """The members whom the host has removed since the deal. They did not choose to leave."""
    setup_bytes: int = 0
    """Of all its `SetUp` letters."""
    places: int | None = None
    """How many more members the family has room for, as far as the table has heard."""

    def deal_id(self, number: int) -> str:
        """Names the game of this number here, which has no id of its own until it is finished."""
        return sha256(f"{self.key} {number}".encode()).hexdigest()[:24]


class EveningGame(Struct, frozen=True, omit_defaults=True, tag="evening_game"):
    """A game finished before the table had a family. The table keeps it, to send as a letter if it gets one."""

    id: str
    date: float
    guesses: tuple[tuple[int, int], ...] = ()
    """Members of the table, each with their points."""
    may_be_lesson: bool = False
    """It is a table's first, and was stored by a release that did not note lessons."""


class Newcomer(Struct, frozen=True):
    id: str
    name: str
    portrait: int
    phone: str | None


class Founded(Struct, frozen=True, tag="founded"):
    name: str
    keeper: str
    people: tuple[Newcomer, ...]


class Adopted(Struct, frozen=True, tag="adopted"):
    """A new member; or with the id of one who is known, another phone of theirs."""

    word: str
    person: Newcomer
    date: float


class TableSeen(Struct, frozen=True, tag="table_seen"):
    code: str
    date: float
    lasting: bool
    """A game over days is in play."""
    opened_by: str | None = None
    """In the first letter of a table that the family made: the hash of its host's token."""


class Deck(Struct, frozen=True):
    game: str
    name: str
    content: dict[str, Any]


class SetUp(Struct, frozen=True, tag="set_up"):
    word: str
    game: str
    options: dict[str, Any]
    settings: Settings
    decks: tuple[Deck, ...] = ()
    """Those that are new."""


class Guessed(Struct, frozen=True):
    relative: str
    points: int


class GameEnded(Struct, frozen=True, tag="game_ended"):
    id: str
    """Of the finished game, which has the record, the players and the stand-ins' moves."""
    date: float
    relatives: tuple[str | None, ...]
    """By seat, as it was dealt. None is a bot, or a guest who is not of the family."""
    guesses: tuple[Guessed, ...] = ()
    dealt: float = 0.0
    """Whoever had left the family before this date played as a guest."""


class GameGivenUp(Struct, frozen=True, tag="game_given_up"):
    id: str
    """Its `deal_id`. There is no finished game under it."""
    date: float
    game: str
    players: tuple[Player, ...]
    relatives: tuple[str | None, ...]
    quitters: tuple[int, ...]
    """The seats for which it counts as a loss."""
    dealt: float = 0.0


class GameLeftOpen(Struct, frozen=True, tag="game_left_open"):
    """A live game has got going, or its last player has disconnected."""

    code: str
    number: int
    given_up: GameGivenUp
    """How it counts if it never ends."""


class GameClosed(Struct, frozen=True, tag="game_closed"):
    """It has ended, one way or another, so any `GameLeftOpen` is void."""

    id: str
    """Its `deal_id`."""


AnyLetter = Founded | EveningGame | Adopted | TableSeen | SetUp | GameEnded | GameGivenUp | GameLeftOpen | GameClosed


def founding_id(family: str, member: int) -> str:
    """The id in the family of a member of the table that founded it. A finished game names them only by number."""
    return sha256(f"{family} {member}".encode()).hexdigest()[:16]
