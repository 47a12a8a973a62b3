"""The rules: one contract, records, and a package for each game."""

from importlib import import_module
from types import ModuleType

from dorehami.games.registry import GAMES


def __getattr__(name: str) -> ModuleType:
    """A game's package loads when it is first named."""
    if name in GAMES:
        return import_module(f"dorehami.games.{name}")
    raise AttributeError(f"module 'dorehami.games' has no attribute {name!r}")
