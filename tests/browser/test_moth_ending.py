"""The end of a round: its replay, its score, and the wait for everyone."""

import pytest
from playwright.sync_api import expect

from dorehami.games.moth import Play, Slip, Watch
from tests.browser.checks import assert_fits, assert_readable, assert_sound, settle
from tests.browser.moth_stage import ENGLISH, MINE, THEIRS, TWENTY, MothStage
from tests.games.moth.positions import expire, position

LAST_CARD = 1, Play("number-4")

_OUT_OF_SIGHT = """(board) => {
  const { top, bottom, left, right } = board.getBoundingClientRect();
  const parts = [...board.querySelectorAll(".moth-reveal .card, .moth-reveal p, .moth-onward > *, .moth-points")];
  const isOut = (box) => box.top < top - 1 || box.bottom > bottom + 1 || box.left < left - 1 || box.right > right + 1;
  const out = parts.filter((part) => isOut(part.getBoundingClientRect())).map((part) => part.className);
  return board.scrollHeight > board.clientHeight ? ["it scrolls", ...out] : out;
}"""


def before_the_last_card(**options):
    """Seat 1 slips a moth in the guard's sight, seat 0 an ant just before the guard looks, and the others much more."""
    game = position(MINE, "number-4 moth-1", TWENTY, THEIRS, THEIRS, guard=2, turn=1, **options)
    game.play(2, Watch(1))
    game.play(1, Slip("moth-1"))
    game.play(0, Slip("ant-3"))
    game.play(2, Watch(0))
    game.play(3, Slip("moth-3"))
    game.play(4, Slip("number-1"))
    for _ in range(4):
        expire(game, "reach")
    for player in game._round.players[3:]:
        player.vanished += tuple(TWENTY.split()[::2])
    return game


def test_a_round_ends_on_its_best_escapes_waits_for_everyone_and_is_kept_in_the_log(phones):
    stage = MothStage(phones, before_the_last_card(), stored=ENGLISH)
    page, replay = stage.page, stage.page.get_by_test_id("replay")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    stage.play(*LAST_CARD)
    stage.wait_on(0, 3)
    expect(page.get_by_test_id("ready")).to_have_attribute("aria-disabled", "true")
    page.clock.run_for(1000)
    page.locator('[data-testid="ready"][data-move]').tap()
    assert stage.wait_for(lambda: stage.readies) == [1]
    stage.wait_on(3)
    expect(page.get_by_test_id("ready")).to_have_count(0)
    expect(page.get_by_test_id("awaited").locator(".portrait")).to_have_count(1)

    for scene in ("looked the other way", "too late: you had just slipped Ant 3", "got away with Moth 1!"):
        expect(replay).to_contain_text(scene)
        page.clock.run_for(6000)
    expect(replay).to_contain_text("got away with Moth 1!")
    page.get_by_test_id("next-escape").tap()
    page.clock.run_for(6000)
    expect(replay).to_contain_text("looked the other way")
    page.clock.resume()

    hauls = page.get_by_test_id("reveal").locator("li")
    expect(hauls.nth(1).locator(".moth-loot")).to_have_accessible_name("Under the table: Moth 1")
    expect(hauls.locator(".moth-points b")).to_have_text(["24", "0", "95", "14", "23"])

    stage.expire("reveal")
    page.reload()
    page.get_by_test_id("log").click()
    expect(page.get_by_test_id("log-lines")).to_contain_text("got away with Moth 1, and took 0 penalty points.")
    expect(page.get_by_test_id("log-lines")).to_contain_text("You got away with Ant 3, and took 24 penalty points.")
    page.get_by_test_id("close").click()

    stage.set(before_the_last_card(rounds=1))
    stage.play(*LAST_CARD)
    expect(replay).to_be_visible()
    page.clock.fast_forward(30_000)
    expect(page.get_by_test_id("result")).to_have_count(0)
    page.get_by_test_id("see-result").tap()
    expect(page.get_by_test_id("result")).to_be_visible()


@pytest.mark.parametrize(
    ("screen", "sizes"),
    [
        ({"stored": ENGLISH}, [(320, 568), (640, 360), (768, 1024), (360, 640)]),
        ({"path": "/screen", "seat": None}, [(1920, 1080), (1280, 720)]),
    ],
    ids=["phone", "big screen"],
)
def test_the_end_of_a_round_of_five_with_many_escapes_is_all_in_sight(phones, screen, sizes):
    stage = MothStage(phones, before_the_last_card(), **screen)
    page = stage.page
    stage.play(*LAST_CARD)
    stage.wait_on(0, 1, 2, 3, 4)
    expect(page.get_by_test_id("awaited")).to_be_visible()
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        assert page.get_by_test_id("board").evaluate(_OUT_OF_SIGHT) == [], (width, height)
        assert_readable(page)
    if stage.seat is not None:
        assert_sound(page)


def test_each_scene_of_the_replay_fits(phones):
    stage = MothStage(phones, before_the_last_card())
    page = stage.page
    stage.play(*LAST_CARD)
    stage.wait_on(0)
    scenes = set()
    for _ in range(3):
        # After a tap the scenes no longer change by themselves.
        page.get_by_test_id("next-escape").tap()
        assert_fits(page)
        scenes.add(page.locator(".moth-scene").get_attribute("class").split()[-1])
    assert scenes == {"unwatched", "nearly", "seen"}
