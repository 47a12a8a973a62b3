"""Steps on a family's pages, in Persian."""

from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.tables import tap

FAMILY = "خانهٔ مادربزرگ"
MINA, SAM = "مینا", "سام"


def found_family(page):
    page.get_by_test_id("family-name").fill(FAMILY)
    tap(page, "submit")
    expect(page.get_by_test_id("family-on-a-phone")).to_be_visible()
    expect(page.get_by_test_id("link")).to_have_count(0)
    assert_fits(page)
    tap(page, "close")


def save_file(page):
    tap(page, "family-menu")
    with page.expect_download() as download:
        tap(page, "save-family")
    tap(page, "close")
    return download.value.path().read_bytes()
