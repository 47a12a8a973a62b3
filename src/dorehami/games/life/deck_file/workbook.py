"""An Excel workbook as lines of cells; and back. Import this only when it is needed: openpyxl is slow to load.

A workbook is a zip of XML files, and a small one can stand for a vast one. So there is a limit on what it unpacks to,
on how much of that is parsed, and on the cells and text that come out. openpyxl parses with defusedxml.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

import openpyxl
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.styles.numbers import FORMAT_GENERAL, FORMAT_TEXT
from openpyxl.utils import get_column_letter

from dorehami.games.errors import BadDeck
from dorehami.games.life.deck_file.cells import CELL_START, FORMULA, SIZE_LIMIT, Lines, NotText, tidy
from dorehami.games.life.deck_file.messages import problem

MOST_UNPACKED_BYTES = 2_000_000
MOST_TAGS = 80_000
"""Each takes far more memory than its few bytes. A deck has about 5,000, and 1,000 formatted rows add 30,000."""
MOST_PARSED_BYTES = 3 * MOST_UNPACKED_BYTES
MOST_CELLS = 1_500_000
"""Empty ones count, and so does each row. A stray format in the last of Excel's 1,048,576 rows still fits."""
OTHER_FORMATS = {"content.xml": "ods", "xl/workbook.bin": "xlsb", "Index/Document.iwa": "Numbers"}
"""Other spreadsheets that are zips, by a file that each holds."""
STRICT_NAMESPACE = b"purl.oclc.org/ooxml/spreadsheetml"
# A workbook writes a character that XML forbids as its code, such as _x000D_.
ESCAPED = re.compile("_x((?i:00[01][0-9A-F]|FFF[EF]))_")
NARROWEST_COLUMN = 10


def read_sheets(content: bytes) -> list[Lines]:
    """The sheets that are not hidden, beginning with the one that was open when the workbook was saved."""
    try:
        with warnings.catch_warnings():
            # It warns of each feature that it would lose in saving the workbook, which is only being read.
            warnings.filterwarnings("ignore", module="openpyxl")
            return _read_sheets(_unpack(content))
    except BadDeck:
        raise
    except _TooLarge:
        raise BadDeck([problem("workbook_too_large")]) from None
    except Exception as error:
        # zipfile and openpyxl have no error of their own for a damaged file: it may raise nearly any.
        raise BadDeck([problem("damaged_workbook")]) from error


def write(rows: Sequence[Sequence[str | int]]) -> bytes:
    """One sheet that runs from right to left, under a header that stays in sight."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title = "کارت‌ها"
    sheet.sheet_view.rightToLeft = True
    sheet.freeze_panes = "A2"
    for place, values in enumerate(zip(*rows, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(place)]
        column.width = max(NARROWEST_COLUMN, *(len(str(value)) + 3 for value in values))
        # The column's own style is for the rows that a family adds: there too, 1/2 must not turn into a date.
        column.number_format = FORMAT_GENERAL if any(isinstance(value, int) for value in values) else FORMAT_TEXT
        column.alignment = alignment = Alignment(horizontal="right")
        for number, value in enumerate(values, 1):
            cell = sheet.cell(number, place)
            cell.number_format, cell.alignment = column.number_format, alignment
            if isinstance(value, int):
                cell.value = value
            elif value:
                cell.value = _escaped(value)
                cell.data_type = "s"  # Or openpyxl would store =1+1 as a formula.
        heading = sheet.cell(1, place)
        heading.font, heading.fill = Font(name="Calibri", size=11, bold=True), PatternFill("solid", "D5F0EE")
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


class _TooLarge(Exception):
    pass


class _Allowance:
    def __init__(self, amount: int) -> None:
        self.left = amount

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise _TooLarge


class _MeteredFile(io.BytesIO):
    """Many sheets can name the same XML file, and each would have it parsed again."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self._allowance = _Allowance(MOST_PARSED_BYTES)

    def read(self, size: int | None = -1) -> bytes:
        chunk = super().read(size)
        self._allowance.spend(len(chunk))
        return chunk


def _unpack(content: bytes) -> bytes:
    """The same zip with nothing compressed. The sizes that it states are not trusted."""
    unpacked, allowance, tags = io.BytesIO(), _Allowance(MOST_UNPACKED_BYTES), _Allowance(MOST_TAGS)
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(unpacked, "w") as copy:
        for name in dict.fromkeys(source.namelist()):
            if name in OTHER_FORMATS:
                raise BadDeck([problem("other_format", OTHER_FORMATS[name])])
            # zipfile cannot stop the other methods part of the way, and no workbook uses them.
            if source.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(name)
            with source.open(name) as file:
                part = file.read(allowance.left + 1)
            allowance.spend(len(part))
            tags.spend(part.count(b"<"))
            if name == "xl/workbook.xml" and STRICT_NAMESPACE in part:
                raise BadDeck([problem("other_format", "Strict Open XML")])
            copy.writestr(name, part)
    return unpacked.getvalue()


def _read_sheets(unpacked: bytes) -> list[Lines]:
    # openpyxl gives either formulas or their results, and a formula with no result would pass for an empty cell.
    results, formulas = (_visible_sheets(unpacked, data_only) for data_only in (True, False))
    if not results:
        raise BadDeck([problem("damaged_workbook")])
    cells, text = _Allowance(MOST_CELLS), _Allowance(SIZE_LIMIT)
    return [dict(_lines(*pair, cells, text)) for pair in zip(results, formulas, strict=True)]


def _visible_sheets(unpacked: bytes, data_only: bool) -> list[Any]:
    book = openpyxl.load_workbook(_MeteredFile(unpacked), read_only=True, data_only=data_only, keep_links=False)
    sheets: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        # Some programs state a sheet's size wrongly, and the rows beyond it would be left out.
        sheet.reset_dimensions()
    return sorted(sheets, key=lambda sheet: sheet is not book.active)


def _lines(results: Any, formulas: Any, cells: _Allowance, text: _Allowance) -> Iterator[tuple[int, list[str]]]:
    for number, (row, typed) in enumerate(zip(results.rows, formulas.values, strict=True), 1):
        cells.spend(1 + len(row))
        if row:
            text.spend(sum(1 + len(str(cell.value)) for cell in row if cell.value is not None))
            line = list(map(_text, row, typed))
            while line and not line[-1]:
                line.pop()
            if line:
                yield number, line


def _text(cell: Any, typed: object) -> str:
    if cell.value is None:
        # The type "str" is that of a formula whose result is an empty text.
        return "" if typed is None or cell.data_type == "str" else NotText(typed if isinstance(typed, str) else "=")
    if cell.data_type in ("d", "e"):
        return NotText(str(cell.value).removesuffix(" 00:00:00"))
    if isinstance(cell.value, float):
        return f"{cell.value:.15g}"
    return tidy(ESCAPED.sub(lambda found: chr(int(found[1], 16)), str(cell.value)))


def _escaped(text: str) -> str:
    # Reading takes off an apostrophe that guards a formula, so one that belongs to the title needs a second.
    text = re.sub(f"{CELL_START}(?='){FORMULA}", r"\1'", text)
    return re.sub("[\x00-\x1f\ufffe\uffff]", lambda found: f"_x{ord(found[0]):04X}_", text)
