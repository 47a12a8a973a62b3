"""A CSV file, however a spreadsheet saved it, as lines of cells; and back."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence

from dorehami.games.errors import BadDeck
from dorehami.games.life.deck_file import windows_1256
from dorehami.games.life.deck_file.cells import CELL_START, FEWEST_HEADINGS, FORMULA, Lines, count_headings, tidy
from dorehami.games.life.deck_file.messages import problem

DELIMITERS = ",;\t؛،"


def decode(content: bytes) -> tuple[str, bool]:
    """The file's text, and whether it was in Windows-1256."""
    encoding = "utf-8"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif content.count(0) > len(content) // 8:
        encoding = "utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"
    try:
        return content.decode(encoding), False
    except UnicodeDecodeError as error:
        is_unmarked = encoding == "utf-8" and not content.startswith(codecs.BOM_UTF8)
        if is_unmarked and (text := windows_1256.decode(content)):
            return text, True
        before = content[: error.start].decode(encoding, "replace")
        raise BadDeck([problem("encoding", row=len(f"{before}.".splitlines()))]) from None


def read_lines(text: str) -> Lines:
    """The text split at the delimiter under which a row names the most columns. With no such row, it has no lines."""
    # Some programs end a file with Ctrl-Z, and some double the carriage return.
    text = re.sub(r"\r*\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a\0"))
    headings = {each: max(map(count_headings, _reader(text, each, strict=False)), default=0) for each in DELIMITERS}
    delimiter = max(headings, key=headings.__getitem__)
    return _split(text, delimiter) if headings[delimiter] >= FEWEST_HEADINGS else {}


def write(rows: Iterable[Sequence[str | int]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([re.sub(CELL_START + FORMULA, r"\1'", str(cell)) for cell in row] for row in rows)
    # Without the mark, Excel reads the file in the computer's own code page.
    return text.getvalue().encode("utf-8-sig")


def _reader(text: str, delimiter: str, strict: bool) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _split(text: str, delimiter: str) -> Lines:
    lines: Lines = {}
    # Spaces after a closing quotation mark are harmless, though a strict reader would refuse them.
    text = re.sub(f'("[^"]*+")(?: ++(?=[{delimiter}\n]|$))?', r"\1", text)
    try:
        for number, line in enumerate(_reader(text, delimiter, strict=True), 1):
            lines[number] = [tidy(cell) for cell in line]
    except csv.Error:
        raise BadDeck([problem("quotes", row=len(lines) + 1)]) from None
    return lines
