"""Bots of one's own: any class with `choose`, named as `mybot.py:MyBot`."""

import inspect
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import cache, partial
from importlib.util import module_from_spec, spec_from_file_location
from math import isfinite
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from types import ModuleType
from typing import Any, TypeVar

import msgspec

from dorehami.bots.contract import LEVELS, Bot
from dorehami.bots.registry import new_bot
from dorehami.games.contract import Move, RaceEntry
from dorehami.games.errors import BadOptions, IllegalMove
from dorehami.games.registry import game_class
from dorehami.runner.answers import BotFault, check_answer

T = TypeVar("T")
BotMaker = Callable[[int | None], Bot[Any]]
"""Makes a bot from a seed."""

TIME_LIMIT = 10.0
# A person's reaction time, for a race entry that names none.
REACTION_MS = (450, 900)


def bot_maker(game: str, name: str, time_limit: float = TIME_LIMIT) -> BotMaker:
    """How to make the bot of this name, which is a level or `FILE.py:CLASS`; or `BadOptions`. It can be pickled."""
    game_class(game)
    if name in LEVELS:
        return partial(new_bot, game, name)
    find_class(name)
    return partial(OwnBot, game, name, time_limit)


def find_class(name: str) -> type[Any]:
    file, _, class_name = name.rpartition(":")
    if not file.endswith(".py"):
        raise BadOptions(
            f"There is no bot called {name!r}. The levels are {', '.join(LEVELS)}; name your own as mybot.py:MyBot."
        )
    if not Path(file).is_file():
        raise BadOptions(f"There is no file {file}.")
    try:
        found = getattr(_load(Path(file).resolve()), class_name, None)
    except (Exception, SystemExit) as error:
        raise BotFault(f"{name} could not be loaded: {_describe(error, name)}.") from error
    if not isinstance(found, type) or not callable(getattr(found, "choose", None)):
        raise BadOptions(f"{file} has no class {class_name!r} with a method choose(view, legal_moves).")
    return found


class OwnBot(Bot[Any]):
    """Stands between someone's class and the game: all that comes out is a legal move or a `BotFault`."""

    def __init__(self, game: str, name: str, time_limit: float, seed: int | None = None) -> None:
        super().__init__(seed)
        self.name = name
        self._rules = game_class(game)
        self._time_limit = time_limit
        own_class = find_class(name)
        arguments = {"seed": seed} if "seed" in inspect.signature(own_class).parameters else {}
        self._bot = self._call(lambda: own_class(**arguments))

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
        if not isinstance(seconds, int | float) or not isfinite(seconds) or seconds < 0:
            raise BotFault(f"{self.name} returned {seconds!r} from pause, which is not a number of seconds.")
        return seconds

    def _read(self, answer: object) -> Move:
        """Through its JSON form, as at a table, since making a move object checks none of its fields."""
        try:
            return self._rules.read_move(msgspec.to_builtins(answer))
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
            place = _place(traceback.extract_stack(sys._current_frames()[thinker.ident or 0]), self.name)
            raise BotFault(f"{self.name} hung: no answer after {self._time_limit:g} seconds{place}.") from None
        if error is not None:
            raise BotFault(f"{self.name} raised {_describe(error, self.name)}.") from error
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


@cache
def _load(path: Path) -> ModuleType:
    # The file may import its neighbours. Its own name is kept apart, so that a `random.py` displaces nothing.
    sys.path.append(str(path.parent))
    spec = spec_from_file_location(f"own_bot_{len(sys.modules)}_{path.stem}", path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _describe(error: BaseException, name: str) -> str:
    what = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    return what + _place(traceback.extract_tb(error.__traceback__), name)


def _place(stack: traceback.StackSummary, name: str) -> str:
    """The innermost line of the stack that is in the bot's own file."""
    file = Path(name.rpartition(":")[0])
    lines = [frame.lineno for frame in stack if frame.filename == str(file.resolve())]
    return f" (line {lines[-1]} of {file.name})" if lines else ""
