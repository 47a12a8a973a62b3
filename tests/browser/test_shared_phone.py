"""One phone passed round: a hand shows only through the cover, and nothing of it stays behind."""

import json
import re

import pytest
from playwright.sync_api import expect

from dorehami.games.life import Play
from tests.browser.checks import assert_sound
from tests.browser.fingers import Finger
from tests.browser.stage import Stage
from tests.browser.tables import ANY_HAND, ENGLISH, HAND, HOST_STARTS, SHORT_GAME, Wire, move, open_member, tap, usable
from tests.games.life.positions import life_position

# From now on, even one frame with a hand in it is noted.
_WATCH = """(hand) => {
  window.handWasShown = false;
  const look = () => { window.handWasShown ||= document.querySelector(hand) !== null };
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  look();
}"""


class SharedStage(Stage):
    """The phone has seats 0 and 1."""

    SEATS = (0, 1)
    stalled = False
    """Nothing from the phone arrives."""

    def __init__(self, phones, game, **phone):
        super().__init__(phones, game, seat=None, **ENGLISH, **phone)

    def at(self, anchor):
        return super().at(anchor).or_(self.page.get_by_test_id("cover"))

    def send(self, *messages):
        owing = [seat for seat in self.SEATS if seat in self.game.waiting_for()]
        added = {"you": {"seats": self.SEATS}, "update": {"owing": owing}}
        super().send(*({**message, **added.get(message["type"], {})} for message in messages))

    def _from_phone(self, text):
        if self.stalled:
            return
        request = json.loads(text)
        if request["type"] == "hold":
            self.seat = request["seat"]
            self.show((), {"type": "done", "id": request["id"]})
        else:
            super()._from_phone(text)


def shared(phones, settings=(), **phone):
    """Mina is to move, and Nima shares her phone."""
    settings = {**HOST_STARTS, **dict(settings)}
    page = phones.host(SHORT_GAME, name="Mina", bots=["easy"], settings=settings, phone={**ENGLISH, **phone})
    tap(page, "add-guest")
    page.get_by_test_id("name").fill("Nima")
    tap(page, "submit", "start")
    expect_cover_for(page, "Mina")
    return page


def a_rivals_turn(phones, **phone):
    """Nobody on this phone has to move, so it shows the table and no hand."""
    game = life_position(["twins", "dizin", "evil-eye"], ["doctor"])
    for seat in SharedStage.SEATS:
        game.play(seat, {"type": "draw", "count": 1})
    return SharedStage(phones, game, **phone)


def expect_cover_for(page, name):
    expect(page.get_by_test_id("cover")).to_contain_text(re.compile(f"Pass the phone to .{name}"))
    expect(page.locator(ANY_HAND)).to_have_count(0)


def uncover(page):
    move(page, "uncover")
    expect(page.locator(HAND).first).to_be_visible()
    return page.locator(HAND).all_text_contents()


def test_a_player_looks_out_of_turn_only_through_the_cover(phones):
    page = a_rivals_turn(phones).page
    page.evaluate(_WATCH, ANY_HAND)
    tap(page, "peek")
    expect(page.get_by_test_id("cover")).to_be_visible()
    assert_sound(page)
    tap(page, "back-to-table", "peek")
    expect(usable(page, "uncover")).to_be_visible()
    assert not page.evaluate("handWasShown")
    uncover(page)
    expect(page.get_by_test_id("hand-dizin")).to_be_visible()


def test_a_bounce_on_hide_my_cards_opens_nobodys_hand(phones):
    page = a_rivals_turn(phones, bounces=True).page
    finger, peek = Finger(page), page.get_by_test_id("peek").last
    finger.aim(peek)
    place_of_peek = peek.bounding_box()
    tap(page, "peek")
    uncover(page)
    finger.bounce_at(*finger.aim("hide", over=place_of_peek), once=page.locator(".strip [data-testid=peek]").last)
    finger.rest()
    expect(page.locator(f"{ANY_HAND}, [data-testid=cover]")).to_have_count(0)


def test_a_bounce_on_the_cover_does_not_answer_let_it_happen_unseen(phones):
    stage = a_rivals_turn(phones, bounces=True, size=(640, 360))
    stage.play(2, Play("evil-eye", target="doctor"))
    page, finger = stage.page, Finger(stage.page)
    uncover(page)
    allow = usable(page, "allow")
    finger.aim(allow)
    place_of_allow = allow.bounding_box()
    tap(page, "hide")
    finger.bounce_at(*finger.aim(usable(page, "uncover"), over=place_of_allow), once=page.get_by_test_id("allow"))
    finger.rest()
    expect(allow).to_be_visible()
    assert stage.moves == []


def test_what_only_the_last_holder_may_know_is_not_spoken_under_the_cover(phones):
    stage = SharedStage(phones, life_position(["twins", "dizin"]))
    page = stage.page
    uncover(page)
    stage.stalled = True
    tap(page, "hide")
    expect_cover_for(page, "مینا")
    stage.play(0, {"type": "draw", "count": 1})
    expect_cover_for(page, "Bahram")
    expect(page.get_by_test_id("spoken")).to_be_empty()


def test_a_reload_or_a_sleep_brings_back_the_cover(phones):
    page = shared(phones)
    uncover(page)
    page.add_init_script(f"({_WATCH})({json.dumps(ANY_HAND)})")
    page.reload()
    expect(usable(page, "uncover")).to_be_visible()
    assert not page.evaluate("handWasShown")
    uncover(page)
    page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect_cover_for(page, "Mina")


def test_the_cards_are_covered_with_the_link_down_and_stay_so_when_it_is_back(phones, relay):
    phones.expect_errors("WebSocket", "net::ERR")
    page = shared(phones, base_url=relay.url)
    hand = uncover(page)
    relay.lose("up", "down")
    expect(page.get_by_test_id("link-down")).to_be_visible()
    tap(page, "hide")
    expect_cover_for(page, "Mina")
    expect(page.get_by_test_id("log")).to_be_disabled()
    expect(page.get_by_test_id("hint")).to_have_count(0)
    page.evaluate(_WATCH, ANY_HAND)
    relay.mend()
    expect(usable(page, "uncover")).to_be_visible()
    expect(page.get_by_test_id("log")).to_be_enabled()
    assert not page.evaluate("handWasShown")
    assert uncover(page) == hand


def test_whoever_holds_the_phone_plays_on_after_a_drop(phones, relay):
    phones.expect_errors("WebSocket", "net::ERR")
    page = shared(phones, base_url=relay.url)
    wire = Wire(page)
    hand = uncover(page)
    relay.mend()
    wire.wait_for(lambda: len(wire.messages("hello")) > 1)
    expect(usable(page, "announce")).to_be_visible()
    expect(page.locator(HAND)).to_have_text(hand)


def test_a_hand_that_was_asked_for_as_the_link_failed_does_not_open_by_itself_later(phones, relay):
    phones.expect_errors("WebSocket", "net::ERR")
    page = shared(phones, base_url=relay.url)
    page.evaluate(_WATCH, ANY_HAND)
    relay.lose("up", "down")
    move(page, "uncover")
    expect(usable(page, "uncover")).to_have_count(0)
    relay.mend()
    expect(usable(page, "uncover")).to_be_visible()
    assert not page.evaluate("handWasShown")


def test_nothing_that_was_said_or_advised_is_left_for_the_next_player(phones):
    page = shared(phones, {"coach": True})
    uncover(page)
    tap(page, "hint")
    expect(page.locator(".hinted").first).to_be_visible()
    expect(page.get_by_test_id("coach")).to_be_visible()
    page.locator(HAND).first.press("?")
    expect(page.get_by_test_id("notice")).to_be_visible()
    page.get_by_test_id("hide").press("Enter")
    expect_cover_for(page, "Mina")
    assert page.locator("[data-testid=notice], [data-testid=spoken] p, [data-testid=coach]").count() == 0
    tap(page, "peek")
    expect(page.locator(HAND).first).to_be_visible()
    expect(page.locator(".hinted")).to_have_count(0)


def test_when_one_seat_moves_to_another_phone_the_other_hand_stays_behind_the_cover(phones):
    page = shared(phones)
    tap(page, "peek")
    expect(page.locator(HAND).first).to_be_visible()
    nimas = page.locator(HAND).all_text_contents()
    tap(page, "menu")
    open_member(page, "Nima")
    tap(page, "move-seat")
    new_phone = phones.open(page.get_by_test_id("link").input_value(), **ENGLISH)
    expect(new_phone.locator(HAND)).to_have_text(nimas)
    expect_cover_for(page, "Mina")
    tap(page, "close", "close")
    assert not set(uncover(page)) & set(nimas)


@pytest.mark.parametrize("is_shared", [True, False], ids=["shared", "not shared"])
def test_only_a_phone_of_ones_own_says_you_win(phones, is_shared):
    game = life_position(["twins", ""], ["doctor"], left=1)
    stage = SharedStage(phones, game) if is_shared else Stage(phones, game, **ENGLISH)
    page = stage.page
    if is_shared:
        uncover(page)
    move(page, "draw")
    expect(page.get_by_test_id("result")).to_be_visible()
    assert list(game.view(0).result.winners) == [0]
    headline = re.compile("مینا. wins") if is_shared else "You win!"
    expect(page.get_by_test_id("result").get_by_role("heading").first).to_contain_text(headline)
    expect(page.get_by_test_id("spoken")).to_contain_text(headline)
