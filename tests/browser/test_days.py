"""Two phones play Sarnakh over days, on a server whose date the test moves."""

import re
import time

from playwright.sync_api import expect

from dorehami.server.pages import CLIENT
from dorehami.table.saved.waiting import DAY
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.clue_pages import ask
from tests.browser.phones import Phones, code_of
from tests.server.inside import Inside
from tests.servers import wait_until

LIST_FIRST = "([key, table]) => localStorage.setItem(key, JSON.stringify([table, ...JSON.parse(localStorage[key])]))"
# Playwright's own clock would also fake the frames that `assert_fits` waits for.
A_MINUTE_LATER = "() => { const now = Date.now; Date.now = () => now() + 61000 }"


def let_it_leave_memory(server, code):
    wait_until(lambda: server.run(server.app.sweep(time.monotonic())) or code not in server.app.tables.in_memory)


def let_time_pass(server, code, seconds, *pages):
    """Everyone goes to the front page, and the table leaves memory."""
    for page in pages:
        page.goto("/")
    let_it_leave_memory(server, code)
    services, date = server.app.services, server.app.services.conditions.date
    services.conditions = services.conditions._replace(date=lambda: date() + seconds)


def hand_of(page):
    expect(page.get_by_test_id("board")).to_be_visible()
    cards = page.locator("[data-testid^=hand-]")
    return [card.get_attribute("data-testid").removeprefix("hand-") for card in cards.all()]


def test_two_phones_play_over_days(browser, tmp_path):
    (tmp_path / "client").symlink_to(CLIENT)
    with Inside(tmp_path) as server, Phones(browser, server) as phones:
        mina = phones.host("clue", name="مینا", settings={"starter": 0})
        omid, code = phones.join(mina, "امید"), code_of(mina)
        mina.get_by_test_id("options").click()
        mina.get_by_label("بازی چندروزه").check()
        mina.get_by_label("سه روز").check()
        expect(omid.get_by_test_id("days-note")).to_contain_text("سه روز")
        assert_fits(mina)
        mina.get_by_test_id("close").click()
        mina.get_by_test_id("start").click()
        for page in (mina, omid):
            page.get_by_test_id("begin").click()
        expect(mina).to_have_title(re.compile("^نوبت توست"))
        expect(omid).to_have_title(re.compile("^سرنخ"))
        expect(mina.get_by_test_id("days-strip")).to_contain_text("وقت داری")

        omid.get_by_test_id("orders").click()
        omid.get_by_label("سلاح").check()
        expect(omid.get_by_test_id("orders-sheet")).to_have_attribute("aria-busy", "false")
        assert_fits(omid)
        assert_accessible(omid)
        omid.get_by_test_id("orders-done").click()
        his_card, her_card = hand_of(omid)[0], hand_of(mina)[0]

        # No number of other tables pushes this one off the list.
        for _ in range(9):
            other = server.new_table("t" * 22, "life")
            listed = {"code": other, "game": "life", "phase": "lobby", "together": True}
            omid.evaluate(LIST_FIRST, ["dorehami.1.tables", listed])
        omid.goto("/")
        omid.get_by_test_id("make-table").click()
        omid.get_by_test_id("submit").click()
        expect(omid.get_by_test_id("start")).to_be_visible()
        omid.goto("/")
        first = omid.get_by_test_id("known-table").first
        expect(first).to_contain_text("نوبت \u2068مینا")
        mina.goto("/")
        let_it_leave_memory(server, code)

        # Omid's orders show his card, so the turn comes straight to him.
        mina.locator("[data-your-turn]").click()
        ask(mina, his_card, her_card)
        expect(mina.get_by_test_id("awaited")).to_contain_text(re.compile("منتظر .امید. هستیم، تا .+ ساعت"))
        assert_fits(mina)
        mina.get_by_test_id("nudge").click()
        expect(mina.get_by_test_id("nudge-text")).to_contain_text(re.compile(f"^امید جان.*{phones.url}/t/{code}", re.S))
        mina.get_by_test_id("close").click()
        mina.get_by_test_id("chat").click()
        mina.get_by_role("textbox").press("Control+v")
        expect(mina.get_by_role("textbox")).to_have_value(re.compile(f"/t/{code}$"))

        omid.evaluate(A_MINUTE_LATER)
        expect(omid).to_have_title(re.compile("^نوبت توست: سرنخ"))
        expect(first).to_have_attribute("data-your-turn", "true")
        assert_fits(omid)
        first.click()
        expect(omid.get_by_test_id("since").get_by_role("listitem")).to_have_count(1)
        expect(omid.get_by_test_id("ordered")).to_contain_text("را نشان دادی")
        assert_fits(omid)
        omid.get_by_test_id("go-on").click()
        omid.reload()
        omid.get_by_test_id("orders").click()
        expect(omid.get_by_label("سلاح", exact=True)).to_be_checked()
        expect(omid.get_by_test_id("since")).to_have_count(0)

        # He lets his three days go by. Mina's front page wakes the table, and a stand-in plays that turn.
        let_time_pass(server, code, 4 * DAY, mina, omid)
        mina.reload()
        mina.locator("[data-your-turn]").click()
        expect(mina.get_by_test_id("since")).to_contain_text("امید")
        first.click()
        expect(omid.get_by_test_id("missed")).to_contain_text("۱ نوبت")
