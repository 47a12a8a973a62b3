"""One game of a learner against bots: a simulation that stops whenever the learner is asked."""

from collections.abc import Sequence
from typing import Any

from dorehami.bots.contract import Bot, RandomBot
from dorehami.envs.policy import Agent, pause_before, timed
from dorehami.games.contract import AnyGame, Move
from dorehami.runner.answers import Thought
from dorehami.runner.bot_seat import BotQuery, BotSeat
from dorehami.runner.simulation import Simulation

LEARNER = 0


class Episode(Simulation):
    def __init__(self, game: AnyGame, agent: Agent, opponents: Sequence[Bot[Any]]) -> None:
        self.agent = agent
        self.choices: dict[int, Move | None] = {}
        """What the learner may do now, by action number. It is empty only once the episode is over."""
        self._asked: BotSeat | None = None
        self._placeholder = RandomBot()
        """It marks the learner's seat, and is never asked. A stand-in for that seat is another bot."""
        super().__init__(game, [self._placeholder, *opponents])
        self._run_until_asked()

    def decide(self, action: int) -> None:
        """Take one of the `choices`, and play on to the learner's next decision."""
        move, asked = timed(self.choices[action]), self._asked
        assert asked is not None
        self.choices = {}
        self._runner.hear(asked, Thought(move, pause_before(move)), self.seconds)
        self._run_until_asked()

    def forfeit(self) -> None:
        self.choices = {}

    def think(self, bot_seat: BotSeat, query: BotQuery) -> Thought | None:
        if bot_seat.bot is not self._placeholder:
            return super().think(bot_seat, query)
        self._asked, self.choices = bot_seat, self.agent.offer(query.view, query.legal_moves)
        return None

    def _run_until_asked(self) -> None:
        while not self.choices and not self.is_over:
            self.run_next()
