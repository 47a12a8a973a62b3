"""One socket as the table sees it: who is there, and what is on their screen."""

from collections.abc import Iterable
from typing import NamedTuple

from dorehami.games.contract import AnyGame, Event, Move, View
from dorehami.protocol.messages import Message, Room, Update, You
from dorehami.protocol.patches import describe_change
from dorehami.table.links.lag import Lag


class OpenClaim(NamedTuple):
    number: int
    member: int
    made: float
    """In attended time."""
    agreed: bool


class Link:
    __slots__ = (
        "claim",
        "clock",
        "id",
        "identity",
        "is_operator",
        "lag",
        "legal",
        "member",
        "opened",
        "outbox",
        "owing",
        "prompts",
        "room",
        "seat",
        "seats",
        "token_hash",
        "view",
        "you",
    )

    def __init__(self, link_id: int, token_hash: str | None, opened: float, is_operator: bool) -> None:
        self.id = link_id
        self.token_hash = token_hash
        self.opened = opened
        self.is_operator = is_operator
        self.claim: OpenClaim | None = None
        self.lag = Lag()
        self.outbox: list[Message] = []
        self.member: int | None = None
        self.seats: tuple[int, ...] = ()
        self.identity = You(None, ())
        self.you: You | None = None
        """The identity that it was last told of."""
        self.room: Room | None = None
        self.show(None)

    def show(self, seat: int | None) -> None:
        """Begin anew with this seat's view, or the public one."""
        self.seat = seat
        self.view: View | None = None
        self.legal: list[Move] | None = None
        self.prompts: dict[str, str] | None = None
        self.owing: tuple[int, ...] | None = None
        self.clock: object = ()  # Unlike any turn clock, and unlike none, so that either is sent.

    def take_seats(self, seats: tuple[int, ...]) -> None:
        if seats != self.seats:
            self.seats = seats
            self.show(seats[0] if len(seats) == 1 else None)

    def update(self, game: AnyGame, prefix: str, events: list[Event], waiting: list[int]) -> Update:
        """The one door by which a game reaches a screen. An update with nothing in it is not to be sent."""
        seat = self.seat
        update = Update()
        view = game.view(seat)
        describe_change(self.view, view, update)
        self.view = view
        if events:
            update.events = tuple([event for event in events if event.audience is None or seat in event.audience])
        legal = [] if seat is None else game.legal_moves(seat)
        kinds: Iterable[str] = self.prompts or ()
        if legal != self.legal:
            self.legal = legal
            update.legal = tuple(legal)
            kinds = move_types(legal)
        prompts = {} if seat is None else {kind: prefix + game.prompt(seat, kind) for kind in kinds}
        if prompts != self.prompts:
            self.prompts = update.prompts = prompts
        owing = tuple([mine for mine in self.seats if mine in waiting])
        if owing != self.owing:
            self.owing = update.owing = owing
        return update


def move_types(moves: list[Move]) -> list[str]:
    types: list[str] = []
    last = None
    for move in moves:
        if type(move) is not last:  # Moves of a type come in runs.
            last = type(move)
            if (name := move.type) not in types:
                types.append(name)
    return types
