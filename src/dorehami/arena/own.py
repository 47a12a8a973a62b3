"""Bots of one's own: anything with `choose`, kept from harming the game."""

import reprlib
import sys
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from msgspec import Struct

from dorehami.arena.faults import fault_from_error, fault_from_hang
from dorehami.arena.loading import find_recipe
from dorehami.bots.contract import LEVELS, Bot
from dorehami.bots.registry import new_bot
from dorehami.games.registry import game_class
from dorehami.runner.answers import BotFault
from dorehami.runner.guest_bot import GuestBot, is_bot

T = TypeVar("T")
BotMaker = Callable[[int | None], Bot[Any]]
"""Makes a bot from a seed."""

TIME_LIMIT = 10.0


def bot_maker(game: str, name: str, time_limit: float = TIME_LIMIT) -> BotMaker:
    """How to make the bot of this name, a level or one's own; or `BadOptions`. It can be pickled."""
    game_class(game)
    if name in LEVELS:
        return partial(new_bot, game, name)
    maker = OwnMaker(game, name, time_limit)
    maker.load()
    return maker


class OwnMaker(Struct, frozen=True):
    game: str
    name: str
    time_limit: float

    def load(self) -> None:
        """Run the bot's module, unless this process has."""
        find_recipe(self.name)

    def __call__(self, seed: int | None) -> Bot[Any]:
        return OwnBot(self.game, self.name, self.time_limit, seed)


class OwnBot(GuestBot):
    """A guest that is made from its name, and whose errors and hangs become faults too."""

    def __init__(self, game: str, name: str, time_limit: float, seed: int | None = None) -> None:
        recipe = find_recipe(name)
        self.name, self._file, self._time_limit = name, recipe.file, time_limit
        bot = self._call(partial(recipe.make, seed=seed) if recipe.wants_seed else recipe.make)
        if not is_bot(bot):
            made = reprlib.repr(bot)
            raise BotFault(f"{name} returned {made}, which is not a bot with a method choose(view, legal_moves).")
        super().__init__(game, name, bot, seed)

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
