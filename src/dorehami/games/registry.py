"""The games, by name."""

import reprlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, SupportsIndex

import msgspec

from dorehami.games.contract import AnyGame, Move, RaceEntry, View, move_reader
from dorehami.games.errors import BadOptions
from dorehami.games.numbers import as_seed, builtin
from dorehami.games.optional_parts import OrderBook

GAMES = ("clue", "life", "moth")
"""Each is a package beside this module that names its class `GAME`."""


def game_class(name: str) -> type[AnyGame]:
    if name not in GAMES:
        raise BadOptions(f"There is no game called {reprlib.repr(name)}. The games are {', '.join(GAMES)}.")
    return _load(name)


@cache
def _load(name: str) -> type[AnyGame]:
    found: type[AnyGame] = import_module(f"dorehami.games.{name}").GAME
    return found


def move_classes(name: str) -> tuple[type[Move], ...]:
    return move_reader(game_class(name)).classes


@cache
def race_types(name: str) -> frozenset[str]:
    """The types of a game's moves that are race entries."""
    return frozenset(str(move.__struct_config__.tag) for move in move_classes(name) if issubclass(move, RaceEntry))


def has_optional_moves(name: str) -> bool:
    """Whether seats may act when they please, which makes it a game in real time."""
    return any(move.tempo == "aside" for move in move_classes(name))


@cache
def order_book(name: str) -> OrderBook | None:
    """A game has standing orders if its package has a module `orders` that names an `ORDER_BOOK`."""
    module = f"dorehami.games.{game_class(name).name}.orders"
    return import_module(module).ORDER_BOOK if find_spec(module) else None


def new_game(
    name: str, players: SupportsIndex | None = None, seed: SupportsIndex | None = None, **options: Any
) -> AnyGame:
    """Deal a game. The same seed gives the same deal, and no seed a secret one.

    By default it has three players, or as near to that as the game allows.

    >>> new_game("clue", players=3, seed=7, starter=0).waiting_for()
    [0]
    """
    rules = game_class(name)
    count = rules.players_for() if players is None else builtin(players)
    return rules(count, rules.read_options(count, options), as_seed(seed))


def sample_game(view: View | Mapping[str, Any], seed: SupportsIndex | None = None) -> AnyGame:
    """A whole game that agrees with a view, or its JSON form, made from the view alone."""
    if isinstance(view, View):
        return _sample(game_class(str(view.__struct_config__.tag)), view, seed)
    if not isinstance(view, Mapping) or "game" not in view:
        raise BadOptions(f"{reprlib.repr(view)} is not a view.")
    rules = game_class(view["game"])
    with suppress(msgspec.ValidationError):
        return _sample(rules, msgspec.convert(view, rules.view_type), seed)
    try:  # A search samples often, so NumPy's values are looked for only now.
        return _sample(rules, msgspec.convert(builtin(view), rules.view_type), seed)
    except msgspec.ValidationError as error:
        raise BadOptions(f"That is not a view of {rules.name}: {error}.") from None


def _sample(rules: type[AnyGame], view: View, seed: SupportsIndex | None) -> AnyGame:
    game = rules.sample(view, as_seed(seed))
    # The shuffles that made it are not its past. A record of them would replay as some other game.
    game.history.clear()
    return game
