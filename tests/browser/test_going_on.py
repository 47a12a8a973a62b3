"""Whoever is present can go on: another browser, the server's operator, the queue, the review and a pause."""

import re

from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.phones import code_of, play
from tests.browser.tables import (
    ENGLISH,
    GAME_WITH_RACES,
    HAND,
    HOST_STARTS,
    SHORT_GAME,
    against_bots,
    open_member,
    tap,
)


def hand_of(page):
    expect(page.locator(HAND).first).to_be_visible()
    return page.locator(HAND).all_text_contents()


def say_that_is_me(phones, code, name):
    page = phones.open(f"/t/{code}")
    page.get_by_test_id("name").fill(name)
    tap(page, "submit", "that-is-me")
    expect(page.get_by_test_id("claim-number")).to_be_visible()
    return page


def test_a_player_in_another_browser_says_that_is_me_and_is_let_in(phones):
    host = phones.host(SHORT_GAME, name="مینا", settings=HOST_STARTS)
    old = phones.join(host, "علی")
    tap(host, "start")
    hand = hand_of(old)
    old.goto("/help")

    turned_down = say_that_is_me(phones, code_of(host), "علي")
    assert_sound(turned_down)
    tap(host, "knock")
    assert_sound(host)
    tap(host, "keep-out")
    expect(turned_down.get_by_test_id("claim-state")).to_have_text("راهت ندادند.")

    new = say_that_is_me(phones, code_of(host), "علي")
    tap(host, "knock")
    expect(host.get_by_test_id("claim-number")).to_have_text(new.get_by_test_id("claim-number").text_content())
    tap(host, "let-in")
    assert hand_of(new) == hand
    old.go_back()
    expect(old.get_by_test_id("seat-moved")).to_be_visible()


def test_only_the_link_that_the_server_printed_lets_in_someone_who_was_alone_with_bots(phones, server):
    old = against_bots(phones, name="", phone={})
    code, hand = code_of(old), hand_of(old)
    old.close()
    new = phones.open(f"/t/{code}")
    tap(new, "was-here", "i-am")
    expect(new.get_by_test_id("claim-number")).to_be_visible()

    # A proxy on the server's machine looks just like this: loopback, with loopback as its Host.
    laptop = phones.open(f"{server.url}/t/{code}", stored={"operator-key": "a-guess"})
    expect(laptop.get_by_test_id("watch")).to_be_visible()
    expect(laptop.get_by_test_id("knock")).to_have_count(0)

    laptop.goto(re.search(r"Lost a seat\?.* (http\S+)", server.output)[1])
    expect(laptop.get_by_test_id("operator")).to_be_visible()
    assert "key" not in laptop.url
    laptop.goto(f"{server.url}/t/{code}")
    tap(laptop, "knock", "let-in")
    assert hand_of(new) == hand


def test_someone_in_the_queue_takes_over_when_the_players_have_gone(phones):
    host = against_bots(phones, settings={**HOST_STARTS, "grace_seconds": 5})
    bibi = phones.join(host, "Bibi", **ENGLISH)
    expect(bibi.get_by_test_id("strip")).to_contain_text("first in line")
    host.close()
    expect(bibi.get_by_test_id("strip")).to_contain_text("has gone")
    tap(bibi, "take-over", "take-over")
    expect(bibi.get_by_test_id("next-game")).to_contain_text(re.compile("gave up the last game.*Bibi.* sits down"))
    tap(bibi, "start")
    assert hand_of(bibi)


def test_reading_the_review_keeps_ones_place_and_the_next_deal_brings_one_back(phones):
    host, guest = phones.two_and_a_bot(SHORT_GAME, phone=ENGLISH, settings={"grace_seconds": 5})
    play(host, guest)
    for page in (host, guest):
        tap(page, "review")
        page.reload()
        expect(page.get_by_test_id("step")).to_be_visible()
    tap(guest, "to-table")
    expect(guest.get_by_test_id("result")).to_be_visible()
    guest.wait_for_timeout(6000)
    tap(guest, "review")
    tap(host, "to-table", "again")
    expect(guest.get_by_test_id("spoken")).to_contain_text("The next game has begun")
    assert hand_of(guest)
    assert "is now the host" not in guest.get_by_test_id("spoken").text_content()


def test_someone_who_leaves_keeps_their_name_in_the_game_and_its_review(phones):
    host, guest = phones.two_and_a_bot(SHORT_GAME, phone=ENGLISH, settings={"starter": 2})
    tap(guest, "menu")
    open_member(guest, "Sam")
    tap(guest, "remove", "remove")
    play(host)
    expect(host.get_by_test_id("board")).to_contain_text("Sam")  # The result names only those who accused.
    tap(host, "review", "turning-points")
    expect(host.get_by_test_id("stood-in").last).to_contain_text(re.compile("Sam.* left the table, and a bot made"))


def test_no_bot_and_no_default_takes_a_persons_name(phones):
    host = phones.host(SHORT_GAME, name="بهرام", bots=["easy"])
    phones.join(host, "خسرو")
    phones.join(host, "")
    names = host.locator(".seat-name")
    expect(names).to_have_count(4)
    shown = [name.strip("\u2068\u2069") for name in names.all_text_contents()]
    assert shown[:3] == ["بهرام", "خسرو ۲", "خسرو"]
    assert len(set(shown)) == 4


def test_a_player_is_told_when_the_turn_clock_has_moved_for_them(phones):
    page = against_bots(phones, settings={**HOST_STARTS, "turn_seconds": 1})
    expect(page.get_by_test_id("spoken")).to_contain_text("Your time ran out")


def test_a_pause_in_a_game_with_races_ends_with_a_countdown(phones):
    page = against_bots(phones, GAME_WITH_RACES, settings={**HOST_STARTS, "turn_seconds": 0})
    tap(page, "menu", "pause")
    expect(page.get_by_test_id("resume")).to_be_visible()
    page.evaluate("""() => new MutationObserver(() => {
      if (!document.querySelector("[data-testid=countdown]")) return;
      window.movesInCountdown = (window.movesInCountdown ?? 0) + document.querySelectorAll("[data-move]").length;
    }).observe(document.body, { childList: true, subtree: true })""")
    tap(page, "resume")
    expect(page.locator("[data-move]").first).to_be_visible()
    assert page.evaluate("window.movesInCountdown") == 0
