"""What a game's package in `coaching` may hold: a `LESSON`, a `COACH` and a `DAILY`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from dorehami.bots.contract import Bot
from dorehami.games.contract import AnyGame
from dorehami.games.history import Record


@dataclass(frozen=True)
class Lesson:
    """A guided first game, on the real rules. The learner has seat 0."""

    deal: Callable[[], AnyGame]
    partner: Callable[[int | None], Bot[Any]]
    """Makes the bot for each other seat."""


@dataclass(frozen=True)
class Daily:
    """A puzzle for one, made from the date alone. A date's puzzle never changes."""

    puzzle_of: Callable[[date], object]
    puzzle_type: type
    """For the protocol's schema."""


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
