"""One table, put together from its people, its links and its game.

It takes inputs, each with the time. `unsaved` then says what has to be stored, and `publish` what each link is to be
sent. Nothing goes out before `publish`, so nobody can hear of a move that is not stored.
`loop.py` takes these steps in their order.

The state of the people is never changed in place. A change is made to a copy, which then replaces it.
"""

from collections.abc import Callable
from functools import partial
from itertools import count
from math import inf
from random import Random, SystemRandom
from typing import Any, NamedTuple, Self

import msgspec

from dorehami.protocol import limits
from dorehami.protocol import requests as asks
from dorehami.protocol.messages import Message
from dorehami.protocol.refusals import Refusal
from dorehami.runner.jobs import Job
from dorehami.table.agenda import Due, Task, first_due
from dorehami.table.links.frames import frames
from dorehami.table.links.link import Link
from dorehami.table.links.links import Links
from dorehami.table.links.receipts import Receipts
from dorehami.table.links.room import describe_room
from dorehami.table.people import happenings, requests, returns, waiting
from dorehami.table.people.draft import Draft, Edit
from dorehami.table.people.pending import Pending
from dorehami.table.people.presence import Presence
from dorehami.table.people.results import GoingWatch
from dorehami.table.play import requests as game_requests
from dorehami.table.play.game import GameInPlay
from dorehami.table.play.moves import MoveQueue
from dorehami.table.play.over_days import DateWatch, follow_orders
from dorehami.table.play.race_watch import RaceWatch
from dorehami.table.saved.changes import Change, FinishedGame, Letter, Saved
from dorehami.table.saved.game_log import GameLog
from dorehami.table.saved.restoring import read_table
from dorehami.table.saved.state import TableState, hash_token
from dorehami.table.saved.waiting import is_slow

ASLEEP_SECONDS = 2.0
"""A table that is woken this much too late was frozen, and the time since its last input does not count."""
ROUNDING = 1e-6


class Conditions(NamedTuple):
    """What whoever runs a table decides about it."""

    pace: float = 1.0
    """Scales the bots' pauses."""
    must_hurry: Callable[[], bool] = lambda: False
    """Asked whenever a `hard` bot is to think on the spot. If it says so, the bot plays as `normal`."""
    entropy: Random = SystemRandom()
    """Only tests give a seeded one."""
    date: Callable[[], float] = lambda: 0.0
    """Seconds since 1970. Unlike the time of an input, it outlasts a restart, and it may jump."""


class Output:
    def __init__(self, frames: dict[int, list[Message]], closes: list[int]) -> None:
        self.frames = frames
        self.closes = closes
        """Links to close, after their frames."""
        self.jobs: dict[int, Job] = {}
        self.moves = 0
        """How many were made, by people and bots."""
        self.bot_delays: list[float] = []
        """For each bot's move that the game waited for, the seconds from the end of the bot's pause until now."""


class Table:
    def __init__(self, code: str, state: TableState, conditions: Conditions) -> None:
        self.code = code
        self.state = state
        self._pending = Pending()
        self._play: GameInPlay | None = None
        # The same three, as of the last commit.
        self._stored_state = state
        self._stored_pending = self._pending
        self._stored_play: GameInPlay | None = None
        # What waits for the next commit.
        self._finished: tuple[FinishedGame, ...] = ()
        self._letters: tuple[Letter, ...] = ()
        self._announcements: list[Message] = []
        self._receipts = Receipts()

        self._conditions = conditions
        self._links = Links()
        self._presence = Presence()
        self._moves = MoveQueue()
        self._race_watch = RaceWatch()
        self._date_watch = DateWatch()
        self._going_watch = GoingWatch()
        self._job_ids = count(1)
        self._last_input = 0.0
        self._due: float | None = None

    @classmethod
    def open(cls, code: str, request: asks.NewTable, conditions: Conditions, now: float) -> Self:
        """A new table, not yet stored; or `Refusal`."""
        table = cls(code, TableState(game=request.game), conditions)
        table._change(partial(requests.open_table, request), now)
        return table

    @classmethod
    def restore(cls, saved: Saved, conditions: Conditions, now: float) -> Self:
        """A table as it was stored, or `Refusal`. Its timers and turn clocks start afresh when its people are back."""
        state, log = read_table(saved, conditions.entropy)
        table = cls(saved.code, state, conditions)
        if log:
            table._play = table._stored_play = table._begin_play(log, now)
        table._change(None, now)
        return table

    def expects(self, hello: asks.Hello) -> bool:
        """Whether it brings a member's token, or a ticket that this table gave out."""
        if hello.ticket is not None and returns.seat_for(self.state, self._pending, hello.ticket):
            return True
        return self.state.holder_of(hello.token and hash_token(hello.token)) is not None

    def has_tickets(self, now: float) -> bool:
        """They are not stored, so the table should stay in memory until they lapse."""
        return any(now < issued.lapses for issued in self._pending.tickets.values())

    @property
    def rests(self) -> bool:
        """Whether it waits over days with nothing to do, so that it need not be in memory."""
        return is_slow(self.state) and self._due is None

    @property
    def goes_on_alone(self) -> bool:
        """Whether bots, timers or standing orders have the move over days, which they make with nobody here."""
        return self.state.days.running

    def next_due(self) -> float | None:
        """When `tick` has something to do, as of the last `publish`."""
        return self._due

    @property
    def links(self) -> Links:
        return self._links

    def edit(self, edit: Edit | None, now: float) -> Draft:
        """An input from the hall that the table stands in. With no edit, only the links have changed."""
        self._wake(now)
        return self._change(edit, now)

    def refuse_held_moves(self, now: float) -> None:
        """For a side table that is cleared away, and will not be woken again."""
        while self._moves.next_due() < inf:
            self._moves.release_next(None, False, now)

    # The inputs.

    def connect(self, link_id: int, hello: asks.Hello, now: float, is_operator: bool = False) -> None:
        """Only the server can tell `is_operator`, from the key in the hello."""
        self._wake(now)
        links = self._links
        if hello.version != asks.PROTOCOL_VERSION:
            links.send_away(link_id, "bad_version")
            return
        is_full = len(links.without_a_member()) >= limits.SPECTATORS
        token_hash = hello.token and hash_token(hello.token)
        link = links.by_id[link_id] = Link(link_id, token_hash, now, is_operator, hello.says_ready)
        if hello.ticket:
            self._answer(link, hello, now)
        if is_full and self.state.holder_of(link.token_hash) is None:
            links.send_away(link_id, "table_full")
        else:
            self._change(partial(happenings.welcome_back, link.token_hash), now)

    def look(self, now: float) -> None:
        """Someone asks after the table without connecting. A game over days then catches up."""
        self._wake(now)
        self._change(None, now)

    def disconnect(self, link_id: int, now: float) -> None:
        self._wake(now)
        if self._links.by_id.pop(link_id, None):
            self._change(None, now)

    def receive(self, link_id: int, request: asks.Request, now: float) -> None:
        self._wake(now)
        link = self._links.by_id.get(link_id)
        if link is None:
            return
        if isinstance(request, asks.MakeMove):
            self._follow_play(self._moves.receive(link, request, self._play, self._is_paused, now), now)
        elif isinstance(request, asks.Echo):
            self.hear_echo(link_id, request, now)
        elif isinstance(request, asks.Hello):
            link.refuse(request.id, Refusal("bad_message"))
        else:
            self._answer(link, request, now)

    def hear_echo(self, link_id: int, echo: asks.Echo, now: float) -> bool:
        """An echo changes nothing that is stored. True if the link is to be sent another probe, by `publish`."""
        link = self._links.by_id.get(link_id)
        if link is None:
            return False
        usual = link.lag.usual
        link.lag.echoed(echo.number, now)
        if self._play and link.lag.usual != usual:
            self._play.runner.lags = self._links.lags()
        return link.lag.wants_probe

    def tick(self, now: float) -> None:
        """Do the first thing that is due, if any is."""
        self._wake(now)
        due, what = self._first_due()
        if due > now:
            return
        if isinstance(what, Task):
            self._do(what, now)
        else:
            self._change(what, now)

    def finish_job(self, job_id: int, result: Any, now: float) -> None:
        """The result is None if the job failed."""
        self._wake(now)
        if self._play:
            self._play.jobs.finish(job_id, result, self._play.runner, self._time(now))

    # The steps that follow the inputs.

    def unsaved(self) -> Change | None:
        play = self._play
        state = None if self.state is self._stored_state else msgspec.json.encode(self.state)
        clear_log = play is not self._stored_play
        page, number = (play.log.next_page(), play.log.pages) if play and play.log.unsaved else (None, 0)
        if state is None and page is None and not self._letters:
            return None
        lasting = state is not None and is_slow(self.state) and self.state.playing
        return Change(self.code, state, clear_log, page, number, self._finished, self._letters, lasting)

    def undo(self, now: float) -> None:
        """The change could not be stored: go back to what is, and refuse the requests that led to it."""
        self.state, self._pending, self._play = self._stored_state, self._stored_pending, self._stored_play
        self._finished, self._letters = (), ()
        self._going_watch.undo()
        self._announcements.clear()
        if self._play:
            self._play.undo(self._conditions.entropy.getrandbits(128))
        self._presence.undo(now)
        draft = self._new_draft(now)
        draft.pending.countdown_ends = inf  # The request that began it is refused below.
        self._take_attendance(draft)
        self._take_up(draft)
        self._date_watch.put_off(now)
        self._receipts.refuse(Refusal("not_saved"))
        self._moves.refuse_unmade(self._play, Refusal("not_saved"))

    def publish(self, now: float) -> Output:
        """All is stored: say what each link is to be sent."""
        play = self._play
        self._stored_state, self._stored_pending, self._stored_play = self.state, self._pending, play
        self._finished, self._letters = (), ()
        self._presence.mark_saved()
        self._receipts.acknowledge(counting_down=self._pending.countdown_ends < inf)
        self._moves.acknowledge()
        due, _ = self._first_due()
        self._due = None if due == inf else due
        closes = list(self._links.farewells)
        to_send = frames(self._links, self.state.chat, self._announcements, play.news if play else None, now)
        self._announcements.clear()
        output = Output(to_send, closes)
        if play:
            output.moves, output.jobs = play.log.mark_saved(), play.jobs.hand_out()
            output.bot_delays = play.take_bot_delays(self._time(now))
        return output

    # Requests, and changes to the people.

    def _answer(self, link: Link, request: asks.Request, now: float) -> None:
        try:
            self._carry_out(link, request, now)
        except Refusal as refusal:
            link.refuse(request.id, refusal)
        else:
            self._receipts.add(link, request)

    def _carry_out(self, link: Link, request: asks.Request, now: float) -> None:
        if isinstance(request, asks.Hello):
            self._change(partial(returns.redeem_ticket, link.token_hash, request.ticket or ""), now)
        elif not game_requests.carry_out(link, request, self.state, self._play, self._conditions.entropy, now):
            draft = self._change(partial(requests.carry_out, link.as_sender(), request), now)
            link.outbox += draft.replies

    def _change(self, edit: Edit | None, now: float) -> Draft:
        """Edit a copy of the people, and take it up with all that follows from it. An edit that raises changes nothing.

        With no edit, only the links or the time have changed.
        """
        draft = self._new_draft(now)
        if edit:
            edit(draft)
            waiting.check_setting(self.state, draft.state)
        self._take_attendance(draft)
        happenings.follow_presence(draft)
        waiting.follow(draft)
        self._take_up(draft)
        return draft

    def _new_draft(self, now: float) -> Draft:
        game = self._play.game if self._play else None
        conditions = self._conditions
        return Draft(
            self.state, self._pending, game, self._presence, conditions.entropy, now, conditions.date(), self.code
        )

    def _take_attendance(self, draft: Draft) -> None:
        self._links.identify(draft.state)
        returns.drop_void_claims(draft, self._links.without_a_member())
        for member_id in draft.handed_back:
            self._presence.restart_grace(member_id)
        self._presence.follow(draft.state, self._links.members(), bool(self._links.by_id), draft.now)

    def _take_up(self, draft: Draft) -> None:
        """The draft becomes the truth, and the game and the links follow it."""
        if draft.state != self.state:
            self.state = draft.state
        if self.state.paused_by is None:
            draft.pending.countdown_ends = inf
        self._pending = draft.pending
        self._announcements += draft.announcements
        self._finished += tuple(draft.finished)
        self._letters += tuple(draft.letters)
        if draft.game is not (self._play.game if self._play else None):
            self._play = self._begin_play(GameLog(draft.game, []), draft.now) if draft.game else None
            self._links.redraw()
        if self._play and self.state.playing:
            self._play.runner.lags = self._links.lags()
            self._play.says_ready |= self._links.saying_ready()
            # With nobody looking, pauses would only keep the table in memory.
            pace = 0.0 if is_slow(self.state) and not self._links.by_id else self._conditions.pace
            self._play.follow_table(self.state, self._presence, pace, self._time(draft.now))
        self._date_watch.follow(self.state, draft.date, bool(self._links.by_id), draft.now)
        room = describe_room(self.code, self.state, self._pending, self._presence, len(self._links.without_a_member()))
        self._links.describe(room, self.state, self._pending.claims)

    def _begin_play(self, log: GameLog, now: float) -> GameInPlay:
        match, entropy, must_hurry = self.state.match, self._conditions.entropy, self._conditions.must_hurry
        assert match is not None
        return GameInPlay(log, match, self._presence.clock, self._job_ids, entropy, must_hurry, now)

    def _follow_play(self, seen_to_move: int | None, now: float) -> None:
        """What a step of the game means for the people. `seen_to_move` is the seat of a person who moved openly."""
        state, play = self.state, self._play
        # A secret move leaves the stand-in where it is, since everyone would see it go.
        if seen_to_move is not None and state.members[state.seats[seen_to_move]].stand_in:
            self._change(partial(happenings.take_seat_back, seen_to_move), now)
        if play and play.game.is_over and state.playing:
            self._change(partial(happenings.finish_game, play.log.stood_in), now)
        elif state.settings.over_days:
            self._change(None, now)
        elif state.family and play and seen_to_move is not None and (note := self._going_watch.look(play.game)):
            self._change(note, now)

    # Time.

    @property
    def _is_paused(self) -> bool:
        return self.state.paused_by is not None

    def _time(self, now: float) -> float:
        return self._presence.clock.read(now)

    def _wake(self, now: float) -> None:
        if self._due is not None and now > self._due + ASLEEP_SECONDS:
            self._presence.skip(self._last_input, now)
            self._due = None
        self._last_input = now

    def _first_due(self) -> Due:
        first = first_due(self.state, self._pending, self._presence, self._play, self._moves, self._race_watch)
        return (self._date_watch.due, waiting.meet_deadlines) if self._date_watch.due < first[0] else first

    def _do(self, task: Task, now: float) -> None:
        play, seen_to_move = self._play, None
        if task is Task.RELEASE_HELD_MOVE:
            seen_to_move = self._moves.release_next(play, self._is_paused, now)
        elif task is Task.END_GRACES:
            self._presence.end_graces(self.state, self._time(now) + ROUNDING)
            self._change(None, now)
        elif play and task is Task.WATCH_RACE:
            self._race_watch.look(play, self._links, now)
        elif play and task is Task.RUN_GAME:
            play.run_next(self._time(now) + ROUNDING)
        elif play and task is Task.FOLLOW_ORDERS:
            follow_orders(play, self.state, partial(self._change, now=now), self._time(now) + ROUNDING)
        elif play and task is Task.END_COUNTDOWN:
            self._presence.resume(now)
            play.runner.deadlines.restart_timers(play.game, self._time(now), play.runner.lags)
            self._change(happenings.end_pause, now)
        self._follow_play(seen_to_move, now)
