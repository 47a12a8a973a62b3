"""Three family card games: their rules, and bots that play them."""

from importlib import import_module
from types import ModuleType

from dorehami import games
from dorehami.bots.contract import Bot
from dorehami.bots.registry import new_bot
from dorehami.games.contract import Game
from dorehami.games.errors import BadDeck, BadOptions, BadRecord, IllegalMove
from dorehami.games.records import replay, to_json
from dorehami.games.registry import GAMES, new_game, sample_game

__all__ = [
    "GAMES",
    "BadDeck",
    "BadOptions",
    "BadRecord",
    "Bot",
    "Game",
    "IllegalMove",
    "games",
    "new_bot",
    "new_game",
    "replay",
    "sample_game",
    "to_json",
]


def __getattr__(name: str) -> ModuleType:
    """`dorehami.envs` and `dorehami.client` load when they are first named, so that the rules import quickly."""
    if name in ("envs", "client"):
        return import_module(f"dorehami.{name}")
    raise AttributeError(f"module 'dorehami' has no attribute {name!r}")
