"""Zendegi's pages, as a player handles them."""

import re
import time

from playwright.sync_api import expect

from tests.browser.phones import GAME_SECONDS
from tests.browser.tables import move, usable

LESSON_TAPS = [
    *("hand-persian-cat", "hand-university", "hand-doctor", "draw", "insure", "hand-kebab-smell", "laid-mynah"),
    *("draw", "hand-gilan-cottage", "hand-dizin", "hand-goldfish", "goal-pet-lover"),
]

_GUIDE = """() => {
  if (document.querySelector('[data-testid="result"]')) return null;
  const text = document.querySelector('[data-testid="guide"]')?.textContent ?? "";
  return { text, pointed: document.querySelector("[data-pointed][data-move]")?.dataset.testid };
}"""


def plain(text):
    """Without the marks that isolate names and titles."""
    return re.sub("[\u2068\u2069]", "", text)


def expect_usable(page, *names):
    """Exactly these controls lead to a move."""
    for name in names:
        expect(usable(page, name)).to_be_visible()
    expect(page.locator("[data-move]")).to_have_count(len(names))


def expect_reason(page, name, words):
    page.get_by_test_id(name).click(force=True)
    expect(page.get_by_test_id("notice")).to_contain_text(words)


def follow_the_guide(page, read=lambda text: None):
    """Taps only what the guide points at, after calling `read` with what it says. Returns what was tapped."""
    deadline, tapped, answered = time.monotonic() + GAME_SECONDS, [], None
    while found := page.evaluate(_GUIDE):
        assert time.monotonic() < deadline, f"The lesson stopped at: {found}"
        if found.get("pointed") and found["text"] != answered:
            answered = found["text"]
            read(answered)
            tapped.append(found["pointed"])
            move(page, found["pointed"])
        page.wait_for_timeout(50)
    return tapped
