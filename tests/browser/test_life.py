"""Whole games of Zendegi through the page, against the real server."""

import csv
import io
import re

from playwright.sync_api import expect

from dorehami.games.life.cards import LIFESTYLES, POINTS, STORY_TYPES
from tests.browser.checks import assert_fits, assert_readable, assert_sound
from tests.browser.life_pages import LESSON_TAPS, follow_the_guide, plain
from tests.browser.phones import code_of, play
from tests.browser.tables import ENGLISH, HOST_STARTS, log_of, press, tap

MARKUP = "<b>Nana</b> & <img src=x>"
LONGEST = "مهمانی بزرگ <b>خاندان</b> در باغ عمو"


def figures(locator):
    return [int(text) for text in locator.all_inner_texts()]


def test_two_phones_and_a_bot_play_to_lives_that_add_up_and_can_be_reviewed(phones):
    host, guest = phones.two_and_a_bot("life", phone=ENGLISH)
    play(host, guest)

    totals = [int(host.get_by_test_id(f"life-{seat}").locator(".life-total").inner_text()) for seat in range(3)]
    for seat, total in enumerate(totals):
        assert sum(figures(guest.get_by_test_id(f"life-{seat}").locator(".life-sum > li > b"))) == total
    expect(host.get_by_test_id("score")).to_have_text(f"{totals[0]} points")
    screen = phones.open(f"/t/{code_of(host)}/screen", size=(1280, 720), **ENGLISH)
    expect(screen.locator(".life-ranks b")).to_have_text([str(total) for total in sorted(totals, reverse=True)])
    assert_sound(host)

    tap(host, "review")
    expect(host.locator(".life-open .card")).to_have_count(3 * 3)
    tap(host, "last")
    expect(host.get_by_test_id("score")).to_have_text([f"{total} points" for total in totals])
    assert_sound(host)


def test_a_learner_who_follows_the_guide_wins_and_is_told_their_life(phones):
    page = phones.host("life", name="مینا", lesson=True)
    assert follow_the_guide(page) == LESSON_TAPS

    life = page.get_by_test_id("life-0")
    expect(life.locator(".life-total")).to_have_text("۲۵۰")
    assert [plain(text) for text in life.locator(".life-tale p").all_inner_texts()] == [
        "برای مینا هیچ‌چیز جای خانواده را نمی‌گرفت. دلش برای حیوان‌ها می‌رفت: یک گربهٔ ایرانی به خانه آورد و دم عید "
        "ماهی قرمز خرید. با هر زحمتی بود، از دانشگاه تهران مدرک گرفت. بعد دل به کار داد و پزشک شد. "
        "کم‌کم که سروسامان گرفت، در گیلان کلبه‌ای ساخت.",
        "یک بار خطر از بیخ گوشش گذشت؛ خوب شد بیمه داشت.",
        "آخر سر به آرزویش رسید: خانه‌اش را پر از حیوان کرد.",
    ]

    tap(page, "review", "turning-points")
    assert_sound(page)
    page.locator(".life-moment").filter(has_text="پر از حیوان").click()
    expect(page.get_by_test_id("goal-pet-lover")).to_contain_class("taken")


def test_a_game_is_won_by_keyboard_alone_and_its_log_outlasts_a_reload(phones):
    page = phones.host("life", lesson=True, phone=ENGLISH)
    press(page, *LESSON_TAPS[:4])
    expect(page.get_by_test_id("spoken")).to_contain_text("You collected your pay and drew 3 cards.")
    press(page, *LESSON_TAPS[4:])
    expect(page.get_by_test_id("result")).to_contain_text("a dream came true: they filled the house with animals.")

    page.reload()
    log = [plain(line) for line in log_of(page)]
    assert log[0] == "You took in a Persian cat."
    assert "You had Insurance, so nothing came of “The Evil Eye”." in log
    assert "You built a cottage in Gilan and paid with “Skiing at Dizin”." in log
    assert "Bahram’s pet followed its stomach, and “Chatty Mynah” went to you." in log
    assert log[-2] == "You made a dream come true: filled the house with animals."


def test_the_rules_page_gives_the_lifestyles_as_the_rules_score_them(phones):
    page = phones.host("life", lesson=True, phone=ENGLISH)
    tap(page, "rules")
    rates = [str(POINTS[lifestyle][kind]) for lifestyle in LIFESTYLES for kind in STORY_TYPES]
    expect(page.locator(".life-lifestyles td")).to_have_text(rates)
    assert_sound(page)
    assert_readable(page)


def upload(page, rows):
    sheet = io.StringIO()
    csv.writer(sheet).writerows(rows)
    file = {"name": "ours.csv", "mimeType": "text/csv", "buffer": sheet.getvalue().encode()}
    page.get_by_test_id("deck-file").set_input_files(file)


def test_a_familys_deck_is_mended_by_row_and_column_and_then_played_with_its_titles_as_text(phones):
    phones.expect_errors("422")
    page = phones.host("life", bots=["easy"], settings=HOST_STARTS, phone=ENGLISH)
    header = ["type", "title_fa", "title_en", "picture", "icons", "points"]
    cards = [["family", f"{LONGEST} {number}", "", "pizza", "heart", ""] for number in range(10)]
    cards += [["adventure", "", f"{MARKUP} {number}", "pizza", "art", ""] for number in range(10)]
    goals = [["goal", "", "W" * 39 + str(number), "crown", "heart art", "50"] for number in range(8)]

    tap(page, "options")
    upload(page, [header, ["family", "عمو", "", "pizza", "hart", ""], *cards, *goals])
    expect(page.get_by_test_id("deck-problems")).to_contain_text(re.compile("row 2, column .icons.: .*hart"))
    upload(page, [header, *cards, *goals])
    expect(page.get_by_test_id("deck-state")).to_contain_text("a deck of its own")
    tap(page, "close", "start")

    expect(page.locator(".life-hand .card-title")).to_have_text([re.compile(f"{LONGEST}|{MARKUP}")] * 3)
    assert_fits(page)
    play(page)
    expect(page.get_by_test_id("result")).to_contain_text("<b>")
    expect(page.locator('img[src="x"], .life-tale b, .card-title b')).to_have_count(0)
    assert_fits(page)
