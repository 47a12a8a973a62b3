"""What the shared tests ask about the games in the registry, so that they assume nothing of a new one."""

from itertools import islice

from dorehami import GAMES, new_game
from dorehami.coaching.registry import lesson_for
from dorehami.games.registry import game_class
from tests.games.conformance.walks import walk

WITH_ENCODING = [name for name in GAMES if new_game(name).encoding()]
WITH_LESSON = [name for name in GAMES if lesson_for(name)]


def _lasts(name, steps=20):
    """Whether one of a few random games has so many steps."""
    return any(len([*islice(walk(new_game(name, seed=seed), seed), steps)]) == steps for seed in range(10))


LONG_GAMES = [name for name in GAMES if _lasts(name)]
"""For the tests that stop a game in the middle, which a game of a few moves would outrun."""


def usual_players(name):
    """How many play when nobody says: three, if the game allows."""
    return game_class(name).players_for()
