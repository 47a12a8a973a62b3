"""The games for learning agents. Each adapter needs an extra, and loads it only when it is called."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from dorehami.games.numbers import builtin
from dorehami.games.registry import game_class

if TYPE_CHECKING:
    from dorehami.envs.gymnasium import SeatEnv
    from dorehami.envs.openspiel import SpielGame
    from dorehami.envs.pettingzoo import TableEnv
    from dorehami.envs.policy import Policy, PolicyBot

__all__ = ["as_bot", "gym_env", "openspiel_game", "pettingzoo_env"]


def gym_env(
    game: str,
    opponents: Sequence[Any] | None = None,
    *,
    players: int | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> "SeatEnv":
    """A Gymnasium environment: seat 0 against bots, which sit leftward of it. The options are those of `new_game`.

    An opponent is a level, a bot, or a class or function that makes one. By default they are all `normal`.

    >>> env = gym_env("clue", opponents=["easy", "normal"], starter=0)
    >>> observation, info = env.reset(seed=7)
    >>> int(env.action_masks().sum())
    67
    """
    _require("gymnasium", "Gymnasium", extra="gymnasium")
    from dorehami.envs.gymnasium import SeatEnv

    return SeatEnv(game, opponents, players, render_mode, **options)


def as_bot(policy: "Policy", *, encoding_id: str | None = None) -> "PolicyBot":
    """A bot that plays by `policy(observation, action_mask) -> action`, seeing and acting as in `gym_env`.

    Given the `encoding_id` of the environment that it was trained in, it refuses a game that is encoded otherwise.

    >>> import dorehami
    >>> game = dorehami.new_game("clue", seed=7, starter=0)
    >>> as_bot(lambda observation, action_mask: action_mask.argmax()).choose(game.view(0), game.legal_moves(0))
    Ask(cards=('scarlet', 'mustard'))
    """
    _require("numpy", "NumPy", extra="gymnasium")
    from dorehami.envs.policy import PolicyBot

    return PolicyBot(policy, encoding_id)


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


def openspiel_game(game: str, players: int | None = None, *, max_game_length: int = 0, **options: Any) -> "SpielGame":
    """A `pyspiel.Game`. The players and the options are those of `new_game`.

    With a `max_game_length`, a game ends with no winner after that many decisions.

    >>> openspiel_game("clue", players=4).num_players()
    4
    """
    _require("pyspiel", "OpenSpiel", extra="openspiel")
    from dorehami.envs.openspiel import SpielGame
    from dorehami.envs.spiel_parameters import SetUp

    return SpielGame(game, SetUp(game, _players(game, players), builtin(max_game_length), options).parameters())


def _players(game: str, given: int | None) -> int:
    players: int = game_class(game).players_for() if given is None else builtin(given)
    return players


def _require(module: str, title: str, extra: str) -> None:
    try:
        import_module(module)
    except ModuleNotFoundError as error:
        advice = f"This needs {title}. Install it with: pip install 'dorehami[{extra}]'"
        raise ModuleNotFoundError(advice, name=error.name) from error
