"""The games in PettingZoo and OpenSpiel. Each adapter needs an extra, and loads it only when it is called."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from dorehami.games.registry import game_class

if TYPE_CHECKING:
    from dorehami.envs.openspiel import SpielGame
    from dorehami.envs.pettingzoo import TableEnv

__all__ = ["openspiel_game", "pettingzoo_env"]


def pettingzoo_env(game: str, players: int | None = None, render_mode: str | None = None, **options: Any) -> "TableEnv":
    """An AEC environment. The players and the options are those of `new_game`.

    >>> env = pettingzoo_env("clue", players=3, starter=1)
    >>> env.reset(seed=7)
    >>> env.agent_selection
    'player_1'
    """
    _require("pettingzoo", "PettingZoo", extra="pettingzoo")
    from dorehami.envs.pettingzoo import TableEnv

    return TableEnv(game, _players(game, players), options, render_mode)


def openspiel_game(game: str, players: int | None = None, **options: Any) -> "SpielGame":
    """A `pyspiel.Game`. The players and the options are those of `new_game`.

    >>> openspiel_game("clue", players=4).num_players()
    4
    """
    _require("pyspiel", "OpenSpiel", extra="openspiel")
    from dorehami.envs.openspiel import load

    return load(game, _players(game, players), options)


def _players(game: str, given: int | None) -> int:
    return game_class(game).players_for() if given is None else given


def _require(module: str, title: str, extra: str) -> None:
    try:
        import_module(module)
    except ModuleNotFoundError as error:
        advice = f"This needs {title}. Install it with: pip install 'dorehami[{extra}]'"
        raise ModuleNotFoundError(advice, name=error.name) from error
