"""A family's own deck on the page: out, in again, and the guide to it."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from dorehami.games.life import read_deck, write_deck
from dorehami.games.life.cards import EFFECTS, ICONS
from dorehami.games.life.deck_file import DEFAULT_PICTURES, default_deck, pictures
from dorehami.games.life.deck_file.vocabulary import COLUMNS
from tests.browser.checks import assert_fits, assert_sound
from tests.browser.tables import ENGLISH, GAME_WITH_A_DECK, SHORT_GAME, tap

OURS = write_deck().replace(b"Doctor", b"Aunt Maryam")


def download(page, link="deck-download"):
    with page.expect_download() as started:
        tap(page, link)
    return started.value.suggested_filename, started.value.path().read_bytes()


def upload(page, content, name="ours.xlsx"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_test_id("deck-file").set_input_files(file)


def edited(workbook, **cells):
    book = openpyxl.load_workbook(io.BytesIO(workbook))
    for reference, value in cells.items():
        book.active[reference] = value
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def test_a_family_downloads_a_workbook_is_told_what_is_wrong_and_plays_with_its_own(phones):
    phones.expect_errors("422", "413")
    host = phones.host(GAME_WITH_A_DECK, phone=ENGLISH)
    problems = host.get_by_test_id("deck-problems")
    tap(host, "options")
    expect(host.get_by_test_id("deck-state")).to_contain_text("the usual deck")
    name, workbook = download(host)
    assert name == "dorehami-life.xlsx"

    upload(host, edited(workbook, A2="famly"))
    expect(problems).to_contain_text(re.compile("row 2, column .type"))
    upload(host, workbook[:-100])
    expect(problems).to_contain_text("damaged")
    upload(host, workbook.ljust(200_000))
    expect(problems).to_contain_text("larger than")
    upload(host, edited(workbook, C2="پیشی", E2=None))
    expect(host.get_by_test_id("deck-state")).to_contain_text(re.compile("a deck of its own.*ours.xlsx"))
    expect(problems).to_have_count(0)

    card = read_deck(download(host)[1]).cards[0]
    assert (card.title_fa, card.picture) == ("پیشی", "red-heart")
    tap(host, "close", "start")
    expect(host.get_by_test_id("board")).to_be_visible()


def test_the_deck_outlasts_a_look_at_another_game_and_a_guest_sees_its_name_and_can_take_it_home(phones):
    name = f"<b>{'کارت' * 20}.csv"
    host = phones.host(GAME_WITH_A_DECK)
    guest = phones.join(host, "نیما")
    tap(host, "options")
    upload(host, OURS, name)
    expect(host.get_by_test_id("deck-state")).to_contain_text(name)
    tap(host, "close")
    for game in (SHORT_GAME, GAME_WITH_A_DECK):
        tap(host, f"pick-{game}")
        expect(guest.get_by_test_id(f"pick-{game}")).to_have_attribute("aria-pressed", "true")

    tap(guest, "options")
    expect(guest.get_by_test_id("deck-state")).to_contain_text(name)
    expect(guest.get_by_test_id("deck-upload")).to_be_disabled()
    expect(guest.get_by_test_id("deck-guide")).to_be_enabled()
    expect(guest.get_by_test_id("deck-reset")).to_have_count(0)
    assert_fits(guest)
    assert download(guest, "deck-download-csv") == ("dorehami-life.csv", OURS)

    tap(host, "options", "deck-reset")
    expect(guest.get_by_test_id("deck-state")).to_contain_text("کارت‌های همیشگی")
    assert read_deck(download(guest)[1]) == default_deck()


@pytest.mark.parametrize(("phone", "heading"), [({}, "ستون‌ها"), (ENGLISH, "The columns")], ids=["fa", "en"])
def test_the_guide_is_fetched_when_asked_for_and_shows_every_word_and_picture(phones, phone, heading):
    page = phones.host(GAME_WITH_A_DECK, phone=phone)
    tap(page, "options")
    with page.expect_request(re.compile("deck-guide.*js")):
        tap(page, "deck-guide")
    expect(page.get_by_role("heading", name=heading)).to_be_visible()

    lists = {"columns": COLUMNS, "types": DEFAULT_PICTURES, "icons": ICONS, "effects": EFFECTS}
    for part, names in (lists | {"pictures": pictures().values()}).items():
        expect(page.get_by_test_id(f"guide-{part}").locator("code")).to_have_text(list(names))
    images = page.get_by_test_id("guide-pictures").locator("img")
    images.evaluate_all("(all) => Promise.all(all.map((image) => { image.loading = 'eager'; return image.decode() }))")
    assert len(set(images.evaluate_all("(all) => all.map((image) => image.src)"))) == len(pictures())
    assert_sound(page)
