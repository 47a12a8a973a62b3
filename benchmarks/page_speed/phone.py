"""One client in Chromium, taken through a script with a finger while a trace is recorded.

A *label* names a stretch of the trace. It begins with `move:` for news from the table, with `tap:` for a tap that
leads to a move, and with `other:` for any other tap.
"""

import time
from dataclasses import dataclass, replace
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.page_speed.script import SEAT, Step
from benchmarks.page_speed.table import Message, ScriptedTable, Setting
from dorehami import to_json
from tests.browser.relay import Relay
from tests.browser.taps import kind_of, named, taps_for

WATCH = Path(__file__).with_name("watch.js")
PRESS_SECONDS = 0.06
BETWEEN_TAPS_SECONDS = 0.3
"""Any sooner, a second tap on one spot is a bounce."""
BETWEEN_MOVES_SECONDS = 0.25
SHEETS = {"clue": ["log", "menu", "crime"], "life": ["log", "menu", "story-0", "discards"], "moth": ["log", "menu"]}
"""What is opened and closed, just before the phone's last move."""
TO_RESULT = f"{named('to-result')}.usable, {named('see-result')}.usable"


@dataclass
class Phone:
    page: Page
    relay: Relay
    table: ScriptedTable
    steps: list[Step]
    setting: Setting

    def __post_init__(self) -> None:
        self.unanswered: set[str] = set()
        """The labels of the taps after which the first frame showed no change."""
        self._touch = self.page.context.new_cdp_session(self.page)
        self._frames = 0
        self._name = self.steps[0].game.name

    def play(self, places: list[int]) -> None:
        """Deals, and shows these steps. It jumps over the others, and a jump is not measured."""
        room = self.setting.room
        ended = {**room, "phase": "finished", "match": {**room["match"], "review": "review"}}
        self._tap(named("start"), "other:start")
        done = {"type": "done", "id": self.table.next_request()["id"]}
        self._show("the deal", self.steps[0], [self.setting.you, room], [done])
        self._wait_for(named("board"))
        time.sleep(1)
        last_own = max(place for place in places if self.steps[place].own_move)
        for shown, place in zip([0, *places], places, strict=False):
            step, earlier = self.steps[place], self.steps[place - 1]
            if shown != place - 1:
                self._jump_to(earlier)
            if place == last_own:
                self._open_sheets()
            after = self._move(earlier, step) if step.own_move else []
            self._show(step.name, step, [ended] if step.game.is_over else [], after)
        self._see_result()

    def _show(self, label: str, step: Step, before: list[Message], after: list[Message]) -> None:
        self.table.show(label and f"move:{label}", step, before, after)
        self._frames += 1
        time.sleep(BETWEEN_MOVES_SECONDS)

    def _jump_to(self, step: Step) -> None:
        """With no delay on the link, to save time."""
        self._wait_for("body")
        time.sleep(BETWEEN_MOVES_SECONDS)
        delay, self.relay.delay = self.relay.delay, 0
        self._show("", replace(step, events=[]), [], [])
        self._wait_for("body")
        self.relay.delay = delay

    def _move(self, earlier: Step, step: Step) -> list[Message]:
        move = step.own_move
        assert move
        self._wait_for("body")
        for selector in taps_for(self._name, earlier.game.view(SEAT), move, self._is_there):
            self._tap(selector, f"tap:{kind_of(move)}")
        request = self.table.next_request()
        assert {**request["move"], "ms": 0} == {**to_json(move), "ms": 0}, f"The taps for {move} sent {request}."
        return [{"type": "done", "id": request["id"]}]

    def _open_sheets(self) -> None:
        for sheet in SHEETS.get(self._name, []):
            self._tap(named(sheet), f"other:open {sheet}")
            self._tap(named("close"), "other:close a sheet")

    def _see_result(self) -> None:
        self._wait_for("body")
        self.page.evaluate("bench.label('move:the ending and the result')")
        self._wait_for(f"{TO_RESULT}, {named('result')}")
        if not self._is_there(named("result")):
            self._tap(TO_RESULT, "tap:see the result")
            self._wait_for(named("result"))
        time.sleep(1)
        self._tap(named("hide-result"), "other:hide the result")
        self._wait_for("body")
        time.sleep(0.5)  # A tap is written into the trace some time after its frame.

    def _tap(self, selector: str, label: str) -> None:
        self._wait_for(selector)
        point = self.page.evaluate("([selector, label]) => bench.aim(selector, label)", [selector, label])
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
        time.sleep(PRESS_SECONDS)
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        time.sleep(BETWEEN_TAPS_SECONDS)
        if not self.page.evaluate("bench.answered()"):
            self.unanswered.add(label)

    def _wait_for(self, selector: str) -> None:
        """And for every frame that has been sent."""
        self.page.evaluate("([selector, frames]) => bench.until(selector, frames)", [selector, self._frames])

    def _is_there(self, selector: str) -> bool:
        return bool(self.page.evaluate("(selector) => document.querySelector(selector) !== null", selector))
