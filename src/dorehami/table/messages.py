"""What a client is sent: each WebSocket frame is a JSON array of these, to be taken in together.

A client ignores the types and fields that it does not know.
"""

from typing import Any, Literal

from msgspec import Struct

from dorehami.table.requests import Reaction
from dorehami.table.settings import Level, Settings

Notice = Literal["seat_moved", "new_host", "removed", "left"]


class Player(Struct, frozen=True):
    """Who has a seat in a game. With an empty name, one goes by the name of one's portrait."""

    member: int
    name: str
    portrait: int
    bot: Level | None


class MemberInfo(Struct, frozen=True):
    id: int
    name: str
    portrait: int
    """Unique among those seated."""
    bot: Level | None
    guest_of: int | None
    """The member whose phone they share."""
    online: bool
    stand_in: bool
    head_start_ms: int
    games: int
    wins: int


class MatchInfo(Struct, frozen=True):
    number: int
    game: str
    players: tuple[Player, ...]
    """By seat."""
    lesson: bool
    review: str | None
    """Once it is over, its id for `GET /api/games/ID`."""


class Room(Struct, frozen=True, tag="room"):
    """Everything about the table but the game in play; sent whole whenever it changes."""

    code: str
    phase: Literal["lobby", "playing", "finished"]
    game: str
    options: dict[str, Any]
    """As the host gave them, less the deck."""
    own_deck: bool
    settings: Settings
    host: int | None
    members: tuple[MemberInfo, ...]
    seats: tuple[int, ...]
    """Members, in order: those of the game in play, or else of the next one."""
    queue: tuple[int, ...]
    fewest_seats: int
    most_seats: int
    real_time: bool
    """The game has races, so nobody can share a phone."""
    watchers: int
    """Links that belong to no member."""
    paused_by: int | None
    match: MatchInfo | None
    deck_name: str = ""
    """Of the table's own deck, if it was given one."""


class You(Struct, frozen=True, tag="you"):
    """Who this link is; sent first, and when it changes."""

    member: int | None
    seats: tuple[int, ...]
    """This phone's seats in the game: several on a shared phone, which begins covered."""


class Update(Struct, tag="update", omit_defaults=True):
    """How this link's view of the game has changed. What is left out is as it was."""

    view: Any = None
    """The whole view: after a hello, a deal or a `hold`."""
    changed: dict[str, Any] = {}
    """Fields of the view, with their new values."""
    grown: dict[str, tuple[Any, ...]] = {}
    """Lists in the view, with what to add at their ends."""
    events: tuple[Any, ...] = ()
    legal: tuple[Any, ...] | None = None
    prompts: dict[str, str] | None = None
    """For each type of legal move, the prompt to send with it."""
    clock_ms: int | None = None
    """What is left on this seat's turn clock; 0 when none runs."""
    owing: tuple[int, ...] | None = None
    """Those of this phone's seats that owe a move."""


class Done(Struct, tag="done"):
    """The request was carried out, and is on disk."""

    id: str


class Refused(Struct, tag="refused"):
    """The request changed nothing. This is also the body of an HTTP error."""

    id: str
    reason: str
    message: str


class Bye(Struct, tag="bye"):
    """The link closes, and reconnecting at once would not help."""

    reason: str
    message: str


class Line(Struct, frozen=True):
    """A line of chat, or with `notice` something that happened to that member."""

    member: int
    name: str
    portrait: int
    text: str
    notice: Notice | None


class Chat(Struct, tag="chat"):
    lines: tuple[Line, ...]
    whole: bool
    """These are all the lines kept, not new ones."""


class Reacted(Struct, tag="reacted"):
    member: int
    reaction: Reaction


class Ticket(Struct, tag="ticket"):
    """Good once, for ten minutes, in the `hello` of the new phone."""

    member: int
    ticket: str


class Hint(Struct, tag="hint"):
    move: Any


class Advice(Struct, tag="advice"):
    """What the game's coach says of this seat's view."""

    advice: Any


class Probe(Struct, tag="probe"):
    """Measures the link, for fair races."""

    number: int


class Pong(Struct, tag="pong"):
    pass


Message = Room | You | Update | Done | Refused | Bye | Chat | Reacted | Ticket | Hint | Advice | Probe | Pong
