"""Every game and every screen, with each tap doubled."""

import itertools
import math

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import DRIFT, Finger
from tests.browser.phones import play
from tests.browser.tables import ENGLISH, GAME_WITH_A_DECK, against_bots

BOUNCY = {**ENGLISH, "bounces": True}
QUICK_MOTH = {"reach_seconds": 0.3, "cockroach_seconds": 0.3, "reach_pause": 0.2, "magnifier_delay": 0.2}

# Notes each control that a second tap reaches, which only the pile may be, for a slap. A second tap is known by its
# distance from the first.
_WATCH = """
window.bounces = { made: 0, through: [] };
let last, isSecond = false;
addEventListener("pointerdown", (press) => {
  isSecond = last && Math.hypot(press.clientX - last.clientX - %d, press.clientY - last.clientY - %d) < 0.1;
  if (isSecond) bounces.made++;
  last = press;
}, true);
for (const type of ["pointerdown", "click"]) {
  document.addEventListener(type, ({ target, timeStamp }) => {
    const control = target.closest("a, button:not(.moth-pile), label, .sheet-shade");
    if (isSecond && timeStamp >= last.timeStamp && control) bounces.through.push(control.outerHTML);
  }, true);
}
"""


class ShakyHand:
    """Taps everything twice, by touch and by mouse in turn, 80 to 150 ms apart."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(_WATCH % DRIFT)
        page.reload()
        self._fingers = itertools.cycle([Finger(page, "touch"), Finger(page, "mouse")])
        self._last_spot = math.inf, math.inf
        self._gaps = itertools.cycle([0.08, 0.115, 0.15])

    def tap_at(self, x, y):
        finger = next(self._fingers)
        # Or this pair's first tap could itself be a bounce of the last pair's.
        if math.dist((x, y), self._last_spot) < 40:
            finger.rest()
        self._last_spot = x, y
        finger.bounce_at(x, y, gap=next(self._gaps))

    def tap(self, *controls):
        for control in controls:
            next(self._fingers).bounce(control, gap=next(self._gaps))

    def assert_no_bounce_got_through(self):
        bounces = self.page.evaluate("bounces")
        assert bounces["through"] == []
        assert bounces["made"] > 0


@pytest.mark.parametrize(
    ("game", "options"),
    [("clue", {}), ("life", {}), ("moth", {"rounds": 1, "settings": QUICK_MOTH})],
    ids=["clue", "life", "moth"],
)
def test_a_game_is_played_to_its_result_and_reviewed(phones, game, options):
    hand = ShakyHand(page := against_bots(phones, game, phone=BOUNCY, options=options))
    play(page, tap=hand.tap_at)
    hand.tap("hide-result", "show-result", "review", "forward", "forward", "forward", "back")
    expect(page.get_by_test_id("step")).to_have_value("2")
    hand.tap("log", "close")
    expect(page.get_by_role("dialog")).to_have_count(0)
    hand.assert_no_bounce_got_through()


def test_the_front_page_the_lobby_and_the_sheets_of_a_table(phones):
    hand = ShakyHand(page := phones.open(**BOUNCY))
    hand.tap("language", "language", "make-table")
    page.get_by_test_id("name").fill("Mina")
    hand.tap("submit", f"pick-{GAME_WITH_A_DECK}", page.get_by_test_id("add-bot").first, "add-guest")
    page.get_by_test_id("name").fill("Nima")
    hand.tap("submit")
    expect(page.get_by_test_id("member")).to_have_count(3)
    hand.tap("options", page.get_by_text("Lock the table"))
    expect(page.get_by_label("Lock the table")).to_be_checked()
    hand.tap("close", "rules", "close", "chat")
    page.get_by_test_id("say").fill("Tea?")
    hand.tap(page.get_by_role("dialog").locator("[type=submit]"))
    expect(page.get_by_test_id("chat-lines").get_by_text("Tea?")).to_have_count(1)
    hand.tap("close", "start", "uncover", "hide", "menu", "invite", "close", "pause", "resume")
    expect(page.get_by_test_id("cover")).to_be_visible()
    hand.tap("menu", "end-game", "end-game", "home", "known-table")
    expect(page.get_by_test_id("start")).to_be_visible()
    hand.assert_no_bounce_got_through()


def test_the_helper_for_real_cards(phones):
    hand = ShakyHand(page := phones.open("/helper/clue", **BOUNCY))
    hand.tap("next", "file-scarlet", "file-rope", "file-kitchen", "next")
    hand.tap("file-candlestick", "file-knife", "answerer-1", "shown-knife", "file-plum", "file-hall", "answerer-none")
    expect(page.get_by_test_id("entry")).to_have_count(2)
    hand.tap("undo")
    expect(page.get_by_test_id("entry")).to_have_count(1)
    hand.assert_no_bounce_got_through()
