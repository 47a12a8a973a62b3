"""What a bot is, and the levels at which each game has one."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, SupportsIndex, get_args

from dorehami.games.contract import Move, RaceEntry, ViewT
from dorehami.games.numbers import builtin

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""From the weakest to the strongest."""


class Bot(ABC, Generic[ViewT]):
    """A player that sees its own view, and never the game."""

    slow: ClassVar[bool] = False
    """It may think for a millisecond or more, so a server makes it anew in a worker process for each move."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self.random = random.Random(builtin(seed))

    @abstractmethod
    def choose(self, view: ViewT, legal_moves: Sequence[Move]) -> Move | None:
        """One of the moves, a race entry with its `ms` filled in; or None to leave optional moves be.

        The answer may be dropped, and the bot asked again about the same view.
        """

    def pause(self, view: ViewT, move: Move | None) -> float:
        """The seconds that a person would take to make the move; for None, to look at the table again."""
        return move.ms / 1000 if isinstance(move, RaceEntry) else self.random.uniform(0.9, 1.8)


class RandomBot(Bot[Any]):
    def choose(self, view: Any, legal_moves: Sequence[Move]) -> Move | None:
        return self.random.choice(legal_moves) if legal_moves else None


Bots = Mapping[Level, type[Bot[Any]]]
"""A game's package in `bots` names one of these `BOTS`. It may leave out any level: see `bots_for`."""
