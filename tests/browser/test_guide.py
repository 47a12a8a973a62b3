"""The host's guide, which is the docs' own page shown in the product."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(("language", "file"), [("fa", "guide.fa.md"), ("en", "guide.md")])
def test_the_front_page_leads_to_three_ways_of_hosting_and_to_keeping_a_family(phones, language, file):
    text = (DOCS / file).read_text(encoding="utf-8")
    page = phones.open(stored={"language": language})
    page.get_by_role("link", name=re.search(r"^# (.*)", text, re.MULTILINE)[1]).click()
    ways = page.get_by_test_id("way").locator("summary")
    expect(ways).to_have_text(re.findall(r"^## (.*)", text, re.MULTILINE))
    assert ways.count() == 4
    for way in ways.all():
        way.click()
    pictures = page.locator(".host-guide img")
    expect(pictures).to_have_count(text.count("!["))
    for picture in pictures.all():
        picture.scroll_into_view_if_needed()
        assert picture.evaluate("(picture) => picture.decode().then(() => picture.naturalWidth)") > 300
    assert "**" not in page.locator("main").inner_text()
    assert_sound(page)
