"""The bots that a learner plays against, as `gym_env` is given them."""

import reprlib
from collections.abc import Sequence
from inspect import signature
from typing import Any

from dorehami.bots.contract import LEVELS, Bot
from dorehami.bots.registry import new_bot
from dorehami.envs.policy import PolicyBot
from dorehami.games.errors import BadOptions
from dorehami.games.registry import game_class
from dorehami.runner.guest_bot import GuestBot, is_bot

_KINDS = f"An opponent is a level ({', '.join(LEVELS)}), a bot, or a class or function that makes a bot"


def checked_opponents(game: str, given: Sequence[Any] | None, players: int | None) -> list[Any]:
    """One for each seat but the learner's; or `BadOptions`."""
    rules = game_class(game)
    if players is not None:
        rules.read_options(players, {})
    if given is None:
        return ["normal"] * ((players or rules.players_for()) - 1)
    if isinstance(given, str) or not isinstance(given, Sequence):
        raise BadOptions(f"The opponents are a list, such as ['hard', 'normal'], not {reprlib.repr(given)}.")
    counts = [count - 1 for count in rules.player_counts if players in (None, count)]
    if len(given) not in counts:
        table = game if players is None else f"{game} for {players} players"
        raise BadOptions(f"The number of opponents in {table} is {' or '.join(map(str, counts))}, not {len(given)}.")
    for opponent in given:
        if not (opponent in LEVELS if isinstance(opponent, str) else is_bot(opponent) or _is_a_maker(opponent)):
            hint = " A policy becomes a bot through as_bot." if callable(opponent) else ""
            raise BadOptions(f"{_KINDS}, not {reprlib.repr(opponent)}.{hint}")
    return list(given)


def seated(game: str, opponent: Any, seed: int) -> Bot[Any]:
    """The opponent's bot for one game."""
    if isinstance(opponent, str):
        return new_bot(game, opponent, seed)
    bot = opponent if is_bot(opponent) else opponent(**_arguments(opponent, seed))
    if not is_bot(bot):
        raise BadOptions(f"{_KINDS}, and {reprlib.repr(opponent)} made {reprlib.repr(bot)}.")
    # A bot that is given as an object has played before, and an episode must follow from its seed alone.
    if isinstance(bot, PolicyBot):
        return bot.fresh()
    if bot is opponent and isinstance(bot, Bot) and hasattr(bot, "random"):
        bot.random.seed(seed)
    return GuestBot(game, getattr(bot, "name", type(bot).__name__), bot, seed)


def _arguments(maker: Any, seed: int) -> dict[str, int]:
    return {"seed": seed} if "seed" in signature(maker).parameters else {}


def _is_a_maker(thing: Any) -> bool:
    try:
        signature(thing).bind(**_arguments(thing, 0))
    except (TypeError, ValueError):
        return False
    return True
