"""A browser's translator never freezes text that should change."""

import pytest
from playwright.sync_api import expect

from tests.browser.tables import ENGLISH, GAME_WITH_A_DECK, against_bots, tap

# As Chrome's does, it swaps each text node for a <font> in a <font>, now and whenever more text arrives. It leaves
# alone what is marked `translate="no"` or `class="notranslate"`. The meta stops Chrome from offering to translate,
# but not someone who insists through the menu.
_TRANSLATE = """(insisting) => {
  if (!insisting && document.querySelector('meta[name="google"][content="notranslate"]')) return false;
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || parent.closest('font, svg, noscript, .notranslate, [translate="no"]')) continue;
      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = text.data;
      text.replaceWith(outer);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  return true;
}"""


def test_the_draw_pile_goes_on_counting_when_someone_insists_on_translation(phones):
    page = against_bots(phones, GAME_WITH_A_DECK)
    pile = page.locator('[data-anchor="pile"]')
    dealt = pile.inner_text()
    assert page.evaluate(_TRANSLATE, True)
    page.locator('[data-anchor="draw"][data-move]').click()
    expect(pile).not_to_have_text(dealt, use_inner_text=True)
    tap(page, "log")
    expect(page.get_by_test_id("log-lines")).to_be_visible()
    expect(page.locator("font")).to_have_count(0)


@pytest.mark.parametrize("path", ["/", "/helper/clue"])
def test_translation_is_not_offered_where_text_changes(phones, path):
    page = phones.open(path)
    expect(page.get_by_test_id("preferences")).to_be_visible()
    assert not page.evaluate(_TRANSLATE, False)


def test_the_rules_can_be_translated_and_the_pages_after_them_cannot(phones):
    page = phones.open("/rules/moth")
    expect(page.locator(".prose").first).to_be_visible()
    assert page.evaluate(_TRANSLATE, False)
    expect(page.locator(".prose font").first).to_be_visible()
    tap(page, "home")
    expect(page.get_by_test_id("make-table")).to_be_visible()
    expect(page.locator(".app font")).to_have_count(0)
    assert not page.evaluate(_TRANSLATE, False)


def test_a_translated_page_still_changes_its_language(phones):
    page = phones.open("/help", **ENGLISH)
    expect(page.locator(".prose")).to_be_visible()
    assert page.evaluate(_TRANSLATE, False)
    tap(page, "language")
    expect(page.get_by_role("heading", level=1)).to_have_text("وصل نمی‌شود؟")
