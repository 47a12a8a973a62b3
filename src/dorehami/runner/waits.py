"""Timers that wait for people, who may need longer than the rules allow them.

At most one timer waits at a time, and only one that everybody can see:

    an intermission   waits at every table, for the people whose clients say when they are ready
    a question        waits for whoever shares a phone, and at a patient table for every person
    a race            waits at a patient table, until each person has entered or said that they will not
"""

from math import inf
from typing import NamedTuple

from dorehami.games.contract import AnyGame, RaceEntry, Timer
from dorehami.runner.deadlines import Deadlines
from dorehami.runner.timing import Seating, Timing

STRAGGLER_SECONDS = 60.0
"""Under a turn clock, an intermission lasts at most this long after the first person is ready."""


class Wait(NamedTuple):
    number: int
    """A late "ready" names it, and so does not count for the next one."""
    seats: tuple[int, ...]
    """Those who may say that they are ready, and have not."""
    is_public: bool
    """Whether a seat may know who else is awaited."""


class Waits:
    def __init__(self) -> None:
        self.wait: Wait | None = None
        self._timer: Timer | None = None
        self._number = 0
        self._began = 0.0
        self._ready: dict[int, float] = {}
        """By seat, when they said so."""
        self._entered: set[int] = set()

    def note_entry(self, seat: int) -> None:
        self._entered.add(seat)

    def say_ready(self, seat: int, number: int, time: float) -> None:
        if self.wait is not None and self.wait.number == number and seat in self.wait.seats:
            self._ready[seat] = time

    def follow(self, game: AnyGame, deadlines: Deadlines, seating: list[Seating], timing: Timing, time: float) -> None:
        """Hold the timer's deadline back while someone is awaited, and let it go afterwards."""
        timer = next((timer for timer in deadlines.timers if timer.race or timer.skippable), None)
        if timer != self._timer:
            self._timer, self._began, self._ready, self._entered = timer, time, {}, set()
            self._number += timer is not None
        self.wait = None
        if timer is None:
            return
        awaited = tuple([seat for seat in self._awaited(timer, game, seating, timing) if seat not in self._ready])
        if awaited:
            deadlines.hold(timer, self._limit(timer, deadlines, seating, timing))
            if timer.race or timer.intermission:
                self.wait = Wait(self._number, awaited, is_public=timer.intermission)
        else:
            people = [seat for seat, sitter in enumerate(seating) if sitter.is_person]
            all_are_ready = bool(people) and all(seat in self._ready for seat in people)
            deadlines.release(timer, time, early=timer.intermission and all_are_ready)

    def _limit(self, timer: Timer, deadlines: Deadlines, seating: list[Seating], timing: Timing) -> float:
        if timer.race and timing.patience is not None:
            return deadlines.race_began + timing.patience.race_seconds
        if timer.intermission and timing.turn_seconds:
            # Whoever cannot say so counts as ready from the start.
            cannot_say = [self._began for sitter in seating if sitter.is_person and not sitter.says_ready]
            return min([*self._ready.values(), *cannot_say], default=inf) + STRAGGLER_SECONDS
        return inf

    def _awaited(self, timer: Timer, game: AnyGame, seating: list[Seating], timing: Timing) -> list[int]:
        if timer.intermission:
            return [seat for seat, sitter in enumerate(seating) if sitter.is_person and sitter.says_ready]
        present = [seat for seat in timer.answered_by if seating[seat].duty is None]
        if not timer.race:
            slow = [seat for seat in present if timing.patience is not None or seating[seat].shares_a_phone]
            return [seat for seat in slow if seat in game.waiting_for()]
        if timing.patience is None:
            return []
        # With another person at the table, a race waits for those who cannot enter too, or it would show who can.
        is_alone = sum([sitter.is_person for sitter in seating]) == 1
        # An entry that could not be stored can be made again.
        return [seat for seat in present if _can_enter(game, seat) or not (is_alone or seat in self._entered)]


def _can_enter(game: AnyGame, seat: int) -> bool:
    return any(isinstance(move, RaceEntry) for move in game.legal_moves(seat))
