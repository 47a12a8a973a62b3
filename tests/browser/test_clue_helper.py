from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.clue_pages import ENGLISH, expect_file, expect_lines, in_file, pick, tap

HAND = ["scarlet", "rope", "kitchen"]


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
