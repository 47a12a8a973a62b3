"""One game among bots, in game time.

Nothing sleeps: the clock jumps to whatever falls due next, which is a bot's plan (see `plans`), a timer of the rules,
or the turn clock of a seat that lets an owed move wait.
"""

from collections.abc import Sequence
from functools import partial
from math import inf
from typing import Any

from msgspec import Struct

from dorehami.bots.contract import Bot
from dorehami.bots.registry import new_bot
from dorehami.games.contract import AnyGame, Event, Move, Timer
from dorehami.runner.answers import check_answer
from dorehami.runner.plans import Plan, displaces, make_plan, still_stands

# Some rules let a game go on for ever, as when nobody ever accuses.
LONGEST_MATCH = 8 * 3600.0
# The turn clock, for a game that names none.
PATIENCE = 120.0
# A bot that never paused would stop the clock.
SHORTEST_PAUSE = 0.01


class Match(Struct, frozen=True):
    game: AnyGame
    """It is over, unless it outlasted `LONGEST_MATCH`."""
    seconds: float
    moves: int


def play_match(game: AnyGame, bots: Sequence[Bot[Any]]) -> Match:
    """Play the game on to its end, with one bot for each seat; or raise `BotFault`.

    >>> import dorehami
    >>> bots = [dorehami.new_bot("clue", "normal", seed) for seed in range(3)]
    >>> play_match(dorehami.new_game("clue", players=3, seed=7), bots).game.is_over
    True
    """
    if len(bots) != game.players:
        raise ValueError(f"A game of {game.players} needs as many bots, not {len(bots)}.")
    return _Sitting(game, bots).play()


class _Sitting:
    def __init__(self, game: AnyGame, bots: Sequence[Bot[Any]]) -> None:
        self.game = game
        self.bots = bots
        self.now = 0.0
        self.moves = 0
        self.plans: list[Plan | None] = [None] * game.players
        self.timers: dict[Timer, float] = {}
        self.turn_clocks: dict[int, float] = {}

    def play(self) -> Match:
        events: list[Event] | None = []
        while self.game.result is None and self.now < LONGEST_MATCH:
            if events is not None:
                self._take_in(events)
            events = self._advance()
        return Match(self.game, self.now, self.moves)

    def _take_in(self, events: list[Event]) -> None:
        """Bring the clocks and the plans up to date with a step of the game."""
        game, now = self.game, self.now
        self.timers = {timer: self.timers.get(timer, now + timer.seconds) for timer in game.timers()}
        limit = now + (game.turn_seconds or PATIENCE)
        self.turn_clocks = {seat: self.turn_clocks.get(seat, limit) for seat in game.waiting_for()}
        for seat, plan in enumerate(self.plans):
            legal_moves = game.legal_moves(seat)
            if not legal_moves:
                self.plans[seat] = None
            elif plan is None or not still_stands(plan, partial(game.prompt, seat), legal_moves):
                self._ask(seat, legal_moves, None)
            elif any(event.reaches(seat) for event in events) and _could_displace(legal_moves, plan):
                self._ask(seat, legal_moves, plan)

    def _ask(self, seat: int, legal_moves: list[Move], standing: Plan | None) -> None:
        bot, view = self.bots[seat], self.game.view(seat)
        move = check_answer(type(bot).__name__, bot.choose(view, legal_moves), legal_moves)
        if displaces(move, standing):
            due = self.now + max(bot.pause(view, move), SHORTEST_PAUSE)
            for timer, closes in self.timers.items():
                # As at a table, a bot answers well within a fixed wait, however short the host has made it.
                if timer.skippable and seat in timer.answered_by and move is not None:
                    due = min(due, (self.now + closes) / 2)
            self.plans[seat] = make_plan(self.game, seat, move, due)

    def _advance(self) -> list[Event] | None:
        """Do the next thing that falls due. None means that the game is as it was."""
        dues = [inf if plan is None else plan.due for plan in self.plans]
        planned = min(dues)
        self.now = min(planned, *self.timers.values(), *self.turn_clocks.values(), LONGEST_MATCH)
        if self.now == planned:
            return self._carry_out(dues.index(planned))
        for timer, due in self.timers.items():
            if due == self.now:
                return self.game.expire(timer)
        for seat, due in self.turn_clocks.items():
            if due == self.now:
                return self._stand_in(seat)
        return None

    def _carry_out(self, seat: int) -> list[Event] | None:
        plan, self.plans[seat] = self.plans[seat], None
        if plan is not None and plan.move is not None:
            return self._play(seat, plan.move)
        self._ask(seat, self.game.legal_moves(seat), None)
        return None

    def _stand_in(self, seat: int) -> list[Event] | None:
        game = self.game
        move = game.passive_move(seat)
        if move is None and (owed := [move for move in game.legal_moves(seat) if move.tempo == "turn"]):
            move = new_bot(game.name, "normal", seed=self.moves).choose(game.view(seat), owed)
        del self.turn_clocks[seat]
        return None if move is None else self._play(seat, move)

    def _play(self, seat: int, move: Move) -> list[Event]:
        self.moves += 1
        if move.tempo == "turn":
            self.turn_clocks.pop(seat, None)
        return self.game.play(seat, move)


def _could_displace(legal_moves: list[Move], plan: Plan) -> bool:
    """Asking is dear, and pointless when every answer would be dropped."""
    return any(displaces(move, plan) for move in legal_moves)
