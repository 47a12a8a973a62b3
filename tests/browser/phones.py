"""Pages in Chromium, as a family's phones have them: on plain HTTP, under a name that browsers do not trust."""

import json
import random
import shutil
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect, sync_playwright

from tests.servers import PATIENCE, new_token

HOST = "table.test"
PATIENCE_MS = 1000 * PATIENCE
PHONE = (360, 640)
GAME_SECONDS = 240
STORED = "dorehami.1."

expect.set_options(timeout=PATIENCE_MS)

# Chromium draws parts of its own window as web pages, at half a CPU-second for each phone. Naming any feature replaces
# Playwright's list, so those of its own that matter here follow.
_UNWANTED = ["InitialWebUI", "WebUIReloadButton", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"]
_UNWANTED += ["HttpsUpgrades", "PaintHolding", "Translate", "MediaRouter", "OptimizationHints", "RenderDocument"]

_REMEMBER = """
try {
  for (const [key, value] of Object.entries(%s)) if (!(key in localStorage)) localStorage[key] = value;
} catch {}
"""

# The page takes a tap for a bounce if it comes just after another on the same spot. A test's taps are all meant,
# however quickly they come, so the page's listener is told that each finger lifted a second ago.
_STEADY_HAND = """
const backdate = (event) =>
  Object.defineProperty(event, "timeStamp", { value: event.timeStamp - 1000, configurable: true });
addEventListener("pointerup", backdate, true);
document.addEventListener("pointerup", (event) => delete event.timeStamp, true);
"""

# The middle of a usable control, picked by the given fraction; or the one that something else covers.
_FIND_MOVE = """(pick) => {
  if (document.querySelector('[data-testid="result"]')) return { over: true };
  const controls = [...document.querySelectorAll("[data-move]")].filter((control) => control.getClientRects().length);
  const control = document.querySelector(".armed") ?? controls[Math.floor(pick * controls.length)];
  if (!controls.includes(control)) return {};
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { left, top, width, height } = control.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  const moving = document.getAnimations().some((animation) => animation instanceof CSSTransition);
  const hit = document.elementFromPoint(x, y);
  if (!control.contains(hit)) return moving ? {} : { covered: control.outerHTML, by: hit?.outerHTML };
  // The page may change before the tap lands, which must then not fall on something that is no move.
  const tapping = new AbortController(), options = { capture: true, signal: tapping.signal };
  const guard = (event) => event.target.closest("[data-move]") || event.stopPropagation();
  for (const type of ["pointerdown", "click"]) addEventListener(type, guard, options);
  addEventListener("click", () => tapping.abort(), options);
  addEventListener("pointerup", () => setTimeout(() => tapping.abort()), options);
  return { x, y };
}"""


def launch_options(*more_flags, bare=False):
    """`bare` prefers Chromium's headless shell: the same engine with no browser round it, so each phone is cheaper."""
    names = ["chromium-headless-shell"] * bare + ["chromium", "chromium-browser"]
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "The browser tests need Chromium on the PATH."
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    flags += ["--disable-gpu", f"--disable-features={','.join(_UNWANTED)}"]
    return {"executable_path": path, "args": [*flags, *more_flags]}


@contextmanager
def chromium(*more_flags, bare=False):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(*more_flags, bare=bare))
        yield browser
        browser.close()


class Phones:
    """Each phone is a browser context with storage of its own. `faults` gathers what no page should ever do."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.faults = []
        self._expected = []
        self._contexts = []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        faults = [fault for fault in self.faults if not any(part in fault for part in self._expected)]
        for context in self._contexts:
            context.close()
        assert failure or not faults, faults

    @property
    def url(self):
        return f"http://{HOST}:{self.server.port}"

    def expect_errors(self, *parts):
        """Console errors that hold any of these are no fault in this test."""
        self._expected += parts

    def open(self, path="/", *, size=PHONE, stored=None, motion=False, bounces=False, **options):
        """A new phone. `stored` is what it remembers, such as {"language": "en", "theme": "dark", "confirm": True}.

        Movement is reduced unless `motion` is asked for. No tap is taken for a bounce unless `bounces` is.
        Other options are those of Playwright's `new_context`.
        """
        context = self.browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **{"base_url": self.url, "has_touch": True, **options},
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        remembered = {STORED + key: json.dumps(value) for key, value in {"muted": True, **(stored or {})}.items()}
        context.add_init_script(_REMEMBER % json.dumps(remembered))
        if not bounces:
            context.add_init_script(_STEADY_HAND)
        context.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        context.on("weberror", lambda error: self.faults.append(f"{error.error}\n{error.error.stack}"))
        context.on("request", self._check_host)
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    def host(self, game, *, phone=None, **fields):
        """A phone at a new table of its own. The fields are those of `NewTable`; `phone` holds options for `open`."""
        token, phone = new_token(), phone or {}
        code = self.server.new_table(token, game, **fields)
        stored = {**phone.get("stored", {}), f"table.{code}.token": token}
        page = self.open(f"/t/{code}", **{**phone, "stored": stored})
        expect(page.get_by_test_id("board").or_(page.get_by_test_id("start"))).to_be_visible()
        return page

    def join(self, host, name, **phone):
        """Another phone, which follows the link to the host's table and gives its name."""
        page = self.open(f"/t/{code_of(host)}", **phone)
        page.get_by_test_id("name").fill(name)
        page.get_by_test_id("submit").click()
        expect(page.get_by_test_id("chat")).to_be_visible()
        return page

    def two_and_a_bot(self, game, *, phone=None, **fields):
        """Two phones in a game that has just been dealt, in seats 0 and 2, with a bot between them."""
        host = self.host(game, phone=phone, **{"name": "مینا", "bots": ["normal"], **fields})
        guest = self.join(host, "Sam", **(phone or {}))
        host.get_by_test_id("start").click()
        for page in (host, guest):
            expect(page.get_by_test_id("board")).to_be_visible()
        return host, guest

    def _check_host(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.hostname not in (HOST, "127.0.0.1"):
            self.faults.append(f"A request to another host: {request.url}")


def code_of(page):
    return urlsplit(page.url).path.split("/")[2]


def tap_a_move(page, chance, tap=None):
    """Taps one usable control at random, if there is one. Returns "over", "tapped" or None.

    The mouse does it, unless `tap(x, y)` is given.
    """
    found = page.evaluate(_FIND_MOVE, chance.random())
    assert "covered" not in found, f"A usable control is covered: {found}"
    if "x" in found:
        (tap or page.mouse.click)(found["x"], found["y"])
        return "tapped"
    return "over" if found else None


def play(*pages, until=None, seed=0, tap=None):
    """Taps `data-move` controls at random until every page shows the result, or until `until()` is true."""
    chance, deadline, waiting = random.Random(seed), time.monotonic() + GAME_SECONDS, list(pages)
    while waiting and not (until and until()):
        if time.monotonic() > deadline:
            raise Error(f"The game did not end: {[page.locator('body').aria_snapshot() for page in pages]}")
        outcomes = [tap_a_move(page, chance, tap) for page in waiting]
        waiting = [page for page, outcome in zip(waiting, outcomes, strict=True) if outcome != "over"]
        if "tapped" not in outcomes:
            pages[0].wait_for_timeout(60)
