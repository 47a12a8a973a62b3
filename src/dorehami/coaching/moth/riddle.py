"""Moth's watchers guess the winner."""

from dorehami.coaching.riddles import Riddle
from dorehami.games.moth.cards import HAND_SIZE
from dorehami.games.moth.view import MothView


def _progress(view: MothView) -> float:
    """A round ends when someone's hand is empty."""
    of_this_round = max(0.0, 1 - min(view.hand_sizes) / HAND_SIZE)
    return (view.round - 1 + of_this_round) / view.rounds


RIDDLE = Riddle(_progress)
