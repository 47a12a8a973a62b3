"""How soon a slow phone on a slow link answers a tap, and for how long a move blocks its page.

Run `make client`, then `python -m benchmarks.page_speed` from the project's root. The baseline is the client of an
earlier commit, which is shown the same games in the same run. docs/speed.md gives the method.
"""

import argparse
import shutil
import subprocess
from contextlib import closing
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.page_speed import trace
from benchmarks.page_speed.phone import WATCH, Phone
from benchmarks.page_speed.script import Step, latest_of_each_kind, script_of
from benchmarks.page_speed.table import ScriptedTable, setting_for
from dorehami.games.registry import GAMES
from dorehami.server.pages import CLIENT
from tests.browser.phones import Phones, chromium
from tests.browser.relay import Relay
from tests.servers import Server

PROJECT = Path(__file__).parents[2]
BASELINE = "44725db"
TARGET_MS = 100


def client_of(commit: str) -> Path:
    """Built once, with today's libraries."""
    folder = PROJECT / "build" / "clients" / commit
    client = folder / CLIENT.relative_to(PROJECT)
    if not (client / "index.html").is_file():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        archive = subprocess.run(["git", "archive", commit], cwd=PROJECT, check=True, stdout=subprocess.PIPE).stdout
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        shutil.copytree(PROJECT / "web/src/generated", folder / "web/src/generated", dirs_exist_ok=True)
        (folder / "web/node_modules").symlink_to(PROJECT / "web/node_modules")
        subprocess.run(["npm", "run", "--silent", "build"], cwd=folder / "web", check=True)
    return client


def warm_up(browser: Browser) -> None:
    """The first sound starts a service of the browser's, which would count against whichever client came first."""
    with closing(browser.new_page()) as page:
        page.evaluate("new AudioContext().close()")


def measure(
    browser: Browser, server: Server, client: Path, steps: list[Step], options: argparse.Namespace
) -> tuple[bytes, set[str]]:
    """The trace, and the labels of the taps that had no answer in their first frame."""
    setting = setting_for(server, steps[0].game)
    with ScriptedTable(client, setting.welcome) as table, Relay(table.port) as relay, Phones(browser, server) as phones:
        phones.expect_errors("ERR_EMPTY_RESPONSE")  # The scripted table draws no QR code for the lobby.
        page = phones.open(None, stored={"muted": False}, motion=True, bounces=True)
        page.add_init_script(path=WATCH)
        page.goto(f"{relay.url}/t/{setting.room['code']}", wait_until="networkidle")
        phone = Phone(page, relay, table, steps, setting)
        relay.delay = options.round_trip / 2
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": options.slowdown})
        browser.start_tracing(page=page, categories=trace.CATEGORIES)
        phone.play(list(range(1, len(steps))) if options.every_move else latest_of_each_kind(steps))
        return browser.stop_tracing(), phone.unanswered


def print_table(title: str, groups: tuple[str, ...], columns: list[dict[str, list[float]]]) -> None:
    """The worst time of each label in these groups. There is a column for each client."""

    def row(name: str, cells: list[float]) -> None:
        ratio = f"{cells[0] / cells[1]:>10.2f}" if len(cells) > 1 else ""
        figures = "".join(f"{cell:>10.0f}" for cell in cells)
        print(f"  {name[:50]:<50}{figures}{ratio}{'  over the target' * (cells[0] > TARGET_MS)}")

    labels = [label for label in columns[0] if label.startswith(groups)]
    print(f"{title:<52}{'now':>10}" + f"{'baseline':>10}{'ratio':>10}" * (len(columns) > 1))
    for label in labels:
        row(label, [max(column[label]) for column in columns])
    everything = [[ms for label in labels for ms in column[label]] for column in columns]
    row(f"median of {len(everything[0])}", [median(times) for times in everything])
    row("worst", [max(times) for times in everything])
    counts = "".join(f"{sum(ms > TARGET_MS for ms in times):>10}" for times in everything)
    print(f"  {'how many are over the target':<50}{counts}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="all of them, unless this is given")
    parser.add_argument("--baseline", default=BASELINE, metavar="COMMIT", help="an empty one leaves it out")
    parser.add_argument("--slowdown", type=float, default=6, help="of the CPU")
    parser.add_argument("--round-trip", type=float, default=1, metavar="SECONDS")
    parser.add_argument("--every-move", action="store_true", help="not only the latest of each kind")
    parser.add_argument("--thread-time", action="store_true", help="time tasks by CPU, for a busy machine")
    parser.add_argument("--traces", type=Path, metavar="FOLDER", help="keep them, to open in DevTools")
    options = parser.parse_args()
    clients = {"now": CLIENT} | ({"baseline": client_of(options.baseline)} if options.baseline else {})
    with Server() as server, chromium(bare=True) as browser:
        warm_up(browser)
        for game in options.game or GAMES:
            steps = script_of(game)
            print(f"\n{game}: {steps[0].game.players} players, {len(steps) - 1} steps", flush=True)
            times = []
            for name, client in clients.items():
                recorded, unanswered = measure(browser, server, client, steps, options)
                if options.traces:
                    options.traces.mkdir(parents=True, exist_ok=True)
                    (options.traces / f"{game}-{name}.json").write_bytes(recorded)
                times.append(trace.read(recorded, "tdur" if options.thread_time else "dur"))
                print(f"No change in the first frame ({name}): {', '.join(sorted(unanswered)) or 'none'}")
            taps, tasks = [each.taps for each in times], [each.tasks for each in times]
            # The baseline may show nothing as a finger lands, so it has no such time.
            print_table("From a finger's landing to the ringed control, ms", ("tap:", "other:"), [times[0].presses])
            print_table("From a tap toward a move to its frame, ms", ("tap:",), taps)
            print_table("From any other tap to its frame, ms", ("other:",), taps)
            print_table("The longest task of a move, ms", ("move:", "tap:"), tasks)


if __name__ == "__main__":
    main()
