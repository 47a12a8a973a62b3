"""A deck that was saved as plain “CSV” on a Persian computer."""

from codecs import BOM_UTF8

import pytest

from dorehami.games.life import first_deck, read_deck, write_deck
from tests.games.life.deck_file.samples import DECK, ROW_OF, ROWS, TEXT, edited, problems_of, saved


def as_windows_saves(content):
    return content.decode().replace("ی", "ي").encode("cp1256", "replace")


WAYS_TO_SAVE = {
    "with a question mark for the hamza": as_windows_saves(saved(ROWS)),
    "with the hamza dropped": as_windows_saves(TEXT.replace("\u0654", "").encode()),
    "with a question mark for the yeh too": TEXT.encode("cp1256", "replace"),
    "with the Persian list separator": as_windows_saves(saved(ROWS, delimiter="؛")),
    "with Persian words": as_windows_saves(edited(("damavand", "type", "ماجراجویی"), ("eidi", "effect", "کشیدن"))),
}


@pytest.mark.parametrize("way", WAYS_TO_SAVE)
def test_the_default_deck_comes_back_letter_for_letter(way):
    assert read_deck(WAYS_TO_SAVE[way]) == DECK


def test_so_does_the_first_deck():
    assert read_deck(as_windows_saves(write_deck(first_deck()).removeprefix(BOM_UTF8))) == first_deck()


@pytest.mark.parametrize(
    ("column", "title"),
    [
        ("title_fa", "دایی علی و بچه‌ها"),
        ("title_fa", "«چای» می‌خوری؟"),
        ("title_fa", "پیکان 57"),
        ("title_fa", "iPhoneم"),
        ("title_en", "Café, anyone?"),
        ("title_en", "دایی"),
    ],
)
def test_a_familys_own_title_keeps_its_letters_with_the_persian_yeh(column, title):
    deck = read_deck(as_windows_saves(edited(("persian-cat", column, title))))
    assert getattr(deck.cards[0], column) == title


@pytest.mark.parametrize(
    ("column", "typed", "left"),
    [
        ("title_fa", "خانهٔ عمو", "خانه? عمو"),
        ("title_fa", "پیکان ۵۷", "پیکان ??"),
        ("title_fa", "تولد🎂", "تولد?"),
        ("title_en", "Cake 🎂", "Cake ?"),
        ("salary", "۳", "?"),
    ],
)
def test_what_the_code_page_lost_is_named_by_row_and_column_and_never_guessed(column, typed, left):
    (found,) = problems_of(as_windows_saves(edited(("doctor", column, typed))))
    assert (found.row, found.column) == (ROW_OF["doctor"], column)
    assert f"“{left}” was lost in saving" in found.message


IN_ENGLISH = saved([ROWS[0], *([*row[:2], "", *row[3:]] for row in ROWS[1:])]).decode()
IN_ARABIC_LETTERS = TEXT.translate(str.maketrans("یکگپچژ", "يككبجز", "\u200c\u0654"))
OTHER_ENCODINGS = {
    "UTF-8 with one bad byte": TEXT.encode().replace(b"Doctor", b"Doct\xf6r"),
    "UTF-8 with its mark and one bad byte": IN_ENGLISH.encode("utf-8-sig").replace(b"Doctor", b"Doct\xe9r"),
    "a row of UTF-8 in Windows-1256": as_windows_saves(saved(ROWS)) + "family,,خاله,,rose,heart".encode(),
    "Windows-1252": IN_ENGLISH.replace("Doctor", "Señor").encode("cp1252"),
    "MS-DOS Arabic": IN_ARABIC_LETTERS.encode("cp720"),
    "ISO 8859-6": IN_ARABIC_LETTERS.encode("iso8859-6"),
    "Mac Farsi": b"".join(each.encode("ascii" if each.isascii() else "mac-farsi") for each in IN_ARABIC_LETTERS),
}


@pytest.mark.parametrize("encoding", OTHER_ENCODINGS)
def test_another_encoding_is_refused_and_not_read_as_nonsense(encoding):
    (found,) = problems_of(OTHER_ENCODINGS[encoding])
    assert "not UTF-8, UTF-16 or Windows-1256" in found.message


def test_a_title_in_unicode_is_left_as_it_was_typed():
    assert read_deck(edited(("persian-cat", "title_fa", "گربه ايراني?"))).cards[0].title_fa == "گربه ايراني?"
