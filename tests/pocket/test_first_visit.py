"""What a first visit costs, and how the runtime comes."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound
from tests.browser.phones import HOST
from tests.browser.tables import ENGLISH, tap
from tests.browser.visits import FRONT_PAGE_BYTES
from tests.pocket.pockets import start_game

_NO_MEMORY = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  window.hasMemory ? post.call(this, message) : setTimeout(() => this.dispatchEvent(new Event("error")));
};
"""


def pieces_sent(host):
    return [path for path, _ in host.sent if path.startswith("runtime/")]


@pytest.mark.parametrize("language", ["fa", "en"])
def test_the_front_page_is_light(pockets, host, language):
    host.compress = True
    page = pockets.open(service_workers="block", stored={"language": language})
    expect(page.get_by_test_id("keep-offline")).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert 30_000 < sum(size for _, size in host.sent) < FRONT_PAGE_BYTES


def test_the_site_is_kept_and_can_be_installed_but_the_runtime_waits_to_be_asked_for(pockets, host):
    page = pockets.open()
    expect(page.get_by_test_id("guest-ready")).to_be_visible()
    expect(page.get_by_test_id("offline-ready")).to_have_count(0)
    assert_sound(page)
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert pieces_sent(host) == []


def test_a_tap_on_play_shows_the_size_waits_out_a_dropped_link_and_fetches_nothing_twice(pockets, host):
    def drop_after_five(path, content):
        if len(pieces_sent(host)) >= 5:
            raise ConnectionError
        return content

    pockets.expect_errors("net::ERR_")
    page = pockets.open(**ENGLISH)
    expect(page.get_by_test_id("guest-ready")).to_be_visible()
    host.meddle = drop_after_five
    tap(page, "play-clue")
    expect(page.get_by_test_id("runtime-trouble")).to_contain_text("go on by itself")
    size = sum(piece.stat().st_size for piece in (host.site / "runtime").iterdir())
    expect(page.get_by_test_id("runtime")).to_contain_text(f"This is {size / 1e6:.2g} MB")
    assert 0.1 < page.locator("progress").evaluate("(bar) => bar.position") < 0.5
    assert_sound(page)

    tap(page, "not-now")
    expect(page.get_by_test_id("notice")).to_contain_text("What has arrived is kept")
    page.reload()
    tap(page, "play-clue")
    expect(page.get_by_test_id("runtime-trouble")).to_be_visible()
    host.meddle = lambda path, content: content
    expect(page.get_by_test_id("board")).to_be_visible()
    assert sorted(pieces_sent(host)) == sorted(f"runtime/{piece.name}" for piece in (host.site / "runtime").iterdir())


def test_a_worker_that_cannot_start_is_tried_again_with_no_reload(pockets):
    page = start_game(pockets.open(service_workers="block", **ENGLISH), "clue")
    page.add_init_script(_NO_MEMORY)
    page.reload()
    expect(page.get_by_test_id("trouble")).to_contain_text("could not start")
    page.evaluate("window.hasMemory = true")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_test_id("board")).to_be_visible()
    assert page.evaluate("window.hasMemory")


def test_a_browser_that_is_too_old_is_told_so_and_is_offered_to_be_a_guest(pockets, host):
    page = pockets.open(None, **ENGLISH)
    page.add_init_script("delete window.FinalizationRegistry; delete window.BroadcastChannel")
    page.goto("./")
    expect(page.get_by_test_id("too-old")).to_contain_text("You can still join")
    tap(page, "play-life")
    expect(page.get_by_test_id("notice")).to_contain_text("too old")
    expect(page.get_by_test_id("guest-ready")).to_be_visible()
    tap(page, "join")
    expect(page.get_by_test_id("home")).to_be_visible()
    expect(page.get_by_test_id("trouble")).to_have_count(0)
    assert pieces_sent(host) == []


def test_on_plain_http_it_plays_and_says_that_it_cannot_be_kept(pockets, host):
    page = pockets.open(host.url.replace("127.0.0.1", HOST), **ENGLISH)
    expect(page.get_by_text("cannot be kept for offline play")).to_be_visible()
    start_game(page, "clue")
