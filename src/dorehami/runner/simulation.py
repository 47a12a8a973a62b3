"""A game among bots in simulated time. Nothing sleeps: the clock jumps to whatever falls due next."""

from collections.abc import Sequence
from typing import Any

from dorehami.bots.contract import Bot
from dorehami.bots.registry import new_bot
from dorehami.games.contract import AnyGame
from dorehami.runner.answers import Thought, ask
from dorehami.runner.bot_seat import BotQuery, BotSeat, Duty
from dorehami.runner.runner import Runner
from dorehami.runner.timing import Seating, Timing

LONGEST_MATCH = 8 * 3600.0
"""Some rules let a game go on for ever, as when nobody ever accuses."""
TURN_SECONDS = 120.0
"""The turn clock, for a game that names none."""
SHORTEST_PAUSE = 0.01
"""A bot that never paused would stop the clock."""


class Simulation:
    """It is its runner's `Thinker`: there is a bot for each seat, asked on the spot. A bot's fault is raised."""

    def __init__(self, game: AnyGame, bots: Sequence[Bot[Any]]) -> None:
        self.game = game
        self.seconds = 0.0
        self.moves = 0
        self._bots = bots
        self._runner = Runner(game, self)
        timing = Timing(turn_seconds=game.turn_seconds or TURN_SECONDS)
        self._runner.set_up([Seating(Duty.ON_THE_CLOCK)] * len(bots), timing, self.seconds)

    @property
    def is_over(self) -> bool:
        """The game has ended, or has outlasted `LONGEST_MATCH`."""
        return self.game.is_over or self.seconds >= LONGEST_MATCH

    def run_next(self) -> None:
        self.seconds = min(max(self.seconds, self._runner.next_due()), LONGEST_MATCH)
        if self.seconds < LONGEST_MATCH:
            step = self._runner.run_next(self.seconds)
            self.moves += step is not None and step.seat is not None

    def new_bot(self, seat: int, duty: Duty) -> Bot[Any]:
        if duty is Duty.THIS_TURN:
            return new_bot(self.game.name, "normal", seed=len(self.game.history))
        return self._bots[seat]

    def think(self, bot_seat: BotSeat, query: BotQuery) -> Thought | None:
        thought = ask(bot_seat.bot, query.view, query.legal_moves)
        return Thought(thought.move, max(thought.pause, SHORTEST_PAUSE))
