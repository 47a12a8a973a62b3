"""Play remembers its bots and the calm table, and offers stronger bots after a few wins."""

import json

from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.phones import STORED, play
from tests.browser.tables import ENGLISH, SHORT_GAME, Wire, tap

OPPONENTS = f"opponents-{SHORT_GAME}"


def room_of(page):
    expect(page.get_by_test_id("board")).to_be_visible()
    return Wire(page).messages("room")[-1]


def bots_of(room):
    return [player["bot"] for player in room["match"]["players"][1:]]


def test_play_seats_the_bots_that_were_last_chosen_with_one_tap(phones):
    page = phones.open(**ENGLISH)
    expect(page.get_by_test_id(OPPONENTS)).to_have_text("2 normal bots")
    tap(page, OPPONENTS)
    for choice in ("3", "Easy", "Calm table"):
        page.get_by_role("dialog").get_by_label(choice).check()
    tap(page, "play-these")
    first = room_of(page)
    assert (bots_of(first), first["settings"]["calm"]) == (["easy"] * 3, True)

    page.goto("/")
    expect(page.get_by_test_id(OPPONENTS)).to_have_text("3 easy bots")
    tap(page, f"play-{SHORT_GAME}")
    second = room_of(page)
    assert (bots_of(second), second["settings"]["calm"]) == (["easy"] * 3, True)
    assert second["match"]["serial"] == first["match"]["serial"] + 1


def test_play_learns_from_the_lobby_too_and_ignores_rubbish(phones):
    page = phones.host(SHORT_GAME, bots=["hard"], phone={"stored": {"language": "en", "opponents.life": [7, 8]}})
    tap(page, "start", "menu", "home")
    expect(page.get_by_test_id(OPPONENTS)).to_have_text("1 hard bot")
    expect(page.get_by_test_id("opponents-life")).to_contain_text("normal bots")


def test_the_partners_of_a_lesson_do_not_replace_the_bots_that_were_chosen(phones):
    page = phones.open(stored={"language": "en", f"opponents.{SHORT_GAME}": ["hard"] * 3})
    tap(page, f"learn-{SHORT_GAME}", "menu", "end-game", "end-game", "start", "menu", "home")
    expect(page.get_by_test_id(OPPONENTS)).to_have_text("3 hard bots")


def test_a_page_that_cannot_draw_what_it_is_dealt_says_so(phones):
    phones.expect_errors("TypeError")
    page = phones.open(None, **ENGLISH)

    def deals_a_new_card(socket):
        socket.connect_to_server().on_message(lambda text: socket.send(text.replace('"hand":["', '"hand":["new-')))

    page.route_web_socket("**/socket", deals_a_new_card)
    page.goto("/")
    tap(page, f"play-{SHORT_GAME}")
    expect(page.get_by_test_id("trouble")).to_contain_text("Your seat is kept")


def always_wins(socket):
    """Whoever has won, the phone is told that seat 0 has."""

    def rigged(fields):
        return {**fields, "winners": [0]} if fields.keys() == {"winners", "scores"} else fields

    socket.connect_to_server().on_message(lambda text: socket.send(json.dumps(json.loads(text, object_hook=rigged))))


def test_a_third_win_brings_the_offer_of_the_next_level(phones):
    page = phones.open(None, stored={"language": "en", f"wins.{SHORT_GAME}": 2})
    page.route_web_socket("**/socket", always_wins)
    page.goto("/")
    tap(page, f"play-{SHORT_GAME}")
    play(page)
    page.reload()
    expect(page.get_by_test_id("next-level")).to_contain_text("That's 3 wins! Try hard bots?")
    assert_fits(page)

    tap(page, "next-level-no")
    page.reload()
    expect(page.get_by_test_id("again")).to_be_visible()
    expect(page.get_by_test_id("next-level")).to_have_count(0)

    page.evaluate(f"localStorage['{STORED}wins.{SHORT_GAME}'] = 3")
    page.reload()
    tap(page, "next-level-yes")
    expect(page.get_by_test_id("result")).to_have_count(0)
    page.goto("/")
    expect(page.get_by_test_id(OPPONENTS)).to_have_text("2 hard bots")
