"""One connection as the table sees it: who is there, and what is on their screen."""

from typing import Final

from dorehami.games.contract import Event, Move, View
from dorehami.games.errors import IllegalMove
from dorehami.games.registry import race_types
from dorehami.protocol.messages import Message, Refused, Room, Update, Wait, You
from dorehami.protocol.patches import describe_change
from dorehami.protocol.refusals import Refusal
from dorehami.runner.plans import move_types
from dorehami.runner.runner import Runner
from dorehami.table.links.lag import Lag
from dorehami.table.people.draft import Sender

NO_WAIT: Final = Wait(0, ())


class Link:
    __slots__ = (
        "can_race",
        "clock",
        "id",
        "is_operator",
        "lag",
        "legal",
        "legal_types",
        "member",
        "opened",
        "outbox",
        "owing",
        "prompts",
        "room_sent",
        "says_ready",
        "seat",
        "seats",
        "token_hash",
        "view",
        "wait",
        "you",
        "you_sent",
    )

    def __init__(
        self, link_id: int, token_hash: str | None, opened: float, is_operator: bool, says_ready: bool
    ) -> None:
        self.id = link_id
        self.token_hash = token_hash
        self.opened = opened
        self.is_operator = is_operator
        self.says_ready = says_ready
        self.lag = Lag()
        self.outbox: list[Message] = []
        self.member: int | None = None
        self.seats: tuple[int, ...] = ()
        self.you = You(None, ())
        self.you_sent: You | None = None
        self.room_sent: Room | None = None
        self.show(None)

    def twin(self) -> "Link":
        """The same connection at a side table, with a screen of its own. Its lag and its answers are this one's."""
        twin = Link(self.id, self.token_hash, self.opened, self.is_operator, self.says_ready)
        twin.lag, twin.outbox = self.lag, self.outbox
        return twin

    def as_sender(self) -> Sender:
        return Sender(self.id, self.token_hash, self.member, self.seats, self.is_operator)

    def refuse(self, request_id: str, refusal: Refusal | IllegalMove) -> None:
        self.outbox.append(Refused(request_id, refusal.reason, refusal.message))

    def show(self, seat: int | None) -> None:
        """Begin anew with this seat's view, or the public one."""
        self.seat = seat
        self.view: View | None = None
        self.legal: list[Move] | None = None
        self.legal_types: list[str] = []
        self.prompts: dict[str, str] | None = None
        self.can_race = False
        """Whether the screen offers an entry for a race."""
        self.owing: tuple[int, ...] | None = None
        self.wait = NO_WAIT
        self.clock: object = ()  # Unlike any turn clock, and unlike none, so that either is sent.

    def take_seats(self, seats: tuple[int, ...]) -> None:
        if seats != self.seats:
            self.seats = seats
            self.show(seats[0] if len(seats) == 1 else None)

    def hold(self, seat: int | None) -> None:
        """A shared phone is in the hands of this seat's player, or of nobody."""
        if self.member is None:
            raise Refusal("not_joined")
        if seat is not None and seat not in self.seats:
            raise Refusal("not_seated")
        self.show(seat)

    def update(self, runner: Runner, events: list[Event]) -> Update:
        """The only way in which a game reaches a screen. An update with nothing in it is not to be sent."""
        seat, update = self.seat, Update()
        view = runner.game.view(seat)
        # A view holds all that its seat knows. While the game gives the same one, the seat's choices are the same too.
        if view is not self.view:
            describe_change(self.view, view, update)
            self.view = view
            self._update_choices(runner, update)
        if told := [event for event in events if event.audience is None or seat in event.audience]:
            update.events = tuple(told)
        owing = tuple([mine for mine in self.seats if mine in runner.waiting])
        if owing != self.owing:
            self.owing = update.owing = owing
        return update

    def _update_choices(self, runner: Runner, update: Update) -> None:
        game, seat = runner.game, self.seat
        legal = [] if seat is None else game.legal_moves(seat)
        if legal != self.legal:
            self.legal, self.legal_types = legal, move_types(legal)
            self.can_race = not race_types(game.name).isdisjoint(self.legal_types)
            update.legal = tuple(legal)
        prompts = {} if seat is None else {kind: runner.prompt(seat, kind) for kind in self.legal_types}
        if prompts != self.prompts:
            self.prompts = update.prompts = prompts
