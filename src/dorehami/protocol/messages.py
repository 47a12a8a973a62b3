"""What a client is sent: each WebSocket frame is a JSON array of these, to be taken in together.

A client ignores the types and fields that it does not know.
"""

from typing import Any, Literal

from msgspec import Struct

from dorehami.bots.contract import Level
from dorehami.protocol.days import DaysInfo, YourDays
from dorehami.protocol.guesses import Guess
from dorehami.protocol.requests import Reaction
from dorehami.protocol.settings import Settings

Notice = Literal["seat_moved", "new_host", "removed", "left"]
StandInCause = Literal["turn_clock", "slow_link", "away"]


class Player(Struct, frozen=True):
    """Who has a seat in a game. With an empty name, one goes by the name of one's portrait."""

    member: int
    name: str
    portrait: int
    bot: Level | None
    left: bool = False
    """They left the table during the game, and a bot took the seat over."""


class MemberInfo(Struct, frozen=True):
    id: int
    name: str
    portrait: int
    """Those seated have different ones, until there are more seats than portraits."""
    bot: Level | None
    guest_of: int | None
    """The member whose phone they share."""
    online: bool
    stand_in: bool
    head_start_ms: int
    games: int
    wins: int
    sat_out: bool = False
    """They waited through the last game, and get a seat as soon as they are connected between games."""
    guess_points: int = 0


class Departed(Struct, frozen=True):
    """Someone who has left the table, and stays in its tally."""

    name: str
    portrait: int
    games: int
    wins: int
    guess_points: int = 0


class SeatChange(Struct, frozen=True):
    """A member from the queue has a seat for the next game."""

    comes: int
    goes: int | None
    """The person who made way, if one had to."""


class ClaimInfo(Struct, frozen=True):
    """A browser says that it is this member's."""

    number: int
    """That browser shows it too, so that the right one is let in."""
    member: int
    agreed: bool
    """Someone has let it in, but the member is still connected, and has a few seconds to say no."""


class PastGame(Struct, frozen=True):
    id: str
    """For `GET /api/games/ID`."""
    number: int
    game: str
    winners: tuple[Player, ...]


class MatchInfo(Struct, frozen=True):
    number: int
    game: str
    players: tuple[Player, ...]
    """By seat."""
    lesson: bool
    review: str | None
    """Once it is over, its id for `GET /api/games/ID`."""
    serial: int = 0
    """One more than the last game's. Screens pick a story by it, and it has nothing to do with the deal."""


class SideInfo(Struct, frozen=True):
    """How a side table stands."""

    id: int
    """The number of its game. People know a side table by its place in `sides`."""
    phase: Literal["playing", "finished", "given_up"]
    players: tuple[Player, ...]
    winners: tuple[Player, ...]
    paused: bool


class Everyone(Struct, frozen=True):
    """What `deal_everyone` would do."""

    tables: tuple[int, ...]
    """How many people each side table would have."""
    left_out: tuple[int, ...]
    """Members who asked for a seat, but have long gone or have no phone to play this game on."""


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
    counting_down: bool = False
    """The pause ends in three seconds."""
    given_up_by: Player | None = None
    """Until the next deal, if the last game was given up."""
    seat_changes: tuple[SeatChange, ...] = ()
    """Since the last game."""
    departed: tuple[Departed, ...] = ()
    claims: tuple[ClaimInfo, ...] = ()
    player_counts: tuple[int, ...] = ()
    """The numbers that can play. At the deal, bots fill the table up to the next of them."""
    days: DaysInfo | None = None
    """If the game is played over days."""
    guesses: tuple[Guess, ...] = ()
    """The watchers', once the game is over."""
    has_family: bool = False
    """Only the family's members are told which."""
    everyone: Everyone | None = None
    """Between games, if more people want to play than there are seats."""
    sides: tuple[SideInfo, ...] = ()
    side: int | None = None
    """The side table that this link is at. The phase, the match, the seats, the pause and the guesses are then its."""


class YourFamily(Struct, frozen=True):
    id: str
    """With this link's token, or the one that got its voucher, it opens the family."""
    member: str
    """One's own id there."""
    guests: tuple[int, ...]
    """The people at the table who are not of the family."""


class You(Struct, frozen=True, tag="you", omit_defaults=True):
    """Who this link is; sent first, and when it changes."""

    member: int | None
    seats: tuple[int, ...]
    """This phone's seats in the game: several on a shared phone, which begins covered."""
    past_games: tuple[PastGame, ...] = ()
    """The latest games that ended while this member was at the table, oldest first."""
    claim: int | None = None
    """The number of this link's claim, while it waits for an answer."""
    seat_moved: bool = False
    """This token had a place here, which has passed to another browser."""
    operator: bool = False
    """The hello had the server's key."""
    family: YourFamily | None = None
    days: YourDays | None = None
    guess: Guess | None = None


class Wait(Struct, frozen=True):
    """The game goes on once these seats have sent `ready`, or entered the race. With none, it does not wait."""

    number: int
    seats: tuple[int, ...]
    """In a race, only this phone's."""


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
    wait: Wait | None = None
    """An update with the whole `view` and no `wait` means that there is none."""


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


class StoodIn(Struct, tag="stood_in"):
    """A bot has moved for one of this phone's seats, unasked. A phone that was away is told when it is back."""

    seat: int
    why: StandInCause


class Hint(Struct, tag="hint", omit_defaults=True):
    move: Any
    reason: Any = None
    """Why, in a game whose hints say so."""


class Advice(Struct, tag="advice"):
    """What the game's coach says of this seat's view."""

    advice: Any


class Probe(Struct, tag="probe"):
    """Measures the link, for fair races."""

    number: int


class Pong(Struct, tag="pong"):
    pass


Message = Room | You | Update | Done | Refused | Bye | Chat | Reacted | Ticket | StoodIn | Hint | Advice | Probe | Pong
