"""A board and a result are built in short tasks, and nobody meets one that is half built."""

from playwright.sync_api import expect

from dorehami import new_bot, new_game
from dorehami.arena.match import play_match
from tests.browser.stage import Stage

# After each change to the page: how much of the element there is, whether it is seen, and whether it offers a move.
_WATCH = """
window.states = { ".play-board": [], ".result": [] };
new MutationObserver(() => {
  for (const [selector, seen] of Object.entries(states)) {
    const element = document.querySelector(selector);
    if (!element) continue;
    const isSeen = !element.matches(".backstage") || getComputedStyle(element).opacity !== "0";
    const isOffered = element.matches("[data-testid]") || Boolean(element.querySelector("[data-move]"));
    seen.push([element.querySelectorAll(".life-place, .life-told, .life-hand").length, isSeen, isOffered]);
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });
"""


def assert_built_unseen(page, selector, parts):
    states = page.evaluate("(selector) => states[selector]", selector)
    assert {count for count, _, _ in states} == set(range(parts + 1)), "It grows by one part at a time."
    assert {count for count, is_seen, is_offered in states if is_seen or is_offered} == {parts}


def test_a_board_and_its_result_grow_part_by_part_and_are_seen_only_when_whole(phones):
    stage = Stage(phones, new_game("life", players=4, seed=0, starter=0))
    page = stage.page
    page.add_init_script(_WATCH)
    page.reload()
    expect(page.locator("[data-move]").first).to_be_visible()
    assert_built_unseen(page, ".play-board", parts=5)

    stage.set(play_match(stage.game, [new_bot("life", "easy", seat) for seat in range(4)]).game)
    expect(page.get_by_test_id("result")).to_be_visible()
    assert_built_unseen(page, ".result", parts=4)
    expect(page.get_by_test_id("board")).to_have_attribute("inert", "")
