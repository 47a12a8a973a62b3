"""Zendegi told as a life: each move, the line over each story, the biography and its picture."""

import io
import re

import pytest
from msgspec import structs
from PIL import Image
from playwright.sync_api import expect

from dorehami.games.life import Claim, Deck, Draw, Insure, Play, first_deck
from dorehami.games.life.cards import STORY_EFFECTS
from dorehami.games.life.deck_file import default_deck
from dorehami.games.life.events import Added, Announced, Claimed, Moved
from dorehami.games.life.log import PublicLog
from tests.browser.checks import assert_readable, assert_sound
from tests.browser.life_pages import plain
from tests.browser.stage import Stage
from tests.browser.tables import log_of, move, tap
from tests.games.life.positions import let_pass, life_position, settle

SHARES = """navigator.canShare = () => true;
navigator.share = async ({ files }) => { window.shared = files.map(({ type, size }) => [type, size]) };"""


def renamed(deck, title="{title}"):
    def rename(items):
        return tuple(structs.replace(item, title_fa=title, title_en=title) for item in items)

    return Deck(rename(deck.cards), rename(deck.goals))


def every_deed(deck, seat):
    """A game whose log has the seat playing each card and taking each goal, and each event striking the other seat."""
    log = [Claimed(seat, goal.id) for goal in deck.goals]
    for card in deck.cards:
        if card.effect is None:
            log.append(Added(seat, card.id, ()))
        elif card.effect != "insurance":
            log.append(Announced(seat, card.id, (1 - seat,), ()))
        if card.effect in STORY_EFFECTS:
            log.append(Moved("doctor", card.id, "story", 1 - seat, "discards", None))
    game = life_position([""], deck=deck)
    game._log = PublicLog(tuple(log))
    return game


@pytest.mark.parametrize(("language", "quote"), [("fa", "«"), ("en", "“")])
def test_every_card_and_goal_of_both_decks_has_a_phrase_of_its_own_and_a_renamed_one_has_none(phones, language, quote):
    stage = Stage(phones, life_position([""]), stored={"language": language})
    tap(stage.page, "log")
    lines = stage.page.get_by_role("dialog").get_by_role("listitem")

    def told(deck, seat):
        stage.set(life_position([""]))
        expect(lines).to_have_count(0)
        stage.set(every_deed(deck, seat))
        expect(lines).to_have_count(len(stage.game.view(0).log))
        return [plain(line) for line in lines.all_inner_texts()]

    # General words quote the title, and a card's own phrase does not. Only the doctor who is lost is quoted.
    for deck, seat in ((default_deck(), 0), (default_deck(), 1), (first_deck(), 1)):
        own = told(deck, seat)
        assert [line for line in own if re.search(f"{quote}(?!Doctor|پزشک)|[{{}}]", line)] == []
        assert len(set(own)) == len(own)
    for title in ("{them}", "constructor"):
        general = told(renamed(default_deck(), title), 1)
        assert [line for line in general if f"{quote}{title}" not in line] == []


def news(page, seat):
    return plain(page.get_by_test_id(f"news-{seat}").inner_text())


def test_what_the_others_did_is_still_to_be_read_when_ones_turn_begins_and_after_a_reload(phones):
    hands = ["nurse", "twins", "evil-eye", "connections"]
    game = life_position(hands, ["university doctor"], deck=default_deck())
    stage = Stage(phones, game)
    page = stage.page
    move(page, "hand-nurse")
    stage.next_move()
    game.play(1, Play("twins"))
    game.play(2, Play("evil-eye", target="doctor"))
    let_pass(game)
    stage.play(3, Play("connections", target="doctor"))
    page.reload()
    expect(page.get_by_test_id("status")).to_contain_text("نوبت توست")
    assert [news(page, seat) for seat in range(4)] == [
        "پرستار شدی.",
        "صاحب دوقلو شد.",
        "کار و بار تو را چشم زد؛ «پزشک» از دست رفت.",
        "دست به دامن یک آشنا شد و پزشک شد.",
    ]
    assert [plain(line) for line in log_of(page)][1:4] == [
        "بهرام صاحب دوقلو شد.",
        "امید کار و بار تو را چشم زد.",
        "چشم شور دامن تو را گرفت و «پزشک» از دست رفت.",
    ]


def eventful_life():
    """Seat 0 loses a job, is insured once, moves back in under a leaky roof, and takes a goal with the last card."""
    hands = ["insurance-1 dizin goldfish", "evil-eye no-pets leaky-roof"]
    stories = ["twins wedding doctor masuleh persian-cat mynah"]
    game = life_position(hands, stories, deck=default_deck(), left=3)
    game.play(0, Draw(1))
    game.play(1, Play("evil-eye", target="doctor"))
    let_pass(game)
    game.play(0, Draw(1))
    game.play(1, Play("no-pets"))
    game.play(0, Insure())
    settle(game)
    game.play(0, Play("goldfish"))
    game.play(0, Claim("pet-lover"))
    game.play(1, Play("leaky-roof"))
    let_pass(game)
    game.play(0, Play("masuleh", pay=("dizin",)))
    game.play(1, Draw(1))
    return game


def test_a_biography_has_the_setbacks_too_and_is_saved_as_a_picture_on_plain_http(phones):
    page = Stage(phones, eventful_life()).page
    life, setbacks, ending = page.get_by_test_id("life-0").locator(".life-tale p").all_inner_texts()
    assert "پای سفرهٔ عقد نشست و صاحب دوقلو شد." in life
    assert "پزشک" not in life
    assert "زمانی پزشک شد، اما چشمش زدند و از کار بیکار شد." in setbacks
    assert "سقف خانه‌اش چکه کرد و مدتی آواره شد، ولی" in setbacks
    assert "خوب شد بیمه داشت." in setbacks
    assert ending == "آخر سر به آرزویش رسید: خانه‌اش را پر از حیوان کرد."
    assert_readable(page)

    tap(page, "keep-0")
    with page.expect_download() as saved:
        tap(page, "save-picture")
    expect(page.get_by_test_id("share-picture")).to_have_count(0)
    picture = Image.open(io.BytesIO(saved.value.path().read_bytes())).convert("RGB")
    assert (saved.value.suggested_filename, picture.width) == ("dorehami-life.png", 1080)
    assert_sound(page)

    def colours(left, top, right, bottom):
        return len(set(picture.crop((left, top, right, bottom)).tobytes()))

    # The portrait and a card's picture were drawn, and the short last line begins at the right.
    last_line = picture.height - 185, picture.height - 155
    assert colours(500, 120, 580, 200) > 30
    assert colours(650, 430, 725, 500) > 30
    assert colours(900, last_line[0], 980, last_line[1]) > 30
    assert colours(100, last_line[0], 180, last_line[1]) <= 3


def test_the_picture_is_shared_as_a_file_where_the_phone_can(phones):
    page = Stage(phones, eventful_life(), stored={"language": "en"}).page
    page.evaluate(f"() => {{ {SHARES} }}")
    tap(page, "keep-0", "share-picture")
    ((kind, size),) = page.evaluate("shared")
    assert kind == "image/png"
    assert size > 50_000
    expect(page.get_by_test_id("keepsake")).to_have_attribute("alt", re.compile("became a doctor, but the evil eye"))
