"""A game as one decision after another, which is all that PettingZoo and OpenSpiel know.

Where every move is owed, the first seat that owes one decides, and a timer runs out when nobody does.

Where there are optional moves, asking only those who have one would tell the others who they are. So the decision goes
round the table in laps, to every seat whatever it holds, and waiting is one more action. A lap stands for a second: a
timer runs out after as many whole laps as it has seconds, and a race entry's time is the laps that its seat let go by.
Who is asked, and when, follows from the count of decisions alone. A seat that lets an owed move wait for the whole turn
clock is offered only that, so play goes on whatever the agents do.
"""

from collections.abc import Mapping
from math import ceil, inf
from typing import Any, Self

from dorehami.games.contract import AnyGame, Event, Move, RaceEntry, Timer
from dorehami.games.errors import BadOptions, IllegalMove
from dorehami.games.optional_parts import Encoding
from dorehami.games.registry import has_optional_moves

# The turn clock in laps, for a game that names none.
PATIENCE = 15
# Where the rules set no bound, a game is cut short after this many decisions.
MOST_DECISIONS = 10_000
MOST_DECISIONS_IN_LAPS = 200_000


class Decisions:
    """The game and its next decision. `start` picks the subclass."""

    def __init__(self, game: AnyGame, encoding: Encoding) -> None:
        self.game = game
        self.encoding = encoding
        self.limit = encoding.longest_game or MOST_DECISIONS
        self.count = 0
        self.seat = 0
        self.is_over = game.is_over
        self._view: Any = None
        self._choices: Mapping[int, Move | None] | None = None

    def view(self, seat: int | None) -> Any:
        if seat != self.seat:
            return self.game.view(seat)
        if self._view is None:
            self._view = self.game.view(seat)
        return self._view

    def choices(self) -> Mapping[int, Move | None]:
        """What the deciding seat may do, by action number. None is to wait."""
        if self._choices is None:
            self._choices = {} if self.is_over else self._offer()
        return self._choices

    def decide(self, action: int) -> list[Event]:
        """Take the action, and go on to the next decision; or raise `IllegalMove` and change nothing."""
        try:
            move = self.choices()[action]
        except (KeyError, TypeError):
            raise IllegalMove("illegal_action", f"Action {action} is not legal for seat {self.seat} now.") from None
        self._view = self._choices = None
        events = self._take(move)
        self.is_over = self.game.result is not None or self.count >= self.limit
        return events

    def rewards(self) -> list[float]:
        return rewards(self.game)

    def sampled(self, seat: int, seed: int) -> Self:
        """The same decision in a game made from what the seat knows."""
        twin = type(self)(self.game.sample(self.view(seat), seed), self.encoding)
        twin.count, twin.limit, twin.seat, twin.is_over = self.count, self.limit, self.seat, self.is_over
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, game=self.game.copy())
        return twin

    def _offer(self) -> Mapping[int, Move | None]:
        return self.encoding.actions(self.view(self.seat), self.game.legal_moves(self.seat))

    def _take(self, move: Move | None) -> list[Event]:
        raise NotImplementedError


class WhenOwed(Decisions):
    def __init__(self, game: AnyGame, encoding: Encoding) -> None:
        super().__init__(game, encoding)
        self._find_debtor([])

    def _take(self, move: Move | None) -> list[Event]:
        assert move is not None
        self.count += 1
        return self._find_debtor(self.game.play(self.seat, move))

    def _find_debtor(self, events: list[Event]) -> list[Event]:
        game = self.game
        while game.result is None:
            if waiting := game.waiting_for():
                self.seat = waiting[0]
                break
            events = events + game.expire(game.timers()[0])
        return events


class InLaps(Decisions):
    def __init__(self, game: AnyGame, encoding: Encoding) -> None:
        super().__init__(game, encoding)
        self.wait = encoding.action_count
        self.limit = MOST_DECISIONS_IN_LAPS
        self._patience = game.turn_seconds or PATIENCE
        # These are replaced, never changed, so that copies can share them.
        self._laps_owed = (0,) * game.players
        self._dues: dict[Timer, int] = {}
        self._next_due = inf
        self._read_timers()

    def sampled(self, seat: int, seed: int) -> Self:
        """Timers start afresh, since the seat may not know when they began."""
        twin = super().sampled(seat, seed)
        twin._laps_owed = tuple(laps if other == seat else 0 for other, laps in enumerate(self._laps_owed))
        twin._dues, twin._next_due = {}, inf
        twin._read_timers()
        return twin

    def _offer(self) -> Mapping[int, Move | None]:
        legal_moves = self.game.legal_moves(self.seat)
        if self._laps_owed[self.seat] >= self._patience and (owed := [m for m in legal_moves if m.tempo == "turn"]):
            return self.encoding.actions(self.view(self.seat), owed)
        return {**self.encoding.actions(self.view(self.seat), legal_moves), self.wait: None}

    def _take(self, move: Move | None) -> list[Event]:
        game, seat = self.game, self.seat
        dawdles = (move is None or move.tempo != "turn") and seat in game.waiting_for()
        if dawdles or self._laps_owed[seat]:
            laps = [*self._laps_owed]
            laps[seat] = laps[seat] + 1 if dawdles else 0
            self._laps_owed = tuple(laps)
        events = [] if move is None else game.play(seat, self._timed(move) if isinstance(move, RaceEntry) else move)
        self.count += 1
        self.seat = self.count % game.players
        if move is not None:
            self._read_timers()
        while self._next_due <= self.count and game.result is None:
            events = events + game.expire(min(self._dues, key=self._dues.__getitem__))
            self._read_timers()
        return events

    def _read_timers(self) -> None:
        running, dues = self.game.timers(), self._dues
        if running != [*dues]:
            self._dues = {timer: dues.get(timer) or self.count + self._length(timer) for timer in running}
            self._next_due = min(self._dues.values()) if running else inf

    def _length(self, timer: Timer) -> int:
        return ceil(timer.seconds) * self.game.players

    def _timed(self, entry: RaceEntry) -> Move:
        for timer, due in self._dues.items():
            if timer.race:
                laps = (self.count - (due - self._length(timer))) // self.game.players
                return entry.timed(1000 * laps)
        return entry


def rewards(game: AnyGame) -> list[float]:
    """The winners share 1."""
    winners = () if game.result is None else game.result.winners
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]


def encoding_of(game: AnyGame) -> Encoding:
    encoding = game.encoding()
    if encoding is None:
        raise BadOptions(f"{game.name} cannot be an environment: it has no encoding of its moves and views as numbers.")
    return encoding


def start(game: AnyGame, encoding: Encoding, cap: int = 0) -> Decisions:
    """A `cap` is the most decisions that the game may take, unless its rules allow fewer."""
    decisions = (InLaps if has_optional_moves(game.name) else WhenOwed)(game, encoding)
    if cap:
        decisions.limit = min(cap, encoding.longest_game or cap)
    return decisions
