"""A notice covers nothing that a player has to see."""

import pytest
from playwright.sync_api import expect

from dorehami.games.moth import Feint, Play, Watch
from tests.browser.checks import assert_fits, settle
from tests.browser.moth_stage import MothStage, table

SIZES = [(320, 568), (360, 640), (640, 360), (1280, 720)]
GUIDE = ".status, [data-pointed]"

# Those of the given elements that the notice lies on, by more than 2 px.
_COVERED = """(selector) => {
  const notice = document.querySelector(".notice");
  const [left, top] = [notice.offsetLeft, notice.offsetTop];
  const [right, bottom] = [left + notice.offsetWidth, top + notice.offsetHeight];
  if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return ["the edge of the screen"];
  return [...document.querySelectorAll(selector)].filter((element) => {
    const box = element.getBoundingClientRect();
    const across = Math.min(right, box.right) - Math.max(left, box.left);
    return Math.min(across, Math.min(bottom, box.bottom) - Math.max(top, box.top)) > 2;
  }).map((element) => `${element.className} under ${notice.textContent}`);
}"""

# Asks every control on the board to explain itself, as a long press does.
_EXPLAIN_EACH = f"""async (selector) => {{
  const found = {{ notices: 0, covered: [] }};
  for (const control of document.querySelectorAll('[data-testid="board"] .control')) {{
    if (control.dispatchEvent(new MouseEvent("contextmenu", {{ bubbles: true, cancelable: true }}))) continue;
    await new Promise((drawn) => setTimeout(drawn));
    found.notices++;
    found.covered.push(...({_COVERED})(selector));
  }}
  return found;
}}"""

_POINT_UNDER = """({ offsetTop, offsetHeight }) => {
  const isUnder = ({ top, bottom }) => bottom > offsetTop + 10 && top < offsetTop + offsetHeight - 10;
  const controls = [...document.querySelectorAll(".control")];
  controls.find((control) => isUnder(control.getBoundingClientRect())).setAttribute("data-pointed", "");
}"""


def assert_explanations_leave(page, selector):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        found = page.evaluate(_EXPLAIN_EACH, selector)
        assert found["notices"] > 0
        assert found["covered"] == [], f"At {width}x{height}"


def hear(stage, text):
    line = {"member": 99, "name": "Sam", "portrait": 1, "text": text}
    stage.send({"type": "chat", "lines": [line]})
    expect(stage.page.get_by_test_id("notice")).to_contain_text(text)


@pytest.mark.parametrize("game", ["clue", "life", "moth"])
def test_no_explanation_covers_a_lessons_guide_or_what_it_points_at(phones, game):
    page = phones.host(game, lesson=True)
    expect(page.locator("[data-pointed]").first).to_be_visible()
    assert_explanations_leave(page, f"{GUIDE}, .tabletop-others .moth-seat")


def test_a_notice_moves_off_what_the_guide_points_at_later(phones):
    stage = MothStage(phones, table(players=5), size=SIZES[0])
    page = stage.page
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    hear(stage, "Tea is ready, come down. " * 3 + "Now!")
    page.get_by_test_id("notice").evaluate(_POINT_UNDER)
    assert page.evaluate(_COVERED, GUIDE) != []
    page.clock.run_for(200)
    assert page.evaluate(_COVERED, GUIDE) == []


@pytest.mark.parametrize("language", ["fa", "en"])
def test_no_notice_covers_a_dip_a_call_or_the_cards_of_a_race(phones, language):
    stage = MothStage(phones, table(players=5, guard=0), size=SIZES[0], stored={"language": language})
    page, watched = stage.page, ".status, .tabletop-others .seat-face, .moth-call"
    stage.play(0, Watch(2))
    stage.play(2, Feint())
    expect(page.get_by_test_id("dip-2")).to_be_visible()
    hear(stage, "Tea is ready, come down. " * 11 + "Now!")
    assert page.evaluate(_COVERED, watched) == []
    assert_explanations_leave(page, watched)

    page.set_viewport_size({"width": 320, "height": 568})
    stage.play(1, Play("cockroach-4"))
    expect(stage.at("card-spider-4")).to_have_attribute("data-move", "")
    settle(page)
    hear(stage, "Tea is ready.")
    assert page.evaluate(_COVERED, f"{watched}, .moth-pile, .moth-hand [data-move]") == []


def test_a_notice_stays_on_a_screen_that_turns_or_whose_text_grows(phones):
    stage = MothStage(phones, table(), size=SIZES[-1])
    # With no timers, only the change of size can move it.
    stage.page.evaluate("() => { window.setInterval = () => 0 }")
    hear(stage, "Tea is ready. " * 20)
    assert_fits(stage.page)
    expect(stage.page.get_by_test_id("notice")).to_be_visible()
