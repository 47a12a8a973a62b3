"""Runs one game in table time: takes people's moves, lets the bots act, and fires the timers."""

from collections.abc import Callable, Iterator
from math import inf
from random import Random
from typing import Any, NamedTuple

from msgspec import structs

from dorehami.bots.contract import Bot
from dorehami.bots.registry import bots_for
from dorehami.coaching.registry import lesson_for
from dorehami.games.contract import Event, Move, Timer
from dorehami.games.registry import race_types
from dorehami.protocol.messages import StandInCause
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.settings import Settings
from dorehami.runner import races
from dorehami.runner.jobs import Think, Thought
from dorehami.runner.plans import Plan
from dorehami.table.match import Match
from dorehami.table.stand_ins import Duty, StandIn

RESTLESS_SECONDS = 60.0
"""Bots make no optional moves once the game has waited this long, or a forgotten tab would make it grow for ever."""


class Seating(NamedTuple):
    """What the dealer needs to know of whoever has a seat."""

    duty: Duty | None
    """What a bot does for this seat, if anything."""
    level: str
    head_start_ms: int
    shares_a_phone: bool
    dealt_to_a_person: bool
    away: bool
    """It is the seat of a person who has no link."""


class Dealer:
    def __init__(self, match: Match, lesson: bool, pace: float, entropy: Random) -> None:
        self.match = match
        self.pace = pace
        self.waiting: list[int] = []
        self.last_news = 0.0
        """When something last happened in the game."""
        self.lags: dict[int, float] = {}
        """The usual round trip of each seat that has a link."""
        self.jobs: list[tuple[Think, StandIn]] = []
        self.untold: dict[int, StandInCause] = {}
        """The seats that a bot has moved for, until their phones have been told."""
        self._last_progress = 0.0
        self._raced_for: dict[int, str] = {}
        """By seat, the prompt of the last race that a stand-in entered for a silent link."""
        self._lesson = lesson
        self._entropy = entropy
        self._seating: list[Seating] = []
        self._by_lot = False
        self._turn_seconds = 0
        self._stand_ins: dict[int, StandIn] = {}
        self._locked_until: dict[tuple[int, str], float] = {}

    def follow_table(self, seating: list[Seating], settings: Settings, time: float) -> None:
        """Take in who plays each seat now, and the host's settings."""
        seconds = self.match.game.turn_seconds if settings.turn_seconds is None else settings.turn_seconds
        seconds = 0 if self._lesson else seconds or 0
        if seconds != self._turn_seconds:
            self.match.turn_clocks.clear()
        if not self._seating:
            self._last_progress = time
        self._seating, self._turn_seconds = seating, seconds
        self._by_lot = settings.races_by_lot and not self._lesson
        self._follow_game([], time)

    def take_move(self, seat: int, move: Move, prompt: str, move_id: str, allowance: float, time: float) -> list[Event]:
        """Make a person's move; or raise `Refusal` or `IllegalMove`."""
        match, game = self.match, self.match.game
        is_entry = hasattr(move, "ms")
        if is_entry and prompt == self._raced_for.get(seat):
            raise Refusal("raced_for_you")
        if is_entry and time < self._locked_until.get((seat, move.type), 0.0):
            raise Refusal("false_start")
        if prompt != match.prefix + game.prompt(seat, move.type):
            if not prompt:
                self.false_start(seat, move.type, time)
                game.copy().play(seat, move)  # A move that was never offered deserves the rules' own reason.
            raise Refusal("too_late")
        if is_entry:
            claimed: int = getattr(move, "ms", 0)
            ms = races.believable_ms(claimed, time - match.race_began, allowance, match.raced_before_pause)
            move = structs.replace(move, ms=ms)
        return self._play(seat, move, move_id, time)

    def race_for(self, seat: int, time: float) -> None:
        """A person's link is silent: enter them in the race at once, as a stand-in would and with its reaction time."""
        if self._seating[seat].duty is Duty.EVERYTHING:
            return
        stand_in = self._new_stand_in(seat, Duty.RACES)
        stand_in.consider(self.match, time, self.pace)
        if move := stand_in.take_move(self.match):
            self._raced_for[seat] = self.match.prefix + self.match.game.prompt(seat, move.type)
            self._play_for(seat, move, "slow_link", time)

    def enter_the_missing(self, time: float) -> None:
        """In a race by lot, an entry that holds nothing but its time counts as made, so that all have one chance."""
        for seat in range(len(self._seating)) if self._by_lot else ():
            for move in self.match.game.legal_moves(seat):
                if move.__struct_fields__ == ("ms",):
                    self._play_for(seat, move, None, time)

    def false_start(self, seat: int, move_type: str, time: float) -> None:
        if move_type in race_types(self.match.game.name):
            self._locked_until[seat, move_type] = time + races.FALSE_START_SECONDS

    def hold_for(self, seat: int, move: Move) -> float:
        """How long an optional move waits, so that it is as late as it would be over the table's slowest link."""
        if move.tempo != "aside" or not self.lags:
            return 0.0
        hold = max(self.lags.values()) - self.lags.get(seat, 0.0)
        return hold if hold > races.UNNOTICED_LAG else 0.0

    def next_due(self) -> float:
        return min([due for due, _ in self._agenda()], default=inf)

    def run_next(self, time: float) -> None:
        """Do the one thing that falls due first."""
        _, thing = min(self._agenda(), key=lambda item: item[0])
        if isinstance(thing, Timer):
            self._follow_game(self.match.expire(thing), time)
        elif isinstance(thing, int):
            self._assign(thing, Duty.THIS_TURN, time)
        elif move := thing.take_move(self.match):
            why: StandInCause | None = "turn_clock" if thing.duty is Duty.THIS_TURN else None
            self._play_for(thing.seat, move, "away" if self._seating[thing.seat].away else why, time)
        else:
            self._consider(thing, time)

    def hear(self, stand_in: StandIn, job: Think, thought: Thought | None, time: float) -> None:
        if self._stand_ins.get(stand_in.seat) is stand_in and not stand_in.hear(job, thought, self.match, self.pace):
            self._consider(stand_in, time)

    def set_pace(self, pace: float) -> None:
        """A new pace ends the bots' plans. `follow_table` then sets them thinking again."""
        if pace != self.pace:
            self.pace = pace
            self._stand_ins.clear()

    def undo(self) -> None:
        """Go back to what is stored. `follow_table` then sets the bots thinking again."""
        self.match.undo(self._entropy.getrandbits(128))
        self._stand_ins.clear()
        self._raced_for.clear()
        self.untold.clear()
        self.jobs.clear()

    def _agenda(self) -> Iterator[tuple[float, Timer | StandIn | int]]:
        """What is to come, and when: timers, bots' plans, and the seats whose turn clocks run."""
        for timer, deadline in self.match.deadlines.items():
            if not timer.skippable:
                yield deadline, timer
            elif not self.pace and not self.waiting and not timer.race:
                yield 0.0, timer
            elif not any(self._is_passing_the_phone(seat) for seat in timer.answered_by):
                yield deadline, timer
        for stand_in in self._stand_ins.values():
            plan = stand_in.plan
            if plan is not None and not self._is_idling(stand_in.seat, plan):
                yield plan.due + (self.hold_for(stand_in.seat, plan.move) if plan.move else 0.0), stand_in
        for seat, (_, deadline) in self.match.turn_clocks.items():
            if seat not in self._stand_ins or self._stand_ins[seat].duty is Duty.RACES:
                yield deadline, seat

    def _is_idling(self, seat: int, plan: Plan) -> bool:
        if plan.due <= self._last_progress + RESTLESS_SECONDS or seat in self.waiting:
            return False
        return plan.move is None or plan.move.tempo == "aside"

    def _is_passing_the_phone(self, seat: int) -> bool:
        seating = self._seating[seat]
        return seating.shares_a_phone and seating.duty is None and seat in self.waiting

    def _play_for(self, seat: int, move: Move, why: StandInCause | None, time: float) -> None:
        """A move that no person made. With a cause, the person whose seat it is will be told."""
        self._play(seat, move, "", time)
        if self._seating[seat].dealt_to_a_person:
            self.match.mark_as_stood_in()
        if why:
            self.untold[seat] = why

    def _play(self, seat: int, move: Move, move_id: str, time: float) -> list[Event]:
        ms: int | None = getattr(move, "ms", None)
        if ms is not None:
            # Equal times are a tie, which the rules settle by lot.
            move = structs.replace(move, ms=0 if self._by_lot else max(0, ms - self._seating[seat].head_start_ms))
        events = self.match.play(seat, move, move_id)
        if move.tempo != "aside":
            self._last_progress = time
        self._follow_game(events, time, mover=seat)
        return events

    def _follow_game(self, events: list[Event], time: float, mover: int | None = None) -> None:
        match = self.match
        self.waiting = match.game.waiting_for()
        if events or not match.pages:
            self.last_news = time
        match.follow_timers(time, self.lags)
        match.follow_turn_clocks(time, self._turn_seconds, self.waiting)
        for seat, seating in enumerate(self._seating):
            duty, stand_in = seating.duty, self._stand_ins.get(seat)
            if duty is None and stand_in is None:
                continue
            clock = match.turn_clocks.get(seat)
            if duty is not Duty.EVERYTHING and clock and clock[1] <= time:
                duty = Duty.THIS_TURN
            if stand_in is None or stand_in.duty is not duty:
                self._assign(seat, duty, time)
            elif seat == mover or (seat in self.waiting and not stand_in.plan) or any(e.reaches(seat) for e in events):
                self._consider(stand_in, time)

    def _assign(self, seat: int, duty: Duty | None, time: float) -> None:
        if duty is None:
            del self._stand_ins[seat]
            return
        self._stand_ins[seat] = self._new_stand_in(seat, duty)
        self._consider(self._stand_ins[seat], time)

    def _new_stand_in(self, seat: int, duty: Duty) -> StandIn:
        level: Any = self._seating[seat].level
        lesson = lesson_for(self.match.game.name)
        make_bot: Callable[[int], Bot[Any]] = (
            lesson.partner if lesson and self._lesson and seat else bots_for(self.match.game.name)[level]
        )
        return StandIn(seat, duty, level, make_bot, self._entropy)

    def _consider(self, stand_in: StandIn, time: float) -> None:
        if job := stand_in.consider(self.match, time, self.pace):
            self.jobs.append((job, stand_in))
