"""A finger that bounces. Its events carry times of the test's choosing, so a busy machine cannot stretch the gap."""

import time

from playwright.sync_api import expect

from tests.browser.checks import settle
from tests.servers import PATIENCE

DOWN_SECONDS = 0.03
DRIFT = (3, -2)
"""From a tap to its bounce, in pixels."""


def _middle(boxes, start, length):
    first, last = max(box[start] for box in boxes), min(box[start] + box[length] for box in boxes)
    assert last - first > 8, f"These do not overlap: {boxes}"
    return (first + last) / 2


class Finger:
    """For a phone that was opened with `bounces=True`. `kind` is "touch" or "mouse"."""

    def __init__(self, page, kind="touch"):
        self.page, self.kind = page, kind
        self._input = page.context.new_cdp_session(page)

    def aim(self, control, over=None):
        """The middle of a control, given as a locator or a test id, once it holds still.

        With `over`, a bounding box, it is the middle of the part that lies over that box.
        """
        control = self.page.get_by_test_id(control).last if isinstance(control, str) else control
        expect(control).to_be_visible()
        expect(self.page.locator(".shield")).to_have_count(0)
        control.scroll_into_view_if_needed()
        settle(self.page)
        box = control.bounding_box()
        return _middle([box, over or box], "x", "width"), _middle([box, over or box], "y", "height")

    def tap_at(self, x, y, when=None, *, count=1):
        """Returns the time at which the finger landed."""
        when = when or time.time() - DOWN_SECONDS
        for down, timestamp in ((True, when), (False, when + DOWN_SECONDS)):
            if self.kind == "touch":
                kind, points = ("touchStart", [{"x": x, "y": y}]) if down else ("touchEnd", [])
                self._input.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": timestamp}
                )
            else:
                event = {"type": "mousePressed" if down else "mouseReleased", "button": "left", "clickCount": count}
                self._input.send("Input.dispatchMouseEvent", {**event, "x": x, "y": y, "timestamp": timestamp})
        return when

    def tap_under_a_lasting_shield(self, x, y):
        """As on a phone that stalls: the shield that this tap raises stays until the next tap."""
        self._input.send("Animation.setPlaybackRate", {"playbackRate": 0})
        # Dated ahead, or a busy machine could get to the tap when the time for a shield has passed.
        when = self.tap_at(x, y, time.time() + PATIENCE)
        expect(self.page.locator(".shield")).to_be_attached()
        return when

    def let_the_shield_go(self):
        self._input.send("Animation.setPlaybackRate", {"playbackRate": 1})

    def bounce_at(self, x, y, *, gap=0.12, once=None):
        """Two taps, `gap` seconds and a few pixels apart. The second is handed over once the locator `once` shows."""
        first = self.tap_at(x, y)
        if once:
            expect(once).to_be_visible()
        self.page.wait_for_timeout(max(0, 1000 * (first + gap + DOWN_SECONDS - time.time())))
        self.tap_at(x + DRIFT[0], y + DRIFT[1], first + gap)

    def bounce(self, control, **how):
        self.bounce_at(*self.aim(control), **how)
        self.rest()

    def rest(self):
        """Until the page has dealt with every tap, and the next cannot be taken for a bounce."""
        self.page.wait_for_timeout(250)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
