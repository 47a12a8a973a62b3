"""Sarnakh's bots, its lesson and its coach."""

from collections.abc import Sequence

from dorehami.bots.clue.normal import NormalBot
from dorehami.bots.contract import Kit, Lesson, RandomBot
from dorehami.games.history import Record
from dorehami.games.registry import new_game


class _Coach:
    answer_types: Sequence[object] = ()

    def review(self, record: Record) -> object:
        return None

    def advise(self, view: object) -> None:
        return None

    def assist(self, notes: object) -> None:
        return None


KIT = Kit(
    {"random": RandomBot, "easy": NormalBot, "normal": NormalBot, "hard": NormalBot},
    Lesson(lambda: new_game("clue", 3, 1, starter=0), NormalBot),
    _Coach(),
)
