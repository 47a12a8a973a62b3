"""What a bot may answer, and the error for one that does otherwise."""

import reprlib
from collections.abc import Sequence
from typing import Any

import msgspec

from dorehami.bots.contract import Bot
from dorehami.games.contract import Move, RaceEntry, View
from dorehami.games.numbers import builtin
from dorehami.runner.plans import as_listed


class BotFault(Exception):
    """A bot made an illegal move, raised an error or hung. The message names it."""


class Thought(msgspec.Struct, frozen=True):
    """A bot's answer: a move or None, and the seconds that it waits first."""

    move: Move | None
    pause: float


def ask(bot: Bot[Any], view: View, legal_moves: Sequence[Move]) -> Thought:
    """The bot's answer, or `BotFault` if it is not a legal one."""
    name = getattr(bot, "name", type(bot).__name__)
    move = check_answer(name, bot.choose(view, list(legal_moves)), legal_moves)
    return Thought(move, bot.pause(view, move))


def check_answer(name: str, answer: object, legal_moves: Sequence[Move]) -> Move | None:
    if answer is None:
        if any(move.tempo != "turn" for move in legal_moves):
            return None
        raise BotFault(f"{name} returned None when it owed a move.")
    if not isinstance(answer, Move):
        raise BotFault(f"{name} returned {reprlib.repr(answer)}, which is not a move.")
    if isinstance(answer, RaceEntry) and type(answer.ms) is not int:
        answer = answer.timed(builtin(answer.ms))
    has_a_bad_time = isinstance(answer, RaceEntry) and type(answer.ms) is not int
    if has_a_bad_time or as_listed(answer) not in legal_moves:
        raise BotFault(f"{name} chose an illegal move: {msgspec.json.encode(answer, enc_hook=repr).decode()}.")
    return answer
