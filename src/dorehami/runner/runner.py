"""Drives one game through time: it takes people's moves, lets the bots act, and fires the timers.

A runner has no clock. Its caller asks `next_due`, lets that time come in whatever way it likes, and calls `run_next`.
A live table waits for it; a simulation jumps there.
"""

from math import inf

from dorehami.games.contract import AnyGame, Event, Move, RaceEntry, Timer
from dorehami.games.registry import race_types
from dorehami.runner import races
from dorehami.runner.answers import Thought
from dorehami.runner.bot_seat import BotSeat, Duty, Thinker
from dorehami.runner.deadlines import Deadlines
from dorehami.runner.plans import Plan
from dorehami.runner.timing import Seating, Timing
from dorehami.runner.waits import Waits

RESTLESS_SECONDS = 60.0
"""Bots make no optional moves once the game has waited this long, or a forgotten tab would make it grow for ever."""


class Step:
    """One move, or one timer that ran out."""

    def __init__(self, events: list[Event], seat: int | None, duty: Duty | None) -> None:
        self.events = events
        self.seat = seat
        """Whose move it was; None for a timer."""
        self.duty = duty
        """For a bot's move, why it was the bot's to make."""


class Mistimed(Exception):
    """A move came at the wrong time. `reason` is `too_late`, `false_start` or `raced_for_you`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Runner:
    """Call `set_up` first, and again whenever the seating or the timing changes."""

    def __init__(self, game: AnyGame, thinker: Thinker, prompt_prefix: str = "") -> None:
        self.game = game
        self.deadlines = Deadlines()
        self.waits = Waits()
        self.waiting: list[int] = []
        """The seats that owe a move."""
        self.lags: dict[int, float] = {}
        """The usual round trip of each seat that has a link."""
        self._thinker = thinker
        self._prompt_prefix = prompt_prefix
        self._timing = Timing()
        self._by_lot = False
        """As it was when the race opened: times and lots cannot be ranked together."""
        self._seating: list[Seating] = []
        self._bots: dict[int, BotSeat] = {}
        self._last_progress = 0.0
        self._raced_for: dict[int, str] = {}
        """By seat, the prompt of the last race that a stand-in entered for a silent link."""
        self._locked_until: dict[tuple[int, str], float] = {}
        """By seat and type of move, after a false start."""

    def set_up(self, seating: list[Seating], timing: Timing, time: float) -> None:
        if timing.pace != self._timing.pace:
            self._bots.clear()
        if timing.turn_seconds != self._timing.turn_seconds:
            self.deadlines.turn_clocks.clear()
        if not self._seating:
            self._last_progress = time
        self._seating, self._timing = seating, timing
        people = [seat for seat, sitter in enumerate(seating) if sitter.duty is None]
        self.deadlines.stretches = dict.fromkeys(people, timing.patience.stretch) if timing.patience else {}
        self._follow_game([], None, time)

    def go_back_to(self, game: AnyGame) -> None:
        """Take up an earlier position of the same game. `set_up` then sets the bots thinking again."""
        self.game = game
        self._bots.clear()
        self._raced_for.clear()

    def prompt(self, seat: int, move_type: str) -> str:
        return self._prompt_prefix + self.game.prompt(seat, move_type)

    def take_move(self, seat: int, move: Move, prompt: str, allowance: float, time: float) -> Step:
        """Make a person's move, or raise `Mistimed` or `IllegalMove`. Their link may have taken `allowance` seconds."""
        if isinstance(move, RaceEntry):
            if prompt == self._raced_for.get(seat):
                raise Mistimed("raced_for_you")
            if time < self._locked_until.get((seat, move.type), 0.0):
                raise Mistimed("false_start")
            elapsed = time - self.deadlines.race_began
            move = move.timed(races.believable_ms(move.ms, elapsed, allowance, self.deadlines.raced_before_pause))
        if prompt != self.prompt(seat, move.type):
            if not prompt:
                self.false_start(seat, move.type, time)
                self.game.copy().play(seat, move)  # A move that was never offered deserves the rules' own reason.
            raise Mistimed("too_late")
        return self._play(seat, move, None, time)

    def take_order(self, seat: int, move: Move, time: float) -> Step:
        """Make the move that a person's standing orders give. It counts as their own."""
        return self._play(seat, move, None, time)

    def false_start(self, seat: int, move_type: str, time: float) -> None:
        if move_type in race_types(self.game.name):
            self._locked_until[seat, move_type] = time + races.FALSE_START_SECONDS

    def say_ready(self, seat: int, wait: int, time: float) -> None:
        """A person needs no more time. It changes nothing if that wait is over."""
        self.waits.say_ready(seat, wait, time)
        self.waits.follow(self.game, self.deadlines, self._seating, self._timing, time)

    def hold_for(self, seat: int, move: Move) -> float:
        """How long an optional move waits, so that it is as late as it would be over the slowest link."""
        if move.tempo != "aside" or not self.lags:
            return 0.0
        hold = max(self.lags.values()) - self.lags.get(seat, 0.0)
        return hold if hold > races.UNNOTICED_LAG else 0.0

    def race_for(self, seat: int, time: float) -> Step | None:
        """A person's link is silent: a stand-in enters the race for them at once, with its own reaction time."""
        if self._seating[seat].duty is Duty.EVERYTHING:
            return None
        stand_in = BotSeat(seat, self._thinker.new_bot(seat, Duty.RACES), Duty.RACES, time)
        self._consider(stand_in, time)
        plan = stand_in.end_plan(self.game)
        if plan is None or plan.move is None:
            return None
        self._raced_for[seat] = self.prompt(seat, plan.move.type)
        return self._play(seat, plan.move, Duty.RACES, time)

    def enter_by_lot(self, seat: int, time: float) -> Step | None:
        """In a race by lot, an entry that needs no choice counts as made, so that everyone has the same chance."""
        if not self._by_lot:
            return None
        entry = next((move for move in self.game.legal_moves(seat) if races.needs_no_choice(move)), None)
        return None if entry is None else self._play(seat, entry, Duty.RACES, time)

    def next_due(self) -> float:
        """When `run_next` has something to do, or infinity."""
        return self._first_due()[0]

    def run_next(self, time: float) -> Step | None:
        """Do the one thing that falls due first. None if that left the game as it was."""
        _, thing = self._first_due()
        assert thing is not None
        if isinstance(thing, Timer):
            events = self.game.expire(thing)
            self._follow_game(events, None, time)
            return Step(events, None, None)
        if isinstance(thing, BotSeat):
            return self._carry_out_plan(thing, time)
        self._assign(thing, Duty.THIS_TURN, time)
        return None

    def hear(self, bot: BotSeat, thought: Thought, time: float) -> None:
        """Take in an answer that the thinker did not have at once."""
        if self._bots.get(bot.seat) is bot and not self._make_plan(bot, thought):
            self._consider(bot, time)

    def _first_due(self) -> tuple[float, Timer | BotSeat | int | None]:
        """What comes first, and when: a timer, a bot's plan, or a seat whose turn clock runs out."""
        first = inf
        thing: Timer | BotSeat | int | None = None
        for timer, deadline in self.deadlines.timers.items():
            due = 0.0 if self._is_skipped(timer) else deadline
            if due < first and not self._waits_for_the_learner(timer):
                first, thing = due, timer
        for bot in self._bots.values():
            plan = bot.plan
            if plan is not None and not self._is_idling(bot.seat, plan):
                due = plan.due + (self.hold_for(bot.seat, plan.move) if plan.move else 0.0)
                if due < first:
                    first, thing = due, bot
        for seat, clock in self.deadlines.turn_clocks.items():
            is_a_bots = seat in self._bots and self._bots[seat].duty in (Duty.EVERYTHING, Duty.THIS_TURN)
            if clock.deadline < first and not is_a_bots:
                first, thing = clock.deadline, seat
        return first, thing

    def _is_skipped(self, timer: Timer) -> bool:
        return timer.skippable and not (self._timing.pace or timer.race or self.waiting or self.waits.wait)

    def _waits_for_the_learner(self, timer: Timer) -> bool:
        if timer.race or timer.skippable or not self._timing.is_lesson:
            return False
        return any(seat in self.waiting and self._seating[seat].duty is None for seat in timer.answered_by)

    def _is_idling(self, seat: int, plan: Plan) -> bool:
        if plan.due <= self._last_progress + RESTLESS_SECONDS or seat in self.waiting:
            return False
        return plan.move is None or plan.move.tempo == "aside"

    def _carry_out_plan(self, bot: BotSeat, time: float) -> Step | None:
        plan = bot.end_plan(self.game)
        if plan is None or plan.move is None:
            self._consider(bot, time)
            return None
        move = plan.move
        if isinstance(move, RaceEntry):
            # Like a person, a bot cannot claim less than it took. A stand-in saw the race only when it sat down.
            took = plan.due - max(self.deadlines.race_began, bot.seated_at)
            move = move.timed(races.believable_ms(move.ms, took))
        return self._play(bot.seat, move, bot.duty, time)

    def _play(self, seat: int, move: Move, duty: Duty | None, time: float) -> Step:
        if isinstance(move, RaceEntry):
            # Equal times are a tie, which the rules settle by lot.
            move = move.timed(0 if self._by_lot else max(0, move.ms - self._seating[seat].head_start_ms))
        events = self.game.play(seat, move)
        if isinstance(move, RaceEntry):
            self.waits.note_entry(seat)
        if move.tempo != "aside" or (duty is None and self._timing.is_lesson):
            self._last_progress = time
        self._follow_game(events, seat, time)
        return Step(events, seat, duty)

    def _follow_game(self, events: list[Event], mover: int | None, time: float) -> None:
        """Bring the deadlines and the bots up to date with the game."""
        self.waiting = self.game.waiting_for()
        if self.deadlines.race is None:
            self._by_lot = self._timing.races_by_lot
        self.deadlines.follow_timers(self.game, time, self.lags)
        self.waits.follow(self.game, self.deadlines, self._seating, self._timing, time)
        self.deadlines.follow_turn_clocks(self.game, time, self._timing.turn_seconds, self.waiting)
        for seat, seating in enumerate(self._seating):
            duty, bot = seating.duty, self._bots.get(seat)
            if duty is None and bot is None:
                continue
            if duty is not Duty.EVERYTHING and self.deadlines.is_out_of_time(seat, time):
                duty = Duty.THIS_TURN
            if bot is None or bot.duty is not duty:
                self._assign(seat, duty, time)
            elif seat == mover or (seat in self.waiting and not bot.plan) or any(e.reaches(seat) for e in events):
                self._consider(bot, time)

    def _assign(self, seat: int, duty: Duty | None, time: float) -> None:
        if duty is None:
            del self._bots[seat]
        else:
            self._bots[seat] = BotSeat(seat, self._thinker.new_bot(seat, duty), duty, time)
            self._consider(self._bots[seat], time)

    def _consider(self, bot: BotSeat, time: float) -> None:
        """Let a bot look at the game, and ask it for a move if that could change its plan."""
        query = bot.look(self.game, time)
        if query is None:
            return
        passive = self.game.passive_move(bot.seat) if bot.duty is Duty.THIS_TURN else None
        thought = Thought(passive, 0.0) if passive else self._thinker.think(bot, query)
        if thought is not None:
            self._make_plan(bot, thought)

    def _make_plan(self, bot: BotSeat, thought: Thought) -> bool:
        return bot.hear(thought, self.game, self._timing.pace, self.deadlines.answer_by(bot.seat))
