import unicodedata
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dorehami.protocol import limits
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.text import clean, name_key, new_code, numbered_name, read_chat, read_code, read_name


@pytest.mark.parametrize(
    "typed",
    [
        "482913",
        "۴۸۲۹۱۳",
        "٤٨٢٩١٣",
        "۴۸2 9١٣",
        " 482-913 ",
        "48 – 29 – 13",
        "۴۸۲ـ۹۱۳",
        "\u200f۴۸۲\u200c۹۱۳\u200e",
        "\u202b482913\u202c",
        "http://192.168.1.7:8000/t/482913",
        "HTTPS://GAMES.EXAMPLE/T/۴۸۲۹۱۳/screen?x=1#ticket=9",
        "بیا سر میز http://10.0.0.2:8000/t/482913 ساعت 8",
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "482913"


@pytest.mark.parametrize("typed", ["", "48291", "48291x3", "4" * 11, "http://192.168.1.7:8000/", "²²²²²²"])
def test_what_is_not_a_code_is_not_guessed_at(typed):
    assert read_code(typed) is None


def test_codes_grow_longer_as_they_collide():
    codes = [new_code(Random(1), collisions) for collisions in (0, 1, 50)]
    assert [len(code) for code in codes] == [6, 7, 10]
    assert [read_code(code) for code in codes] == codes


@pytest.mark.parametrize("name", ["علی\u200cرضا", "👩\u200d👩\u200d👧", "❤\ufe0f Sara", "<script>", "[red]%s{0}"])
def test_a_name_stays_as_it_was_typed(name):
    assert read_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("\u202eMina", "Mina"), ("a\u2067b", "ab"), ("a\nb\u2028c", "a b c"), ("\x1b[2Jx", "[2Jx"), ("\u200c \u200d", "")],
)
def test_what_could_turn_or_break_the_text_around_it_is_dropped(typed, kept):
    assert read_name(typed) == kept


@given(st.text())
def test_clean_text_has_no_control_or_direction_codes_and_stays_clean(typed):
    line = clean(typed)
    assert clean(line) == line
    assert not {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", "B", "S"} & {
        unicodedata.bidirectional(letter) for letter in line
    }


def test_text_that_is_too_long_or_empty_is_refused_and_not_cut():
    assert read_name("م" * limits.NAME_LENGTH) == "م" * limits.NAME_LENGTH
    with pytest.raises(Refusal, match="at most 30"):
        read_name("م" * (limits.NAME_LENGTH + 1))
    with pytest.raises(Refusal, match="at most 300"):
        read_chat("م" * (limits.CHAT_LENGTH + 1))
    with pytest.raises(Refusal, match="nothing to send"):
        read_chat(" \u200f ")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("علی", "علي"),
        ("کاوه", "كاوة"),
        ("علی", "علی\u200c"),
        ("علی\u200cرضا", "علی رضا"),
        ("نیما ۲", "نیما 2"),
        ("نیما ٢", "نیما۲"),
        ("محمد", "مُحـمَّد"),
        ("ﻋﻠﯽ", "علی"),
        ("Ｓara", "sara\u3164"),
        ("❤\ufe0f", "❤"),
    ],
)
def test_names_that_look_alike_are_one_name(one, other):
    assert name_key(read_name(one)) == name_key(read_name(other)) != ""


@pytest.mark.parametrize(("one", "other"), [("علی", "عالی"), ("نیما ۲", "نیما ۳"), ("José", "Jose"), ("👧", "👦")])
def test_names_that_can_be_told_apart_are_two(one, other):
    assert name_key(one) != name_key(other)


@pytest.mark.parametrize("typed", ["\u3164", "\u115f\u1160", "\u2800 \uffa0", "\ufe0f", "\u200c\u034f", "\u064e"])
def test_a_name_that_cannot_be_seen_is_none(typed):
    assert read_name(typed) == ""


def test_a_name_that_is_taken_gets_a_number_and_stays_within_the_limit():
    assert numbered_name("Ali", ["Reza"]) == "Ali"
    assert numbered_name("Ali", ["ali", "Ali ۲"]) == "Ali 3"
    assert numbered_name("ع" * 30, ["ع" * 30]) == "ع" * 28 + " ۲"
    assert numbered_name("", [""]) == ""
