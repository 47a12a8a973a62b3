"""Each game's lesson, coach, hints, puzzle of the day, chronicle and riddle. A game may lack any of them."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from dorehami.coaching.contract import Chronicle, Coach, Daily, Hints, Lesson
from dorehami.coaching.riddles import Riddle
from dorehami.games.registry import game_class


def lesson_for(game: str) -> Lesson | None:
    found: Lesson | None = _named(game, "LESSON")
    return found


def coach_for(game: str) -> Coach | None:
    found: Coach | None = _named(game, "COACH")
    return found


def hints_for(game: str) -> Hints | None:
    found: Hints | None = _named(game, "HINTS")
    return found


def daily_for(game: str) -> Daily | None:
    found: Daily | None = _named(game, "DAILY")
    return found


def chronicle_for(game: str) -> Chronicle | None:
    found: Chronicle | None = _named(game, "CHRONICLE")
    return found


def riddle_for(game: str) -> Riddle:
    found: Riddle | None = _named(game, "RIDDLE")
    return found or Riddle()


@cache
def _named(game: str, name: str) -> Any:
    package = f"dorehami.coaching.{game_class(game).name}"
    return getattr(import_module(package), name, None) if find_spec(package) else None
