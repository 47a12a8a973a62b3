"""The screen stays on at a table and in the helper, and nowhere else."""

import pytest
from playwright.sync_api import expect

from tests.browser.phones import code_of
from tests.browser.tables import SHORT_GAME, tap
from tests.servers import wait_until

# What browsers ask of a video before they keep the screen on for it, and what keeps it out of the players' way.
_VIDEO = """() => {
  const video = document.querySelector("video");
  if (!video || video.paused || !video.videoWidth) return null;
  const { width, height } = video.getBoundingClientRect(), { opacity, pointerEvents } = getComputedStyle(video);
  return {
    fills_screen: width === innerWidth && height === innerHeight,
    plays_inline_once: video.playsInline && !video.loop,
    silent: video.muted && video.srcObject.getAudioTracks().length === 0,
    unseen: opacity === "0" && pointerEvents === "none",
  };
}"""

_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""

# Headless Chromium has no screen, and refuses every wake lock.
_GRANT_LOCKS = """
window.locks = new Set();
navigator.wakeLock.request = async () => {
  const lock = { release: async () => { locks.delete(lock); lock.onrelease?.() } };
  locks.add(lock);
  return lock;
};
"""
_REFUSE_LOCKS = "navigator.wakeLock.request = () => Promise.reject(new DOMException('Saving power', 'NotAllowedError'))"

_PLAY_ONLY_AT_A_TOUCH = """
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  return window.event?.type === "click" ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
};
"""


def expect_awake(page):
    video = wait_until(lambda: page.evaluate(_VIDEO), "the video to play")
    assert all(video.values()), video
    expect(page.locator("video")).to_have_count(1)


def expect_let_go(page):
    expect(page.locator("video")).to_have_count(0)


def expect_locks(page, count):
    wait_until(lambda: page.evaluate("locks.size") == count, f"{count} wake locks")


def helper(phones, script, **phone):
    page = phones.open(None, **phone)
    page.add_init_script(script)
    page.goto("/helper/clue")
    return page


def test_on_plain_http_a_table_keeps_the_screen_on_while_it_is_in_sight(phones):
    page = phones.host(SHORT_GAME)
    assert page.evaluate("navigator.wakeLock") is None
    expect_awake(page)
    page.evaluate(_SET_HIDDEN, True)
    expect_let_go(page)
    page.evaluate(_SET_HIDDEN, False)
    expect_awake(page)
    tap(page, "home")
    expect_let_go(page)
    tap(page, "preferences", "close")
    expect_let_go(page)


@pytest.mark.parametrize("path", ["/", "/help", "/rules/clue"])
def test_other_pages_do_not_fetch_the_means_to_stay_awake(phones, path):
    page = phones.open(None)
    page.goto(path, wait_until="networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert fetched
    assert not [name for name in fetched if "awake" in name]
    expect_let_go(page)


def test_a_forgotten_phone_may_sleep_after_half_an_hour_and_a_touch_starts_the_count_again(phones):
    page = phones.open(None)
    page.clock.install()
    page.goto("/helper/clue")
    expect_awake(page)
    for _ in range(2):
        page.clock.fast_forward("20:00")
        expect_awake(page)
        page.get_by_role("heading", level=1).click()
    page.clock.fast_forward("31:00")
    expect_let_go(page)
    page.get_by_role("heading", level=1).click()
    expect_awake(page)


def test_the_big_screen_stays_on_for_an_evening_with_no_touch(phones):
    code = code_of(phones.host(SHORT_GAME))
    page = phones.open(None, size=(1280, 720))
    page.clock.install()
    page.goto(f"/t/{code}/screen")
    expect(page.get_by_test_id("qr")).to_be_visible()
    expect_awake(page)
    page.clock.fast_forward("04:00:00")
    expect_awake(page)
    page.clock.fast_forward("01:01:00")
    expect_let_go(page)


def test_a_wake_lock_is_used_where_there_is_one(phones, server):
    page = helper(phones, _GRANT_LOCKS, base_url=server.url)
    expect_locks(page, 1)
    page.get_by_role("heading", level=1).click()
    assert page.evaluate("locks.size") == 1
    expect_let_go(page)

    page.evaluate("[...locks][0].release()")  # As a browser does of its own accord.
    page.evaluate(_SET_HIDDEN, False)
    expect_locks(page, 1)
    tap(page, "home")
    expect_locks(page, 0)


def test_the_video_stands_in_for_a_wake_lock_that_is_refused(phones, server):
    expect_awake(helper(phones, _REFUSE_LOCKS, base_url=server.url))


def test_a_video_that_may_not_start_by_itself_starts_at_the_first_touch(phones):
    page = helper(phones, _PLAY_ONLY_AT_A_TOUCH)
    expect(page.locator("video")).to_have_js_property("paused", True)
    page.get_by_role("heading", level=1).click()
    expect_awake(page)


def test_on_an_iphone_the_video_also_has_the_track_of_a_call_that_was_never_placed(phones):
    page = helper(phones, "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })")
    expect_awake(page)
    tracks = "(video) => video.srcObject.getTracks().map((track) => ['canvas' in track, track.readyState])"
    assert sorted(page.locator("video").evaluate(tracks)) == [[False, "ended"], [True, "live"]]
