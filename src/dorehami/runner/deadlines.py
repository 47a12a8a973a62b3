"""When a game's timers and turn clocks run out."""

from math import inf
from typing import NamedTuple

from dorehami.games.contract import AnyGame, Timer


class TurnClock(NamedTuple):
    prompt: str
    """The question that the seat has to answer."""
    deadline: float


class Deadlines:
    def __init__(self) -> None:
        self.timers: dict[Timer, float] = {}
        self.turn_clocks: dict[int, TurnClock] = {}
        """By seat."""
        self.race: Timer | None = None
        self.race_began = 0.0
        """Or was begun again, after a pause."""
        self.raced_before_pause = 0.0
        self.stretches: dict[int, float] = {}
        """By seat, how many times longer it has to react, outside races and questions."""
        self._held: tuple[Timer, float] | None = None
        """A timer that waits for people, with the deadline that it would have otherwise."""

    def follow_timers(self, game: AnyGame, time: float, lags: dict[int, float]) -> None:
        """Give each new timer its deadline, lengthened by the slowest link that has to answer it."""
        old, self.timers = self.timers, {}
        self.race = None
        for timer in game.timers():
            deadline = old.get(timer)
            if deadline is None:
                lag = max([lags.get(seat, 0.0) for seat in timer.answered_by], default=0.0)
                deadline = time + timer.seconds * self._stretch(timer) + lag
                if timer.race:
                    self.race_began, self.raced_before_pause = time, 0.0
            if timer.race:
                self.race = timer
            self.timers[timer] = deadline

    def hold(self, timer: Timer, until: float) -> None:
        """Keep a timer from running out before then."""
        if self._held is None or self._held[0] != timer:
            self._held = timer, self.timers[timer]
        self.timers[timer] = max(self._held[1], until)

    def release(self, timer: Timer, time: float, early: bool) -> None:
        """Give a held timer its own deadline back; or with `early`, end it now."""
        if self._held is not None and self._held[0] == timer:
            self.timers[timer] = time if early else max(self._held[1], time)
        self._held = None

    def restart_timers(self, game: AnyGame, time: float, lags: dict[int, float]) -> None:
        """After a pause, whoever has to react to a timer gets the whole of it again."""
        raced = self.raced_before_pause + time - self.race_began
        self.timers = {timer: deadline for timer, deadline in self.timers.items() if not timer.answered_by}
        if self._held is not None and self._held[0] not in self.timers:
            self._held = None
        self.follow_timers(game, time, lags)
        self.raced_before_pause = raced

    def follow_turn_clocks(self, game: AnyGame, time: float, seconds: float, waiting: list[int]) -> None:
        """Start a clock for each seat that has a new question to answer. With 0 seconds there are none."""
        old, self.turn_clocks = self.turn_clocks, {}
        if not seconds:
            return
        for seat in waiting:
            owed = next((move for move in game.legal_moves(seat) if move.tempo == "turn"), None)
            if owed is not None:
                prompt, running = game.prompt(seat, owed.type), old.get(seat)
                is_running = running is not None and running.prompt == prompt
                self.turn_clocks[seat] = old[seat] if is_running else TurnClock(prompt, time + seconds)

    def is_out_of_time(self, seat: int, time: float) -> bool:
        return seat in self.turn_clocks and self.turn_clocks[seat].deadline <= time

    def answer_by(self, seat: int) -> float:
        """When a fixed wait for this seat's answer ends, or infinity."""
        ends = [deadline for timer, deadline in self.timers.items() if timer.skippable and seat in timer.answered_by]
        return min(ends, default=inf)

    def _stretch(self, timer: Timer) -> float:
        if not self.stretches or timer.race or timer.skippable:
            return 1.0
        return max([self.stretches.get(seat, 1.0) for seat in timer.answered_by], default=1.0)
