"""The bots, by game and level."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, SupportsIndex

from dorehami.bots.contract import LEVELS, Bot, Bots, RandomBot
from dorehami.games.errors import BadOptions
from dorehami.games.numbers import builtin
from dorehami.games.registry import game_class


@cache
def bots_for(game: str) -> Bots:
    """A bot for every level. Where the game names none, the level below plays, and below them all `RandomBot`."""
    package = f"dorehami.bots.{game_class(game).name}"
    named: Bots = import_module(package).BOTS if find_spec(package) else {}
    bot: type[Bot[Any]] = RandomBot
    bots = {}
    for level in LEVELS:
        bots[level] = bot = named.get(level, bot)
    return bots


def new_bot(game: str, level: str = "normal", seed: SupportsIndex | None = None) -> Bot[Any]:
    """A bot for one seat of a game. The same seed gives the same play."""
    if level not in LEVELS:
        raise BadOptions(f"There is no bot called {level!r}. The levels are {', '.join(LEVELS)}.")
    return bots_for(game)[level](builtin(seed))
