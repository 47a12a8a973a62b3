"""What a bot is, and what each game's package of bots holds."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol

from dorehami.games.contract import AnyGame, Move, ViewT
from dorehami.games.history import Record

LEVELS = ("random", "easy", "normal", "hard")


class Bot(ABC, Generic[ViewT]):
    """A player that sees its own view, and never the game."""

    slow: ClassVar[bool] = False
    """It may think for a millisecond or more, so a server makes it anew in a worker process for each move."""

    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)

    @abstractmethod
    def choose(self, view: ViewT, legal_moves: Sequence[Move]) -> Move | None:
        """One of the moves, a race entry with its `ms` filled in; or None to leave optional moves be.

        The answer may be dropped, and the bot asked again about the same view.
        """

    def pause(self, view: ViewT, move: Move | None) -> float:
        """The seconds that a person would take to make the move; for None, to look at the table again."""
        ms: int | None = getattr(move, "ms", None)
        return self.random.uniform(0.9, 1.8) if ms is None else ms / 1000


class RandomBot(Bot[Any]):
    def choose(self, view: Any, legal_moves: Sequence[Move]) -> Move | None:
        return self.random.choice(legal_moves) if legal_moves else None


@dataclass(frozen=True)
class Lesson:
    """A guided first game, on the real rules. The learner has seat 0."""

    deal: Callable[[], AnyGame]
    partner: Callable[[int | None], Bot[Any]]
    """Makes the bot for each other seat."""


class Coach(Protocol):
    """Explains a game. What it returns is data, which the client puts into words."""

    answer_types: Sequence[Any]
    """The types that it takes and returns, for the protocol's schema."""

    def review(self, record: Record) -> object:
        """The turning points of a finished game."""

    def advise(self, view: Any) -> object | None:
        """What follows from a view in play, or None where the game has no such advice."""

    def assist(self, notes: object) -> object | None:
        """The same, from JSON notes of a game with real cards. Notes that are malformed raise `ValueError`."""


@dataclass(frozen=True)
class Kit:
    """A game's package in `bots` names one of these `KIT`."""

    levels: Mapping[str, type[Bot[Any]]]
    lesson: Lesson
    coach: Coach
