"""A family off its story's path: a bad link, a browser that keeps nothing, a guest who joins, a game over days."""

import json

from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.family_pages import Household, expect_to_be, look_again, relative
from tests.browser.tables import GAME_WITH_A_DECK, SHORT_GAME, tap

PEOPLE = [("Mina", 0), ("Sam", 1), ("Nima", 2)]
REQUESTS = "**/api/family"


def test_a_passing_fault_loses_nothing_and_keeps_nobody_from_a_table(phones, server):
    phones.expect_errors("net::ERR_FAILED", "status of 404")
    other = Household(server, "The in-laws", PEOPLE[1:])
    family = Household(server, "Ours", PEOPLE)
    both = other.on_phone_of("Sam")["families"] + family.on_phone_of("Sam")["families"]
    page = phones.open(None, stored={"families": both, "language": "en"})

    page.route(REQUESTS, lambda route: route.abort())
    page.goto(f"/f/{family.link}")
    expect(page.get_by_test_id("trouble")).to_contain_text("cannot be reached")
    page.route(REQUESTS, lambda route: route.fulfill(status=404, json={"reason": "no_such_family"}))
    look_again(page)
    expect(page.get_by_test_id("family-gone")).to_be_visible()
    page.unroute(REQUESTS)
    tap(page, "retry")
    expect_to_be(page, "Sam")

    # The answer to the first tap is lost, and the second finds the same table.
    tables = len(family.ask("Sam", type="open")["tables"])
    page.route(REQUESTS, lambda route: route.fetch(url=f"{server.url}/api/family") and route.abort())
    tap(page, f"start-{SHORT_GAME}")
    expect(page.get_by_test_id("problem")).to_contain_text("cannot be reached")
    assert page.get_by_test_id("problem").bounding_box()["y"] < page.locator(".family-games").bounding_box()["y"]
    look_again(page)
    expect(page.get_by_test_id("link-down")).to_be_visible()
    expect_to_be(page, "Sam")
    page.unroute(REQUESTS)
    tap(page, f"start-{SHORT_GAME}")
    expect(page.get_by_test_id("member")).to_contain_text(["Sam"])
    assert len(family.ask("Sam", type="open")["tables"]) == tables + 1

    page.route(REQUESTS, lambda route: route.abort())
    page.goto(f"/t/{family.code}")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_test_id("name")).to_be_visible()
    page.unroute(REQUESTS)
    tap(page, "come-in")
    expect(page.get_by_test_id("member")).to_contain_text(["Mina", "Sam"])

    page.goto(f"/t/{Household(server, 'Strangers', PEOPLE[:1]).code}")
    expect(page.get_by_test_id("name")).to_be_visible()
    expect(page.get_by_test_id("come-in")).to_have_count(0)


def test_a_browser_that_keeps_nothing_says_so_and_can_still_join_and_leave(phones, server):
    phones.expect_errors("status of 404")
    family = Household(server, "Ours", PEOPLE)
    page = phones.open(None)
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })")
    page.goto(f"/f/{family.link[:12]}")
    expect(page.get_by_test_id("family-gone")).to_be_visible()
    page.goto(f"/f/{family.link}.")
    expect(page.get_by_test_id("unsaved")).to_be_visible()
    relative(page, "Sam").click()
    tap(page, "yes", "not-me", "i-am-new")
    page.get_by_test_id("name").fill("Leila")
    tap(page, "submit")
    expect_to_be(page, "Leila")
    expect(page.get_by_test_id("unsaved")).to_be_visible()
    tap(page, "family-menu", "leave", "yes")
    expect(page.get_by_test_id("make-table")).to_be_visible()
    home = family.ask("Mina", type="open")
    assert [member["name"] for member in home["members"] if not member["has_left"]] == ["Mina", "Sam", "Nima"]
    assert home["claims"] == []


def test_a_guest_who_then_joins_by_the_link_is_known_at_the_table_and_can_visit_the_page_in_a_game(phones, server):
    family = Household(server, "Ours", PEOPLE)
    with family.seat(["Mina"], GAME_WITH_A_DECK)[0] as host:
        page = phones.open(f"/t/{host.code}")
        page.get_by_test_id("name").fill("Somebody")
        tap(page, "submit")
        expect(page.get_by_test_id("chat")).to_be_visible()
        page.goto(f"/f/{family.link}")
        tap(page, "i-am-new")
        page.get_by_test_id("name").fill("Leila")
        tap(page, "submit")
        expect_to_be(page, "Leila")
        page.goto(f"/t/{host.code}")
        expect(page.get_by_test_id("member")).to_contain_text(["Mina", "Leila"])

        tap(page, "family-card")
        expect_to_be(page, "Leila")
        host.wait_for(lambda: [member["name"] for member in host.latest["room"]["members"]] == ["Mina", "Leila"])
        host.ask(type="start")
        tap(page, "menu", "family-card")
        expect(page.get_by_test_id("family-table").first).to_contain_text("وسط بازی")
        expect(page.get_by_test_id("no-memory")).to_be_visible()
        assert page.url.endswith(family.link)


def test_a_silent_link_is_named_as_such_and_the_page_mends_itself(phones, server):
    family, unanswered = Household(server, "Ours", PEOPLE), []
    with family.seat(["Mina"], GAME_WITH_A_DECK)[0] as host:
        file = server.request(f"/api/tables/{host.code}/deck")[2]
        deck = json.loads(server.request(f"/api/decks/{GAME_WITH_A_DECK}", file)[2])["deck"]
        host.ask(type="configure", deck=deck, deck_name="<i>ours</i>")
    page = phones.open(None, stored=family.on_phone_of("Sam", language="en"))
    page.clock.install()
    page.route(REQUESTS, lambda route: unanswered.append(route), times=1)
    with page.expect_request(REQUESTS):
        page.goto(f"/f/{family.link}")
    page.clock.fast_forward(11_000)
    expect(page.get_by_role("heading")).to_contain_text("The connection is slow")
    page.clock.fast_forward(20_000)
    expect_to_be(page, "Sam")

    tap(page, "family-menu")
    expect(page.get_by_test_id("family-deck")).to_contain_text("<i>ours</i>")
    tap(page, "drop-deck", "yes")
    expect(page.get_by_test_id("family-deck")).to_have_count(0)
    assert family.ask("Mina", type="open")["decks"] == []

    # A tap whose answer is late is not left looking unheard.
    page.route(REQUESTS, lambda route: unanswered.append(route))
    tap(page, "add")
    expect(page.get_by_test_id("overdue")).to_have_count(0)
    page.get_by_test_id("name").fill("Leila")
    with page.expect_request(REQUESTS):
        tap(page, "submit")
    page.clock.fast_forward(4_000)
    expect(page.get_by_test_id("overdue")).to_have_text("This is taking a while. Still trying…")


def test_the_front_page_and_the_familys_page_say_whose_turn_it_is_in_a_game_over_days(phones, server):
    family = Household(server, "Ours", PEOPLE)
    seats = family.seat(["Mina", "Sam", "Nima"], SHORT_GAME)
    seats[0].ask(type="configure", settings={"starter": 1, "over_days": "three_days"})
    seats[0].ask(type="start")
    for seat in seats:
        seat.close()

    nima = phones.open(f"/f/{family.link}", stored=family.on_phone_of("Nima", language="en"))
    expect(nima.get_by_test_id("family-turn")).to_have_text("Waiting for \u2068Sam\u2069")
    sam = phones.open(stored=family.on_phone_of("Sam", language="en"))
    expect(sam.get_by_test_id("family-card")).to_contain_text("It is your turn")
    tap(sam, "family-card")
    expect(sam.get_by_test_id("family-table").first).to_contain_text("It is your turn")
    assert_fits(sam)
    sam.get_by_test_id("join").first.click()
    expect(sam.locator("[data-move]").first).to_be_attached()
