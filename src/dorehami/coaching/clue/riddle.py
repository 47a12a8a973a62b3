"""Clue's watchers guess the culprit."""

from dorehami.coaching.riddles import Riddle
from dorehami.games.clue.cards import cards_of
from dorehami.games.clue.view import ClueView


def _progress(view: ClueView) -> float:
    """A case takes about one question for each card."""
    return len(view.questions) / len(cards_of(view.kinds))


def _suspects(view: ClueView) -> list[str]:
    return [suspect for suspect in view.kinds[0] if suspect not in view.face_up]


def _culprit(view: ClueView) -> list[str]:
    return [view.crime.suspect] if view.crime else []


RIDDLE = Riddle(_progress, _suspects, _culprit)
