"""What a game's watchers may guess, and what a guess is worth. All of it is worked out from the public view.

A game that has no `RIDDLE` gets the default one: its watchers guess the winner, for one point.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dorehami.games.contract import View

HIGHEST_STAKE = 3


def _seats(view: View) -> list[str]:
    return [str(seat) for seat in range(view.players)]


def _winners(view: View) -> list[str]:
    return [str(seat) for seat in view.result.winners] if view.result else []


class Riddle(NamedTuple):
    progress: Callable[[Any], float] = lambda view: 1.0
    """Roughly how far along the game is: 0 at the deal, and 1 or more near the end."""
    answers: Callable[[Any], Sequence[str]] = _seats
    """What can be guessed."""
    solutions: Callable[[Any], Sequence[str]] = _winners
    """The right answers, once the game is over."""

    def stake(self, view: View) -> int:
        """What a guess made now would earn: 3 in the first third of the game, then 2, then 1."""
        return max(1, HIGHEST_STAKE - int(self.progress(view) * HIGHEST_STAKE))
