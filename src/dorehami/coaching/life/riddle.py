"""Life's watchers guess the winner."""

from dorehami.coaching.riddles import Riddle
from dorehami.games.life.view import LifeView


def _progress(view: LifeView) -> float:
    """The game ends when the goals or the draw pile run out."""
    goals_taken = sum(goal.taken_by is not None for goal in view.goals)
    cards_used = len(view.discards) + sum(map(len, view.stories))
    return max(goals_taken / max(1, len(view.goals)), cards_used / max(1, cards_used + view.draw_pile))


RIDDLE = Riddle(_progress)
