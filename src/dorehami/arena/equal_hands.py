"""Takes speed out of a contest: a bot still decides what to do, but no longer how soon."""

from collections.abc import Sequence
from typing import Any

from dorehami.bots.contract import Bot
from dorehami.bots.registry import new_bot
from dorehami.games.contract import Move, RaceEntry
from dorehami.runner.answers import check_answer
from dorehami.runner.plans import as_listed


class EqualHands(Bot[Any]):
    """One bot's choices, with the timing of the game's `random` bot, which has a person's pace and no tactics.

    Every pause is replaced, not only a race's time. A quick bot would still gain by calling before a slip is over,
    by moving the magnifier more often, by leaving others less time between turns, or by being asked again sooner.
    """

    def __init__(self, game: str, bot: Bot[Any], seed: int) -> None:
        super().__init__(seed)
        self.name: str = getattr(bot, "name", type(bot).__name__)
        self._bot = bot
        self._hands = new_bot(game, "random", seed)

    def choose(self, view: Any, legal_moves: Sequence[Move]) -> Move | None:
        move = check_answer(self.name, self._bot.choose(view, list(legal_moves)), legal_moves)
        return self._hands.choose(view, [as_listed(move)]) if isinstance(move, RaceEntry) else move

    def pause(self, view: Any, move: Move | None) -> float:
        return self._hands.pause(view, move)
