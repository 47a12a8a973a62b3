"""How hard each day of the Persian week is. A case's hardness is the fewest steps that solve it."""

from datetime import date
from typing import NamedTuple

from dorehami.games.clue.cards import ADVANCED, BASIC, Kinds


class Level(NamedTuple):
    steps: int
    questions: int
    players: int
    kinds: Kinds
    draws: int
    """How many questions each one is chosen from. More make longer reasoning likelier."""
    plain: bool = False
    """Its steps follow only the three simplest rules. Those of any other day need at least one more."""


WEEK = (
    Level(steps=4, questions=5, players=3, kinds=BASIC, draws=5, plain=True),
    Level(steps=5, questions=6, players=3, kinds=BASIC, draws=5, plain=True),
    Level(steps=6, questions=6, players=3, kinds=BASIC, draws=6),
    Level(steps=7, questions=6, players=4, kinds=BASIC, draws=8),
    Level(steps=8, questions=8, players=3, kinds=ADVANCED, draws=12),
    Level(steps=9, questions=8, players=4, kinds=ADVANCED, draws=16),
    Level(steps=10, questions=9, players=4, kinds=ADVANCED, draws=20),
)
"""From Saturday to Friday."""

_SATURDAY = 5


def level_of(day: date) -> Level:
    return WEEK[(day.weekday() - _SATURDAY) % len(WEEK)]
