import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits, assert_sound
from tests.browser.clue_pages import ENGLISH, expect_file, expect_lines, in_file, pick, tap

HAND = ["scarlet", "rope", "kitchen"]
# What a browser held after one question, a guess that Player 3 has Green, and a stroke through White.
RELEASED = json.loads((Path(__file__).parent / "released_helper_game.json").read_text(encoding="utf-8"))


def sit_down(phones, hand=HAND):
    """Three players and the basic deck."""
    page = phones.open("/helper/clue", **ENGLISH)
    page.get_by_label("Name of Player 2").fill("Sam")
    tap(page, "next")
    pick(page, *hand)
    tap(page, "next")
    return page


def enter(page, cards, *answers):
    pick(page, *cards.split())
    tap(page, *answers)


def assert_sound_in_both_languages(page):
    for _ in range(2):
        assert_sound(page)
        language = page.locator("html").get_attribute("lang")
        tap(page, "language")
        expect(page.locator("html")).not_to_have_attribute("lang", language)


def test_questions_entered_give_the_notebook_and_the_odds_and_outlast_a_reload(phones):
    page = sit_down(phones)
    expect_lines(page, "plum", "40%", "40%")
    enter(page, "candlestick knife", "answerer-1", "shown-knife")
    enter(page, "kitchen dining_room", "answerer-2")
    enter(page, "scarlet green", "answerer-0")
    enter(page, "scarlet plum", "answerer-none")

    page.reload()
    expect(page.get_by_test_id("coach")).to_contain_text("Professor Plum, with the candlestick, in the hall")
    expect_lines(page, "knife", "holds", "")
    expect_lines(page, "scarlet", "", "knows")
    expect(page.get_by_test_id("prompt")).to_contain_text("Question 5: \u2068Sam\u2069 asks")


def test_undo_takes_back_a_tap_a_question_and_a_new_game_even_after_a_reload(phones):
    page = sit_down(phones)
    enter(page, "candlestick knife", "answerer-1", "shown-knife")
    enter(page, "plum", "undo")
    expect(page.locator(".clue-column[aria-pressed=true]")).to_have_count(0)
    tap(page, "new-game")

    page.reload()
    tap(page, "undo")
    expect_file(page, struck=[*HAND, "knife"], certain=["candlestick"])
    tap(page, "undo")
    expect_file(page, struck=HAND)


def expect_entries(page, *parts):
    """What the list of questions says, oldest first, without the marks that isolate names."""
    entries = page.get_by_test_id("entry")
    expect(entries).to_have_count(len(parts))
    for entry, part in zip(entries.all()[::-1], parts, strict=True):
        assert part in re.sub("[\u2068\u2069]", "", entry.inner_text())


def tap_beside(page, seat, name):
    page.get_by_test_id(f"person-{seat}").get_by_test_id(name).click()


def test_undo_takes_back_only_the_last_thing_done(phones):
    page = sit_down(phones)
    picked, prompt = page.locator(".clue-column[aria-pressed=true]"), page.get_by_test_id("prompt")
    enter(page, "candlestick knife", "answerer-1", "shown-knife")
    tap(page, "asker-2", "undo")
    expect(prompt).to_contain_text("Question 2: \u2068Sam\u2069 asks")

    enter(page, "plum hall", "undo")
    expect(picked).to_have_count(1)
    tap(page, "pencil", "file-green", "mark-struck", "undo")
    expect_file(page, struck=[*HAND, "knife"], certain=["candlestick"])
    tap(page, "remove", "undo")
    expect(page.get_by_test_id("entry")).to_have_count(1)
    expect(picked).to_have_count(1)

    enter(page, "hall", "answerer-2", "undo")
    expect(page.get_by_test_id("notice")).to_have_text("Question 2 is taken back.")
    expect(picked).to_have_count(0)
    tap(page, "change-hand", "file-rope", "file-kitchen", "undo")
    expect(prompt).to_contain_text("2 of 3")


def test_undo_in_the_set_up_takes_back_one_choice_or_one_name(phones):
    page = sit_down(phones)
    tap(page, "new-game")
    page.get_by_label("Name of Player 3").press_sequentially("Mina")
    page.get_by_label("2", exact=True).check()
    tap(page, "undo")
    expect(page.get_by_label("Name of Player 3")).to_have_value("Mina")
    tap(page, "undo")
    expect(page.get_by_label("Name of Player 3")).to_have_value("")


def test_players_are_renamed_and_reordered_with_their_questions_and_marks(phones):
    page = sit_down(phones)
    enter(page, "candlestick knife", "answerer-1", "shown-knife")
    tap(page, "pencil", "file-green")
    page.get_by_test_id("line-1").get_by_label("Has it").check()
    tap(page, "close", "change-players")
    page.get_by_label("Name of Player 2").fill("Sami")
    tap_beside(page, 1, "later")
    assert_sound_in_both_languages(page)
    tap(page, "next")

    expect_entries(page, "Sami showed")
    expect_lines(page, "knife", "lacks", "holds")
    expect(in_file(page, "green").locator(".clue-cell").last.locator(".by-pencil")).to_be_visible()
    expect(page.get_by_test_id("asker-1")).to_have_text("\u2068Player 3\u2069")


def test_a_forgotten_player_is_added_and_one_too_many_goes_with_their_questions_after_a_warning(phones):
    page = sit_down(phones)
    enter(page, "candlestick knife", "answerer-2", "shown-knife")
    enter(page, "plum hall", "answerer-2")
    tap(page, "change-players", "add-player")
    expect(page.locator("output")).to_have_text(["3", "2", "2", "2"])
    tap(page, "next")
    expect_lines(page, "knife", "lacks", "holds", "")
    expect(page.get_by_test_id("coach")).to_contain_text("candlestick")

    tap(page, "change-players")
    tap_beside(page, 1, "remove")
    expect(page.get_by_role("dialog")).to_contain_text("asked or answered question 2, which will be removed too")
    tap(page, "remove-player", "next")
    expect_entries(page, "Player 3 showed")
    expect_lines(page, "knife", "holds", "")
    tap(page, "undo", "undo", "next")
    expect_entries(page, "Player 3 showed", "Sam asked")


def test_a_hand_of_another_size_is_asked_for_again_and_the_card_that_one_showed_follows_it(phones):
    page = sit_down(phones)
    tap(page, "asker-2")
    enter(page, "scarlet green", "answerer-0")
    tap(page, "change-players")
    tap_beside(page, 0, "fewer")
    tap(page, "next")
    expect(page.get_by_test_id("prompt")).to_contain_text("3 of 2")
    tap(page, "file-scarlet", "file-rope", "file-green", "next")
    enter(page, "white", "next")
    expect_lines(page, "green", "", "knows")
    expect(in_file(page, "scarlet").locator(".clue-tag")).to_have_text("25%")

    tap(page, "change-players")
    tap_beside(page, 1, "more")
    expect(page.get_by_test_id("prompt")).to_contain_text("face up will be cleared")
    tap(page, "next")
    expect_file(page, struck=["green", "kitchen"])


def test_names_that_look_alike_are_one_name_and_an_invisible_one_is_none(phones):
    page = phones.open("/helper/clue")
    second, third = page.get_by_role("textbox").nth(0), page.get_by_role("textbox").nth(1)
    alike = [
        ("علی", "علي"),
        ("نیما", "نیما\u200c"),
        ("نیما ۲", "نیما 2"),
        ("Sam", " sam"),
        ("نفر 3", ""),
        ("من", "علی"),
    ]
    for names in alike:
        second.fill(names[0])
        third.fill(names[1])
        expect(page.get_by_test_id("impossible")).to_contain_text("اسم دو نفر")
        expect(page.get_by_test_id("next")).to_be_disabled()
    second.fill("\u3164")
    third.fill("\u3164\u200c")
    tap(page, "next")
    enter(page, " ".join(HAND), "next")
    expect(page.locator(".clue-chip")).to_have_text(["من", "\u2068نفر ۲\u2069", "\u2068نفر ۳\u2069"])


@pytest.mark.parametrize("seats", [3, 6])
def test_long_names_are_shown_whole_on_the_smallest_phone(phones, seats):
    names = ["محمدرضا حسین\u200cزاده", "محمدرضا حسین\u200cپور", "Grandmother Maryam", "Grandmother Marzieh", "W" * 20]
    people = [{"name": name, "portrait": seat, "cards": 18 // seats} for seat, name in enumerate(["", *names][:seats])]
    hand = ["scarlet", "rope", "kitchen", "plum", "knife", "hall"][: 18 // seats]
    box = {**RELEASED[-1], "stage": "play", "deck": "board", "people": people, "hand": hand}
    page = phones.open("/helper/clue", size=(320, 568), stored={"helper.clue": [box]})
    cut = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent)"
    expect(page.locator(".clue-chip")).to_have_count(seats)
    assert page.locator(".clue-chip, .clue-chip > span:last-child").evaluate_all(cut) == []
    assert_fits(page)
    tap(page, "pencil", "file-green")
    expect(page.locator(".clue-line legend")).to_contain_text(names[: seats - 1])
    assert page.locator(".clue-line, .clue-line legend").evaluate_all(cut) == []


def test_a_game_that_the_first_release_stored_opens_whole_with_its_marks_and_its_undo(phones):
    page = phones.open("/helper/clue", stored={"language": "en", "helper.clue": RELEASED})
    expect_entries(page, "Sam showed")
    expect_file(page, struck=[*HAND, "knife", "green", "white"], certain=["candlestick"])
    tap(page, "pencil", "file-green")
    page.get_by_test_id("line-2").get_by_label("Unsure").check()
    tap(page, "close")
    expect_file(page, struck=[*HAND, "knife", "white"], certain=["candlestick"])
    for _ in RELEASED:
        tap(page, "undo")
    expect(page.get_by_label("Name of Player 2")).to_have_value("Sam")
    expect(page.get_by_test_id("undo")).to_be_disabled()


def test_an_entry_that_cannot_be_true_is_named_and_an_earlier_slip_can_be_removed(phones):
    page = sit_down(phones)
    enter(page, "candlestick knife", "answerer-1", "shown-knife")
    tap(page, "asker-2")
    enter(page, "knife hall", "answerer-none")
    expect(page.get_by_test_id("impossible")).to_have_text(
        "Question 2 cannot be true. \u2068Sam\u2069 cannot have passed on the knife. "
        "\u2068Sam\u2069 holds the knife: they showed it at question 1."
    )
    assert_sound_in_both_languages(page)

    page.get_by_label("Remove question 1").click()
    expect(page.get_by_test_id("prompt")).to_contain_text("Question 2")
    # Of 44 deals for each suspect, the asker holds the knife in 10 without the hall, and in 4 with it.
    expect_lines(page, "knife", "lacks", "32%")


def test_a_hand_that_leaves_no_crime_is_named(phones):
    page = sit_down(phones, ["rope", "candlestick", "knife"])
    expect(page.get_by_test_id("impossible")).to_contain_text("One of the rope, the candlestick and the knife must be")
    tap(page, "mend", "file-knife", "file-hall", "next")
    expect(page.get_by_test_id("coach")).to_contain_text("The knife is in the crime")


def test_the_board_game_takes_six_seats_and_three_cards_a_question(phones):
    page = phones.open("/helper/clue")
    page.get_by_label("تخته‌ای").check()
    page.get_by_label("۶", exact=True).check()
    assert_sound_in_both_languages(page)
    tap(page, "next")
    expect(page.locator(".clue-column")).to_have_count(21)
    enter(page, "plum wrench study", "next")
    enter(page, "green lead_pipe ballroom", "answerer-4", "shown-ballroom")
    expect_lines(page, "ballroom", "lacks", "lacks", "lacks", "holds", "")
    expect(in_file(page, "conservatory").locator(".clue-tag")).to_have_text("۱۴٪")
    assert_sound_in_both_languages(page)


def test_uneven_hands_and_face_up_cards_are_counted(phones):
    page = phones.open("/helper/clue", **ENGLISH)
    page.get_by_test_id("person-2").get_by_test_id("fewer").click()
    tap(page, "next")
    pick(page, *HAND)
    tap(page, "next")
    enter(page, "white", "next")
    expect_file(page, struck=[*HAND, "white"])
    expect_lines(page, "plum", "45%", "30%")


def test_entries_go_on_without_the_server_and_the_odds_return_with_it(phones):
    phones.expect_errors("ERR_INTERNET_DISCONNECTED")
    page = sit_down(phones)
    expect_lines(page, "plum", "40%", "40%")
    page.context.set_offline(True)
    enter(page, "candlestick knife", "answerer-1", "shown-knife")
    expect(page.get_by_test_id("no-odds")).to_be_visible()
    expect_file(page, struck=[*HAND, "knife"])

    page.context.set_offline(False)
    expect_file(page, struck=[*HAND, "knife"], certain=["candlestick"])
