"""The bots, by game and level."""

from functools import cache
from importlib import import_module
from typing import Any

from dorehami.bots.contract import LEVELS, Bot, Bots
from dorehami.games.errors import BadOptions
from dorehami.games.registry import game_class


@cache
def bots_for(game: str) -> Bots:
    found: Bots = import_module(f"dorehami.bots.{game_class(game).name}").BOTS
    return found


def new_bot(game: str, level: str = "normal", seed: int | None = None) -> Bot[Any]:
    """A bot for one seat of a game. The same seed gives the same play."""
    if level not in LEVELS:
        raise BadOptions(f"There is no bot called {level!r}. The levels are {', '.join(LEVELS)}.")
    return bots_for(game)[level](seed)
