"""One game among bots, driven by the same runner as a live table.

Nothing sleeps: the clock jumps to whatever falls due next.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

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


class Match(Struct, frozen=True):
    game: AnyGame
    """It is over, unless it outlasted `LONGEST_MATCH`."""
    seconds: float
    moves: int


def play_match(game: AnyGame, bots: Sequence[Bot[Any]]) -> Match:
    """Play the game on to its end, with one bot for each seat; or raise `BotFault`.

    >>> import dorehami
    >>> bots = [dorehami.new_bot("clue", "normal", seed) for seed in range(3)]
    >>> play_match(dorehami.new_game("clue", players=3, seed=7), bots).game.is_over
    True
    """
    if len(bots) != game.players:
        raise ValueError(f"A game of {game.players} needs as many bots, not {len(bots)}.")
    runner, time, moves = Runner(game, _Entrants(game, bots)), 0.0, 0
    runner.set_up(
        [Seating(Duty.ON_THE_CLOCK)] * len(bots), Timing(turn_seconds=game.turn_seconds or TURN_SECONDS), time
    )
    while not game.is_over:
        time = max(time, runner.next_due())
        if time >= LONGEST_MATCH:
            return Match(game, LONGEST_MATCH, moves)
        step = runner.run_next(time)
        moves += step is not None and step.seat is not None
    return Match(game, time, moves)


class _Entrants:
    """The runner's `Thinker`: the bots that were entered, each asked on the spot. A bot's fault ends the match."""

    def __init__(self, game: AnyGame, bots: Sequence[Bot[Any]]) -> None:
        self._game = game
        self._bots = bots

    def new_bot(self, seat: int, duty: Duty) -> Bot[Any]:
        if duty is Duty.THIS_TURN:
            return new_bot(self._game.name, "normal", seed=len(self._game.history))
        return self._bots[seat]

    def think(self, bot_seat: BotSeat, query: BotQuery) -> Thought:
        thought = ask(bot_seat.bot, query.view, query.legal_moves)
        return Thought(thought.move, max(thought.pause, SHORTEST_PAUSE))
