"""The case that a game opens with, its characters, and the confession that ends it."""

import re

import pytest
from playwright.sync_api import expect

from dorehami import new_game
from dorehami.games.clue import Accuse, Announce
from tests.browser.checks import assert_readable, assert_sound
from tests.browser.clue_pages import ENGLISH, accuse, pick, tap
from tests.browser.phones import code_of
from tests.browser.stage import Stage

CASES = 31


def opening_of(page):
    return page.get_by_test_id("opening").locator("p").inner_text()


def ended(seed, *, solved):
    """A grand case of two, in which both have accused: the first rightly, or neither."""

    def accused(guess):
        game = new_game("clue", 2, seed=seed, grand=True, starter=0)
        game.play(0, Announce())
        for seat in (0, 1):
            game.play(seat, guess)
        return game

    crime = accused(Accuse("plum", "rope", "hall")).view(0).crime
    suspect = crime.suspect if solved else "white" if crime.suspect == "plum" else "plum"
    return accused(Accuse(suspect, crime.weapon, crime.room))


def deal(stage, serial):
    """Only the phone is told, so the position stays while the story changes."""
    match = {**stage._room["match"], "serial": serial}
    stage.send({**stage._room, "match": match})


@pytest.mark.parametrize("language", ["fa", "en"])
def test_every_opening_is_its_own_fits_the_fullest_table_and_names_no_card(phones, language):
    stage = Stage(phones, new_game("clue", 6, seed=1, starter=0), stored={"language": language})
    titles = stage.page.locator(".clue-column .card-title").all_text_contents()
    assert len(titles) == 21
    opening, read = stage.page.get_by_test_id("opening").locator("p"), [opening_of(stage.page)]
    first = stage._room["match"]["serial"]
    for later in range(1, CASES + 1):
        deal(stage, first + later)
        expect(opening).not_to_have_text(read[-1])
        read.append(opening.inner_text())
        assert opening.evaluate("(text) => text.scrollHeight - text.clientHeight") == 0, read[-1]
    assert len(set(read)) == CASES
    assert [title for title in titles if re.search(rf"\b{title}\b", " ".join(read), re.IGNORECASE)] == []


def test_one_crime_thirty_times_running_is_confessed_with_thirty_motives_and_never_as_the_time_before(phones):
    stage = Stage(phones, ended(0, solved=True), stored={"language": "en"})
    lines = stage.page.get_by_test_id("confession").locator("p")
    expect(lines).to_have_count(4)
    told, first = [lines.all_inner_texts()], stage._room["match"]["serial"]
    for later in range(1, 30):
        deal(stage, first + later)
        expect(lines.last).not_to_have_text(told[-1][-1])
        told.append(lines.all_inner_texts())
        assert not set(told[-1]) & set(told[-2])
    assert len({motive for motive, *_ in told}) == 30
    crime = stage.game.view(0).crime
    for _, means, place, _ in told:
        assert crime.weapon in means
        assert crime.room.replace("_", " ") in place


def test_a_culprit_whom_nobody_catches_confesses_in_a_letter(phones):
    page = Stage(phones, ended(0, solved=False), stored={"language": "en"}).page
    expect(page.get_by_test_id("confession")).to_contain_text(re.compile("got away, and left a letter.*I took", re.S))
    assert_readable(page)


def test_the_opening_stays_until_its_reader_plays_and_every_screen_and_the_review_tell_the_same_case(phones):
    page = phones.host("clue", lesson=True, phone=ENGLISH)
    screen = phones.open(f"/t/{code_of(page)}/screen", size=(1280, 720), **ENGLISH)
    opening = opening_of(page)
    page.reload()
    assert opening_of(page) == opening_of(screen) == opening

    tap(page, "my-part")
    expect(page.get_by_test_id("character-scarlet")).to_contain_text("the star")
    expect(page.get_by_test_id("character-scarlet")).to_contain_text("You play this part.")
    expect(page.get_by_test_id("character-mustard")).to_contain_text("Detective \u2068Bahram\u2069 plays this part.")
    assert_sound(page)
    tap(page, "close")

    pick(page, "knife")
    expect(page.get_by_test_id("opening")).to_have_count(0)
    page.reload()
    tap(page, "crime")
    expect(page.get_by_role("dialog")).to_contain_text(opening)
    tap(page, "close")

    accuse(page, "plum", "candlestick", "hall")
    confession = page.get_by_test_id("confession").text_content()
    expect(screen.get_by_test_id("confession")).to_have_text(confession)
    tap(page, "review", "last", "finale")
    expect(page.get_by_role("dialog")).to_contain_text(opening)
    expect(page.get_by_test_id("confession")).to_have_text(confession)


def test_a_new_table_goes_on_to_the_case_after_the_last_one_played(phones):
    page = phones.open(stored={"language": "en", "serial": CASES})
    for title in ("The Turquoise Ring", "The Longest Night", "The Silent Nightingale"):
        tap(page, "play-clue")
        expect(page.get_by_test_id("opening").get_by_role("heading")).to_have_text(title)
        page.goto("/")
