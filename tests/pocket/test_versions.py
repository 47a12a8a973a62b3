"""A new version of the site reaches a phone that has the old one."""

import base64
import hashlib
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.phones import play
from tests.browser.tables import ENGLISH, log_of, tap
from tests.pocket.pockets import start_game
from tests.pocket.static_host import SITE

_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const next = registration.installing ?? registration.waiting;
  while (next.state === "installing") await new Promise((resolve) => next.addEventListener("statechange", resolve));
  return next.state;
}"""
# Chromium abandons a takeover during which the page fetches something, so this makes every such race be lost.
_FETCH_DURING_TAKEOVER = """() => {
  const { postMessage } = ServiceWorker.prototype;
  ServiceWorker.prototype.postMessage = function (order) {
    postMessage.call(this, order);
    const fetching = setInterval(() => fetch("index.html"), 2);
    setTimeout(() => clearInterval(fetching), 300);
  };
}"""
NEW_PIECE = "0000000000000000.bin"


def checksum(file):
    return base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    """The site as a later build would be: each script, and one piece of the runtime, has a new name."""
    site = shutil.copytree(SITE, tmp_path_factory.mktemp("next") / "site")
    names = {script.name: f"next-{script.name}" for script in (site / "assets").glob("*.js")}
    names[min(piece.name for piece in (site / "runtime").iterdir())] = NEW_PIECE
    any_name, sums = re.compile("|".join(map(re.escape, names))), {}
    for file in sorted(filter(lambda found: found.is_file(), site.rglob("*"))):
        if file.suffix in (".js", ".html"):
            old = checksum(file)
            file.write_text(any_name.sub(lambda found: names[found[0]], file.read_text("utf-8")), "utf-8")
            sums[old[:16]], sums[old[16:]] = checksum(file)[:16], checksum(file)[16:]
        file.rename(file.with_name(names.get(file.name, file.name)))
    worker = site / "service-worker.js"
    worker.write_text(re.sub("|".join(map(re.escape, sums)), lambda found: sums[found[0]], worker.read_text("utf-8")))
    return site


def is_new(page):
    versions = {
        "/next-" in url
        for url in page.evaluate("performance.getEntries().map(({ name }) => name)")
        if url.endswith(".js")
    }
    assert len(versions) == 1, "The page has mixed two versions."
    return versions.pop()


def test_a_new_version_waits_for_the_game_comes_whole_and_goes_on_with_it_offline(pockets, host, next_version):
    page = start_game(pockets.ready(**ENGLISH), "life")
    play(page, until=lambda: len(log_of(page)) > 2)
    host.site, host.sent = next_version, []
    assert page.evaluate(_UPDATE) == "installed"
    assert [path for path, _ in host.sent if path.startswith("runtime/")] == [f"runtime/{NEW_PIECE}"]

    # Another tab on the front page must not bring it in under the game, which can still load all that it needs.
    other = page.context.new_page()
    other.goto("./")
    expect(other.get_by_test_id("offline-ready")).to_be_visible()
    tap(page, "menu", "language", "language", "close")
    shown = log_of(page)
    page.reload()
    assert log_of(page)[: len(shown)] == shown
    assert (is_new(page), is_new(other)) == (False, False)

    other.close()
    host.stop()
    page.context.set_offline(True)
    page.add_init_script(f"({_FETCH_DURING_TAKEOVER})()")
    page.goto("./")
    expect(page.locator('script[type="module"][src*="next-"]')).to_be_attached()
    expect(page.get_by_test_id("offline-ready")).to_be_visible()
    tap(page, "known-table")
    assert log_of(page)[: len(shown)] == shown
    assert is_new(page)


def test_a_version_that_is_half_uploaded_is_never_taken(pockets, host, next_version):
    page = pockets.ready()
    host.site = next_version
    spoiled = {
        "a script is missing": lambda path, content: None if "next-table-page" in path else content,
        "a script is the host's own page": lambda path, content: b"<html>" if "next-table-page" in path else content,
        "the page is the old one": lambda path, content: (
            (SITE / path).read_bytes() if path == "index.html" else content
        ),
        "the runtime is missing": lambda path, content: None if NEW_PIECE in path else content,
    }
    pockets.expect_errors("")  # The browser logs each failure.
    for fault, host.meddle in spoiled.items():
        assert page.evaluate(_UPDATE) == "redundant", fault
    host.stop()
    page.reload()
    assert not is_new(start_game(page, "clue"))


def test_a_phone_whose_runtime_has_gone_from_the_host_is_led_to_the_new_version(pockets, host, next_version):
    pockets.expect_errors("404")
    page = pockets.open()
    expect(page.get_by_test_id("guest-ready")).to_be_visible()
    host.site = next_version
    page.evaluate(_FETCH_DURING_TAKEOVER)
    tap(page, "keep-offline", "new-version")
    expect(page.locator('script[type="module"][src*="next-"]')).to_be_attached()
    assert is_new(start_game(page, "clue"))
