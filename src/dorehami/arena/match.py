"""One game among bots, driven by the same runner as a live table.

Nothing sleeps: the clock jumps to whatever falls due next.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from dorehami.bots.contract import Bot
from dorehami.games.contract import AnyGame
from dorehami.runner.simulation import Simulation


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
    simulation = Simulation(game, bots)
    while not simulation.is_over:
        simulation.run_next()
    return Match(game, simulation.seconds, simulation.moves)
