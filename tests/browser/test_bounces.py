"""Two quick taps on one spot do what one does, and nothing else is held up."""

import pytest
from playwright.sync_api import expect

from dorehami.games.moth import Play
from tests.browser.clue_pages import pick
from tests.browser.fingers import Finger
from tests.browser.phones import play
from tests.browser.stage import Stage
from tests.browser.tables import ENGLISH, HAND, Wire, against_bots, open_member, tap, usable
from tests.games.moth.positions import position

BOUNCY = {**ENGLISH, "bounces": True}
THEIRS = "mosquito-2 number-2 number-1 moth-3 number-4 number-5"

either_hand = pytest.mark.parametrize("kind", ["touch", "mouse"])


def picked(page):
    return page.locator(".clue-column[aria-pressed=true]")


def helper(phones):
    """The helper for real cards, ready for its first question."""
    page = phones.open("/helper/clue", **BOUNCY)
    tap(page, "next")
    pick(page, "scarlet", "rope", "kitchen")
    tap(page, "next")
    return page


def moth(phones, hand="number-1 number-2 number-2 number-4 moth-2", **options):
    return Stage(phones, position(hand, THEIRS, THEIRS, **{"guard": 2, "turn": 1, **options}), **BOUNCY)


# What a bounce must not do


@either_hand
def test_a_pick_is_not_taken_back(phones, kind):
    page = against_bots(phones, phone=BOUNCY)
    finger = Finger(page, kind)
    finger.bounce(usable(page, "file-rope"), gap=0.08)
    finger.bounce(usable(page, "file-knife"), gap=0.15)
    expect(picked(page)).to_have_count(2)


def test_a_double_click_is_one_however_quick(phones):
    page = against_bots(phones, phone=BOUNCY)
    finger = Finger(page, "mouse")
    x, y = finger.aim(usable(page, "file-rope"))
    finger.tap_at(x, y, finger.tap_under_a_lasting_shield(x, y) + 0.04, count=2)
    finger.rest()
    expect(picked(page)).to_have_count(1)


@either_hand
def test_a_toggle_turns_once_and_the_shade_does_not_close_the_sheet_that_was_just_opened(phones, kind):
    page = phones.open(**BOUNCY)
    finger = Finger(page, kind)
    finger.bounce("preferences", once=page.get_by_role("dialog"))
    finger.bounce(page.get_by_text("Large cards"))
    expect(page.get_by_label("Large cards")).to_be_checked()


@either_hand
def test_sure_is_not_passed_so_no_game_is_destroyed_and_no_seat_given_up(phones, kind):
    page = against_bots(phones, phone=BOUNCY)
    wire, finger, sure = Wire(page), Finger(page, kind), page.get_by_text("Sure? Tap again")
    tap(page, "menu")
    finger.bounce("end-game", once=sure)
    open_member(page, "Mina")
    finger.bounce("remove", once=page.get_by_test_id("remove").and_(page.locator(".danger")))
    assert wire.messages("end_game") == wire.messages("remove") == []
    tap(page, "close", "end-game")
    expect(page.get_by_test_id("start")).to_be_visible()


def test_change_game_does_not_deal_again(phones):
    page = against_bots(phones, phone=BOUNCY)
    finger, start = Finger(page), page.get_by_test_id("start")
    tap(page, "menu", "end-game", "end-game")
    finger.aim(start)
    place_of_start = start.bounding_box()
    tap(page, "start")
    play(page)
    wire = Wire(page)
    finger.bounce_at(*finger.aim("to-lobby", over=place_of_start), once=start)
    finger.rest()
    assert wire.messages("start") == []


def test_one_moth_card_of_a_pair_is_given_and_the_other_is_not_played(phones):
    stage = moth(phones, guard=0, turn=0)
    stage.play(1, {"type": "slip", "card": "moth-3"})
    stage.play(0, {"type": "call", "seat": 1})
    pair, finger = stage.at("card-number-2"), Finger(stage.page)
    expect(pair).to_have_attribute("data-move", "")
    finger.bounce(pair, once=stage.at("feint"))
    assert [move["type"] for move in stage.moves] == ["give"]
    expect(pair).to_have_attribute("data-move", "")


def test_the_pile_which_acts_as_the_finger_lands_owns_up_to_one_false_start(phones):
    stage = moth(phones)
    Finger(stage.page).bounce(stage.at("pile"))
    assert stage.wait_for(lambda: stage.false_starts) == ["slap"]


def test_the_helper_records_no_card_that_nobody_chose(phones):
    page = helper(phones)
    pick(page, "candlestick", "knife")
    Finger(page).bounce("answerer-1", once=page.get_by_test_id("shown-knife"))
    expect(page.get_by_test_id("shown-knife")).to_be_visible()
    expect(page.get_by_test_id("entry")).to_have_count(0)


def test_the_helper_bins_one_question(phones):
    page = helper(phones)
    pick(page, "candlestick", "knife")
    tap(page, "answerer-1", "shown-knife")
    for _ in range(2):
        pick(page, "plum", "hall")
        tap(page, "answerer-none")
    expect(page.get_by_test_id("entry")).to_have_count(3)
    Finger(page).bounce(page.get_by_test_id("remove").first)
    expect(page.get_by_test_id("entry")).to_have_count(2)


def test_the_explanation_that_a_tap_asked_for_stays(phones):
    page = against_bots(phones, phone=BOUNCY)
    page.evaluate("() => { window.setTimeout = () => 0 }")  # Or it would go by itself.
    Finger(page).bounce(page.locator(HAND).first, once=page.get_by_test_id("notice"))
    expect(page.get_by_test_id("notice")).to_be_visible()


# The finger's own times


@either_hand
def test_a_bounce_that_a_stalling_phone_hands_over_late_is_still_one(phones, kind):
    page = against_bots(phones, phone=BOUNCY)
    finger = Finger(page, kind)
    x, y = finger.aim(usable(page, "file-rope"))
    first = finger.tap_at(x, y)
    page.wait_for_timeout(1000)
    finger.tap_at(x, y, first + 0.15)
    finger.rest()
    expect(picked(page)).to_have_count(1)


@either_hand
@pytest.mark.parametrize("gap", [0.04, 0.35], ids=["quicker than a hand", "slower than a bounce"])
def test_a_second_tap_that_is_no_bounce_counts_even_on_a_shield_that_is_late_to_go(phones, kind, gap):
    page = against_bots(phones, phone=BOUNCY)
    finger, wire = Finger(page, kind), Wire(page)
    x, y = finger.aim(usable(page, "announce"))
    first = finger.tap_under_a_lasting_shield(x, y)
    finger.tap_at(x, y, first + gap)
    assert wire.wait_for(lambda: wire.messages("move"))[0]["move"]["type"] == "announce"


# What is not held up


@either_hand
def test_a_quick_tap_somewhere_else_counts_at_once(phones, kind):
    page = against_bots(phones, phone=BOUNCY)
    finger = Finger(page, kind)
    rope, its_neighbour = (finger.aim(usable(page, f"file-{card}")) for card in ("rope", "candlestick"))
    first = finger.tap_at(*rope)
    finger.tap_at(*its_neighbour, first + 0.08)
    expect(picked(page)).to_have_count(2)


@either_hand
def test_a_slap_counts_however_soon_after_a_tap_on_the_pile_the_mosquito_came(phones, kind):
    stage = moth(phones)
    stage.play(1, Play("mosquito-2"))
    finger, pile = Finger(stage.page, kind), stage.at("pile")
    expect(pile).to_have_attribute("data-move", "")
    x, y = finger.aim(pile)
    first = finger.tap_under_a_lasting_shield(x, y)
    assert stage.next_move()["type"] == "slap"
    expect(pile).not_to_have_attribute("data-move", "")

    stage.set(position("number-1 moth-2", THEIRS, THEIRS, guard=2, turn=1))
    stage.play(1, Play("mosquito-2"))
    expect(pile).to_have_attribute("data-move", "")
    expect(stage.page.locator(".shield")).to_be_hidden()
    finger.tap_at(x, y, first + 0.1)
    assert stage.next_move()["type"] == "slap"


def test_keys_and_clicks_without_a_press_all_count_even_just_after_a_bounce(phones):
    page = against_bots(phones, phone=BOUNCY)
    finger, rope = Finger(page, "mouse"), page.get_by_test_id("file-rope")
    x, y = finger.aim(usable(page, "file-rope"))
    first = finger.tap_under_a_lasting_shield(x, y)
    rope.evaluate("(card) => card.click()")
    expect(picked(page)).to_have_count(0)
    finger.tap_at(x, y, first + 0.1)
    rope.press("Enter")
    expect(picked(page)).to_have_count(1)


def selected_by_a_double_click(text):
    finger = Finger(text.page, "mouse")
    finger.aim(text)
    box = text.bounding_box()
    x, y = box["x"] + 20, box["y"] + 16
    finger.tap_at(x, y, finger.tap_at(x, y) + 0.12, count=2)
    return text.page.evaluate("getSelection().toString()").strip()


def test_a_double_click_selects_a_word_in_a_field_and_in_running_text(phones):
    page = phones.open(**BOUNCY)
    tap(page, "make-table")
    page.get_by_test_id("name").fill("Khadijeh Soltan")
    assert selected_by_a_double_click(page.get_by_test_id("name")) == "Khadijeh"
    page.goto("/about")
    assert selected_by_a_double_click(page.locator("main p").first)


# Programs


def test_data_move_leaves_only_what_a_tap_would_not_reach_and_comes_back(phones):
    page = against_bots(phones, phone=BOUNCY)
    finger = Finger(page)
    finger.tap_under_a_lasting_shield(*finger.aim(usable(page, "announce")))
    expect(page.get_by_test_id("announce")).to_contain_text("Tap again")
    expect(usable(page, "announce")).to_have_count(0)
    expect(usable(page, "file-plum")).to_be_visible()
    finger.let_the_shield_go()
    expect(usable(page, "announce")).to_be_visible()


@pytest.mark.parametrize("way", ["click", "tap"])
def test_playwright_loses_no_tap_on_one_spot_however_quickly_it_goes(phones, way):
    page = against_bots(phones, phone=BOUNCY)
    rope = page.get_by_test_id("file-rope")
    expect(usable(page, "file-rope")).to_be_visible()
    for pressed in ["true", "false"] * 4:
        getattr(rope, way)()
        expect(rope).to_have_attribute("aria-pressed", pressed)
