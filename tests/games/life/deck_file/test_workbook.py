"""The deck as an Excel workbook."""

import io
import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from datetime import date

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dorehami
from dorehami.games.life import read_deck, write_deck
from dorehami.games.life.deck_file.cells import SIZE_LIMIT
from dorehami.games.life.deck_file.workbook import MOST_TAGS, MOST_UNPACKED_BYTES
from tests.games.life.deck_file.samples import DECK, ROW_OF, ROWS, TEXT, edited_rows, problems_of, with_title

EXPORTED = write_deck(format="xlsx")
SHEET = "xl/worksheets/sheet1.xml"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(512, b"\0")
OTHER_ROWS = edited_rows(("doctor", "title_en", "Vet"))


def workbook(*sheets, opened=0, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for place, rows in enumerate(sheets):
        sheet = book.create_sheet()
        sheet.sheet_state = "hidden" if place in hidden else "visible"
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    book.active = opened
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def rewritten(pattern, replacement, part=SHEET, content=EXPORTED):
    parts = parts_of(content)
    parts[part], found = re.subn(pattern, replacement, parts[part], count=1)
    assert found
    return zipped(parts)


def with_cell(reference, xml):
    return rewritten(f'<c r="{reference}"[^>]*?(/>|>.*?</c>)', f'<c r="{reference}" {xml}</c>')


def with_shared_strings(more_rows="", more_strings=""):
    """Excel keeps each text once, in a list, and a cell holds its number there."""
    parts, strings = parts_of(EXPORTED), []

    def share(found):
        strings.append(f"<si>{found[1]}</si>")
        return f't="s"><v>{len(strings) - 1 + bool(more_strings)}</v>'

    parts[SHEET] = re.sub('t="inlineStr"><is>(.*?)</is>', share, parts[SHEET])
    parts[SHEET] = parts[SHEET].replace("</sheetData>", f"{more_rows}</sheetData>")
    assert strings
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{namespace}">{more_strings}{"".join(strings)}</sst>'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", listed)
    return zipped(parts)


def with_one_sheet_many_times():
    unsized = rewritten("<dimension[^>]*>", "")
    sheets = "".join(f'<sheet name="s{number}" sheetId="{number}" r:id="rId1"/>' for number in range(2, 1000))
    return rewritten("</sheets>", f"{sheets}</sheets>", "xl/workbook.xml", unsized)


DOCTOR = ROW_OF["doctor"]
WAYS_TO_SAVE = {
    "as it was exported": lambda: EXPORTED,
    "with shared strings": with_shared_strings,
    "with numbers as text": lambda: workbook(ROWS),
    "with a decimal point": lambda: with_cell(f"G{DOCTOR}", "><v>3.0000000000000004</v>"),
    "with TRUE for yes": lambda: workbook(edited_rows(("leaky-roof", "everyone", True), ("eidi", "everyone", False))),
    "with a formula's result": lambda: with_cell(f"G{DOCTOR}", "><f>1+2</f><v>3</v>"),
    "with a formula whose result is empty": lambda: with_cell(f"H{DOCTOR}", 't="str"><f>""</f><v></v>'),
    "with a line break": lambda: workbook(edited_rows(("persian-cat", "title_en", "Persian_x000D_\nCat"))),
    "with dates in a column of one's own": lambda: workbook(
        [[*ROWS[0], "when"], *([*row, date(2025, 3, 21)] for row in ROWS[1:])]
    ),
    "below a title and beside a margin": lambda: workbook([["کارت‌های ما"], [], *(["", *row] for row in ROWS)]),
    "after a sheet of notes": lambda: workbook([["ideas"], ["a cat"]], [], ROWS),
    "on the open one of two decks": lambda: workbook(OTHER_ROWS, ROWS, opened=1),
    "after a hidden deck": lambda: workbook([["ideas"]], OTHER_ROWS, ROWS, hidden=[1]),
    "with each row in one cell": lambda: workbook([[line] for line in TEXT.splitlines()]),
    "with a thousand formatted rows": lambda: with_shared_strings(("<row>" + '<c s="1"/>' * 26 + "</row>") * 1000),
    "with a wrong size": lambda: rewritten('<dimension ref="[^"]*"', '<dimension ref="A1:B2"'),
    "with a format in the last row": lambda: rewritten(
        "</sheetData>", '<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>'
    ),
    "with a feature that openpyxl lacks": lambda: rewritten(
        "</worksheet>", '<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}"/></extLst></worksheet>'
    ),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_a_workbook_reads_as_the_csv_file_does(way):
    assert read_deck(WAYS_TO_SAVE[way]()) == DECK


def test_a_problem_has_the_row_that_excel_shows():
    (found,) = problems_of(workbook([[], ["ours"], [], *edited_rows(("doctor", "salary", 2.5))]))
    assert str(found) == f"row {DOCTOR + 3}, column salary: “2.5” is not a whole number from 0 to 3."


@pytest.mark.parametrize(("value", "shown"), [(date(2025, 1, 2), "2025-01-02"), ("#NAME?", "#NAME?"), ("=A1", "=A1")])
def test_a_title_that_excel_took_for_something_else_is_named(value, shown):
    (found,) = problems_of(workbook(edited_rows(("doctor", "title_en", value))))
    assert str(found).startswith(f"row {DOCTOR}, column title_en: “{shown}” is a date, an error or a formula")


TOO_MUCH = "holds far more than a deck"
NO_DECKS = {
    ".xls": (lambda: COMPOUND_FILE + "Workbook".encode("utf-16-le"), "“xls” cannot be read"),
    "a password": (lambda: COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "locked with a password"),
    ".ods": (lambda: zipped({"mimetype": "", "content.xml": ""}), "“ods” cannot be read"),
    ".xlsb": (lambda: zipped({"xl/workbook.bin": ""}), "“xlsb” cannot be read"),
    "Numbers": (lambda: zipped({"Index/Document.iwa": ""}), "“Numbers” cannot be read"),
    "the strict format": (
        lambda: rewritten(
            "schemas.openxmlformats.org/spreadsheetml", "purl.oclc.org/ooxml/spreadsheetml", "xl/workbook.xml"
        ),
        "“Strict Open XML” cannot be read",
    ),
    "a document": (lambda: zipped({"word/document.xml": ""}), "is not a workbook"),
    "cut short": (lambda: EXPORTED[:5000], "damaged"),
    "broken XML": (lambda: rewritten("</sheetData>", ""), "damaged"),
    "a missing sheet": (
        lambda: zipped({name: text for name, text in parts_of(EXPORTED).items() if name != SHEET}),
        "damaged",
    ),
    "an XML entity": (lambda: rewritten("<worksheet", '<!DOCTYPE w [<!ENTITY a "b">]><worksheet'), "damaged"),
    "another way to compress": (lambda: zipped(parts_of(EXPORTED), zipfile.ZIP_BZIP2), "damaged"),
    "no deck": (lambda: workbook([["name", "age"]]), "No row names the columns"),
    "too much unpacked": (lambda: zipped(parts_of(EXPORTED) | {"more": " " * MOST_UNPACKED_BYTES}), TOO_MUCH),
    "too many tags": (lambda: with_shared_strings(f"<row>{'<c/>' * MOST_TAGS}</row>"), TOO_MUCH),
    "one sheet many times": (with_one_sheet_many_times, TOO_MUCH),
    "one text many times": (
        lambda: with_shared_strings('<row><c t="s"><v>0</v></c></row>' * 1000, f"<si><t>{'a' * 30_000}</t></si>"),
        TOO_MUCH,
    ),
    "too many rows": (lambda: rewritten("</sheetData>", '<row r="999999999999"/></sheetData>'), TOO_MUCH),
    "too many cells": (lambda: with_shared_strings('<row><c r="ZZZ1"/></row>' * 1000), TOO_MUCH),
}


@pytest.mark.parametrize("kind", NO_DECKS)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(kind):
    make, cause = NO_DECKS[kind]
    (found,) = problems_of(make())
    assert cause in found.message


@settings(max_examples=40, deadline=None)
@given(st.sampled_from(sorted(parts_of(EXPORTED))), st.floats(0, 1), st.integers(0, 9), st.text('<>/"1A-', max_size=3))
def test_a_damaged_workbook_is_refused_or_gives_a_deck_that_can_be_played(name, share, length, damage):
    parts = parts_of(EXPORTED)
    place = int(share * len(parts[name]))
    parts[name] = parts[name][:place] + damage + parts[name][place + length :]
    with suppress(dorehami.BadDeck):
        deck = read_deck(zipped(parts))
        assert dorehami.new_game("life", deck=deck).options.deck == deck


def test_the_export_runs_right_to_left_with_room_for_every_cell():
    (sheet,) = openpyxl.load_workbook(io.BytesIO(EXPORTED)).worksheets
    assert [["" if value is None else str(value) for value in row] for row in sheet.values] == ROWS
    assert (sheet.sheet_view.rightToLeft, sheet.freeze_panes, sheet[f"G{DOCTOR}"].value) == (True, "A2", 3)
    for cells in sheet.columns:
        assert sheet.column_dimensions[cells[0].column_letter].width > max(len(str(cell.value)) for cell in cells)
    assert len(EXPORTED) < SIZE_LIMIT / 5


@pytest.mark.parametrize("title", ["=1+1", "+1", "@a", "#N/A", "007", "1/2", "TRUE", "'=1", "a;'=1", "<&>", "a\uffff"])
def test_an_exported_title_is_text_even_when_retyped_and_comes_back_as_it_was(title):
    content = write_deck(with_title(title), "xlsx")
    sheet = openpyxl.load_workbook(io.BytesIO(content)).active
    assert (sheet["D2"].data_type, sheet["D2"].number_format) == ("s", "@")
    assert sheet.column_dimensions["D"].number_format == "@"
    assert read_deck(content) == with_title(title)


def test_a_format_that_is_not_written_is_named():
    with pytest.raises(ValueError, match="'csv' or 'xlsx', not 'ods'"):
        write_deck(format="ods")


def test_openpyxl_is_not_loaded_until_there_is_a_workbook():
    program = """
import sys
from dorehami.games.life import read_deck, write_deck
read_deck(write_deck())
print('openpyxl' in sys.modules, 'defusedxml' in sys.modules)
write_deck(format='xlsx')
print('openpyxl' in sys.modules, 'defusedxml' in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False", b"False", b"True", b"True"]
