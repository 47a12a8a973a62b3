"""From the bytes of a deck file, CSV or a workbook, to rows of cells by column; and back."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dorehami.games.errors import BadDeck, DeckProblem
from dorehami.games.life.deck_file import csv_file
from dorehami.games.life.deck_file.cells import SIZE_LIMIT, Lines, NotText, find_header
from dorehami.games.life.deck_file.messages import Verbatim, problem
from dorehami.games.life.deck_file.vocabulary import COLUMN_WORDS, COLUMNS, fold
from dorehami.games.optional_parts import FileFormat

REQUIRED_COLUMNS = ("type", "title_fa", "title_en", "icons")
MOST_UNKNOWN_COLUMNS = 10
ZIP_MARK = b"PK\x03\x04"
# Excel's old format, which is also what it wraps a workbook in to lock it with a password.
COMPOUND_FILE_MARK = b"\xd0\xcf\x11\xe0"
PASSWORD_MARK = "EncryptedPackage".encode("utf-16-le")


class Row(NamedTuple):
    number: int
    cells: dict[str, str]


class Sheet(NamedTuple):
    rows: list[Row]
    """Those below the header that hold anything."""
    problems: list[DeckProblem]
    """Of the rows that are left out."""
    is_windows_1256: bool = False


def read_sheet(content: bytes) -> Sheet:
    if len(content) > SIZE_LIMIT:
        raise BadDeck([problem("too_large", SIZE_LIMIT // 1000)])
    if content.startswith(COMPOUND_FILE_MARK):
        raise BadDeck([problem("password") if PASSWORD_MARK in content else problem("other_format", "xls")])
    if content.startswith(ZIP_MARK):
        return Sheet(*_read_rows(_workbook_lines(content)))
    text, is_windows_1256 = csv_file.decode(content)
    return Sheet(*_read_rows(csv_file.read_lines(text)), is_windows_1256)


def write_sheet(rows: Sequence[Sequence[str | int]], format: FileFormat) -> bytes:
    if format == "csv":
        return csv_file.write(rows)
    if format == "xlsx":
        from dorehami.games.life.deck_file import workbook

        return workbook.write(rows)
    raise ValueError(f"A deck is written as 'csv' or 'xlsx', not {format!r}.")


def _workbook_lines(content: bytes) -> Lines:
    """The first sheet that has a deck's header."""
    from dorehami.games.life.deck_file import workbook

    for lines in workbook.read_sheets(content):
        if lines and all(len(line) == 1 for line in lines.values()):
            # Where lists are not separated by commas, Excel opens a CSV file with each whole row in one cell.
            numbers = list(lines)
            split = csv_file.read_lines("\n".join(line[0] for line in lines.values()))
            lines = dict(zip(numbers, split.values(), strict=False))
        if find_header(lines):
            return lines
    return {}


def _read_rows(lines: Lines) -> tuple[list[Row], list[DeckProblem]]:
    header_number = find_header(lines)
    if header_number is None:
        raise BadDeck([problem("no_header", Verbatim(", ".join(COLUMNS)))])
    header = lines[header_number]
    columns = _read_header(header, header_number)
    rows, problems = [], []
    for number, line in lines.items():
        if number < header_number or line == header:
            continue
        named = {columns[place]: cell for place, cell in enumerate(line) if columns.get(place, "notes") != "notes"}
        if stray := [place for place, cell in enumerate(line) if cell and place not in columns]:
            problems.append(problem("stray_cell", line[stray[0]], row=number, column=_letters(stray[0])))
        elif unread := [column for column, cell in named.items() if isinstance(cell, NotText)]:
            problems.append(problem("not_text", named[unread[0]], row=number, column=unread[0]))
        elif any(named.values()):
            rows.append(Row(number, dict.fromkeys(COLUMNS, "") | named))
    return rows, problems


def _read_header(header: list[str], number: int) -> dict[int, str]:
    columns = {place: COLUMN_WORDS.get(fold(cell), "notes") for place, cell in enumerate(header) if cell}
    counts = Counter(columns.values())
    problems = [problem("repeated_column", row=number, column=column) for column in COLUMNS if counts[column] > 1]
    problems += [problem("missing_column", row=number, column=name) for name in REQUIRED_COLUMNS if not counts[name]]
    # Beside all of ours, a strange column is the family's own. Otherwise it may be one of ours, misspelt.
    if absent := [column for column in COLUMNS if not counts[column]]:
        strange = [cell for cell in header if cell and fold(cell) not in COLUMN_WORDS][:MOST_UNKNOWN_COLUMNS]
        choices = Verbatim(", ".join(absent))
        problems += [problem("unknown_column", choices, row=number, column=cell) for cell in strange]
    if problems:
        raise BadDeck(problems)
    return columns


def _letters(place: int) -> str:
    """A column as a spreadsheet labels it: A to Z, then AA."""
    higher, letter = divmod(place, 26)
    return (_letters(higher - 1) if higher else "") + chr(ord("A") + letter)
