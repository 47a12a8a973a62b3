"""The bots of Life."""

from collections.abc import Sequence
from typing import Any

from dorehami.bots.contract import Kit, Lesson, RandomBot
from dorehami.bots.life.hard import Hard
from dorehami.bots.life.pace import Haphazard
from dorehami.bots.life.plain import Easy, Normal
from dorehami.games.history import Record
from dorehami.games.registry import new_game


class _Coach:
    answer_types: Sequence[Any] = ()

    def review(self, record: Record) -> object:
        return None

    def advise(self, view: Any) -> None:
        return None

    def assist(self, notes: object) -> None:
        return None


KIT = Kit(
    {"random": Haphazard, "easy": Easy, "normal": Normal, "hard": Hard},
    Lesson(lambda: new_game("life", 2, 1, starter=0), RandomBot),
    _Coach(),
)
