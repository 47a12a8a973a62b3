"""What goes on round a game: pauses, stand-ins, shared phones, the queue, the big screen and the review."""

import json
import re

from playwright.sync_api import expect

import dorehami
from tests.browser.phones import code_of, play
from tests.browser.tables import (
    ANY_HAND,
    ENGLISH,
    HAND,
    HOST_STARTS,
    SHORT_GAME,
    Wire,
    against_bots,
    log_of,
    open_member,
    tap,
)


def two_people(phones, **settings):
    return phones.two_and_a_bot(SHORT_GAME, phone=ENGLISH, name="Mina", settings={**HOST_STARTS, **settings})


def test_anyone_can_pause_and_nothing_can_be_played_until_someone_goes_on(phones):
    host, guest = two_people(phones, turn_seconds=600)
    expect(host.get_by_test_id("turn-clock")).to_have_text(re.compile(r"^(600|5\d\d)$"))
    tap(guest, "menu", "pause")
    expect(host.get_by_test_id("strip")).to_contain_text(re.compile("Sam. has paused"))
    expect(host.locator("[data-move]")).to_have_count(0)
    tap(host, "resume")
    expect(host.locator("[data-move]").first).to_be_visible()


def test_a_bot_stands_in_at_the_hosts_word_and_hands_the_seat_back(phones):
    host, guest = two_people(phones)
    tap(host, "menu")
    open_member(host, "Sam")
    tap(host, "stand-in")
    expect(host.get_by_test_id("seats").get_by_label("A bot is standing in")).to_be_visible()
    tap(guest, "im-back")
    expect(host.get_by_label("A bot is standing in")).to_have_count(0)


def test_the_host_moves_the_seat_of_a_dead_phone_to_a_new_one_and_the_ticket_works_once(phones):
    host, guest = two_people(phones)
    hand = guest.locator(HAND).all_text_contents()
    guest.close()
    tap(host, "menu")
    open_member(host, "Sam")
    tap(host, "move-seat")
    expect(host.get_by_test_id("qr")).to_be_visible()
    link = host.get_by_test_id("link").input_value()
    new_phone = phones.open(link, **ENGLISH)
    expect(new_phone.locator(HAND)).to_have_text(hand)
    assert "ticket" not in new_phone.url
    expect(phones.open(link, **ENGLISH).get_by_test_id("spoken")).to_contain_text("used up")


def test_one_phone_is_passed_round_behind_a_cover(phones):
    page = phones.host(SHORT_GAME, name="Mina", bots=["easy"], settings=HOST_STARTS, phone=ENGLISH)
    tap(page, "add-guest")
    page.get_by_test_id("name").fill("Nima")
    tap(page, "submit", "start")
    expect(page.get_by_test_id("cover")).to_contain_text(re.compile("Pass the phone to .Mina"))
    expect(page.locator(ANY_HAND)).to_have_count(0)
    tap(page, "uncover")
    expect(page.locator(HAND).first).to_be_visible()
    minas = page.locator(HAND).all_text_contents()
    tap(page, "hide")
    expect(page.locator(ANY_HAND)).to_have_count(0)
    tap(page, "peek")
    expect(page.locator(HAND).first).to_be_visible()
    assert not set(minas) & set(page.locator(HAND).all_text_contents())
    play(page)


def test_life_is_played_to_its_end_on_one_phone(phones):
    page = phones.host("life", name="Mina", bots=["easy"])
    tap(page, "add-guest")
    page.get_by_test_id("name").fill("Nima")
    tap(page, "submit", "start")
    expect(page.get_by_test_id("cover")).to_be_visible()
    play(page)
    expect(page.get_by_test_id("result")).to_contain_text("Nima")


def test_a_latecomer_watches_and_queues_and_the_tally_goes_on_to_the_next_game(phones):
    host = against_bots(phones)
    late = phones.open(host.url, **ENGLISH)
    tap(late, "watch")
    expect(late.get_by_test_id("strip")).to_contain_text("You are watching")
    expect(late.locator(f"{ANY_HAND}, [data-move]")).to_have_count(0)
    tap(late, "sit")
    late.get_by_test_id("name").fill("Sam")
    tap(late, "submit")
    expect(late.get_by_test_id("strip")).to_contain_text("in line")
    tap(late, "chat", "react-tea")
    expect(host.get_by_test_id("spoken")).to_contain_text("Tea, anyone?")

    play(host)
    expect(late.get_by_test_id("tally").get_by_role("listitem")).to_contain_text(["in 1 game"] * 3)
    tap(host, "again")
    expect(late.locator(HAND).first).to_be_visible()
    tap(host, "menu", "end-game", "end-game")
    expect(late.get_by_test_id("member")).to_have_count(4)
    expect(late.get_by_test_id("tally")).to_contain_text("Mina")


def test_the_big_screen_shows_the_way_in_and_no_hand_even_in_a_players_browser(phones):
    host = phones.host(SHORT_GAME, name="Mina", bots=["easy"], settings=HOST_STARTS, phone=ENGLISH)
    screen = host.context.new_page()
    screen.goto(f"/t/{code_of(host)}/screen")
    expect(screen.get_by_test_id("seats")).to_contain_text("Mina")
    expect(screen.get_by_test_id("qr")).to_be_visible()
    tap(host, "start")
    expect(screen.get_by_test_id("board")).to_contain_text("Mina")
    expect(screen.get_by_test_id("qr")).to_have_count(0)
    expect(screen.get_by_test_id("table-code")).to_have_text(code_of(host))
    tap(screen, "invite")
    expect(screen.get_by_test_id("qr")).to_be_visible()
    expect(screen.locator(f"{ANY_HAND}, [data-move]")).to_have_count(0)

    tap(screen, "invite")
    wire = Wire(screen)
    play(host, until=lambda: any(message.get("events") for message in wire.messages("update")))
    expect(screen.locator('.caption, [data-testid="result"]').first).to_be_visible()
    assert {message["view"]["seat"] for message in wire.messages("update") if "view" in message} == {None}
    assert [hello.get("token") for hello in wire.messages("hello")] == [None]


def test_a_finished_game_has_a_link_that_steps_through_it_and_a_record_that_replays(phones):
    page = against_bots(phones)
    play(page)
    reader = phones.open(page.get_by_test_id("review").get_attribute("href"), **ENGLISH)
    step = reader.get_by_test_id("step")
    expect(step).to_have_value("0")
    at_the_deal = log_of(reader)
    tap(reader, "forward")
    expect(step).to_have_value("1")
    reader.keyboard.press("ArrowLeft")
    expect(step).to_have_value("0")
    tap(reader, "last")
    assert len(log_of(reader)) > len(at_the_deal)
    tap(reader, "turning-points")
    with reader.expect_download() as download:
        tap(reader, "record")
    assert dorehami.replay(json.loads(download.value.path().read_bytes())).is_over
