"""Every kind of move shows on the screen while it is on its way, and is put back if the table refuses it."""

import json
import random
from typing import get_args

import pytest
from playwright.sync_api import expect

from dorehami import new_game, to_json
from dorehami.games.registry import game_class
from tests.browser.fingers import Finger
from tests.browser.stage import Stage
from tests.browser.tables import tap
from tests.browser.taps import at, kind_of, named, taps_for

ON_ITS_WAY = "حرکتت در راه است…"
OPTIONS = {"clue": {"accuse_after_asking": True}, "life": {}, "moth": {}}
# What answers a move, where that is not three dots on the last control that was tapped.
SIGNS = {
    ("life", "draw"): lambda move: f"{named('draw')}.sent",
    ("life", "play target"): lambda move: f"{named(f'hand-{move.card}')}.sent",
    ("moth", "give"): lambda move: f"{at(f'card-{move.card}')}.sent",
    ("moth", "slap"): lambda move: ".moth-slapper[style*=': 0deg']",
    ("moth", "slip"): lambda move: ".moth-lap.reaching .card",
    ("moth", "feint"): lambda move: ".moth-lap.reaching",
    ("moth", "watch"): lambda move: f"{named('magnifier')}[data-on='{move.seat}']",
}
TOLD = {"clue": "ask", "life": "draw", "moth": "play"}
"""One move of each game for which the test waits until the status line has spoken."""


class SlowStage(Stage):
    """The table says nothing of a request until the test does."""

    def __init__(self, *arguments, **options):
        self.unanswered = []
        super().__init__(*arguments, **options)

    def _from_phone(self, text):
        if (request := json.loads(text))["type"] in ("move", "hint"):
            self.unanswered.append(request)
        else:
            super()._from_phone(text)

    def next_request(self):
        return self.wait_for(lambda: self.unanswered and self.unanswered.pop(0))

    def refuse(self, request):
        self.send({"type": "refused", "id": request["id"], "reason": "too_late", "message": ""})


def chances_to_move(name):
    """For each kind of move, a position from random play in which seat 0 can make one."""
    chance, found = random.Random(0), {}
    for seed in range(6):
        game = new_game(name, players=3, seed=seed, **OPTIONS[name])
        while not game.is_over and len(game.history) < 400:
            for move in game.legal_moves(0):
                if kind_of(move) not in found:
                    found[kind_of(move)] = game.copy(), move
            if game.waiting_for() and (not game.timers() or chance.random() < 0.8):
                seat = chance.choice(game.waiting_for())
                game.play(seat, chance.choice(game.legal_moves(seat)))
            else:
                game.expire(game.timers()[0])
    return found


@pytest.mark.parametrize("name", OPTIONS)
def test_every_kind_of_move_shows_before_the_table_answers_and_is_put_back_if_refused(phones, name):
    chances = chances_to_move(name)
    types = {move.__struct_config__.tag for move in get_args(game_class(name).move_type)}
    assert {move.type for _, move in chances.values()} == types
    stage = SlowStage(phones, new_game(name, players=3, seed=0, **OPTIONS[name]))
    page, status = stage.page, stage.page.get_by_test_id("status")

    for kind, (game, move) in chances.items():
        stage.set(game)
        for selector in taps_for(name, game.view(0), move, lambda selector: page.locator(selector).count()):
            page.locator(f"{selector}[data-move], [data-move]:has({selector})").dispatch_event("click")
        request = stage.next_request()
        assert {**request["move"], "ms": 0} == {**to_json(move), "ms": 0}
        sign = page.locator(SIGNS[name, kind](move) if (name, kind) in SIGNS else f"{selector}.sent[aria-busy]")
        expect(sign, kind).to_be_visible()
        if kind == TOLD[name]:
            expect(status).to_have_text(ON_ITS_WAY)

        stage.refuse(request)
        expect(sign, kind).to_have_count(0)
        expect(page.locator(".sent")).to_have_count(0)
        expect(page.get_by_test_id("notice")).to_be_visible()
        expect(status).not_to_have_text(ON_ITS_WAY)
        expect(page.locator("[data-move]").first).to_be_visible()
        page.keyboard.press("Escape")


def test_a_button_that_asks_the_table_for_something_shows_that_it_awaits_the_answer(phones):
    stage = SlowStage(phones, new_game("clue", players=3, seed=0, starter=0))
    tap(stage.page, "hint")
    expect(stage.page.get_by_test_id("hint")).to_have_attribute("aria-busy", "true")
    stage.refuse(stage.next_request())
    expect(stage.page.locator(".sent")).to_have_count(0)


@pytest.mark.parametrize("name", OPTIONS)
def test_a_control_is_ringed_while_a_finger_is_on_it(phones, name):
    page = SlowStage(phones, new_game(name, players=3, seed=0, starter=0)).page
    touch = page.context.new_cdp_session(page)
    for control, ending in [
        (page.locator(".control[data-move]").last, "touchCancel"),
        (page.get_by_test_id("menu"), "touchEnd"),
    ]:
        x, y = Finger(page).aim(control)
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        expect(control).to_have_css("outline-style", "solid")
        touch.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
        expect(control).to_have_css("outline-style", "none")
