"""The way to the server: reloads, second tabs, drops and proxies."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phones, code_of, play
from tests.browser.tables import (
    ENGLISH,
    GAME_WITH_RACES,
    HAND,
    SHORT_GAME,
    Wire,
    against_bots,
    log_of,
    second_tab,
    tap,
    usable,
)
from tests.servers import Server, new_token


@pytest.fixture
def far_page(phones, relay):
    phones.expect_errors("WebSocket", "net::ERR")
    return against_bots(phones, phone={**ENGLISH, "base_url": relay.url})


def own_cards(page):
    cards = page.locator(HAND)
    expect(cards.first).to_be_visible()
    return [card.text_content() for card in cards.all()]


def test_a_reload_returns_to_the_same_seat(phones):
    host, guest = phones.two_and_a_bot(SHORT_GAME)
    hands = own_cards(host), own_cards(guest)
    assert hands[0] != hands[1]
    for page in (host, guest):
        page.reload()
    assert (own_cards(host), own_cards(guest)) == hands


def test_two_tabs_on_one_seat_agree(phones):
    page = against_bots(phones)
    tab = second_tab(page)
    assert own_cards(tab) == own_cards(page)
    play(page, tab)
    assert log_of(tab) == log_of(page) != []


def test_a_silent_link_is_called_dead_within_eight_seconds_and_a_quiet_one_is_not(far_page, relay):
    far_page.clock.install()
    wire = Wire(far_page)
    far_page.clock.pause_at(far_page.evaluate("Date.now()") / 1000 + 1)
    for _ in range(3):
        pongs = len(wire.messages("pong"))
        far_page.clock.run_for(4000)
        wire.wait_for(lambda pongs=pongs: len(wire.messages("pong")) > pongs)
    assert len(wire.messages("hello")) == 1
    relay.lose("up", "down")
    far_page.clock.run_for(8000)
    expect(far_page.get_by_test_id("link-down")).to_be_visible()
    expect(far_page.locator("[data-move]")).to_have_count(0)


def test_a_phone_that_wakes_to_a_dead_link_says_so_at_once(far_page, relay):
    far_page.clock.install()
    Wire(far_page)
    now = far_page.evaluate("Date.now()") / 1000
    far_page.clock.pause_at(now + 1)
    relay.lose("up", "down")
    far_page.clock.set_system_time(now + 60)
    far_page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    expect(far_page.get_by_test_id("link-down")).to_be_visible()


@pytest.mark.parametrize("lost", ["up", "down"])
def test_a_move_made_as_the_link_drops_is_made_once(far_page, relay, lost):
    wire = Wire(far_page)
    relay.lose(lost)
    move = wire.tap_until_a_move_is_sent()
    relay.mend()
    wire.wait_for(lambda: {"type": "done", "id": move["id"]} in wire.heard)
    first, *repeats = wire.messages("move")
    assert repeats
    assert all(repeat == {**first, "again": True} for repeat in repeats)
    assert not wire.messages("refused")


def test_nothing_offers_a_move_while_the_answer_to_the_last_is_on_its_way(far_page, relay):
    tap(far_page, "announce")
    relay.lose("down")
    usable(far_page, "announce").click()
    expect(usable(far_page, "announce")).to_have_count(0)
    # Not `expect`, which would wait until the link is given up for dead.
    assert far_page.locator("[data-move]").count() == 0


def test_a_second_tap_before_the_answer_to_the_first_asks_for_nothing_more(phones):
    page = phones.host(SHORT_GAME, phone=ENGLISH)
    wire = Wire(page)
    tap(page, "add-guest")
    for button in ("submit", "start"):
        page.get_by_test_id(button).evaluate("(button) => { button.click(); button.click() }")
        expect(page.get_by_test_id(button)).to_have_count(0)
    assert [len(wire.messages(kind)) for kind in ("add_guest", "start", "refused")] == [1, 1, 0]


def test_a_game_that_goes_offline_midway_is_finished(far_page, relay):
    Wire(far_page).tap_until_a_move_is_sent()
    relay.lose("up", "down")
    far_page.context.set_offline(True)
    expect(far_page.get_by_test_id("link-down")).to_be_visible()
    relay.mend()
    far_page.context.set_offline(False)
    expect(far_page.get_by_test_id("spoken")).to_contain_text("Connected again")
    play(far_page)


def test_a_line_of_chat_that_did_not_get_through_is_still_in_its_box(far_page, relay):
    tap(far_page, "chat")
    relay.lose("up")
    far_page.get_by_test_id("say").fill("Anyone there?")
    far_page.keyboard.press("Enter")
    relay.mend()
    expect(far_page.get_by_test_id("spoken")).to_contain_text("cannot be reached")
    expect(far_page.get_by_test_id("say")).to_have_value("Anyone there?")


def test_a_line_of_chat_whose_answer_was_lost_is_not_doubled_by_sending_it_again(phones, far_page, relay):
    watcher = Wire(phones.open(f"/t/{code_of(far_page)}/screen"))
    tap(far_page, "chat")
    relay.lose("down")
    far_page.get_by_test_id("say").fill("Anyone there?")
    far_page.keyboard.press("Enter")
    watcher.wait_for(lambda: len(watcher.messages("chat")) > 1)
    relay.mend()
    expect(far_page.get_by_test_id("chat-lines")).to_contain_text("Anyone there?")
    far_page.get_by_test_id("say").press("Enter")
    expect(far_page.get_by_test_id("say")).to_have_value("")
    expect(far_page.get_by_test_id("chat-lines").get_by_role("listitem")).to_have_count(1)


@pytest.mark.parametrize("round_trip_ms", [4000, 8000])
def test_a_slow_link_is_doubted_once_and_then_played_on_with_the_same_socket(far_page, relay, round_trip_ms):
    far_page.clock.install()
    wire = Wire(far_page)
    far_page.clock.pause_at(far_page.evaluate("Date.now()") / 1000 + 1)
    doubted = []
    for _ in range(4):
        pongs = len(wire.messages("pong"))
        relay.held = {"down"}
        far_page.clock.run_for(4000 + round_trip_ms)
        doubted.append(far_page.get_by_test_id("link-down").is_visible())
        relay.held = set()
        wire.wait_for(lambda pongs=pongs: len(wire.messages("pong")) > pongs)
        expect(far_page.get_by_test_id("link-down")).to_be_hidden()
    assert doubted[1:] == [False] * 3
    far_page.clock.resume()
    move = wire.tap_until_a_move_is_sent()
    wire.wait_for(lambda: {"type": "done", "id": move["id"]} in wire.heard)
    assert len(wire.messages("hello")) == 1


def test_a_feint_that_the_link_holds_up_is_refused_and_the_player_is_told(phones, relay):
    table = {"settings": {"starter": 0, "turn_seconds": 0}, "bots": ["easy"]}
    guard = phones.host(GAME_WITH_RACES, **table)
    cheat = phones.join(guard, "Sam", base_url=relay.url, **ENGLISH)
    tap(guard, "start")
    wire = Wire(cheat)
    wire.wait_for(lambda: len(wire.messages("echo")) >= 4)
    relay.held = {"up"}
    cheat.locator(".moth-feint[data-move]").click()
    cheat.wait_for_timeout(2500)
    relay.held = set()
    expect(cheat.get_by_test_id("spoken")).to_contain_text("It has cost you nothing")


def test_a_feint_on_a_screen_that_has_stopped_is_refused_and_is_taken_once_the_news_has_come(phones, relay):
    guard = phones.host(GAME_WITH_RACES, settings={"starter": 0, "turn_seconds": 0})
    cheat = phones.join(guard, "Sam", base_url=relay.url, **ENGLISH)
    phones.join(guard, "Bibi")
    tap(guard, "start")
    wire = Wire(cheat)
    wire.wait_for(lambda: len(wire.messages("echo")) >= 4)
    feint = cheat.locator(".moth-feint[data-move]")
    expect(feint).to_be_visible()
    relay.held = {"down"}
    guard.locator('[data-anchor="seat-2"]').click()
    cheat.wait_for_timeout(2500)
    feint.click()
    wire.wait_for(lambda: wire.messages("move"))
    cheat.wait_for_timeout(300)
    relay.held = set()
    expect(cheat.get_by_test_id("spoken")).to_contain_text("It has cost you nothing")
    cheat.wait_for_timeout(2000)
    feint.click()
    wire.wait_for(lambda: {"type": "done", "id": wire.messages("move")[-1]["id"]} in wire.heard)


def test_a_proxy_that_does_not_pass_the_host_on_is_named_with_its_cure(phones, relay):
    phones.expect_errors("403")
    relay.rewrites_host = True
    page = phones.open(relay.url, **ENGLISH)
    tap(page, f"play-{SHORT_GAME}")
    expect(page.get_by_test_id("notice")).to_contain_text("--public-url")


def test_a_game_goes_on_by_itself_after_the_server_is_killed(browser):
    with Server() as server, Phones(browser, server) as phones:
        phones.expect_errors("WebSocket", "net::ERR")
        page = against_bots(phones)
        hand = own_cards(page)
        server.kill()
        expect(page.get_by_test_id("link-down")).to_be_visible()
        server.start()
        expect(page.get_by_test_id("link-down")).to_be_hidden()
        assert own_cards(page) == hand
        play(page)


def test_a_proxy_that_blocks_websockets_is_named_and_the_page_goes_on_when_it_is_gone(phones, relay):
    phones.expect_errors("WebSocket")
    relay.blocks_websockets = True
    page = phones.open(f"{relay.url}/t/{phones.server.new_table(new_token(), SHORT_GAME)}", **ENGLISH)
    expect(page.get_by_test_id("trouble")).to_contain_text("blocks WebSockets")
    relay.blocks_websockets = False
    expect(page.get_by_test_id("name")).to_be_visible()
