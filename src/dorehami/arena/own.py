"""Bots of one's own: anything with `choose`, kept from harming the game."""

import reprlib
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import cache, partial
from math import isfinite
from numbers import Real
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

import msgspec

from dorehami.arena.faults import fault_from_error, fault_from_hang
from dorehami.arena.loading import find_recipe
from dorehami.bots.contract import LEVELS, Bot
from dorehami.bots.registry import new_bot
from dorehami.games.contract import Move, RaceEntry
from dorehami.games.errors import IllegalMove
from dorehami.games.numbers import builtin_for_json
from dorehami.games.registry import game_class
from dorehami.runner.answers import BotFault, check_answer

T = TypeVar("T")
BotMaker = Callable[[int | None], Bot[Any]]
"""Makes a bot from a seed."""

TIME_LIMIT = 10.0
# A person's reaction time, for a race entry that names none.
REACTION_MS = (450, 900)


def bot_maker(game: str, name: str, time_limit: float = TIME_LIMIT) -> BotMaker:
    """How to make the bot of this name, a level or one's own; or `BadOptions`. It can be pickled."""
    game_class(game)
    if name in LEVELS:
        return partial(new_bot, game, name)
    find_recipe(name)
    return partial(OwnBot, game, name, time_limit)


class OwnBot(Bot[Any]):
    """Stands between someone's bot and the game: all that comes out is a legal move or a `BotFault`."""

    def __init__(self, game: str, name: str, time_limit: float, seed: int | None = None) -> None:
        super().__init__(seed)
        self.name = name
        self._rules = game_class(game)
        self._time_limit = time_limit
        recipe = find_recipe(name)
        self._file = recipe.file
        self._bot = self._call(partial(recipe.make, seed=seed) if recipe.wants_seed else recipe.make)
        if isinstance(self._bot, type) or not callable(getattr(self._bot, "choose", None)):
            made = reprlib.repr(self._bot)
            raise BotFault(f"{name} returned {made}, which is not a bot with a method choose(view, legal_moves).")

    def choose(self, view: Any, legal_moves: Sequence[Move]) -> Move | None:
        answer = self._call(partial(self._bot.choose, view, list(legal_moves)))
        if isinstance(answer, Move | Mapping):
            answer = self._read(answer)
        move = check_answer(self.name, answer, legal_moves)
        if isinstance(move, RaceEntry) and move.ms == 0:
            return move.timed(self.random.randint(*REACTION_MS))
        return move

    def pause(self, view: Any, move: Move | None) -> float:
        if not hasattr(self._bot, "pause"):
            return super().pause(view, move)
        seconds = self._call(partial(self._bot.pause, view, move))
        if not isinstance(seconds, Real) or not isfinite(seconds) or seconds < 0:
            raise BotFault(f"{self.name} returned {seconds!r} from pause, which is not a number of seconds.")
        return float(seconds)

    def _read(self, answer: object) -> Move:
        """Through its JSON form, as at a table, since making a move object checks none of its fields."""
        try:
            return self._rules.read_move(msgspec.to_builtins(answer, enc_hook=builtin_for_json))
        except (IllegalMove, TypeError) as error:
            raise BotFault(f"{self.name} chose an illegal move: {error}") from None

    def _call(self, work: Callable[[], T]) -> T:
        thinker = _thinker()
        outcome: Future[T] = Future()
        thinker.work.put((work, outcome))
        try:
            error = outcome.exception(self._time_limit)
        except TimeoutError:
            # A thread cannot be stopped, so the hung one is left behind.
            _thinker.cache_clear()
            hung = f"{self.name} hung: no answer after {self._time_limit:g} seconds"
            raise fault_from_hang(hung, sys._current_frames()[thinker.ident or 0], self._file) from None
        if error is not None:
            raise fault_from_error(f"{self.name} raised", error, self._file) from error
        return outcome.result()


class _Thinker(Thread):
    """Runs bots' code, so that the caller can stop waiting. An executor's thread would keep the process alive."""

    def __init__(self) -> None:
        super().__init__(name="own bot", daemon=True)
        self.work: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self.start()

    def run(self) -> None:
        while True:
            work, outcome = self.work.get()
            try:
                outcome.set_result(work())
            except BaseException as error:
                outcome.set_exception(error)


_thinker = cache(_Thinker)
