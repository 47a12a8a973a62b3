"""What the pocket site costs on the wire, how soon a tap on Play is answered, and whether thinking holds up the page.

Run `make site`, then `python -m benchmarks.pocket` from the project's root. Each time is compared with the baseline:
Pyodide as it is published, in a worker, from a warm HTTP cache, until it has imported our source and dealt a table.
The site's time also holds storing that table and drawing it. The two take turns in one browser profile on disk.

A lot decides who starts. Bots do not pause here, so the time to the first move holds their thinking and no waiting.
"""

import argparse
import json
import shutil
import time
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Page, expect

from dorehami.games.registry import GAMES
from tests.browser.phones import PATIENCE_MS, PHONE, STORED, chromium, launch_options, play
from tests.browser.relay import Relay
from tests.browser.tables import ENGLISH, tap
from tests.pocket.pockets import Pockets, make_table
from tests.pocket.runtime_page import PACKAGES, PROJECT, CachingHost
from tests.pocket.static_host import StaticHost
from tests.servers import new_token

CHOOSING_MS = 3000
SETTLING_MS = 1000
"""For the browser to be done with the page before."""
WATCHED_SECONDS = 10

# Taps Play as soon as it is there, or `choosing` later, and gives the milliseconds from the tap to each sight.
_TIME_A_TAP = """async ([game, choosing]) => {
  const seen = (selector) => new Promise((resolve) => {
    const look = () => document.querySelector(selector) ? resolve(performance.now()) : requestAnimationFrame(look);
    look();
  });
  const button = `[data-testid="play-${game}"]`;
  await seen(button);
  if (choosing) await new Promise((resolve) => setTimeout(resolve, choosing));
  const tapped = performance.now();
  document.querySelector(button).click();
  const times = await Promise.all([seen('[data-testid="board"]'), seen("[data-move]")]);
  return times.map((time) => time - tapped);
}"""

_TIME_THE_BASELINE = """(request) => new Promise((resolve) => {
  const began = performance.now(), worker = new Worker("pocket_baseline.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve([performance.now() - began, data]);
  worker.postMessage(request);
})"""

# A browser reports only the tasks of 50 ms or more.
_WATCH_TASKS = """() => {
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
}"""


def front_page_bytes(browser: Browser, compress: bool) -> int:
    """In both directions, headers included, until the font and the pictures are there."""
    with StaticHost(compress=compress) as host, Relay(host.port) as relay, Pockets(browser, host) as pockets:
        page = pockets.open(None, service_workers="block")
        page.goto(host.url.replace(str(host.port), str(urlsplit(relay.url).port), 1), wait_until="networkidle")
        expect(page.get_by_test_id("keep-offline")).to_be_visible()
        return relay.carried


def kept_bytes(browser: Browser, compress: bool) -> tuple[int, int]:
    """The bodies of the files that the service worker keeps, and of the runtime's pieces."""
    with StaticHost(compress=compress) as host, Pockets(browser, host) as pockets:
        pockets.ready()
    sizes = {path: size for path, size in host.sent if not path.startswith("runtime/")}
    return sum(sizes.values()), sum(size for path, size in host.sent if path.startswith("runtime/"))


def report_bytes(browser: Browser) -> None:
    gzipped, plain = (
        [front_page_bytes(browser, compress), *kept_bytes(browser, compress)] for compress in (True, False)
    )
    print(f"{'KB on the wire':<40}{'gzip':>8}{'no gzip':>10}")
    labels = ("front page", "whole site, kept in the background", "runtime, on request")
    for label, one, other in zip(labels, gzipped, plain, strict=True):
        print(f"{label:<40}{one / 1000:>8.1f}{other / 1000:>10.1f}", flush=True)


def build_baseline(folder: Path) -> Path:
    shutil.copytree(PROJECT / "web/tools/runtime/node_modules/pyodide", folder)
    shutil.copy(Path(__file__).with_name("pocket_baseline.js"), folder)
    (folder / "index.html").write_text("<title>The baseline</title>")
    packages = {
        "msgspec": (PROJECT / "build/runtime-libraries", ["msgspec"]),
        "dorehami": (PROJECT / "src", ["dorehami/__init__.py", *(f"dorehami/{name}" for name in PACKAGES)]),
    }
    for name, (root, members) in packages.items():
        paths = [path for member in members for path in (root / member, *(root / member).rglob("*"))]
        with zipfile.ZipFile(folder / f"{name}.zip", "w") as archive:
            for path in paths:
                if "__pycache__" not in path.parts:
                    archive.write(path, path.relative_to(root))
    return folder


@contextmanager
def profile_on_disk(browser: Browser, folder: Path) -> Iterator[BrowserContext]:
    """Only a profile on disk has the HTTP cache and the compiled-code cache of a real visit."""
    context = browser.browser_type.launch_persistent_context(
        folder, viewport={"width": PHONE[0], "height": PHONE[1]}, reduced_motion="reduce", **launch_options()
    )
    with closing(context):
        context.set_default_timeout(PATIENCE_MS)
        # With no list of earlier tables, each run sees the same front page.
        tables = f"`{STORED}pocket${{location.pathname}}tables`"
        context.add_init_script(f"localStorage['{STORED}pace'] = 0; delete localStorage[{tables}]")
        yield context


@contextmanager
def fresh_page(context: BrowserContext, url: str) -> Iterator[Page]:
    with closing(context.new_page()) as page:
        page.wait_for_timeout(SETTLING_MS)
        page.goto(url, wait_until="commit")
        yield page


def time_baseline(context: BrowserContext, host: CachingHost, game: str) -> float:
    request = {"token": new_token(), "game": game, "bots": ["normal", "normal"], "start": True}
    with fresh_page(context, f"http://127.0.0.1:{host.port}/") as page:
        page.wait_for_load_state()
        milliseconds, answer = page.evaluate(_TIME_THE_BASELINE, json.dumps(request))
    assert answer.startswith("+"), answer
    assert json.loads(answer[1:])["phase"] == "playing"
    return milliseconds


def time_tap(context: BrowserContext, host: StaticHost, game: str, choosing_ms: int) -> list[float]:
    with fresh_page(context, host.url) as page:
        return page.evaluate(_TIME_A_TAP, [game, choosing_ms])


def report_starts(browser: Browser, runs: int) -> None:
    with (
        TemporaryDirectory() as folder,
        StaticHost() as site,
        CachingHost(build_baseline(Path(folder, "baseline")), policy=None) as baseline,
        profile_on_disk(browser, Path(folder, "profile")) as context,
    ):
        with fresh_page(context, site.url) as page:
            tap(page, "keep-offline")
            expect(page.get_by_test_id("offline-ready")).to_be_visible()
        for game in GAMES:
            time_baseline(context, baseline, game)
        baseline.asked.clear()

        timed: defaultdict[tuple[str, int], list[tuple[float, list[float]]]] = defaultdict(list)
        for game in GAMES * runs:
            base = time_baseline(context, baseline, game)
            for choosing_ms in (0, CHOOSING_MS):
                timed[game, choosing_ms].append((base, time_tap(context, site, game, choosing_ms)))
        assert "pyodide.asm.wasm" not in baseline.asked, "The baseline's cache was not warm."

    print(f"\nFrom a tap on Play: medians of {runs} runs, and of each run's ratio to its baseline")
    print(f"{'':<28}{'baseline':>10}{'to the board':>19}{'to the first move':>19}")
    for (game, choosing_ms), pairs in timed.items():
        label = f"{game}, after {choosing_ms // 1000} s of choosing" if choosing_ms else f"{game}, at once"
        print(f"{label:<28}{median(base for base, _ in pairs):>7.0f} ms", end="")
        for sight in (0, 1):
            ratio = median(ours[sight] / base for base, ours in pairs)
            print(f"{median(ours[sight] for _, ours in pairs):>9.0f} ms {ratio:>5.2f}x", end="")
        print(flush=True)


def longest_task(pockets: Pockets, game: str, level: str) -> float:
    """While a person plays against three bots. The board's first drawing is left out."""
    page = pockets.ready(**ENGLISH)
    make_table(page, "Mina")
    tap(page, f"pick-{game}")
    members = page.get_by_test_id("member")
    for seat in (1, 2, 3):
        tap(page, "add-bot")
        members.nth(seat).click()
        page.get_by_role("radio", name=level).click()
        expect(members.nth(seat)).to_contain_text(level)
        page.keyboard.press("Escape")
    tap(page, "start")
    expect(page.get_by_test_id("board")).to_be_visible()
    page.evaluate(_WATCH_TASKS)
    end = time.monotonic() + WATCHED_SECONDS
    play(page, until=lambda: time.monotonic() > end)
    with closing(page):
        return page.evaluate("Math.max(0, ...tasks)")


def report_tasks(browser: Browser, runs: int) -> None:
    print(f"\nThe page's longest task in {WATCHED_SECONDS} s of play: medians of {runs} runs")
    print(f"{'':<8}{'hard bots':>14}{'random bots':>14}")
    with StaticHost() as host, Pockets(browser, host) as pockets:
        for game in GAMES:
            timed = [[longest_task(pockets, game, level) for level in ("Hard", "Random")] for _ in range(runs)]
            cells = (
                f"{longest:.0f} ms" if longest else "under 50 ms" for longest in map(median, zip(*timed, strict=True))
            )
            print(f"{game:<8}" + "".join(f"{cell:>14}" for cell in cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with chromium() as browser:
        report_bytes(browser)
        report_starts(browser, runs)
        report_tasks(browser, runs)


if __name__ == "__main__":
    main()
