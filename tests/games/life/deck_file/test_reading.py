"""The deck as a spreadsheet."""

import csv
import json
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

import dorehami
from dorehami.games.life import Life, read_deck, write_deck
from dorehami.games.life.deck_file import DEFAULT_PICTURES, pictures
from dorehami.games.life.deck_file.cells import SIZE_LIMIT
from dorehami.games.life.deck_file.messages import MESSAGES
from tests.games.life.deck_file.samples import DECK, ROW_OF, ROWS, TEXT, edited, problems_of, saved, with_title


def test_an_exported_deck_reads_back_from_bytes_or_a_path_and_has_the_mark_that_excel_needs(tmp_path):
    file = tmp_path / "deck.csv"
    file.write_bytes(Life.deck_format().write(DECK))
    assert read_deck(file) == read_deck(str(file)) == Life.deck_format().read(file.read_bytes()) == DECK
    assert file.read_bytes().startswith(b"\xef\xbb\xbftype,id,")


PERSIAN_HEADER = "نوع,شناسه,عنوان فارسي,عنوان انگلیسی,تصویر,نشان ها,حقوق,هزینه,نیاز,اثر,روی,همه,امتیاز,نشان های دو نفره"
WAYS_TO_SAVE = {
    "semicolons": saved(ROWS, delimiter=";"),
    "the Persian list separator": saved(ROWS, delimiter="؛"),
    "Persian commas": saved(ROWS, delimiter="،"),
    "tabs": saved(ROWS, delimiter="\t"),
    "every cell quoted": saved(ROWS, quoting=csv.QUOTE_ALL),
    "spaces around quoted cells": saved(ROWS, quoting=csv.QUOTE_ALL).replace(b'","', b'" , "'),
    "no mark": TEXT.encode(),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian": f"\ufeff{TEXT}".encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "Unix line ends": saved(ROWS, lineterminator="\n"),
    "old Mac line ends": saved(ROWS, lineterminator="\r"),
    "doubled returns": saved(ROWS, lineterminator="\r\r\n"),
    "capitals": saved([[c if place in (2, 3) else c.upper() for place, c in enumerate(row)] for row in ROWS]),
    "Persian digits": edited(("doctor", "salary", "۳"), ("pet-lover", "points", "۱۰۰"), ("masuleh", "cost", "١")),
    "decimals": edited(("doctor", "salary", "3.0"), ("masuleh", "cost", "1,00"), ("baker", "salary", "۲٫۰")),
    "direction marks": edited(("doctor", "salary", "\u200f3"), ("doctor", "title_en", "\u202aDoctor\u202c")),
    "Persian words": edited(("doctor", "type", "شغل"), ("doctor", "icons", "كار، دانش"), ("doctor", "needs", "مدرک")),
    "a Persian header": saved([PERSIAN_HEADER.split(","), *ROWS[1:]]),
    "empty rows": saved([[], *ROWS[:9], [], [""] * 13, *ROWS[9:], [" "]]),
    "a title above the header": saved([["دستهٔ خانوادهٔ ما; 1405"], [], *ROWS]),
    "Excel's hint of the delimiter": b"sep=;\r\n" + saved(ROWS, delimiter=";"),
    "columns in another order": saved([row[::-1] for row in ROWS]),
    "a column of one's own": saved([[*row, "whose idea" if row is ROWS[0] else "Sara"] for row in ROWS]),
    "empty columns": saved([["", *row, "", ""] for row in ROWS]),
    "short rows": "\n".join(line.rstrip(",") for line in TEXT.splitlines()).encode(),
    "a picture in words": edited(("university", "picture", "Graduation cap")),
    "yes as a spreadsheet writes it": edited(("leaky-roof", "everyone", "TRUE"), ("pet-lover", "everyone", "FALSE")),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_the_file_reads_the_same_however_it_was_saved(way):
    assert read_deck(WAYS_TO_SAVE[way]) == DECK


def test_a_new_card_needs_no_id_and_only_one_title():
    deck = read_deck(saved([*ROWS, ["family", "", "خاله مریم", "", "rose", "heart"]]))
    card = deck.cards[-1]
    assert (card.id, card.title_fa, card.title_en, card.icons) == ("card-1", "خاله مریم", "خاله مریم", ("heart",))
    assert dorehami.new_game("life", deck=deck).view(0).draw_pile == 72


def test_a_picture_that_is_left_empty_or_has_no_column_suits_the_kind_of_card():
    place = ROWS[0].index("picture")
    emptied = read_deck(saved([ROWS[0], *([*row[:place], "", *row[place + 1 :]] for row in ROWS[1:])]))
    assert emptied == read_deck(saved([row[:place] + row[place + 1 :] for row in ROWS]))
    assert {(card.type, card.picture) for card in emptied.cards} == {
        ("family", "red-heart"),
        ("career", "briefcase"),
        ("house", "house"),
        ("adventure", "compass"),
        ("event", "glowing-star"),
    }
    assert {goal.picture for goal in emptied.goals} == {"trophy"}
    assert set(DEFAULT_PICTURES.values()) <= set(pictures().values())


@pytest.mark.parametrize(
    ("card", "column", "value", "says"),
    [
        ("doctor", "type", "job", "“job” is none of these: family, career"),
        ("doctor", "salary", "4", "from 0 to 3"),
        ("doctor", "salary", "2.5", "whole number"),
        ("doctor", "salary", "", "must be filled in"),
        ("doctor", "cost", "1", "Only a house"),
        ("doctor", "needs", "house", "only a house can need a house"),
        ("doctor", "effect", "steal", "Only an event"),
        ("doctor", "points", "50", "Only a goal"),
        ("doctor", "icons", "work wrok", "“wrok” is none of these"),
        ("doctor", "icons", "art art art art", "the limit is 3"),
        ("doctor", "picture", "stethoscop", "nearest names are stethoscope"),
        ("doctor", "picture", "http://x/y.png", "no picture called"),
        ("doctor", "id", "wedding", "An earlier card has the id"),
        ("doctor", "id", "دکتر", "Latin letters"),
        ("doctor", "title_en", "x" * 41, "the limit is 40"),
        ("doctor", "title_en", "\x1b[31mDoctor", "control character"),
        ("doctor", "title_fa", "????", "lost in saving"),
        ("doctor", "title_fa", "???? (???)!", "lost in saving"),
        ("wedding", "salary", "1", "Only a career"),
        ("eidi", "effect", "", "must be filled in"),
        ("eidi", "icons", "pet", "never joins a story"),
        ("eidi", "affects", "pet", "aimed at an icon"),
        ("eidi", "everyone", "yes", "only for the effects"),
        ("home-loan", "everyone", "yes", "only for the effects"),
        ("pet-lover", "icons", "", "must be filled in"),
        ("pet-lover", "icons", "pet " * 8, "the whole deck has 7"),
        ("pet-lover", "icons_for_two", "pet " * 8, "the whole deck has 7"),
        ("pet-lover", "icons_for_two", "art work " * 7, "the limit is 12"),
        ("pet-lover", "icons_for_two", "pet cat", "“cat” is none of these"),
        ("doctor", "icons_for_two", "work", "Only a goal"),
        ("pet-lover", "points", "1.000", "whole number"),
        ("pet-lover", "cost", "1", "leaves this empty"),
    ],
)
def test_a_wrong_cell_is_named_by_row_and_column_in_both_languages(card, column, value, says):
    (found,) = problems_of(edited((card, column, value)))
    assert (found.row, found.column) == (ROW_OF[card], column)
    assert says in found.message
    assert any("آ" <= letter <= "ی" for letter in found.message_fa)


def test_all_problems_come_at_once_with_the_rows_that_a_spreadsheet_shows():
    content = edited(("wedding", "title_en", "Wedding\nDay"), ("doctor", "salary", "x"), ("doctor", "icons", "y"))
    found = problems_of(b"Our deck\n\n" + content + b"family,,a,b,cat,pet,,,,,,,,,oops")
    doctor = ROW_OF["doctor"] + 2
    assert [(each.row, each.column) for each in found] == [(doctor, "icons"), (doctor, "salary"), (len(ROWS) + 3, "O")]


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (b"", "No row names the columns"),
        (saved(ROWS[1:]), "No row names the columns"),
        (TEXT.encode("cp1252", "replace"), "Saving turned 88 Persian titles into question marks"),
        (TEXT.replace("Doctor", '"Doctor').encode(), f"row {ROW_OF['doctor']}: A quotation mark"),
        (TEXT.replace("everyone", "evryone").encode(), "row 1, column evryone: There is no such column"),
        (TEXT.replace("title_en", "title_fa").encode(), "row 1, column title_fa: The header names this column twice"),
        (saved(ROWS[:-1]), "7 goals; it needs an even number"),
        (saved([ROWS[0], *ROWS[-20:]]), "12 choice cards; it needs from 20 to 120"),
        (saved([row for row in ROWS if row[6] != "0"]), "the deck has none to start with"),
        (saved(ROWS + ROWS[1:] * 2), "The file has 264 rows"),
        (TEXT.encode().ljust(SIZE_LIMIT + 1), "larger than 100 KB"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_file_that_is_no_deck_is_refused_with_its_cause(content, says):
    assert says in "\n".join(map(str, problems_of(content)))


@pytest.mark.parametrize(
    "title", ["=1+1", "+1", "-x", "@a", "＝1", "'=1", "''-", "a;=1", 'a;"=1', "a;'=1", "a؛=1", "'a", 'a,"b"']
)
def test_exported_text_never_runs_as_a_formula_and_comes_back_as_it_was(title):
    content = write_deck(with_title(title))
    for delimiter in ",;؛":
        line = content.decode().splitlines()[1]
        (cells,) = csv.reader([line], delimiter=delimiter)
        assert not [cell for cell in cells if cell.strip('" ').startswith(tuple("=+-@＝"))]
    assert read_deck(content) == with_title(title)


@settings(max_examples=40)
@given(st.text("a'\"=;؛,- ب\u200c😀", min_size=1, max_size=12).filter(lambda title: title == " ".join(title.split())))
def test_any_title_survives_export(title):
    assert read_deck(write_deck(with_title(title))) == with_title(title)


@settings(max_examples=80)
@given(st.integers(0, 600), st.integers(0, 20), st.binary(max_size=6) | st.text('",;\t\n\r\0۳').map(str.encode))
def test_a_damaged_file_is_refused_or_gives_a_deck_that_can_be_played(place, length, damage):
    content = TEXT.encode()
    with suppress(dorehami.BadDeck):
        deck = read_deck(content[:place] + damage + content[place + length :])
        assert dorehami.new_game("life", deck=deck).options.deck == deck


def test_the_largest_deck_fits_the_size_limit_as_a_file_and_as_json():
    face = {"title_fa": "😀" * 40, "title_en": "😀" * 40, "picture": "p" * 48}
    card = structs.replace(DECK.cards[0], **face, type="adventure", icons=("garden",) * 3, effect="insurance")
    goal = structs.replace(DECK.goals[0], **face, icons=("garden",) * 8)
    cards = tuple(structs.replace(card, id=f"{number:032}") for number in range(120))
    deck = structs.replace(DECK, cards=cards, goals=(structs.replace(goal, id="g" * 32),) * 16)
    assert len(write_deck(deck)) < len(msgspec.json.encode(deck)) < SIZE_LIMIT


def test_both_languages_of_a_message_have_the_same_blanks():
    for english, persian in MESSAGES.values():
        assert [f"{{{n}}}" in english for n in range(3)] == [f"{{{n}}}" in persian for n in range(3)]


def test_every_picture_on_the_list_is_in_the_picture_set_or_is_one_of_our_drawings():
    web = Path(__file__).parents[4] / "web"
    icons = json.loads((web / "node_modules/@iconify-json/fluent-emoji-flat/icons.json").read_bytes())["icons"]
    drawings = {file.stem for file in (web / "src/games/life/drawings").glob("*.svg")}
    assert set(pictures().values()) - set(icons) == drawings
