"""What the client costs on the wire over plain HTTP, and how soon a first move can be made on a slow link.

Run `make client`, then `python -m benchmarks.page_weight` from the project's root. Each time is compared with the
bare transfer time: how long the same bytes would take with no round trips and no work.
"""

from playwright.sync_api import Page

from dorehami.games.registry import GAMES
from tests.browser.phones import Phones, chromium, play
from tests.browser.relay import Relay
from tests.browser.visits import Cost, Visit
from tests.servers import Server

BYTES_PER_SECOND = 400_000 / 8
ROUND_TRIP_MS = 150


def throttled(page: Page) -> Page:
    debugger = page.context.new_cdp_session(page)
    debugger.send("Network.enable")
    link = {"downloadThroughput": BYTES_PER_SECOND, "uploadThroughput": BYTES_PER_SECOND, "latency": ROUND_TRIP_MS}
    debugger.send("Network.emulateNetworkConditions", {"offline": False, **link})
    return page


def show(label: str, cost: Cost, timed: bool = True) -> None:
    time = f"{cost.seconds:.1f} s, {cost.seconds * BYTES_PER_SECOND / cost.bytes:.1f}x bare transfer" if timed else ""
    print(f"{label:<32}{cost.bytes / 1000:>6.1f} KB  {time}", flush=True)


def measure_game(phones: Phones, relay: Relay, game: str) -> None:
    page = throttled(phones.open(None))
    visit = Visit(page, relay)
    visit.open_front_page()
    show(f"{game}: to the first move", visit.start_game(game))
    play(page)
    show(f"{game}: to the result", visit.cost_of(page.get_by_test_id("result")), timed=False)
    page.goto("about:blank")
    again = Visit(page, relay)
    again.open_front_page()
    show(f"{game}: second visit, first move", again.start_game(game))
    page.close()


def main() -> None:
    with Server() as server, Relay(server.port) as relay, chromium() as browser, Phones(browser, server) as phones:
        for language in ("fa", "en"):
            page = throttled(phones.open(None, stored={"language": language}))
            show(f"front page ({language})", Visit(page, relay).open_front_page())
        show("front page, second visit", Visit(page, relay).open_front_page(), timed=False)
        for game in GAMES:
            measure_game(phones, relay, game)


if __name__ == "__main__":
    main()
