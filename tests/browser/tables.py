"""Tables in the states that the shell's tests start from."""

import json
import random

from playwright.sync_api import expect

from tests.browser.phones import code_of, tap_a_move
from tests.servers import wait_until

# The shell is the same for every game, so its tests use whichever has what they need.
SHORT_GAME = "clue"
GAME_WITH_A_DECK = "life"
GAME_WITH_RACES = "moth"

ENGLISH = {"stored": {"language": "en"}}
HOST_STARTS = {"starter": 0}
ANY_HAND = '[data-anchor="hand"] button'
HAND = f'[data-testid="board"] {ANY_HAND}'
"""On a board that is whole. One that is still being built has only some of the cards."""


def tap(page, *test_ids):
    for test_id in test_ids:
        page.get_by_test_id(test_id).last.click()


def usable(page, name):
    return page.locator(f'[data-testid="{name}"][data-move]')


def move(page, *names):
    """Taps each control once it leads to a move."""
    for name in names:
        usable(page, name).click()


def press(page, *names):
    """Tabs to each control once it leads to a move, and presses Enter."""
    for name in names:
        expect(usable(page, name)).to_be_visible()
        for _ in range(40):
            if page.evaluate("document.activeElement.dataset.testid") == name:
                break
            page.keyboard.press("Tab")
        expect(page.get_by_test_id(name)).to_be_focused()
        page.keyboard.press("Enter")


def against_bots(phones, game=SHORT_GAME, *, phone=ENGLISH, **fields):
    """A game that waits for the host's first move."""
    fields = {"name": "Mina", "bots": ["easy", "easy"], "settings": HOST_STARTS, **fields}
    return phones.host(game, phone=phone, start=True, **fields)


def open_member(page, name):
    page.get_by_test_id("member").filter(has_text=name).click()


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(f"/t/{code_of(page)}")
    return tab


def log_of(page):
    """The lines of the game's log, oldest first. Random taps may have left a sheet open, halfway to a move."""
    if page.get_by_role("dialog").count():
        tap(page, "close")
    tap(page, "log")
    expect(page.locator('[role="dialog"][aria-busy="false"]:not(:has([aria-busy="true"]))')).to_be_visible()
    lines = page.get_by_role("dialog").get_by_role("listitem").all_inner_texts()
    tap(page, "close")
    return lines[::-1]


class Wire:
    """Reloads a page, and from then on notes what its sockets send and hear."""

    def __init__(self, page):
        self.page, self.sent, self.heard = page, [], []
        page.on("websocket", self._listen)
        page.reload()
        self.wait_for(lambda: self.messages("room"))

    def _listen(self, socket):
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))
        socket.on("framereceived", lambda frame: self.heard.extend(json.loads(frame)))

    def messages(self, kind):
        return [message for message in self.sent + self.heard if message["type"] == kind]

    def wait_for(self, condition):
        # Playwright delivers events only while it is being called.
        return wait_until(lambda: self.page.wait_for_timeout(10) or condition())

    def tap_until_a_move_is_sent(self):
        chance, before = random.Random(0), len(self.messages("move"))
        self.wait_for(lambda: len(self.messages("move")) > before or (tap_a_move(self.page, chance) and False))
        return self.messages("move")[before]
