"""One table, with no sockets, no clock and no disk.

Whoever runs it gives it inputs, each with the time, and then takes two steps before giving it more:

    if change := table.unsaved():
        store it, or if that fails call table.undo(now)
    out = table.publish(now)

Nothing is put into words for any screen until `publish`, so nobody can hear of a move that is not stored.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random, SystemRandom
from typing import Any, NamedTuple, Self

import msgspec

from dorehami.games.errors import BadOptions, BadRecord
from dorehami.games.records import replay
from dorehami.games.registry import game_class
from dorehami.protocol import limits
from dorehami.protocol.messages import Done, Message, Refused, Ticket
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import (
    PROTOCOL_VERSION,
    Configure,
    Echo,
    FalseStart,
    Hello,
    Hold,
    MakeMove,
    NewTable,
    Pause,
    Request,
)
from dorehami.runner.jobs import Job, Think
from dorehami.table import commands
from dorehami.table.dealer import Dealer
from dorehami.table.gathering import Gathering, Listener
from dorehami.table.links.frames import frames
from dorehami.table.links.link import Link
from dorehami.table.moves import MoveDesk
from dorehami.table.people import lobby, returns, seats
from dorehami.table.race_watch import RaceWatch
from dorehami.table.saved.changes import Change, Saved
from dorehami.table.saved.state import TableState, hash_token, read_pages, read_state
from dorehami.table.stand_ins import StandIn

ASLEEP_SECONDS = 2.0
"""A table that is woken this much too late was frozen, and the time since its last input does not count."""
ROUNDING = 1e-6

_SECRET_ENTROPY = SystemRandom()

Due = tuple[float, Callable[[float], None]]


class Output(NamedTuple):
    frames: dict[int, list[Message]]
    closes: list[int]
    """Links to close, after their frames."""
    jobs: dict[int, Job]
    moves: int
    """How many were made, by people and bots."""


class Table:
    def __init__(self, code: str, state: TableState, pace: float, entropy: Random | None) -> None:
        self.code = code
        self._table = Gathering(code, state, pace, entropy or _SECRET_ENTROPY)
        self._race_watch = RaceWatch(self._table)
        self._desk = MoveDesk(self._table, self._race_watch)
        self._stored_state = b""
        self._stored_dealer: Dealer | None = None
        self._accepted: list[tuple[Link, Request]] = []
        self._listeners: dict[int, Listener] = {}
        self._jobs_ever = 0
        self._last_input = 0.0
        self._due: float | None = None

    @classmethod
    def open(cls, code: str, request: NewTable, now: float, pace: float = 1.0, entropy: Random | None = None) -> Self:
        """A new table, not yet stored. Only tests give `entropy`."""
        self = cls(code, TableState(game=request.game), pace, entropy)
        table, state = self._table, self._table.state
        lobby.configure(state, Configure(game=request.game, options=request.options))
        state.host = seats.admit(state, hash_token(request.token), request.name, request.portrait, ()).id
        state.settings = request.settings
        if request.lesson:
            table.set_game(lobby.deal_lesson(state))
        else:
            for level in request.bots:
                seats.add_bot(state, level, ())
            if request.start:
                table.set_game(lobby.deal(state, (), table.entropy))
        table.state_touched = True
        table.settle(now)
        return self

    @classmethod
    def restore(cls, saved: Saved, now: float, pace: float = 1.0, entropy: Random | None = None) -> Self:
        """A table as it was stored. Its timers and turn clocks start afresh when its people are back."""
        try:
            self = cls(saved.code, read_state(saved.state), pace, entropy)
            table = self._table
            game_class(table.state.game)
            if table.state.match:
                record, pages = read_pages(saved.log)
                game = replay(record, table.entropy.getrandbits(128))
                if game.players != len(table.state.match.players) or game.is_over == table.state.playing:
                    raise BadRecord("The game does not agree with its table.")
                table.set_game(game, len(saved.log)).match.recall(pages)
        except (msgspec.MsgspecError, UnicodeError, BadRecord, BadOptions):
            raise Refusal("damaged_table") from None
        self._stored_state, self._stored_dealer = saved.state, table.dealer
        table.settle(now)
        return self

    @property
    def links(self) -> dict[int, Link]:
        return self._table.links

    def expects(self, hello: Hello) -> bool:
        """Whether it brings a member's token, or a ticket that this table gave out."""
        has_ticket = hello.ticket is not None and self._table.seat_for(hello.ticket) is not None
        return has_ticket or self._table.state.holder_of(hello.token and hash_token(hello.token)) is not None

    def has_tickets(self, now: float) -> bool:
        """They are not stored, so the table should stay in memory until they lapse."""
        return any(now < transfer.lapses for transfer in self._table.tickets.values())

    @property
    def state(self) -> TableState:
        """To be read only, and only between a `publish` and the next input."""
        return self._table.state

    def connect(self, link_id: int, hello: Hello, now: float, is_operator: bool = False) -> None:
        """Only the server can tell `is_operator`, from the key in the hello."""
        table = self._wake(now)
        if hello.version != PROTOCOL_VERSION:
            table.send_away(link_id, "bad_version")
            return
        link = Link(link_id, hello.token and hash_token(hello.token), now, is_operator)
        if hello.ticket:
            self._attempt(link, hello, partial(returns.redeem_ticket, table, link, hello.ticket, now))
        holder = table.state.holder_of(link.token_hash)
        if holder is None and table.room and table.room.watchers >= limits.SPECTATORS:
            table.send_away(link_id, "table_full")
            return
        table.links[link_id] = link
        # A new link is a return, even if the old one has not yet been found dead.
        for member in table.state.members.values():
            if holder and member.phone == holder.id and member.stand_in != "own_wish":
                table.hand_back(member)
        table.settle(now)

    def disconnect(self, link_id: int, now: float) -> None:
        table = self._wake(now)
        if table.links.pop(link_id, None):
            table.settle(now)

    def receive(self, link_id: int, request: Request, now: float) -> None:
        table = self._wake(now)
        link = table.links.get(link_id)
        if link is None:
            return
        if isinstance(request, MakeMove):
            self._desk.receive(link, request, now)
        elif isinstance(request, Echo):
            self.hear_echo(link_id, request, now)
        elif isinstance(request, FalseStart):
            if table.dealer and link.seat is not None and not link.lag.is_late(request, now):
                table.dealer.false_start(link.seat, request.move_type, table.time(now))
            self._accepted.append((link, request))
        else:
            self._attempt(link, request, partial(commands.carry_out, table, link, request, now))
            table.settle(now)

    def hear_echo(self, link_id: int, echo: Echo, now: float) -> bool:
        """Most requests in a game with races are echoes. The two steps must follow one only if this returns True."""
        link = self._table.links.get(link_id)
        if link is None:
            return False
        usual = link.lag.usual
        link.lag.echoed(echo.number, now)
        if link.lag.usual != usual:
            self._table.measure_lags()
        return link.lag.wants_probe

    def next_due(self) -> float | None:
        """When `tick` has something to do, as of the last `publish`."""
        return self._due

    def tick(self, now: float) -> None:
        """Do the first thing that is due, if any is."""
        self._wake(now)
        due, action = self._first_due()
        if due <= now:
            action(now)

    def finish_job(self, job_id: int, result: Any, now: float) -> None:
        self._wake(now)
        if listener := self._listeners.pop(job_id, None):
            listener(result, now)

    def fail_job(self, job_id: int, now: float) -> None:
        self.finish_job(job_id, None, now)

    def unsaved(self) -> Change | None:
        table, dealer = self._table, self._table.dealer
        state = self._changed_state()
        if dealer and dealer.match.unsaved:
            match = dealer.match
            return Change(
                self.code, state, dealer is not self._stored_dealer, match.next_page(), match.pages, table.finished
            )
        if state is None:
            return None
        return Change(self.code, state, clear_log=dealer is not self._stored_dealer, finished=table.finished)

    def undo(self, now: float) -> None:
        """The change could not be stored: go back to what is, and refuse the requests that led to it."""
        table = self._table
        table.state = read_state(self._stored_state)
        table.state_touched, table.finished = False, None
        table.countdown_ends = inf  # The request that began it is refused below.
        table.announcements.clear()
        table.jobs.clear()  # They hold views of what is undone.
        table.dealer = self._stored_dealer
        if table.dealer:
            table.dealer.undo()
        table.presence.rest(now)
        table.settle(now, may_change_state=False)
        refusal = Refusal("not_saved")
        accepted, self._accepted = self._accepted, []
        for link, request in accepted:
            if isinstance(request, Hold | FalseStart):  # Nothing of these is stored, so nothing was undone.
                self._accepted.append((link, request))
            else:
                link.outbox = [message for message in link.outbox if not isinstance(message, Ticket)]
                link.outbox.append(Refused(request.id, refusal.reason, refusal.message))
        self._desk.refuse_unmade(refusal)

    def publish(self, now: float) -> Output:
        """All is stored: say what each link is to be sent."""
        table, dealer = self._table, self._table.dealer
        self._stored_state = self._changed_state() or self._stored_state
        self._stored_dealer = dealer
        table.state_touched, table.finished = False, None
        moves = dealer.match.mark_saved() if dealer else 0
        accepted, self._accepted = self._accepted, []
        for link, request in (*accepted, *self._desk.accepted):
            if isinstance(request, Pause) and not request.paused and table.countdown_ends < inf:
                self._accepted.append((link, request))  # It is done only when moves are taken again.
            elif request.id:
                link.outbox.append(Done(request.id))
        self._desk.accepted.clear()
        closes = list(table.farewells)
        due, _ = self._first_due()
        self._due = None if due == inf else due
        return Output(frames(table, now), closes, self._hand_out_jobs(), moves)

    def _wake(self, now: float) -> Gathering:
        if self._due is not None and now > self._due + ASLEEP_SECONDS:
            self._table.presence.skip(self._last_input, now)
            self._due = None
        self._last_input = now
        return self._table

    def _attempt(self, link: Link, request: Request, action: Callable[[], None]) -> None:
        """A request is all or nothing: if it is refused halfway, what it had changed is put back."""
        table = self._table
        before, announced = msgspec.json.encode(table.state), len(table.announcements)
        try:
            action()
        except Refusal as refusal:
            table.state = read_state(before)
            del table.announcements[announced:]
            link.outbox.append(Refused(request.id, refusal.reason, refusal.message))
        else:
            table.state_touched = True
            self._accepted.append((link, request))

    def _changed_state(self) -> bytes | None:
        if not self._table.state_touched:
            return None
        state = msgspec.json.encode(self._table.state)
        return None if state == self._stored_state else state

    def _first_due(self) -> Due:
        """When the next thing is to be done, by the real clock, or infinity; and the way to do it."""
        presence = self._table.presence
        in_play, play = self._first_in_table_time()
        among_people, attend = self._first_in_attended_time()
        in_play, among_people = presence.clock.when(in_play), presence.attended.when(among_people)
        return (in_play, play) if in_play <= among_people else (among_people, attend)

    def _first_in_attended_time(self) -> Due:
        table = self._table
        first = table.countdown_ends
        action: Callable[[float], None] = table.end_countdown
        due, heir = table.succession
        if heir and due < first:
            first, action = due, partial(self._replace_host, heir.id)
        if table.room and table.room.claims and (due := returns.next_due(table)) < first:
            first, action = due, partial(returns.let_in_next, table)
        return first, action

    def _first_in_table_time(self) -> Due:
        table = self._table
        first = self._desk.next_due()
        action: Callable[[float], None] = self._desk.release_next
        if (due := self._race_watch.next_due()) < first:
            first, action = due, self._race_watch.look
        if table.dealer and (due := table.dealer.next_due()) < first:
            first, action = due, self._run_game
        if (due := table.presence.next_grace_end(table.state)) < first:
            first, action = due, self._end_graces
        due = table.dealer.last_news + limits.HOST_STALL_SECONDS if table.dealer else inf
        if due < first and (heir := table.heir_of_stalling_host()):
            first, action = due, partial(self._replace_host, heir.id)
        return first, action

    def _run_game(self, now: float) -> None:
        table = self._table
        assert table.dealer is not None
        table.dealer.run_next(table.time(now) + ROUNDING)
        table.finish_if_over(now)

    def _end_graces(self, now: float) -> None:
        table = self._table
        table.presence.end_graces(table.state, table.time(now) + ROUNDING)
        table.settle(now)

    def _replace_host(self, heir: int, now: float) -> None:
        self._table.make_host(self._table.state.members[heir])
        self._table.settle(now)

    def _hand_out_jobs(self) -> dict[int, Job]:
        table, dealer = self._table, self._table.dealer
        if dealer and dealer.jobs:
            table.jobs += [(job, partial(self._hear_bot, dealer, stand_in, job)) for job, stand_in in dealer.jobs]
            dealer.jobs.clear()
        jobs = {}
        for job, listener in table.jobs:
            self._jobs_ever += 1
            jobs[self._jobs_ever], self._listeners[self._jobs_ever] = job, listener
        table.jobs.clear()
        return jobs

    def _hear_bot(self, dealer: Dealer, stand_in: StandIn, job: Think, thought: Any, now: float) -> None:
        if dealer is self._table.dealer:
            dealer.hear(stand_in, job, thought, self._table.time(now))
