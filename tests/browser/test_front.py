import re

import pytest
from playwright.sync_api import expect

from dorehami.games.registry import GAMES
from dorehami.protocol.text import read_code
from tests.browser.phones import code_of, play
from tests.browser.tables import ENGLISH, SHORT_GAME, against_bots, tap
from tests.servers import new_token

PERSIAN = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
ARABIC = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_starts_a_game_against_bots_on_a_page_that_the_browser_does_not_trust(phones, game):
    page = phones.open()
    tap(page, f"play-{game}")
    expect(page.locator("[data-move]").first).to_be_visible()
    assert not page.evaluate("isSecureContext")
    assert game.encode() in phones.server.request(f"/api/tables/{code_of(page)}")[2]


def test_learning_starts_a_game_with_a_guide(phones):
    page = phones.open()
    tap(page, f"learn-{SHORT_GAME}")
    expect(page.get_by_test_id("guide")).to_be_visible()
    expect(page.locator("[data-pointed]").first).to_be_visible()


def test_the_page_is_persian_until_english_is_asked_for_and_fetches_only_the_words_in_use(phones):
    page, fetched = phones.open(None), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    expect(page.get_by_role("heading", name="دورهمی")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert not [address for address in fetched if "/en-" in address]
    tap(page, "language")
    expect(page.get_by_role("heading", name="Dorehami")).to_be_visible()
    assert [address for address in fetched if "/en-" in address]
    page.reload()
    expect(page.get_by_role("heading", name="Dorehami")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("dir", "ltr")


def test_a_language_that_could_not_be_fetched_does_not_keep_a_game_from_starting(phones):
    phones.expect_errors("net::ERR")
    page = phones.open()
    page.route("**/assets/en-*.js", lambda route: route.abort())
    tap(page, "language")
    expect(page.get_by_test_id("notice")).to_be_visible()
    tap(page, f"play-{SHORT_GAME}")
    expect(page.get_by_test_id("board")).to_be_visible()


def test_a_code_is_read_as_the_server_reads_it_in_any_digits_or_as_a_link(phones):
    code = phones.server.new_table(new_token(), SHORT_GAME)
    page = phones.open()
    for typed in (
        f" {code[:3]} - {code[3:]} ".translate(PERSIAN),
        f"\u200f{code[:2]}\u200c{code[2:]}\u200e".translate(ARABIC),
        f"بیا: HTTP://192.168.1.20:8000/T/{code}/screen?from=1 زود",
    ):
        assert read_code(typed) == code
        page.get_by_test_id("code").fill(typed)
        page.keyboard.press("Enter")
        expect(page).to_have_url(re.compile(f"/t/{code}$"))
        page.go_back()


def test_a_wrong_code_says_what_is_wrong_with_it(phones):
    phones.expect_errors("404")
    page = phones.open(**ENGLISH)
    for typed, problem in (("12a456", "six digits"), ("12345", "six digits"), ("0000000", "no table")):
        page.get_by_test_id("code").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(problem)
    for path, problem in (("/t/0000000", "no table"), ("/g/nothing", "no finished game"), ("/rules/snap", "nothing")):
        page.goto(path)
        expect(page.get_by_test_id("trouble")).to_contain_text(problem)


def test_the_front_page_lists_a_game_in_play_and_then_its_table_and_its_review(phones):
    page = against_bots(phones)
    tap(page, "menu", "home", "known-table")
    play(page)
    tap(page, "menu", "home")
    expect(page.get_by_test_id("known-table")).to_have_text([re.compile("Between games")])
    expect(page.get_by_test_id("past-game")).to_have_count(1)
    tap(page, "known-table", "again")
    expect(page.get_by_test_id("result")).to_have_count(0)
    tap(page, "menu", "home")
    page.reload()
    expect(page.get_by_test_id("known-table")).to_have_text([re.compile("In play")])
    tap(page, "past-game")
    expect(page.get_by_test_id("step")).to_be_visible()


def test_a_table_that_the_server_no_longer_has_leaves_the_list(phones):
    phones.expect_errors("404")
    code = phones.server.new_table(new_token(), SHORT_GAME)
    listed = [{"code": each, "game": SHORT_GAME, "phase": "playing"} for each in ("0000000", code)]
    page = phones.open(stored={"tables": listed})
    expect(page.get_by_test_id("known-table")).to_have_text([re.compile(code.translate(PERSIAN))])


def test_with_storage_blocked_a_game_can_be_played_and_a_reload_keeps_the_seat(phones):
    page = phones.open(None)
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })")
    page.goto("/")
    tap(page, f"play-{SHORT_GAME}")
    expect(page.get_by_test_id("hint")).to_be_visible()
    page.reload()
    expect(page.get_by_test_id("hint")).to_be_visible()
    play(page)


def test_rubbish_in_storage_does_no_harm(phones):
    rubbish = {"tables": [None, 3, {}], "language": 7, "theme": [], "name": {}, "portrait": 99}
    page = phones.open(stored=rubbish)
    tap(page, f"play-{SHORT_GAME}")
    expect(page.get_by_test_id("board")).to_be_visible()


@pytest.mark.parametrize(
    ("script", "note"),
    [({"body": "a ?!? b", "content_type": "text/javascript"}, "too old"), ({"status": 502}, "reload")],
)
def test_a_client_that_cannot_start_says_why_in_words(phones, script, note):
    phones.expect_errors("Unexpected token", "502")
    page = phones.open(None)
    page.route("**/assets/index-*.js", lambda route: route.fulfill(**script))
    page.goto("/")
    expect(page.locator(".plain-note:visible")).to_contain_text(note)


def test_the_licences_of_what_is_bundled_are_served_with_it(phones):
    link = phones.open("/about").get_by_test_id("licences")
    text = phones.server.request(link.evaluate("(link) => link.pathname"))[2].decode()
    assert "SIL OPEN FONT LICENSE" in text
    assert text.count("Permission is hereby granted") == 6


def test_back_closes_the_sheets_one_by_one_before_it_leaves_the_table(phones):
    page = phones.open()
    tap(page, f"play-{SHORT_GAME}", "menu", "invite")
    for sheets in (1, 0):
        page.evaluate("history.back()")
        expect(page.locator(".sheet")).to_have_count(sheets)
    tap(page, "log", "close")
    page.evaluate("history.back()")
    expect(page.get_by_test_id("make-table")).to_be_visible()
