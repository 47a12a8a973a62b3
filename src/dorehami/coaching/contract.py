"""What a game's package in `coaching` may hold: a `LESSON`, a `COACH`, `HINTS`, a `DAILY` and a `CHRONICLE`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, Protocol

from dorehami.bots.contract import Bot
from dorehami.games.contract import AnyGame, Move
from dorehami.games.history import Record


@dataclass(frozen=True)
class Lesson:
    """A guided first game, on the real rules. The learner has seat 0."""

    deal: Callable[[], AnyGame]
    partner: Callable[[int | None], Bot[Any]]
    """Makes the bot for each other seat."""


@dataclass(frozen=True)
class Hints:
    """For a game whose hints say why."""

    reason_for: Callable[[Any, Move], object]
    """From a view and the move that is hinted. It is data for the client; its `str` is a sentence for a terminal."""
    reason_type: type
    """For the protocol's schema."""


@dataclass(frozen=True)
class Daily:
    """A puzzle for one, made from the date alone. A date's puzzle never changes."""

    puzzle_of: Callable[[date], object]
    puzzle_type: type
    """For the protocol's schema."""


@dataclass(frozen=True)
class Feat:
    """Something in which a family keeps a record."""

    best: Literal["most", "fewest"]
    measure: Callable[[Any, int], int | None]
    """From a finished game and a seat. None where the seat did no such thing."""


@dataclass(frozen=True)
class Album:
    """For a game that leaves each player something to keep."""

    card_of: Callable[[Any, int], object]
    """From a finished game and a seat: enough to show it in a list."""
    card_type: type
    """For the protocol's schema."""


@dataclass(frozen=True)
class Chronicle:
    """What a family remembers of a game, beyond who won it."""

    best_score: Literal["most", "fewest"] | None
    """This ranks those who did not win. With None they are level, and no scores are shown."""
    feats: Mapping[str, Feat]
    album: Album | None = None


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
