"""The case of the day, as a player handles it."""

from playwright.sync_api import expect

from tests.browser.tables import move


def accuse(page, *cards):
    move(page, "announce")
    expect(page.get_by_test_id("not-yet")).to_be_visible()
    for card in [page.get_by_test_id(f"file-{card}") for card in cards]:
        if card.get_attribute("aria-pressed") != "true":
            card.click()
    move(page, "accuse", "accuse")
    expect(page.get_by_test_id("result")).to_be_visible()
