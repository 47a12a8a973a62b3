"""What the suite runs on: every game, at every player count, with each of its main options.

A game takes part through `tests/games/GAME/referee.py`, which looks at the true state and says, from the rules and not
from the game's views:

- `OPTIONS`: the sets of options to try; or a dict of them by player count.
- `deck(game)` and `cards(game)`: the cards that there should be, and those found in all the places where one can lie.
- `in_sight(game, seat)`: all that the seat can see on the table now.
- `overheard(before, step, after, seat)`: what it perceives of a step, or None if it may not know that there was one.
"""

from dataclasses import dataclass
from importlib import import_module

from dorehami import GAMES
from dorehami.games.registry import game_class
from tests.games.registered import WITH_ENCODING


@dataclass(frozen=True, eq=False)
class Case:
    rules: type
    players: int
    options: dict

    @property
    def referee(self):
        return import_module(f"tests.games.{self.rules.name}.referee")

    def deal(self, seed=None, chance=None):
        return self.rules(self.players, self.rules.read_options(self.players, self.options), seed, chance)

    def __str__(self):
        return "-".join([self.rules.name, str(self.players), *self.options])


def _options(name, players):
    options = import_module(f"tests.games.{name}.referee").OPTIONS
    return options[players] if isinstance(options, dict) else options


CASES = [
    Case(game_class(name), players, options)
    for name in GAMES
    for players in game_class(name).player_counts
    for options in _options(name, players)
]
PLAIN_CASES = [case for case in CASES if not case.options]
ENCODED_CASES = [case for case in CASES if case.rules.name in WITH_ENCODING]
PLAIN_ENCODED_CASES = [case for case in ENCODED_CASES if not case.options]
