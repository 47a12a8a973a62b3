"""What a client sends: one JSON object to a WebSocket frame, `hello` first."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from dorehami.bots.contract import Level
from dorehami.protocol import limits
from dorehami.protocol.settings import Settings

PROTOCOL_VERSION = 1
LARGEST_COUNT = 2**31
UPDATE_AGES = 8
"""A `Screen` gives the ages of at most this many updates."""

Secret = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{22,64}$")]
Word = Annotated[str, Meta(max_length=64)]
Voucher = Annotated[str, Meta(max_length=1024)]
Portrait = Annotated[int, Meta(ge=0, lt=limits.PORTRAITS)]
Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
Reaction = Literal["clap", "laugh", "wow", "sad", "think", "tea"]


class NewTable(Struct, kw_only=True):
    """The body of `POST /api/tables`. Its sender is the host, in the first seat."""

    token: Secret
    game: Word
    name: str = ""
    portrait: Portrait | None = None
    options: dict[str, Any] = {}
    settings: Settings = Settings()
    bots: Annotated[tuple[Level, ...], Meta(max_length=8)] = ()
    start: bool = False
    lesson: bool = False
    """Start the game's guided first game, with its own deal and partners."""
    serial: Annotated[int, Meta(ge=0, lt=limits.SERIALS)] | None = None
    """Of its first game. A client that carries on from its last table's is not told the same story again."""


class Request(Struct, kw_only=True, omit_defaults=True):
    id: Word = ""
    """If given, the answer is a `done` or a `refused` with this id; except for `ping`, `echo` and a plain `hello`."""


class Hello(Request, tag="hello"):
    version: int
    token: Secret | None = None
    """Made at random by the client, one for each table, and kept. With none, or an unknown one, it watches."""
    ticket: Word | None = None
    """From `handover`: that seat passes to this token."""
    key: Word | None = None
    """The operator's key, which the server prints as it starts. With it, this link can let any `claim` in."""
    says_ready: bool = False
    """This client answers a `wait` with `ready`, so the pause between two rounds waits for it."""
    side: Count | None = None
    """Begin as if after a `watch` of this side table, if it is still there."""


class Ping(Request, tag="ping"):
    """Answered by `pong`. Send one after 10 seconds of sending nothing: a silent link is dropped."""


class Echo(Request, tag="echo"):
    """The answer to a `probe`, at once."""

    number: int


class Join(Request, tag="join"):
    """Become a member, in a free seat or a bot's, else in the queue. From a member, a new name or portrait."""

    name: str = ""
    portrait: Portrait | None = None
    voucher: Voucher | None = None
    """From the table's family: join as that member, or take their seat back."""


class Sit(Request, tag="sit"):
    """Ask for a seat or a place in the queue; or give it up, and watch."""

    wanted: bool


class AddBot(Request, tag="add_bot"):
    level: Level = "normal"


class AddGuest(Request, tag="add_guest"):
    """Seat someone who shares the sender's phone."""

    name: str = ""
    voucher: Voucher | None = None
    queue: bool = False
    """At a full table they join the queue, as one with a voucher always does. Otherwise that is refused."""


class Remove(Request, tag="remove"):
    """Leave, or take one's guest away; the host may remove anyone. In a game, a bot takes over the seat."""

    member: int


class Arrange(Request, tag="arrange"):
    """Host: move a seated member to another place, or set a bot's level, or give a head start in races."""

    member: int
    place: Annotated[int, Meta(ge=0)] | None = None
    level: Level | None = None
    head_start_ms: Annotated[int, Meta(ge=0, le=2000)] | None = None


class MakeHost(Request, tag="make_host"):
    member: int


class Configure(Request, tag="configure"):
    """Host: each field given is replaced whole. Only `settings` can change in a game."""

    game: Word | None = None
    """A new game begins with its default options, and with the deck that the table last had for it."""
    options: dict[str, Any] | None = None
    deck: dict[str, Any] | UnsetType | None = UNSET
    """As `POST /api/decks/GAME` returns it, or null for the game's own."""
    deck_name: Annotated[str, Meta(max_length=limits.DECK_NAME_LENGTH)] = ""
    """What to call that deck, such as the name of its file."""
    settings: Settings | None = None


class Start(Request, tag="start"):
    """Host: deal, or play again. Bots fill the seats that the game needs."""


class DealEveryone(Request, tag="deal_everyone"):
    """Host: deal the seated and the queue onto as few side tables as will do, mixed anew each time."""


class EndGame(Request, tag="end_game"):
    """Host: back to the lobby. A game that is not finished is given up: it leaves no record, and the queue moves."""

    side: Count | None = None
    """Give up only this side game. While side games are played, the default is the one that this link is at."""
    everywhere: bool = False
    """Give up all side games, and go back to one table."""


class Watch(Request, tag="watch"):
    """From a link with no side game to play: go to this side table, or with null back to one's own place."""

    side: Count | None


class Screen(Struct, frozen=True, gc=False):
    """What had reached a player as they acted. It shows if they acted on news that was held up on its way to them."""

    updates: Count
    """How many `update` messages had come on this link."""
    ages_ms: Annotated[tuple[Count, ...], Meta(max_length=UPDATE_AGES)]
    """How long ago each of the latest had come, the newest last."""


class MakeMove(Request, tag="move"):
    """A move, with an `id` that is unique to it. A repeat is acknowledged, and not made again."""

    prompt: Word
    """From the last `update`, for this type of move."""
    move: dict[str, Any]
    again: bool = False
    """It is sent anew after a reconnect. If it was not made then, only an answer to a turn is made now."""
    since_echo_ms: Count | None = None
    """How long after the last `echo` on this link the player acted. It shows if the move was held up on its way."""
    screen: Screen | None = None


class FalseStart(Request, tag="false_start"):
    """The player tried a race entry with no such race on: moves of that type are locked for a second."""

    move_type: Word
    since_echo_ms: Count | None = None
    """As in a move."""
    screen: Screen | None = None


class Ready(Request, tag="ready"):
    """The table need not wait for this phone: between rounds, or in a race that it will not enter."""

    wait: Count
    """The number of the `wait`. If that is over, nothing changes."""


class Hold(Request, tag="hold"):
    """On a shared phone: show this seat of the game, or with null only what is public."""

    seat: int | None


class Pause(Request, tag="pause"):
    """In a game with races, going on begins with a countdown, during which the room is still paused."""

    paused: bool


class StandIn(Request, tag="stand_in"):
    """A bot plays for oneself, or at the host's word for anyone, until they make an open move or say otherwise.

    The host's word also ends with that player's next link.
    """

    member: int
    wanted: bool


class Skip(Request, tag="skip"):
    """When only bots can still win, play the rest at once."""


class Handover(Request, tag="handover"):
    """Ask for a `ticket` that moves a seat to another phone: one's own, or as host that of someone who is gone."""

    member: int


class Claim(Request, tag="claim"):
    """From a browser with no place here: "I am this member". It waits for a `let_in` as long as the link is open."""

    member: int | None
    """Null takes the claim back."""


class LetIn(Request, tag="let_in"):
    """Answer a claim: as a player, the host, the member who is claimed, or the server's operator."""

    claim: int
    """Its number."""
    wanted: bool


class Say(Request, tag="say"):
    text: str
    key: Word = ""
    """Unique to this line. Sent again with the same key, the line is acknowledged and not added twice."""


class React(Request, tag="react"):
    reaction: Reaction


class AskHint(Request, tag="hint"):
    pass


class AskAdvice(Request, tag="advice"):
    pass


class MakeGuess(Request, tag="guess"):
    """From a member with no seat in the game: guess how it will end. A later guess replaces an earlier one."""

    answer: Word


class SetOrders(Request, tag="orders"):
    """Set the standing orders of a member at this phone, for games over days."""

    member: int
    orders: dict[str, Any]


class FoundFamily(Request, tag="found_family"):
    """Make a family of the people at this table, with the games that they have played here. The sender is its keeper.

    The host may, and so may anyone who has finished a game here. Those with no name go by that of their portrait.
    """

    name: str
    instead_of: Word | None = None
    """From the host: the id of the table's family, if that has been deleted or is no longer theirs."""


class Adopt(Request, tag="adopt"):
    """From a member of the table's family: take this person at the table into it."""

    member: int
    relative: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}$(?!\n)")] | None = None
    """The member of the family that they are already, on a phone that it does not know."""


AnyRequest = (
    Hello
    | Ping
    | Echo
    | Join
    | Sit
    | AddBot
    | AddGuest
    | Remove
    | Arrange
    | MakeHost
    | Configure
    | Start
    | EndGame
    | MakeMove
    | FalseStart
    | Ready
    | Hold
    | Pause
    | StandIn
    | Skip
    | Handover
    | Claim
    | LetIn
    | Say
    | React
    | AskHint
    | AskAdvice
    | DealEveryone
    | Watch
    | MakeGuess
    | SetOrders
    | FoundFamily
    | Adopt
)
