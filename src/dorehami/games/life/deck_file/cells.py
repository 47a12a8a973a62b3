"""What a CSV file and a workbook have in common: numbered lines of cells, which hold text."""

import re

from dorehami.games.life.deck_file.vocabulary import COLUMN_WORDS, fold

SIZE_LIMIT = 100_000
# A spreadsheet runs a cell that starts like this, unless an apostrophe is first. In some countries it also starts
# a new cell at every semicolon.
CELL_START = "(^|[;؛])"
FORMULA = r"""(?=['"\s]*[=+\-@＝＋－＠])"""
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]")
FEWEST_HEADINGS = 3

Lines = dict[int, list[str]]
"""The cells of each row, by the number that a spreadsheet shows beside it."""


class NotText(str):
    """What a workbook holds as a date, an error, or a formula with no result. What was typed there is unknown."""


def tidy(cell: str) -> str:
    cell = " ".join(INVISIBLE.sub("", cell).split())
    return re.sub(f"{CELL_START}'{FORMULA}", r"\1", cell) if "'" in cell else cell


def count_headings(line: list[str]) -> int:
    """How many of a deck's columns a line names."""
    return len({COLUMN_WORDS.get(fold(cell)) for cell in set(line)} - {None})


def find_header(lines: Lines) -> int | None:
    """The number of the first line that names the most columns, if it names enough."""
    number = max(lines, key=lambda number: count_headings(lines[number]), default=None)
    return number if number and count_headings(lines[number]) >= FEWEST_HEADINGS else None
