"""What is stored of a table: its state, and the pages of the game in play. Both are JSON."""

from hashlib import sha256
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import UNSET, Struct, UnsetType, structs

from dorehami.bots.contract import Level
from dorehami.games.errors import BadRecord
from dorehami.games.history import Entry, Record
from dorehami.protocol.guesses import Guess
from dorehami.protocol.messages import Departed, Line, MatchInfo, PastGame, Player, SeatChange
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.settings import Settings
from dorehami.table.saved.days import Days
from dorehami.table.saved.letters import EveningGame, Tie
from dorehami.table.saved.sides import Side, Split

STATE_VERSION = 2

StructT = TypeVar("StructT", bound=Struct)


class Member(Struct):
    id: int
    name: str
    portrait: int
    token_hash: str | None = None
    bot: Level | None = None
    guest_of: int | None = None
    head_start_ms: int = 0
    games: int = 0
    wins: int = 0
    games_in_a_row: int = 0
    stand_in: Literal["own_wish", "hosts_word"] | None = None
    """Why a bot plays their seat in this game, if one was asked to. Only the host's word ends when they return."""
    sat_out: bool = False
    """They were in the queue as the last game ended."""
    met_the_players: bool = False
    """They have been connected together with someone who had a seat, so they are no stranger."""
    first_match: int = 0
    """The number of the first game that they were here for."""
    former_token_hash: str | None = None
    """Of the browser that their seat last moved from."""
    line_keys: list[str] = []
    """Of their latest lines of chat."""
    relative: str | None = None
    """Their id in the table's family."""
    guess_points: int = 0
    seen_by: list[str] = []
    """The token hashes of the phones that had this seat earlier in the game, and so have seen its hand."""

    @property
    def phone(self) -> int:
        """The member at whose phone this one plays."""
        return self.id if self.guest_of is None else self.guest_of


class OwnDeck(Struct, frozen=True):
    content: dict[str, Any]
    name: str = ""


class TableState(Struct, kw_only=True):
    version: int = STATE_VERSION
    game: str
    options: dict[str, Any] = {}
    decks: dict[str, OwnDeck] = {}
    """By game. A deck is kept while the table plays other games."""
    settings: Settings = Settings()
    host: int | None = None
    members: dict[int, Member] = {}
    members_ever: int = 0
    seats: list[int] = []
    queue: list[int] = []
    paused_by: int | None = None
    skipping: bool = False
    """The rest of this game is played with no pauses."""
    matches_ever: int = 0
    first_serial: int = 0
    match: MatchInfo | None = None
    chat: list[Line] = []
    given_up_by: Player | None = None
    seat_changes: list[SeatChange] = []
    departed: list[Departed] = []
    past_games: list[PastGame] = []
    family: Tie | None = None
    evening: list[EveningGame] = []
    """Its finished games, until it has a family."""
    days: Days = Days()
    guesses: list[Guess] = []
    """Of the game in play, or the one that has just ended."""
    split: Split | UnsetType = UNSET
    """Once it has had side tables."""
    is_side: bool | UnsetType = UNSET
    """This is a side table's lens, which is never stored."""

    @property
    def playing(self) -> bool:
        """While side games are played it is true, and yet there is no `match`."""
        if self.match is not None:
            return self.match.review is None
        return any(side.playing for side in self.sides)

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.split.sides if self.split else ()

    def players_in_play(self) -> list[Player]:
        """Of the table's game, or of all its side games that go on."""
        matches = [self.match] if self.match and self.playing else [side.match for side in self.sides if side.playing]
        return [player for match in matches for player in match.players]

    def set_sides(self, sides: tuple[Side, ...]) -> None:
        self.split = structs.replace(self.split or Split(), sides=sides)

    @property
    def deck(self) -> dict[str, Any] | None:
        """The table's own deck for the chosen game."""
        own = self.decks.get(self.game)
        return None if own is None else own.content

    def copy(self) -> "TableState":
        """One that can be changed without changing this one."""
        twin = _copied(self)
        twin.members = {member.id: _copied(member) for member in self.members.values()}
        return twin

    def member(self, member_id: int) -> Member:
        if member_id not in self.members:
            raise Refusal("no_such_member")
        return self.members[member_id]

    def seated(self) -> list[Member]:
        return [self.members[member_id] for member_id in self.seats]

    def holder_of(self, token_hash: str | None) -> Member | None:
        return next((m for m in self.members.values() if token_hash and m.token_hash == token_hash), None)


class Page(Struct, omit_defaults=True):
    """One commit's worth of a game. The first page holds the record so far, and later ones what follows it."""

    record: Record | None = None
    entries: list[Entry] = []
    move_ids: list[tuple[int, str]] = []
    """The seat and the client's id of each move, so that a repeat is known after a restart too."""
    stood_in: list[int] = []
    """The places in the game's history of the moves that a bot made for a person."""


def _copied(struct: StructT) -> StructT:
    """A copy with lists and dicts of its own."""
    fields = structs.asdict(struct).items()
    return structs.replace(struct, **{name: value.copy() for name, value in fields if isinstance(value, list | dict)})


def hash_token(token: str) -> str:
    """A token is long and random, so it needs no salt and no slow hash."""
    return sha256(token.encode()).hexdigest()


def read_state(stored: bytes) -> TableState:
    state = msgspec.json.decode(stored, type=TableState)
    if state.version == 1:
        _upgrade_from_1(state, msgspec.json.decode(stored))
    if state.version != STATE_VERSION:
        raise BadRecord(f"The table has format {state.version}; this release reads formats 1 to {STATE_VERSION}.")
    if not {*state.seats, *state.queue} <= state.members.keys():
        raise BadRecord("A seat belongs to nobody.")
    if state.playing and state.seats != [player.member for player in state.players_in_play()]:
        raise BadRecord("The seats are not those of the game.")
    if state.sides and state.match:
        raise BadRecord("The table has a game of its own and side tables too.")
    return state


def _upgrade_from_1(state: TableState, fields: dict[str, Any]) -> None:
    """Format 1 had one deck, that of the chosen game. Of its finished games it knew only the last."""
    if fields.get("deck") is not None:
        state.decks = {state.game: msgspec.convert({"content": fields["deck"]}, OwnDeck)}
    if state.match and state.match.review:
        state.past_games = [PastGame(state.match.review, state.match.number, state.match.game, winners=())]
    for member in state.members.values():
        member.met_the_players = member.games > 0 or member.id in state.seats
    state.version = 2


def read_pages(log: list[bytes]) -> tuple[Record, list[Page]]:
    """The game's whole record, and the pages that it was put together from."""
    pages = [msgspec.json.decode(page, type=Page) for page in log]
    record = pages[0].record if pages else None
    if record is None:
        raise BadRecord("The game's first page is missing.")
    history = (*record.history, *(entry for page in pages for entry in page.entries))
    return structs.replace(record, history=history), pages
