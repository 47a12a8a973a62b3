"""From the bytes of a CSV file, however a spreadsheet saved them, to rows of cells by column; and back."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dorehami.games.errors import BadDeck, DeckProblem
from dorehami.games.life.problems import Words, problem
from dorehami.games.life.vocabulary import COLUMN_WORDS, COLUMNS, fold

SIZE_LIMIT = 100_000
DELIMITERS = ",;\t"
REQUIRED_COLUMNS = ("type", "title_fa", "title_en", "picture", "icons")
WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MOST_UNKNOWN_COLUMNS = 10
# A spreadsheet runs a cell that starts like this, unless an apostrophe is first. In some countries it also starts
# a new cell at every semicolon.
FORMULA = r"""(?=['"\s]*[=+\-@＝＋－＠])"""
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]")


class Row(NamedTuple):
    number: int
    cells: dict[str, str]


def read_rows(content: bytes) -> tuple[list[Row], list[DeckProblem]]:
    """The rows below the header that hold anything, and the problems of those that are left out."""
    text = _decode(content)
    delimiter, header_number = _find_header(text)
    header, *lines = _split(text, delimiter)[header_number - 1 :]
    columns = _read_header(header, header_number)
    rows, problems = [], []
    for number, line in enumerate(lines, header_number + 1):
        named = {columns[place]: cell for place, cell in enumerate(line) if place in columns}
        stray = [place for place, cell in enumerate(line) if cell and place not in columns]
        if stray:
            problems.append(problem("stray_cell", line[stray[0]], row=number, column=_letters(stray[0])))
        elif line != header and any(cell for column, cell in named.items() if column != "notes"):
            rows.append(Row(number, dict.fromkeys(COLUMNS, "") | named))
    return rows, problems


def write_rows(rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([re.sub(f"(^|;){FORMULA}", r"\1'", cell) for cell in row] for row in rows)
    # Without the mark, Excel reads the file in the computer's own code page.
    return text.getvalue().encode("utf-8-sig")


def _decode(content: bytes) -> str:
    if len(content) > SIZE_LIMIT:
        raise BadDeck([problem("too_large", SIZE_LIMIT // 1000)])
    if content.startswith(WORKBOOK_MARKS):
        raise BadDeck([problem("workbook")])
    encoding = "utf-8"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif content.count(0) > len(content) // 8:
        encoding = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        before = content[: error.start].decode(encoding, "replace")
        raise BadDeck([problem("encoding", row=len(f"{before}.".splitlines()))]) from None
    # Some programs end a file with Ctrl-Z, and some double the carriage return.
    return re.sub(r"\r*\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))


def _find_header(text: str) -> tuple[str, int]:
    """The delimiter under which a row names the most columns, and that row's number."""
    named, number, delimiter = max(
        (len({COLUMN_WORDS.get(fold(cell)) for cell in set(line)} - {None}), -number, delimiter)
        for delimiter in DELIMITERS
        for number, line in enumerate([*_reader(text, delimiter, strict=False), [""]], 1)
        if line
    )
    if named < 3:
        raise BadDeck([problem("no_header", Words(", ".join(COLUMNS)))])
    return delimiter, -number


def _reader(text: str, delimiter: str, strict: bool) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _split(text: str, delimiter: str) -> list[list[str]]:
    lines: list[list[str]] = []
    # Spaces after a closing quotation mark are harmless, though a strict reader would refuse them.
    text = re.sub(f'("[^"]*+")(?: ++(?=[{delimiter}\n]|$))?', r"\1", text)
    try:
        lines.extend([_tidy(cell) for cell in line] for line in _reader(text, delimiter, strict=True))
    except csv.Error:
        raise BadDeck([problem("quotes", row=len(lines) + 1)]) from None
    return lines


def _tidy(cell: str) -> str:
    cell = " ".join(INVISIBLE.sub("", cell).split())
    return re.sub(f"(^|;)'{FORMULA}", r"\1", cell) if "'" in cell else cell


def _read_header(header: list[str], number: int) -> dict[int, str]:
    columns = {place: COLUMN_WORDS.get(fold(cell), "notes") for place, cell in enumerate(header) if cell}
    counts = Counter(columns.values())
    problems = [problem("repeated_column", row=number, column=column) for column in COLUMNS if counts[column] > 1]
    problems += [problem("missing_column", row=number, column=name) for name in REQUIRED_COLUMNS if not counts[name]]
    # Beside all of ours, a strange column is the family's own. Otherwise it may be one of ours, misspelt.
    if absent := [column for column in COLUMNS if not counts[column]]:
        strange = [cell for cell in header if cell and fold(cell) not in COLUMN_WORDS][:MOST_UNKNOWN_COLUMNS]
        problems += [problem("unknown_column", Words(", ".join(absent)), row=number, column=cell) for cell in strange]
    if problems:
        raise BadDeck(problems)
    return columns


def _letters(place: int) -> str:
    """A column as a spreadsheet labels it: A to Z, then AA."""
    higher, letter = divmod(place, 26)
    return (_letters(higher - 1) if higher else "") + chr(ord("A") + letter)
