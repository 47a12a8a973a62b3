"""A deck as a spreadsheet: a row for each choice card and for each side of a goal card."""

import difflib
import os
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import structs

from dorehami.games.errors import BadDeck, DeckProblem
from dorehami.games.life import cards, windows_1256
from dorehami.games.life.cards import Card, Deck, Goal
from dorehami.games.life.cells import SIZE_LIMIT
from dorehami.games.life.faults import item_faults, repeated_ids, whole_deck_faults
from dorehami.games.life.problems import Words, problem
from dorehami.games.life.sheet import Row, read_sheet, write_sheet
from dorehami.games.life.vocabulary import (
    COLUMNS,
    EFFECT_WORDS,
    ICON_WORDS,
    NEED_WORDS,
    TYPE_WORDS,
    YES_NO_WORDS,
    fold,
)
from dorehami.games.optional_parts import FileFormat

# A spreadsheet may show 2 as 2.00, but 2.000 is two thousand in half of the world.
WHOLE_NUMBER = re.compile(r"\+?(\d{1,9})(?:[.,٫][0۰٠]{1,2})?(?:[eE]\+00)?")
# This is what a Persian title becomes in a Western code page.
LOST_TITLE = re.compile(r"(?=.*\?\?)[? \d]*")
MOST_LOST_TITLES = 5
"""Past this, the file is at fault, and the titles are not named one by one."""
MOST_ROWS = 200
"""Past this, a file is not a deck with a few faults, and its rows are not read one by one."""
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


def read_deck(source: str | os.PathLike[str] | bytes) -> Deck:
    """The deck in a CSV file or a workbook, given by its path or its content; or `BadDeck`, with every problem."""
    if not isinstance(source, bytes):
        with Path(source).open("rb") as file:
            source = file.read(SIZE_LIMIT + 1)
    rows, problems, is_windows_1256 = read_sheet(source)
    if (row_count := len(rows) + len(problems)) > MOST_ROWS:
        raise BadDeck([problem("too_many_rows", row_count, cards.MOST_CARDS, cards.MOST_GOALS)])
    if (lost_titles := sum(bool(LOST_TITLE.fullmatch(row.cells["title_fa"])) for row in rows)) > MOST_LOST_TITLES:
        raise BadDeck([problem("lost_persian", lost_titles)])
    if is_windows_1256:
        rows = [_with_default_title(row) for row in rows]
        problems += [found for row in rows for found in _lost_letters(row)]
        rows = [row for row in rows if not _lost_letters(row)]
    readers = [_RowReader(row) for row in _with_ids(rows)]
    items = [(reader.read(), reader.row.number) for reader in readers]
    problems += [found for reader in readers for found in reader.problems]
    sound = tuple(item for item, _ in items if item)
    deck = Deck(
        tuple(item for item in sound if isinstance(item, Card)), tuple(item for item in sound if isinstance(item, Goal))
    )
    faults = [*(fault for item in sound for fault in item_faults(item)), *repeated_ids(sound)]
    # A row that could not be read would be missed in every count of the whole.
    if not problems:
        faults += whole_deck_faults(deck)
    numbers = {id(item): number for item, number in items if item}
    problems += [problem(f.kind, *f.details, row=numbers.get(id(f.item)), column=f.column) for f in faults]
    if problems:
        raise BadDeck(sorted(problems, key=lambda found: found.row or 0))
    return deck


def write_deck(deck: Deck | None = None, format: FileFormat = "csv") -> bytes:
    """A deck, or the default one, as the content of a CSV file or, with the format "xlsx", of an Excel workbook."""
    deck = deck or default_deck()
    items: tuple[Card | Goal, ...] = (*deck.cards, *deck.goals)
    return write_sheet([COLUMNS, *([_cell(item, column) for column in COLUMNS] for item in items)], format)


@cache
def default_deck() -> Deck:
    return read_deck(files(__package__).joinpath("deck.csv").read_bytes())


@cache
def pictures() -> Mapping[str, str]:
    """The pictures that the client can show, by their folded names."""
    names = files(__package__).joinpath("pictures.txt").read_text("ascii").split()
    return {fold(name): name for name in names}


class Spreadsheet:
    """Life's `DeckFormat`."""

    size_limit = SIZE_LIMIT

    def default(self) -> Deck:
        return default_deck()

    def read(self, content: bytes) -> Deck:
        return read_deck(bytes(content))

    def write(self, deck: Deck, format: FileFormat = "csv") -> bytes:
        return write_deck(deck, format)


def _cell(item: Card | Goal, column: str) -> str | int:
    value: str | int | tuple[str, ...] | None = ({"type": "goal"} | structs.asdict(item)).get(column)
    if isinstance(value, tuple):
        return " ".join(value)
    if value is True:
        return "yes"
    is_required = isinstance(item, Card) and (item.type, column) in (("career", "salary"), ("house", "cost"))
    return value or (0 if is_required else "")


def _with_default_title(row: Row) -> Row:
    """Windows-1256 cannot hold all the letters of the default deck, so its titles are taken from the deck itself."""
    items: tuple[Card | Goal, ...] = (*default_deck().cards, *default_deck().goals)
    title = windows_1256.restore(row.cells["title_fa"], (item.title_fa for item in items))
    return Row(row.number, row.cells | {"title_fa": title})


def _lost_letters(row: Row) -> list[DeckProblem]:
    """In Windows-1256 a question mark stands for a lost letter, unless it is in English. Persian has its own: ؟."""
    return [
        problem("lost_letters", cell, row=row.number, column=column)
        for column, cell in row.cells.items()
        if "?" in cell and not (column.startswith("title") and re.search(r"[A-Za-z]\?(?!\w)", cell))
    ]


def _with_ids(rows: list[Row]) -> list[Row]:
    taken = {row.cells["id"].lower() for row in rows}
    spare = (name for number in count(1) if (name := f"card-{number}") not in taken)
    return [Row(row.number, row.cells | {"id": row.cells["id"].lower() or next(spare)}) for row in rows]


class _RowReader:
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
            nearest = Words(", ".join(difflib.get_close_matches(name.lower(), known.values())))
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
            self._report(column, "unknown_word", word, Words(", ".join(dict.fromkeys(words.values()))))
        return found

    def _report(self, column: str, kind: str, *details: object) -> None:
        found = problem(kind, *details, row=self.row.number, column=column)
        if found not in self.problems:
            self.problems.append(found)
