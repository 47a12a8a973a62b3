"""Every screen of the shell passes axe in both themes, and fits every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.phones import code_of, play
from tests.browser.tables import GAME_WITH_A_DECK, HOST_STARTS, SHORT_GAME, against_bots, open_member, tap

LONG_NAME = "بی‌بی Khadijeh-Soltan Esfahani"


@pytest.fixture(params=["fa", "en"])
def phone(request):
    return {"stored": {"language": request.param}}


def check(page, shown):
    expect(page.get_by_test_id(shown).last).to_be_visible()
    assert_sound(page)


def test_the_front_page_and_the_pages_that_are_read(phones, phone):
    phones.expect_errors("404")
    page = phones.host(SHORT_GAME, phone=phone)
    tap(page, "home")
    check(page, "known-table")
    tap(page, "preferences")
    check(page, "close")
    for path, shown in (("/help", "home"), ("/about", "licences"), ("/t/0000000", "trouble")):
        page.goto(path)
        check(page, shown)


def test_the_door_the_lobby_and_its_sheets(phones, phone):
    host = phones.host(GAME_WITH_A_DECK, name=LONG_NAME, bots=["hard"], phone=phone)
    check(phones.open(host.url, **phone), "watch")
    check(host, "qr")
    tap(host, "options")
    check(host, "deck-state")
    tap(host, "close")
    open_member(host, LONG_NAME)
    check(host, "edit")
    tap(host, "move-seat")
    check(host, "qr")
    tap(host, "close", "chat")
    host.get_by_test_id("say").fill(LONG_NAME)
    host.keyboard.press("Enter")
    expect(host.get_by_test_id("chat-lines")).to_contain_text(LONG_NAME)
    check(host, "say")
    host.goto(f"/t/{code_of(host)}/screen")
    check(host, "qr")


def test_the_frame_of_a_game_its_result_and_its_review(phones, phone):
    page = against_bots(phones, name=LONG_NAME, phone=phone)
    check(phones.open(f"/t/{code_of(page)}/screen", **phone), "board")
    tap(page, "menu")
    check(page, "end-game")
    tap(page, "pause")
    check(page, "resume")
    tap(page, "resume")
    play(page)
    check(page, "result")
    tap(page, "log")
    check(page, "log-lines")
    tap(page, "close", "review")
    check(page, "step")
    page.set_viewport_size({"width": 320, "height": 568})
    assert {tool.bounding_box()["y"] for tool in page.locator(".play-bar .tool").all()} == {0}


def test_the_cover_of_a_shared_phone(phones, phone):
    page = phones.host(SHORT_GAME, name=LONG_NAME, settings=HOST_STARTS, phone=phone)
    tap(page, "add-guest", "submit", "start")
    check(page, "cover")
