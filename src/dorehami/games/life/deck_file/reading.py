"""From a file to a checked deck, or to all of its problems at once."""

import os
import re
from functools import cache
from importlib.resources import files
from itertools import count
from pathlib import Path

from dorehami.games.errors import BadDeck, DeckProblem
from dorehami.games.life import cards
from dorehami.games.life.cards import Card, Deck, Goal
from dorehami.games.life.deck_file import windows_1256
from dorehami.games.life.deck_file.cells import SIZE_LIMIT
from dorehami.games.life.deck_file.checks import check_ids, check_item, check_whole_deck
from dorehami.games.life.deck_file.messages import problem
from dorehami.games.life.deck_file.row_reader import LOST_TITLE, RowReader
from dorehami.games.life.deck_file.sheet import Row, read_sheet

MOST_LOST_TITLES = 5
"""Past this, the file is at fault, and the titles are not named one by one."""
MOST_ROWS = 200
"""Past this, a file is not a deck with a few mistakes, and its rows are not read one by one."""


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
        rows = [_with_our_title(row) for row in rows]
        problems += [found for row in rows for found in _lost_letters(row)]
        rows = [row for row in rows if not _lost_letters(row)]
    readers = [RowReader(row) for row in _with_ids(rows)]
    items = [(reader.read(), reader.row.number) for reader in readers]
    problems += [found for reader in readers for found in reader.problems]
    sound = tuple(item for item, _ in items if item)
    deck = Deck(
        tuple(item for item in sound if isinstance(item, Card)), tuple(item for item in sound if isinstance(item, Goal))
    )
    failed = [*(check for item in sound for check in check_item(item)), *check_ids(sound)]
    # A row that could not be read would be missed in every count of the whole.
    if not problems:
        failed += check_whole_deck(deck)
    numbers = {id(item): number for item, number in items if item}
    problems += [problem(f.kind, *f.details, row=numbers.get(id(f.item)), column=f.column) for f in failed]
    if problems:
        raise BadDeck(sorted(problems, key=lambda found: found.row or 0))
    return deck


@cache
def default_deck() -> Deck:
    return read_deck(files("dorehami.games.life").joinpath("deck.csv").read_bytes())


@cache
def first_deck() -> Deck:
    """The deck of release 1.0. Its games are longer, since most of its careers pay no more than having none."""
    return read_deck(files("dorehami.games.life").joinpath("first-deck.csv").read_bytes())


def _with_our_title(row: Row) -> Row:
    """Windows-1256 cannot hold all the letters of our decks, so their titles are taken from the decks themselves."""
    items = [item for deck in (default_deck(), first_deck()) for part in (deck.cards, deck.goals) for item in part]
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
