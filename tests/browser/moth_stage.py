"""Moth in a set position on a phone, and the touches that its tests make."""

import json

from tests.browser.checks import settle
from tests.browser.stage import Stage
from tests.games.moth.positions import expire, position

ENGLISH = {"language": "en"}
# Any sooner, a second touch on one spot is a bounce of the first.
BETWEEN_TOUCHES_MS = 300
MINE = "number-1 number-2 number-2 number-4 spider-4 mosquito-5 ant-3 moth-2"
THEIRS = "mosquito-2 cockroach-4 number-2 number-1 moth-3 number-4 number-5"
TWENTY = (
    "number-1 number-2 number-3 number-4 number-5 spider-1 spider-2 spider-3 spider-4 mosquito-4 mosquito-5 "
    "cockroach-1 cockroach-3 cockroach-5 ant-2 ant-3 ant-4 moth-1 moth-3 moth-5"
)


class MothStage(Stage):
    def __init__(self, *arguments, **options):
        self.readies = []
        """The number of each wait that the phone has answered."""
        super().__init__(*arguments, **options)

    def wait_on(self, *seats):
        self.send({"type": "update", "wait": {"number": 1, "seats": seats}})

    def change_settings(self, **settings):
        self.send({**self._room, "settings": {**self._room["settings"], **settings}})

    def _from_phone(self, text):
        if (request := json.loads(text))["type"] == "ready":
            self.readies.append(request["wait"])
        super()._from_phone(text)

    def expire(self, timer):
        self.show(expire(self.game, timer))


def table(mine=MINE, players=3, **options):
    return position(mine, *[THEIRS] * (players - 1), **{"guard": 2, "turn": 1, **options})


def flick(stage, card, across, down):
    """A finger's real events, from the browser's own touch input. The screen loses the finger 4 px from its edge."""
    stage.page.wait_for_timeout(BETWEEN_TOUCHES_MS)
    settle(stage.page)
    box, screen = stage.at(f"card-{card}").bounding_box(), stage.page.viewport_size
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = stage.page.context.new_cdp_session(stage.page)
    for kind, way in [("touchStart", 0), ("touchMove", 0.4), ("touchMove", 0.7), ("touchMove", 1)]:
        point = {
            "x": max(4, min(x + way * across, screen["width"] - 4)),
            "y": min(y + way * down, screen["height"] - 4),
        }
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def tap(stage, anchor):
    """Also what is marked as disabled, which answers with a reason."""
    stage.at(anchor).tap(force=True)


def boxes(stage, *anchors):
    settle(stage.page)
    return [stage.at(anchor).bounding_box() for anchor in anchors]


def status(stage):
    return stage.page.get_by_test_id("status")
