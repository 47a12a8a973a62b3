"""How a table's bots think: on the spot if they are quick, else as a job. A fault in a bot never stops the game."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from dorehami.bots.contract import Bot, Level
from dorehami.bots.registry import new_bot
from dorehami.coaching.contract import Lesson
from dorehami.games.contract import Move
from dorehami.runner.answers import BotFault, Thought, ask
from dorehami.runner.bot_seat import BotQuery, BotSeat, Duty
from dorehami.runner.jobs import Think
from dorehami.runner.runner import Runner
from dorehami.runner.tracebacks import describe
from dorehami.table.play.jobs import Jobs

logger = logging.getLogger(__name__)

GUESSING_SECONDS = 1.0


class TableBots:
    """The `Thinker` of a table's runner."""

    def __init__(
        self,
        game: str,
        levels: list[Level],
        lesson: Lesson | None,
        jobs: Jobs,
        entropy: Random,
        must_hurry: Callable[[], bool],
    ) -> None:
        """`levels` are by seat. In a lesson, its partners play every seat but the learner's."""
        self._game = game
        self._levels = levels
        self._lesson = lesson
        self._jobs = jobs
        self._entropy = entropy
        self._must_hurry = must_hurry

    def new_bot(self, seat: int, duty: Duty) -> Bot[Any]:
        seed = self._entropy.getrandbits(64)
        return self._lesson.partner(seed) if self._lesson and seat else new_bot(self._game, self._levels[seat], seed)

    def think(self, bot_seat: BotSeat, query: BotQuery) -> Thought | None:
        bot = bot_seat.bot
        if bot.slow:
            self._jobs.add(self._as_job(bot_seat, query), partial(_hear, bot_seat, query, self._entropy))
            return None
        try:
            if self._levels[bot_seat.seat] == "hard" and self._must_hurry():
                return self._as_job(bot_seat, query).run(hurry=True)
            return ask(bot, query.view, query.legal_moves)
        except Exception as error:
            fault = {"cause": "its move is not legal"} if isinstance(error, BotFault) else describe(error)
            logger.error("bot_failed", extra={"fields": {"bot": type(bot).__name__, **fault}})
            return _guess(query.legal_moves, self._entropy)

    def _as_job(self, bot_seat: BotSeat, query: BotQuery) -> Think:
        level = self._levels[bot_seat.seat]
        return Think(self._game, level, self._entropy.getrandbits(64), query.view, query.legal_moves)


def _hear(
    bot_seat: BotSeat, query: BotQuery, entropy: Random, runner: Runner, thought: Thought | None, time: float
) -> None:
    runner.hear(bot_seat, thought or _guess(query.legal_moves, entropy), time)


def _guess(legal_moves: list[Move], entropy: Random) -> Thought:
    owed = [move for move in legal_moves if move.tempo == "turn"]
    return Thought(entropy.choice(owed) if owed else None, GUESSING_SECONDS)
