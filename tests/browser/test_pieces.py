"""What every board gets from the shared pieces: the keyboard, explanations, second taps, movement and sound."""

import random

from playwright.sync_api import expect

from tests.browser.clue_pages import accuse
from tests.browser.fingers import Finger
from tests.browser.phones import Phones, play
from tests.browser.tables import ENGLISH, HAND, SHORT_GAME, Wire, against_bots, move, tap, usable
from tests.servers import Server, wait_until

COUNT_EFFECTS = """
window.effects = { flights: 0, notes: 0 };
const { animate } = Element.prototype, { start } = OscillatorNode.prototype;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given);
  // Every card stays in the air for the rest of the game.
  if (this.matches(".flight")) { effects.flights++; animation.pause(); }
  return animation;
};
OscillatorNode.prototype.start = function (...given) { effects.notes++; start.apply(this, given); };
"""


def tab_to(page, selector):
    wait_until(lambda: page.keyboard.press("Tab") or page.locator(f"{selector}:focus").count())


def test_a_game_is_played_from_the_front_page_to_its_result_by_keyboard_alone(phones):
    page, chance = phones.open(**ENGLISH), random.Random(1)
    tab_to(page, f'[data-testid="play-{SHORT_GAME}"]')
    page.keyboard.press("Enter")
    expect(page.locator("[data-move]").first).to_be_visible()
    while not page.get_by_test_id("result").count():
        page.keyboard.press("Tab")
        while page.locator("[data-move]:focus").count() and chance.random() < 0.6:
            page.keyboard.press(chance.choice(["Enter", "Space"]))
    expect(page.get_by_test_id("result").get_by_role("heading").first).to_be_focused()
    assert page.get_by_test_id("spoken").locator("p").count() > 3


def test_a_sheet_keeps_the_focus_takes_data_move_from_what_it_covers_and_gives_both_back(phones):
    page = against_bots(phones)
    page.get_by_test_id("log").press("Enter")
    expect(page.locator("[data-move]")).to_have_count(0)
    for key in ["Tab"] * 4 + ["Shift+Tab"] * 4:
        page.keyboard.press(key)
        expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)
    page.get_by_test_id("close").focus()
    page.get_by_test_id("menu").focus()
    expect(page.get_by_test_id("close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("log")).to_be_focused()
    expect(page.locator("[data-move]").first).to_be_visible()


def test_a_card_explains_itself_on_a_long_press_or_a_question_mark(phones):
    page = against_bots(phones)
    card, notice = page.locator(HAND).first, page.get_by_test_id("notice")
    card.press("?")
    expect(notice.locator(".card")).to_be_visible()
    page.keyboard.press("Escape")
    expect(notice).to_be_hidden()
    card.hover()
    page.mouse.down()
    expect(notice.locator(".card")).to_be_visible()
    page.mouse.up()
    expect(page.locator(".selected")).to_have_count(0)


def test_a_shaky_hand_can_have_large_cards_and_a_second_tap_before_each_move(phones):
    page = against_bots(phones, phone={**ENGLISH, "bounces": True})
    wire = Wire(page)
    width = page.locator(f"{HAND} .card").first.evaluate("(card) => card.offsetWidth")
    tap(page, "menu", "preferences")
    page.get_by_label("Large cards").check()
    page.get_by_label("Tap, then confirm").check()
    tap(page, "close", "close", "file-rope", "file-knife")
    Finger(page).bounce(usable(page, "ask"))
    expect(usable(page, "ask")).to_be_visible()
    assert page.locator(f"{HAND} .card").first.evaluate("(card) => card.offsetWidth") > width
    expect(page.get_by_test_id("ask")).to_contain_text("Tap again")
    assert not wire.messages("move")
    move(page, "ask")
    wire.wait_for(lambda: wire.messages("move"))


def test_a_hint_rings_a_move_that_can_be_made(phones):
    page = against_bots(phones)
    tap(page, "hint")
    expect(page.locator(".hinted[data-move]").first).to_be_visible()


def test_a_player_who_is_out_among_bots_can_skip_to_the_result(browser):
    # Bots that never pause can solve the crime before there is anything to skip.
    with Server(pace=1) as server, Phones(browser, server) as phones:
        page = phones.host(SHORT_GAME, lesson=True)
        accuse(page, "white", "knife", "dining_room")
        tap(page, "skip")
        expect(page.get_by_test_id("result")).to_be_visible()


def effects_of_a_game(phones, **phone):
    page = against_bots(phones, phone=phone)
    page.add_init_script(COUNT_EFFECTS)
    page.reload()
    play(page)
    return page.evaluate("effects")


def test_cards_fly_and_notes_sound_and_no_flight_holds_up_a_tap(phones):
    assert all(effects_of_a_game(phones, motion=True, stored={"muted": False}).values())


def test_reduced_motion_and_the_mute_are_honoured(phones):
    assert effects_of_a_game(phones, motion=False, stored={"muted": True}) == {"flights": 0, "notes": 0}
