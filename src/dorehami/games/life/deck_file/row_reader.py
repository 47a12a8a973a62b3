"""From one row of cells to a choice card or a goal."""

import difflib
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from dorehami.games.errors import DeckProblem
from dorehami.games.life import cards
from dorehami.games.life.cards import Card, Goal
from dorehami.games.life.deck_file.messages import Verbatim, problem
from dorehami.games.life.deck_file.sheet import Row
from dorehami.games.life.deck_file.vocabulary import (
    EFFECT_WORDS,
    ICON_WORDS,
    NEED_WORDS,
    TYPE_WORDS,
    YES_NO_WORDS,
    fold,
)

# A spreadsheet may show 2 as 2.00, but 2.000 is two thousand in half of the world.
WHOLE_NUMBER = re.compile(r"\+?(\d{1,9})(?:[.,٫][0۰٠]{1,2})?(?:[eE]\+00)?")
# This is what a Persian title becomes in a Western code page.
LOST_TITLE = re.compile(r"(?=.*\?\?)[\W\d]*")
CARD_COLUMNS = ("salary", "cost", "needs", "effect", "affects", "everyone")
GOAL_COLUMNS = ("points", "icons_for_two")
DEFAULT_PICTURES = {
    "family": "red-heart",
    "career": "briefcase",
    "house": "house",
    "adventure": "compass",
    "event": "glowing-star",
    "goal": "trophy",
}


@cache
def pictures() -> Mapping[str, str]:
    """The pictures that the client can show, by their folded names."""
    names = files("dorehami.games.life").joinpath("pictures.txt").read_text("ascii").split()
    return {fold(name): name for name in names}


class RowReader:
    """Reads each cell of a row, and goes on after a bad one so that all of them are reported at once."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self.problems: list[DeckProblem] = []

    def read(self) -> Card | Goal | None:
        kind = self._word("type", TYPE_WORDS, required=True)
        if kind is None:
            return None
        title_fa, title_en = self._titles()
        face = {
            "id": self._text("id", cards.LONGEST_ID),
            "title_fa": title_fa,
            "title_en": title_en,
            "picture": self._picture() or DEFAULT_PICTURES[kind],
        }
        item = self._goal(face) if kind == "goal" else self._card(kind, face)
        return None if self.problems else item

    def _goal(self, face: dict[str, Any]) -> Goal:
        for column in CARD_COLUMNS:
            if self._is_set(column):
                self._report(column, "not_for_goals")
        return Goal(
            **face,
            icons=self._icons("icons", cards.MOST_GOAL_ICONS),
            points=self._number("points", 1, cards.MOST_GOAL_POINTS, required=True),
            icons_for_two=self._icons("icons_for_two", cards.MOST_GOAL_ICONS),
        )

    def _card(self, kind: Any, face: dict[str, Any]) -> Card:
        for column in GOAL_COLUMNS:
            if self._is_set(column):
                self._report(column, f"misplaced_{column}")
        return Card(
            **face,
            type=kind,
            icons=self._icons("icons", cards.MOST_CARD_ICONS),
            salary=self._number("salary", 0, cards.TOP_SALARY, required=kind == "career"),
            cost=self._number("cost", 0, cards.TOP_COST, required=kind == "house"),
            needs=self._word("needs", NEED_WORDS),
            effect=self._word("effect", EFFECT_WORDS),
            affects=self._word("affects", ICON_WORDS),
            everyone=self._word("everyone", YES_NO_WORDS) == "yes",
        )

    def _is_set(self, column: str) -> bool:
        cell = self.row.cells[column]
        return bool(cell) and YES_NO_WORDS.get(fold(cell)) != "no"

    def _titles(self) -> tuple[str, str]:
        """One title is enough: it then serves both languages."""
        persian, english = self._text("title_fa", cards.LONGEST_TITLE), self._text("title_en", cards.LONGEST_TITLE)
        for column, title in (("title_fa", persian), ("title_en", english)):
            if "\ufffd" in title or (column == "title_fa" and LOST_TITLE.fullmatch(title)):
                self._report(column, "lost_letters", title)
        if not persian and not english:
            self._report("title_fa", "empty")
        return persian or english, english or persian

    def _text(self, column: str, longest: int) -> str:
        text = self.row.cells[column]
        if len(text) > longest:
            self._report(column, "too_long", len(text), longest)
        return text

    def _picture(self) -> str:
        name = self._text("picture", cards.LONGEST_PICTURE)
        known = pictures()
        if name and fold(name) not in known and len(name) <= cards.LONGEST_PICTURE:
            nearest = Verbatim(", ".join(difflib.get_close_matches(name.lower(), known.values())))
            self._report("picture", "misspelt_picture" if nearest else "unknown_picture", name, nearest)
        return known.get(fold(name), name)

    def _icons(self, column: str, most: int) -> tuple[Any, ...]:
        words = re.findall(r"[^\s,;،؛+|/]+", self.row.cells[column])
        if len(words) > most:
            self._report(column, "too_many_icons", len(words), most)
        return tuple(self._look_up(column, word, ICON_WORDS) for word in words[:most])

    def _number(self, column: str, lowest: int, highest: int, required: bool) -> int:
        cell = self.row.cells[column]
        found = WHOLE_NUMBER.fullmatch(cell)
        if found and lowest <= int(found[1]) <= highest:
            return int(found[1])
        if cell:
            self._report(column, "bad_number", cell, lowest, highest)
        elif required:
            self._report(column, "empty")
        return 0

    def _word(self, column: str, words: Mapping[str, str], required: bool = False) -> Any:
        if cell := self.row.cells[column]:
            return self._look_up(column, cell, words)
        if required:
            self._report(column, "empty")
        return None

    def _look_up(self, column: str, word: str, words: Mapping[str, str]) -> str | None:
        found = words.get(fold(word))
        if found is None:
            self._report(column, "unknown_word", word, Verbatim(", ".join(dict.fromkeys(words.values()))))
        return found

    def _report(self, column: str, kind: str, *details: object) -> None:
        found = problem(kind, *details, row=self.row.number, column=column)
        if found not in self.problems:
            self.problems.append(found)
