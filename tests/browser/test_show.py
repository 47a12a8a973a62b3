"""The big screen is read from a sofa, and a game's moments are staged there and on the phones."""

import pytest
from playwright.sync_api import expect

from dorehami.games.moth import Call, Play, Slip
from tests.browser.big_screen import TELEVISIONS, BigScreen, long_game
from tests.browser.checks import assert_accessible, settle
from tests.browser.stage import Stage
from tests.games.life.positions import life_position
from tests.games.moth.positions import expire, position

ENGLISH = {"language": "en"}
HAND = "number-1 number-2 number-3 number-4 number-5 moth-2 moth-3"

_SHARE_OF_HEIGHT = "(element) => parseFloat(getComputedStyle(element).fontSize) / innerHeight"

# Those of the given elements that the moment lies on.
_COVERED = """(moment, selector) => {
  const over = moment.getBoundingClientRect();
  return [...document.querySelectorAll(selector)].filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < over.right - 1 && right > over.left + 1 && top < over.bottom - 1 && bottom > over.top + 1;
  }).map((element) => element.className);
}"""


def stop_the_clock(stage):
    stage.page.clock.install(time=0)
    stage.page.clock.pause_at(3600)
    return stage


def run(stage, ms):
    """Lets the page hear all that was sent, and then lets time pass in steps, between which it can draw."""
    stage.page.wait_for_timeout(100)
    for _ in range(ms // 250):
        stage.page.clock.run_for(250)


def moth(guard):
    return position(HAND, HAND, HAND, guard=guard, turn=2)


def catch(stage, guard, cheat):
    stage.play(cheat, Slip("moth-2"))
    stage.play(guard, Call(seat=cheat))
    expect(moment(stage)).to_be_visible()


def moment(stage):
    return stage.page.get_by_test_id("moment")


@pytest.mark.parametrize(("name", "players", "language"), [("clue", 6, "fa"), ("life", 4, "fa"), ("moth", 5, "en")])
def test_nothing_needs_scrolling_and_the_qr_code_shows_whenever_play_stops(phones, name, players, language):
    late, over = long_game(name, players)
    screen = BigScreen(phones, late, stored={"language": language})
    page, qr = screen.page, screen.page.get_by_test_id("qr")
    screen.fill()
    screen.assert_all_in_sight("play")
    expect(qr).to_have_count(0)
    expect(page.get_by_test_id("way-in").get_by_test_id("table-code")).to_be_visible()

    screen.change_room(paused_by=100)
    expect(qr).to_be_visible()
    screen.assert_all_in_sight("a pause")

    screen.change_room(paused_by=None)
    page.clock.install()
    screen.set(over)
    screen.wait_for(lambda: page.clock.fast_forward(5000) or page.get_by_test_id("result").count())
    screen.wait_for(lambda: page.clock.fast_forward(5000) or not moment(screen).count())
    expect(qr).to_be_visible()
    screen.assert_all_in_sight("the result")

    screen.change_room(match=None, phase="lobby")
    expect(page.get_by_test_id("seats")).to_be_visible()
    expect(qr).to_be_visible()
    if players == 6:
        screen.assert_all_in_sight("the lobby")
        first = page.get_by_test_id("slide").first
        first.click()
        first.click()  # Lets go of it.
        screen.wait_for(lambda: page.clock.fast_forward(5000) or first.get_attribute("aria-current") == "false")


def test_captions_are_large_have_the_actors_face_and_come_one_at_a_time(phones):
    screen = BigScreen(phones, moth(guard=1), stored=ENGLISH)
    page, captions = screen.page, screen.page.locator(".caption:visible")
    for width, height in TELEVISIONS:
        page.set_viewport_size({"width": width, "height": height})
        assert captions.first.evaluate(_SHARE_OF_HEIGHT) >= 0.045
        assert page.get_by_test_id("status").evaluate(_SHARE_OF_HEIGHT) >= 0.038
    stop_the_clock(screen)
    screen.play(0, Slip("moth-2"))
    screen.show(expire(screen.game, "reach"))
    for seat, card in ((2, "number-4"), (0, "number-5"), (1, "number-1")):
        screen.play(seat, Play(card))
    names = [page.locator(f'[data-anchor="seat-{seat}"] + .seat-name').inner_text() for seat in range(3)]
    expect(page.get_by_test_id("whose-turn")).to_contain_text(names[2])
    run(screen, 500)
    expect(captions.first.locator("b")).to_have_text(names[2])
    run(screen, 3000)
    expect(captions.locator("b")).to_contain_text([names[1], names[0], names[2]])
    face = screen.at("seat-1").locator(".portrait").get_attribute("style")
    expect(captions.first.locator(".portrait")).to_have_attribute("style", face)
    assert captions.nth(2).evaluate(_SHARE_OF_HEIGHT) >= 0.034
    assert "moth" not in page.get_by_test_id("captions").inner_text().lower(), "The card that was slipped is a secret."


def test_moments_take_turns_on_the_big_screen_and_last_longer_at_a_calm_table(phones):
    screen = stop_the_clock(BigScreen(phones, moth(guard=1), stored=ENGLISH))
    catch(screen, guard=1, cheat=0)
    expect(moment(screen).locator(".portrait")).to_have_count(2)
    assert moment(screen).locator("strong").evaluate(_SHARE_OF_HEIGHT) >= 0.1
    assert moment(screen).evaluate(_COVERED, ".status, .caption") == []
    first = moment(screen).inner_text()
    screen.set(moth(guard=0))
    catch(screen, guard=0, cheat=2)
    run(screen, 2000)
    assert moment(screen).inner_text() == first
    run(screen, 2500)
    assert moment(screen).inner_text() != first
    run(screen, 6500)
    expect(moment(screen)).to_have_count(0)

    screen.change_room(settings={"calm": True})
    screen.set(moth(guard=1))
    catch(screen, guard=1, cheat=0)
    run(screen, 6500)
    expect(moment(screen)).to_be_visible()


def test_on_a_phone_a_moment_hides_nothing_to_act_on_takes_no_tap_and_does_not_come_back(phones):
    stage = stop_the_clock(Stage(phones, moth(guard=0)))
    page, banner = stage.page, moment(stage)
    catch(stage, guard=0, cheat=1)
    expect(page.locator('[data-anchor="hand"] [data-move]').first).to_be_visible()
    assert banner.evaluate("(moment) => getComputedStyle(moment).pointerEvents") == "none"
    assert banner.evaluate("(moment) => moment.getAnimations({ subtree: true }).length") == 0, "Motion is reduced."
    for width, height in [(768, 1024), (640, 360), (320, 568), (360, 640)]:
        page.set_viewport_size({"width": width, "height": height})
        run(stage, 250)
        run(stage, 250)
        assert banner.evaluate(_COVERED, '.status, [data-move], [data-anchor="hand"]') == [], f"At {width}x{height}"

    page.get_by_test_id("board").evaluate("(board) => board.setAttribute('data-urgent', '')")
    run(stage, 250)
    expect(banner).to_contain_class("on-bar")
    assert banner.evaluate(_COVERED, '.status, [data-testid="board"]') == []
    page.clock.resume()
    page.reload()
    expect(stage.at("hand")).to_be_visible()
    assert banner.count() == 0


def test_a_win_is_crowned_once_and_its_confetti_takes_no_tap(phones):
    late, over = long_game("life", 2)
    stage = Stage(phones, late, motion=True)
    page = stage.page
    stage.set(over)
    expect(page.get_by_test_id("confetti")).to_be_visible()
    expect(page.get_by_test_id("result").locator(".crowned")).to_have_count(len(over.result.winners))
    page.get_by_test_id("hide-result").click()
    page.get_by_test_id("show-result").click()
    expect(page.get_by_test_id("result")).to_be_visible()
    expect(page.get_by_test_id("confetti")).to_have_count(0)

    screen = BigScreen(phones, late)
    screen.set(over)
    expect(moment(screen).locator(".crowned")).to_have_count(len(over.result.winners))
    expect(screen.page.get_by_test_id("confetti")).to_have_count(0)  # Motion is reduced.
    screen.page.reload()
    expect(screen.page.get_by_test_id("result")).to_be_visible()
    expect(moment(screen)).to_have_count(0)
    assert_accessible(screen.page)


def test_every_tool_has_its_name_the_board_keeps_its_room_and_a_tablets_goes_to_the_hand(phones):
    page = Stage(phones, life_position(["doctor twins"], players=4)).page
    board = page.get_by_test_id("board").bounding_box()
    assert (board["width"], board["height"]) == (360, 556)
    page.set_viewport_size({"width": 320, "height": 568})
    tools = page.locator(".play-bar button").all()
    assert len(tools) == 5
    assert all(tool.inner_text().strip() for tool in tools)
    assert {tool.bounding_box()["y"] for tool in tools} == {0}

    widths = {}
    for size in [(360, 640), (768, 1024), (1024, 768)]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        settle(page)
        widths[size] = page.locator('[data-anchor="hand"] .card').first.evaluate("(card) => card.offsetWidth")
        assert page.get_by_test_id("board").evaluate("(board) => board.scrollHeight - board.clientHeight") == 0
    assert min(widths[768, 1024], widths[1024, 768]) >= 1.6 * widths[360, 640]
