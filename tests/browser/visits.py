"""What a visit costs: every byte of HTTP and WebSocket traffic, in both directions, headers included."""

import time
from typing import NamedTuple

from tests.browser.tables import tap

FRONT_PAGE_BYTES = 100_000
FIRST_GAME_BYTES = 350_000

_DRAWN = "document.fonts.ready.then(() => Promise.allSettled([...document.images].map((image) => image.decode())))"


class Cost(NamedTuple):
    bytes: int
    """Once the font and the pictures have arrived too."""
    seconds: float
    """Until it can be used."""


class Visit:
    def __init__(self, page, relay):
        self._page, self._relay = page, relay
        self._start = Cost(relay.carried, time.monotonic())

    def open_front_page(self):
        self._page.goto(self._relay.url, wait_until="commit")
        return self.cost_of(self._page.get_by_test_id("make-table"))

    def start_game(self, game):
        tap(self._page, f"play-{game}")
        return self.cost_of(self._page.locator("[data-move]").first)

    def cost_of(self, shown):
        """From the start of the visit until this is on the screen."""
        shown.wait_for()
        seconds = time.monotonic() - self._start.seconds
        self._page.evaluate(_DRAWN)
        return Cost(self._relay.carried - self._start.bytes, seconds)
