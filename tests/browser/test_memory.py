"""A family's memory on its page. The families are made in memory, and reach the server as files."""

import json
import re
from itertools import cycle, islice

from playwright.sync_api import expect

from tests.browser.checks import assert_fits, assert_sound
from tests.family.memory.household import BOT, DAY, NOWRUZ_1404, Household
from tests.servers import new_token

NAMED = {"mina": "مینا", "bibi": "بی‌بی", "ali": "علی", "dara": "دارا با اسمی که خیلی دراز است"}
COUSINS = [f"cousin{number}" for number in range(36)]
SPRING, SUMMER, WINTER = (NOWRUZ_1404 + (days + 0.5) * DAY for days in (12, 100, 276))


def household(*names):
    def name_them(family):
        for number, member in enumerate(family.members.values()):
            member.name, member.portrait = NAMED.get(member.id, member.name), (7 * number) % 30

    home = Household(names)
    home.change(name_them)
    return home


def forty_over_three_seasons():
    home = household(*NAMED, *COUSINS)
    cousins = cycle(COUSINS)
    for evening in range(12):
        home.play("moth", *islice(cousins, 3), date=SPRING + evening * DAY)
    for evening in range(7):
        home.play("life", "bibi", "mina", BOT, date=SUMMER + evening * DAY)
    for number in range(3):
        home.play("clue", "mina", "ali", "dara", date=WINTER + number, guesses={"bibi": 2})
    home.play("life", "mina", "ali", BOT, stood_in=["ali"], date=WINTER + 3)
    home.count(home.giving_up("clue", "mina", "ali", "dara", quitters=["dara"], date=WINTER + 4))
    return home


def path_of(server, home):
    status, _, body = server.request("/api/family/import", home.export(), {"X-Dorehami-Token": new_token()})
    assert status == 200, body
    return f"/f/{json.loads(body)['link']}"


def saying(*parts):
    """These in this order, whatever lies between them."""
    return re.compile(".*".join(parts))


def leaf_through_the_standings(page):
    at = page.get_by_test_id
    standings, podium = at("standings"), at("podium").get_by_test_id("standing")
    season = standings.get_by_test_id("season").locator(":checked")
    expect(season).to_have_text("زمستان ۱۴۰۴")
    expect(podium).to_have_text([saying("مینا", "مهارت", "۴ بُرد"), saying("بدون بُرد"), saying("بدون بُرد")])
    expect(at("guessers")).to_contain_text(saying("بی‌بی", "۶ امتیاز"))
    standings.get_by_test_id("earlier").click()
    expect(season).to_have_text("تابستان ۱۴۰۴")
    expect(podium).to_have_text([saying("بی‌بی", "۷ بُرد"), saying("مینا")])
    standings.get_by_role("radio", name="سرنخ").check()
    expect(standings).to_contain_text("هنوز کسی روی این سکو نرفته")
    standings.get_by_role("radio", name="همه").check()
    standings.get_by_test_id("season").select_option(label="از اول تا امروز")
    expect(at("standing")).to_have_count(7)
    assert_fits(page)
    at("all-standings").click()
    expect(at("standing")).to_have_count(40)

    at("standing").filter(has_text="مینا").click()
    expect(at("rival").first).to_have_text(saying("۰۷", "بعد از ۷ بازی", "بی‌بی", "جلوتر است"))
    at("rival").first.click()
    expect(at("rival")).to_have_text([saying("۷۰", "مینا")])
    page.keyboard.press("Escape")
    standings.get_by_test_id("earlier").click()


def leaf_through_the_games(page, phones):
    at = page.get_by_test_id
    games = at("past-game")
    expect(games).to_have_count(20)
    expect(at("games").locator("h3").first).to_have_text("دوشنبه ۱ دی ۱۴۰۴")
    expect(games.nth(0)).to_contain_text(saying("نیمه‌کاره ماند", "برای .دارا", "باخت حساب شد"))
    expect(games.nth(1)).to_contain_text(saying("مینا. برد", "ربات به جای .علی"))

    phones.expect_errors("ERR_FAILED")
    page.route("**/api/family", lambda route: route.abort())
    at("more-games").click()
    expect(at("games").get_by_role("alert")).to_be_visible()
    at("games").get_by_role("radio", name="زندگی").check()
    expect(at("memory-retry")).to_be_visible()
    page.unroute("**/api/family")
    at("memory-retry").click()
    expect(games).to_have_count(8)
    at("games").get_by_role("radio", name="همه").check()
    at("more-games").click()
    expect(games).to_have_count(24)
    expect(at("more-games")).to_have_count(0)

    games.last.click()
    expect(at("board")).to_be_visible()
    at("to-family").click()
    expect(games).to_have_count(24)
    expect(games.last).to_be_in_viewport()
    at("games").get_by_test_id("season").select_option(label="تابستان ۱۴۰۴")
    expect(games).to_have_count(7)


def leaf_through_the_album(page):
    at = page.get_by_test_id
    at("album").click()
    expect(page.locator(".life-snapshot")).to_have_count(12)
    assert_fits(page)
    at("more-lives").click()
    expect(at("life")).to_have_count(16)
    at("whose").filter(has_text="مینا").click()
    expect(at("life")).to_have_count(8)
    with page.expect_response(lambda response: '"ending"' in (response.request.post_data or "")) as ending:
        at("life").first.click()
    assert int(ending.value.headers["content-length"]) < 10_000
    tale = at("biography").locator(".life-tale")
    expect(tale).to_contain_text("مینا")
    won = tale.inner_text()
    assert_fits(page)
    at("older-life").click()
    expect(tale).not_to_have_text(won)

    at("life-review").click()
    expect(at("board")).to_be_visible()
    page.go_back()
    at("newer-life").click()
    expect(tale).to_have_text(won, use_inner_text=True)


def test_a_large_family_leafs_through_three_seasons(phones, server):
    page = phones.open(path_of(server, forty_over_three_seasons()), timezone_id="Asia/Tehran")
    leaf_through_the_standings(page)
    streak = page.get_by_test_id("medal").filter(has_text="شکست‌ناپذیر")
    expect(streak).to_contain_text(saying("بی‌بی", "۷ بُرد پشت سر هم", "۱۴ تیر ۱۴۰۴"))
    expect(streak).to_have_attribute("href", re.compile("^/g/."))
    leaf_through_the_games(page, phones)
    leaf_through_the_album(page)


def test_two_members_are_invited_to_a_first_game_and_then_stand_on_the_podium(phones, server):
    home = household("mina", "dara")
    page = phones.open(path_of(server, home), stored={"language": "en"}, timezone_id="Asia/Tehran")
    expect(page.get_by_test_id("no-memory")).to_contain_text("Play one game together")
    home.play("clue", "dara", "mina", BOT, date=SPRING)
    page.goto(path_of(server, home))
    expect(page.get_by_test_id("standing")).to_have_text([saying("دارا", "1 win"), saying("مینا", "0 wins")])
    expect(page.get_by_test_id("season").locator(":checked")).to_have_text("Spring 1404")
    expect(page.get_by_test_id("games")).to_contain_text(saying("13 Farvardin 1404", "Sarnakh", "دارا.* won"))
    assert_sound(page)
    page.get_by_test_id("standing").first.click()
    expect(page.get_by_test_id("rival")).to_contain_text("leads, after 1 game")
    assert_fits(page)
