"""The pocket site in aeroplane mode: opened once, and then with the static host stopped and the network off."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect

import dorehami
from dorehami.coaching.clue.daily import case_of
from dorehami.games.life import read_deck
from tests.browser.checks import assert_sound
from tests.browser.clue_pages import expect_lines, pick
from tests.browser.daily_pages import accuse
from tests.browser.phones import play
from tests.browser.tables import ANY_HAND, ENGLISH, HAND, tap
from tests.browser.test_deck import download, edited, upload
from tests.browser.test_deck_editor import expect_standing, rename
from tests.browser.test_engines import OPTIONS
from tests.pocket.pockets import Pockets, make_table, start_game
from tests.pocket.static_host import StaticHost


@pytest.fixture(scope="module")
def aeroplane(browser):
    with StaticHost() as host, Pockets(browser, host) as pockets:
        first = pockets.ready(**ENGLISH)
        host.stop()
        first.context.set_offline(True)
        first.close()
        yield first.context, pockets


@pytest.fixture
def page(aeroplane):
    """The front page, in a new tab."""
    context, pockets = aeroplane
    opened = context.new_page()
    opened.goto("./")
    expect(opened.get_by_test_id("offline-ready")).to_be_visible()
    yield opened
    opened.close()
    assert pockets.faults == []


@pytest.mark.parametrize("game", dorehami.GAMES)
def test_a_game_against_a_bot_of_each_level_is_finished_reviewed_and_saved(page, game):
    play(start_game(page, game, bots=["easy", "normal", "hard"], options=OPTIONS.get(game, {})))
    tap(page, "review")
    tap(page, "turning-points")
    name, record = download(page, "record")
    assert name.endswith(".json")
    assert dorehami.replay(json.loads(record)).is_over

    page.goto("./")
    page.get_by_test_id("past-game").first.click()
    expect(page.get_by_test_id("step")).to_be_visible()


def test_a_lesson_has_its_guide_and_its_hints(page):
    tap(page, "learn-clue")
    expect(page.get_by_test_id("guide")).to_be_visible()
    tap(page, "hint")
    expect(page.locator(".clue-column.hinted")).to_have_count(2)


def test_the_coach_gives_the_odds(page):
    start_game(page, "clue", bots=[], start=False, lesson=True, settings={"coach": True})
    expect_lines(page, "plum", "40%", "40%")


def test_the_helper_counts_the_odds_for_real_cards(page):
    page.goto("./#/helper/clue")
    tap(page, "next")
    pick(page, "scarlet", "rope", "kitchen")
    tap(page, "next")
    expect_lines(page, "plum", "40%", "40%")


def test_the_case_of_the_day_is_made_and_solved(page):
    tap(page, "daily-case")
    expect(page.get_by_test_id("begin")).to_be_visible()
    page.goto("./#/daily/clue/2024-01-01")
    expect(page.get_by_test_id("day")).to_contain_text("1 January")
    tap(page, "begin", "hint")
    accuse(page, *case_of(date(2024, 1, 1)).crime.cards)
    expect(page.get_by_test_id("stars")).to_have_accessible_name("2 of 3 stars")
    page.evaluate("delete Navigator.prototype.share")
    tap(page, "share")
    assert page.get_by_test_id("shared").input_value().endswith(f"\n{page.url}")


def test_a_deck_goes_out_as_a_workbook_and_comes_back_as_ones_own(page):
    make_table(page, "Mina")
    tap(page, "pick-life")
    expect(page.get_by_test_id("pick-life")).to_have_attribute("aria-pressed", "true")
    tap(page, "options")
    name, workbook = download(page)
    assert name == "dorehami-life.xlsx"

    upload(page, edited(workbook, A2="famly"))
    expect(page.get_by_test_id("deck-problems")).to_contain_text(re.compile("row 2, column .type"))
    upload(page, workbook.ljust(150_000))
    expect(page.get_by_test_id("deck-problems")).to_contain_text("larger than")
    upload(page, edited(workbook, C2="پیشی"))
    expect(page.get_by_test_id("deck-state")).to_contain_text("a deck of its own")
    assert read_deck(download(page, "deck-download-csv")[1]).cards[0].title_fa == "پیشی"
    tap(page, "deck-edit")
    rename(page, "goldfish", "Nemo")
    expect_standing(page, "The table plays with these")
    tap(page, "editor-done")
    assert [card.title_fa for card in read_deck(download(page, "deck-download-csv")[1]).cards[:2]] == ["پیشی", "Nemo"]
    tap(page, "close", "start")
    expect(page.locator(HAND).first).to_be_visible()


def test_one_phone_is_passed_round(page):
    make_table(page, "Mina")
    tap(page, "add-guest")
    page.get_by_test_id("name").fill("Nima")
    tap(page, "submit")
    expect(page.get_by_test_id("member")).to_have_count(2)
    tap(page, "start")
    expect(page.get_by_test_id("cover")).to_contain_text("Pass the phone to")
    expect(page.locator(ANY_HAND)).to_have_count(0)
    tap(page, "uncover")
    expect(page.locator(HAND).first).to_be_visible()


def test_every_page_to_read_is_there_in_both_languages(page):
    for address in ["rules/life", "help", "guide", "about"]:
        page.goto(f"./#/{address}")
        for language in ("fa", "en"):
            tap(page, "language")
            expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.get_by_test_id("trouble")).to_have_count(0)
    licences = page.get_by_test_id("licences").evaluate("async (link) => (await fetch(link.href)).text()")
    for name in ("Vazirmatn", "Pyodide", "PYTHON SOFTWARE FOUNDATION", "msgspec", "openpyxl", "jsQR", "Workbox", "idb"):
        assert name in licences


def test_back_closes_a_sheet_and_then_leaves_the_table_with_no_new_page_load(page):
    make_table(page, "Mina")
    page.evaluate("window.sameLoad = true")
    tap(page, "options")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_test_id("start")).to_be_visible()
    page.go_back()
    expect(page.get_by_test_id("make-table")).to_be_visible()
    assert page.evaluate("window.sameLoad")
    assert_sound(page)
