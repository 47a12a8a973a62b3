from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.clue_pages import (
    ENGLISH,
    accuse,
    ask,
    expect_file,
    expect_lines,
    in_file,
    play_lesson_to_the_accusation,
    tap,
)
from tests.browser.tables import move

HAND = ["scarlet", "rope", "kitchen"]


def lesson(phones):
    page = phones.host("clue", lesson=True, phone=ENGLISH)
    tap(page, "begin")
    return page


def mark(page, card, standing):
    tap(page, "pencil", f"file-{card}", f"mark-{standing}")


def test_the_case_file_fills_in_what_was_seen_who_passed_and_what_was_shown_to_whom(phones):
    page = lesson(phones)
    play_lesson_to_the_accusation(page)
    expect_file(page, struck=[*HAND, "knife"])
    expect_lines(page, "knife", "holds", "")
    expect_lines(page, "plum", "lacks", "lacks")
    expect_lines(page, "green", "", "lacks")
    expect_lines(page, "rope", "", "knows")
    expect_lines(page, "kitchen", "knows", "")
    expect_lines(page, "dining_room", "", "2")
    expect_lines(page, "hall", "6", "")
    expect(in_file(page, "green")).to_have_accessible_name("Mr Green. \u2068Omid\u2069 passed on it (question 5).")
    expect(page.get_by_test_id("coach")).to_have_count(0)


def test_rule_4_cards_are_struck_out_restored_and_marked_as_certain(phones):
    page = lesson(phones)
    mark(page, "green", "struck")
    expect_file(page, struck=[*HAND, "green"])

    mark(page, "plum", "certain")
    expect_file(page, struck=[*HAND, "mustard", "green", "peacock", "white"], certain=["plum"])
    mark(page, "plum", "open")
    expect_file(page, struck=[*HAND, "green"])

    mark(page, "plum", "certain")
    mark(page, "white", "open")
    expect_file(page, struck=[*HAND, "mustard", "green", "peacock"])

    tap(page, "pencil", "file-rope")
    expect(page.get_by_role("dialog")).to_contain_text("It is in your hand.")
    expect(page.get_by_test_id("mark-open")).to_have_count(0)


def guess(page, card, seat, label):
    tap(page, "pencil", f"file-{card}")
    page.get_by_test_id(f"line-{seat}").get_by_label(label).check()
    tap(page, "close")


def test_taking_back_has_it_leaves_the_card_as_it_was_before(phones):
    page = lesson(phones)
    guess(page, "green", 1, "Has it")
    guess(page, "green", 2, "Has it")
    guess(page, "green", 1, "Unsure")
    expect_file(page, struck=[*HAND, "green"])
    guess(page, "green", 2, "Has not")
    expect_file(page, struck=HAND)

    mark(page, "hall", "struck")
    mark(page, "knife", "certain")
    for card in ("hall", "knife"):
        guess(page, card, 1, "Has it")
    expect_file(page, struck=[*HAND, "hall", "knife"])
    for card in ("hall", "knife"):
        guess(page, card, 1, "Unsure")
    expect_file(page, struck=[*HAND, "hall", "candlestick"], certain=["knife"])


def test_has_it_and_its_stroke_go_together_when_the_card_is_restored_or_that_player_passes(phones):
    page = lesson(phones)
    guess(page, "green", 1, "Has it")
    mark(page, "green", "open")
    expect_lines(page, "green", "", "")

    guess(page, "plum", 1, "Has it")
    expect_file(page, struck=[*HAND, "plum"])
    ask(page, "scarlet", "plum")
    expect_lines(page, "plum", "lacks", "lacks")
    expect_file(page, struck=HAND)


def test_a_card_that_is_seen_is_no_longer_certain(phones):
    page = lesson(phones)
    mark(page, "knife", "certain")
    ask(page, "candlestick", "knife")
    expect_file(page, struck=[*HAND, "knife"])


def test_marks_outlast_a_reload_begin_the_accusation_and_stay_behind_with_their_game(phones):
    page = lesson(phones)
    mark(page, "candlestick", "certain")
    tap(page, "pencil", "file-dining_room")
    page.get_by_test_id("line-2").get_by_label("Has it").check()
    assert_sound(page)

    page.reload()
    expect_file(page, struck=[*HAND, "knife", "dining_room"], certain=["candlestick"])
    expect_lines(page, "dining_room", "", "holds")

    accuse(page, "plum", "hall")
    expect(page.get_by_test_id("result")).to_contain_text("Right")
    tap(page, "again", "begin")
    expect(page.get_by_test_id("pencil")).to_be_visible()
    expect(page.locator(".clue-column.certain, .by-pencil")).to_have_count(0)


def test_each_seat_of_a_shared_phone_has_marks_of_its_own(phones):
    page = phones.host("clue", settings={"starter": 0}, phone=ENGLISH)
    tap(page, "add-guest")
    page.get_by_role("dialog").get_by_role("textbox").fill("Sam")
    tap(page, "submit", "start")
    move(page, "uncover")
    tap(page, "begin")
    mark(page, page.locator(".clue-column.open").first.get_attribute("data-testid").removeprefix("file-"), "certain")
    certain = page.locator(".clue-column.certain")
    expect(certain).to_have_count(1)

    tap(page, "hide", "peek")
    expect(page.get_by_test_id("pass-phone")).to_be_visible()
    expect(page.locator(".clue-column.struck")).to_have_count(6)
    expect(certain).to_have_count(0)

    move(page, "pass-phone", "uncover")
    expect(certain).to_have_count(1)


def test_the_coach_gives_the_odds_and_says_what_follows_and_why(phones):
    page = phones.host("clue", lesson=True, settings={"coach": True}, phone=ENGLISH)
    coach = page.get_by_test_id("coach")
    expect(in_file(page, "plum")).to_have_accessible_name("Professor Plum. Chance that it is in the crime: 20%.")
    expect_lines(page, "plum", "40%", "40%")

    ask(page, "candlestick", "knife")
    move(page, "hand-rope")
    expect_file(page, struck=[*HAND, "knife", "dining_room"], certain=["candlestick", "hall"])
    tap(page, "coach")
    expect(page.get_by_role("dialog")).to_contain_text(
        "\u2068Omid\u2069 holds the dining room: they showed a card at question 2, and lack the kitchen."
    )
    tap(page, "close")

    ask(page, "scarlet", "plum")
    expect(coach).to_contain_text("It can only be Professor Plum, with the candlestick, in the hall.")
