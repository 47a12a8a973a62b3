"""Moth's board in set positions: flicks, the magnifier, races, and what must hold still."""

import re

import pytest
from playwright.sync_api import expect

from dorehami.games.moth import Call, Draw, Feint, Give, Play, Slap, Slip, Throw, Watch
from tests.browser.checks import assert_sound, settle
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


def test_a_card_is_slipped_by_a_flick_off_the_table_or_by_the_button_and_a_feint_is_one_tap(phones):
    stage = MothStage(phones, table(turn=0), stored=ENGLISH)
    flick(stage, "number-4", 0, 20)
    flick(stage, "moth-2", 5, 50)
    assert stage.next_move() == {"type": "slip", "card": "moth-2"}
    expect(stage.at("lap").locator(".moth-kind-moth")).to_be_visible()
    expect(stage.at("card-moth-2")).to_have_count(0)
    stage.expire("reach")
    expect(stage.at("lap")).to_have_accessible_name("Under table. You have got away with Moth 2.")

    flick(stage, "number-2", -60, 0)
    expect(stage.page.get_by_test_id("notice")).to_contain_text("You cannot slip another card")
    tap(stage, "feint")
    assert stage.next_move() == {"type": "feint"}
    flick(stage, "number-4", 0, -70)
    assert stage.next_move() == {"type": "play", "card": "number-4"}

    stage.expire("reach")
    stage.at("slip").tap()
    stage.at("card-ant-3").tap()
    assert stage.next_move() == {"type": "slip", "card": "ant-3"}


@pytest.mark.parametrize("shaky_hands", [False, True])
def test_a_flick_that_runs_off_the_edge_of_the_smallest_phone_slips_the_card(phones, shaky_hands):
    stage = MothStage(phones, table(), size=(320, 568), stored={**ENGLISH, "confirm": shaky_hands})
    for hand, card, way in [(MINE, "mosquito-5", (0, 90)), (TWENTY, "moth-5", (0, 90)), (TWENTY, "moth-1", (-90, 0))]:
        stage.set(table(hand))
        expect(stage.page.locator(".moth-place")).to_have_count(len(set(hand.split())))
        expect(stage.at("slip")).to_have_attribute("data-move", "")
        flick(stage, card, 0, 12)
        flick(stage, card, *way)
        assert stage.next_move() == {"type": "slip", "card": card}
    assert stage.moves == []


def test_in_a_cockroach_race_a_flick_off_the_table_slips_and_any_other_touch_throws(phones):
    stage = MothStage(phones, table())
    for way, made in [((0, 60), "slip"), ((0, -60), "throw"), ((15, 0), "throw"), ((0, 0), "throw")]:
        stage.set(table())
        expect(stage.page.locator(".moth-pile.cockroach")).to_have_count(0)
        stage.play(1, Play("cockroach-4"))
        expect(stage.at("card-spider-4")).to_have_attribute("data-move", "")
        flick(stage, "spider-4", *way)
        move = stage.next_move()
        assert (move["type"], move["card"]) == (made, "spider-4")
    assert stage.moves == []


def test_a_throw_is_timed_as_the_finger_lands_however_long_it_stays(phones):
    stage = MothStage(phones, table())
    page = stage.page
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    stage.play(1, Play("cockroach-4"))
    expect(stage.at("card-spider-4")).to_have_attribute("data-move", "")
    page.clock.run_for(400)
    stage.at("card-spider-4").hover()
    page.mouse.down()
    page.clock.run_for(700)
    page.mouse.up()
    assert 400 - 17 <= stage.next_move()["ms"] <= 400


def test_the_guard_moves_the_magnifier_sees_a_dip_and_calls_on_anyone_in_one_tap(phones):
    stage = MothStage(phones, table(guard=0), stored=ENGLISH, motion=True)
    page, magnifier = stage.page, stage.page.get_by_test_id("magnifier")
    settle(page)
    magnifier.evaluate("(glass) => glass.addEventListener('transitionrun', () => { glass.dataset.glided = '' })")
    tap(stage, "seat-1")
    assert stage.next_move() == {"type": "watch", "seat": 1}
    expect(magnifier).to_have_attribute("data-glided", "")
    for width in (700, 360):
        page.set_viewport_size({"width": width, "height": 640})
        (face,) = boxes(stage, "seat-1")
        glass = magnifier.bounding_box()
        for start, size in (("x", "width"), ("y", "height")):
            assert glass[start] < face[start] < face[start] + face[size] < glass[start] + glass[size]

    looks = []
    for reach in (Slip("moth-3"), Feint()):
        stage.play(1, reach)
        expect(page.get_by_test_id("dip-1")).to_be_visible()
        looks.append(page.get_by_test_id("board").inner_html())
        stage.expire("reach")
        expect(page.get_by_test_id("dip-1")).to_have_count(0)
    assert looks[0] == looks[1]

    stage.play(2, Slip("moth-3"))
    tap(stage, "call-2")
    assert stage.next_move() == {"type": "call", "seat": 2}
    expect(page.get_by_test_id("verdict")).to_contain_text("Caught!")
    stage.at("card-ant-3").tap()
    assert stage.next_move() == {"type": "give", "card": "ant-3", "to": 2}
    expect(stage.at("feint")).to_be_visible()


def test_a_tap_with_no_mosquito_is_owned_up_to_and_locks_the_slap_for_a_second(phones):
    stage = MothStage(phones, table(), stored=ENGLISH)
    page, lock = stage.page, stage.page.get_by_test_id("lock")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    tap(stage, "pile")
    assert stage.wait_for(lambda: stage.false_starts) == ["slap"]

    stage.play(1, Play("mosquito-2"))
    expect(status(stage)).to_contain_text("Mosquito!")
    page.clock.run_for(990)
    tap(stage, "pile")
    expect(lock).to_be_visible()
    page.clock.run_for(10)
    expect(lock).to_have_count(0)
    assert stage.moves == []
    tap(stage, "pile")
    assert stage.next_move()["type"] == "slap"


def miss_a_mosquito(stage):
    stage.play(1, Play("mosquito-2"))
    stage.play(2, Slap(400))
    stage.expire("mosquito")
    expect(stage.page.get_by_test_id("race")).to_be_visible()


def give_to_the_slowest(stage):
    for seat in (1, 2):
        stage.play(seat, Give("number-5", 0))
    expect(status(stage)).to_contain_text("turn")


def test_a_late_slap_is_told_that_it_was_late_and_costs_nothing(phones):
    stage = MothStage(phones, table(), stored=ENGLISH)
    page, late = stage.page, stage.page.get_by_test_id("late")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    miss_a_mosquito(stage)
    give_to_the_slowest(stage)
    page.clock.run_for(5000)
    tap(stage, "pile")
    expect(late.or_(page.get_by_test_id("lock"))).to_have_text("Too late!")

    stage.play(2, Play("number-1"))
    stage.play(0, Play("number-2"))
    stage.play(1, Play("number-1"))
    stage.play(2, Play("mosquito-2"))
    expect(status(stage)).to_contain_text("Mosquito!")
    expect(late).to_have_count(0)
    tap(stage, "pile")
    assert stage.next_move()["type"] == "slap"
    assert stage.false_starts == []


def test_a_slap_is_still_late_just_after_the_next_card_and_too_soon_from_then_on(phones):
    stage = MothStage(phones, table(), stored=ENGLISH)
    page = stage.page
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    miss_a_mosquito(stage)
    tap(stage, "pile")
    expect(page.get_by_test_id("late")).to_be_visible()
    page.clock.run_for(1500)
    expect(page.get_by_test_id("late")).to_have_count(0)

    give_to_the_slowest(stage)
    stage.play(2, Play("number-1"))
    expect(status(stage)).to_contain_text("Your turn")
    page.keyboard.press("s")
    expect(page.get_by_test_id("late")).to_be_visible()
    page.clock.run_for(1500)
    page.keyboard.press("s")
    expect(page.get_by_test_id("lock")).to_have_text("Too soon!")
    assert stage.wait_for(lambda: stage.false_starts) == ["slap"]


def test_drumming_on_a_mosquito_whose_race_is_over_still_locks_the_slap(phones):
    stage = MothStage(phones, table(), stored=ENGLISH)
    miss_a_mosquito(stage)
    give_to_the_slowest(stage)
    for _ in range(4):
        stage.page.keyboard.press("s")
    assert stage.wait_for(lambda: stage.false_starts) == ["slap"]


def test_a_race_by_lot_shows_no_times_and_calls_nobody_slow_or_quick(phones):
    """The table enters everyone with 0 ms. As in a review, the board is not told the table's settings."""
    stage = MothStage(phones, table(), stored=ENGLISH)
    page = stage.page
    stage.play(1, Play("cockroach-4"))
    for seat in (0, 2):
        stage.play(seat, Throw("number-4", 0))
    stage.expire("cockroach")
    expect(page.get_by_test_id("race")).to_have_accessible_name(re.compile("won the lot"))

    stage.set(table())
    stage.play(1, Play("mosquito-2"))
    for seat in (0, 2):
        stage.play(seat, Slap(0))
    expect(status(stage)).to_contain_text("The lot fell on")
    expect(page.get_by_test_id("race")).not_to_contain_text(re.compile(r"\d|\(s\)"))
    page.get_by_test_id("log").click()
    expect(page.get_by_test_id("log-lines")).to_contain_text("lot fell on")
    expect(page.get_by_test_id("log-lines")).not_to_contain_text(re.compile("slowest|0 s"))


def test_a_race_is_timed_from_the_frame_that_shows_its_card_and_shows_everyones_time(phones):
    stage = MothStage(phones, table(players=4, turn=3, top="number-1"), stored=ENGLISH)
    page = stage.page
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    stage.play(3, Play("mosquito-2"))
    expect(status(stage)).to_contain_text("Mosquito!")
    page.clock.run_for(200)
    stage.play(1, Slap(210))
    expect(page.locator(".moth-slapper")).to_have_count(1)
    page.clock.run_for(230)

    stage.at("pile").hover()
    page.mouse.down()
    assert 430 - 17 <= stage.next_move()["ms"] <= 430
    page.mouse.up()
    tap(stage, "pile")
    stage.expire("mosquito")
    times = page.get_by_test_id("race").locator(".moth-time")
    expect(times).to_have_text(
        ["0.21", f"{stage.game.view(0).log[-1].times[1].ms / 1000:.2f}", "missed"], use_inner_text=True
    )
    assert stage.moves == stage.false_starts == []


def test_a_pause_hides_a_race_and_a_dip_and_the_racers_time_starts_again_after_it(phones):
    stage = MothStage(phones, table(guard=0), stored=ENGLISH)
    page, mosquito = stage.page, stage.at("pile").locator(".moth-kind-mosquito")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    stage.play(0, Watch(2))
    stage.play(2, Feint())
    stage.play(1, Play("mosquito-2"))
    expect(status(stage)).to_contain_text("Mosquito!")
    page.clock.run_for(700)

    stage.pause(True)
    expect(mosquito.or_(page.locator(".moth-dip, .dips, .racing, .moth-pile.mosquito"))).to_have_count(0)
    expect(status(stage)).not_to_contain_text("Mosquito!")
    page.clock.run_for(2000)

    stage.pause(False)
    expect(mosquito).to_be_visible()
    expect(page.get_by_test_id("dip-2")).to_be_visible()
    page.clock.run_for(300)
    tap(stage, "pile")
    assert 300 - 17 <= stage.next_move()["ms"] <= 300


def test_the_fuses_of_a_race_and_a_reach_are_whole_again_after_a_pause(phones):
    stage = MothStage(phones, table(), motion=True)
    page, fuses = stage.page, stage.page.locator(".moth-fuse")
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    stage.play(0, Feint())
    stage.play(1, Play("mosquito-2"))
    expect(fuses).to_have_count(2)
    fuses.evaluate_all("(fuses) => fuses.forEach((fuse) => { fuse.getAnimations()[0].currentTime = 2000 })")
    stage.pause(True)
    settle(page)
    stage.pause(False)
    burnt = fuses.evaluate_all("(fuses) => fuses.map((fuse) => fuse.getAnimations()[0]?.currentTime < 1000)")
    assert burnt == [True, True]


def test_nothing_delays_or_covers_the_card_of_a_race(phones):
    stage = MothStage(phones, table("moth-2 number-3", top="number-5", turn=0), motion=True)
    page = stage.page
    slow = page.context.new_cdp_session(page)
    slow.send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    tap(stage, "card-moth-2")
    expect(page.get_by_test_id("notice")).to_be_attached()
    stage.play(0, Draw())
    stage.play(1, Play("number-1"))
    expect(page.locator(".flight")).to_have_count(2)
    stage.play(2, Play("mosquito-2"))

    first_frame = """() => {
      const card = document.querySelector('.moth-pile.mosquito [data-anchor="top"]');
      if (!card) return null;
      const hand = [...document.querySelectorAll(".moth-hand button")];
      const moves = ({ effect: { target } }) => target.contains(card) || card.contains(target);
      return {
        movements: document.getAnimations().filter(moves).length,
        over: document.querySelectorAll(".flight, .notice").length,
        unseen: hand.filter((own) => getComputedStyle(own).opacity < 1).length,
      };
    }"""
    assert page.wait_for_function(first_frame).json_value() == {"movements": 0, "over": 0, "unseen": 0}


def test_what_is_pressed_in_a_hurry_stays_where_it_is(phones):
    stage = MothStage(phones, table(players=5), size=(320, 568))
    still = boxes(stage, "pile", "slip", "feint", "hand")
    stage.play(0, Slip("moth-2"))
    stage.play(1, Play("cockroach-4"))
    expect(stage.at("card-number-4")).to_have_attribute("data-move", "")
    cards = boxes(stage, "card-number-4", "card-spider-4")
    stage.expire("reach")
    expect(stage.page.locator(".moth-lap.reaching")).to_have_count(0)
    assert boxes(stage, "card-number-4", "card-spider-4") == cards
    tap(stage, "card-spider-4")
    assert stage.next_move()["card"] == "spider-4"
    stage.play(3, Throw("number-4", 0))
    stage.expire("cockroach")
    expect(stage.page.get_by_test_id("race")).to_be_visible()
    assert boxes(stage, "pile", "slip", "feint", "hand") == still

    calls = []
    for hand in ("number-1", TWENTY):
        stage.set(table(hand, players=5, guard=0))
        expect(stage.page.locator(".moth-place")).to_have_count(len(hand.split()))
        calls.append(boxes(stage, "pile", "call-1", "call-4"))
        stage.play(0, Watch(1))
        stage.play(1, Feint())
        stage.play(0, Call(1))
        expect(stage.page.get_by_test_id("verdict")).to_be_visible()
        calls.append(boxes(stage, "pile", "call-1", "call-4"))
    assert calls == [[still[0], *calls[0][1:]]] * 4


@pytest.mark.parametrize("language", ["fa", "en"])
def test_each_card_of_a_hand_of_up_to_twenty_is_a_thumb_wide_and_uncovered_on_the_smallest_phone(phones, language):
    stage = MothStage(phones, table(players=5), size=(320, 568), stored={"language": language})
    hidden = """(cards) => cards.filter((card) => {
      const words = new Range();
      words.selectNodeContents(card.querySelector(".card-title"));
      const { left, right, top, height } = words.getBoundingClientRect();
      return [left + 1, right - 1].some((x) => !card.contains(document.elementFromPoint(x, top + height / 2)));
    }).map((card) => card.textContent)"""
    reach = """(cards) => cards.map((card) => {
      const { left, top, width, height } = card.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      const hits = (place) => Array.from({ length: 200 }, (_, step) => place(step - 100))
        .filter((point) => card.contains(document.elementFromPoint(...point))).length;
      return Math.min(hits((step) => [x + step, y]), hits((step) => [x, y + step]));
    })"""
    cards = stage.page.locator(".moth-hand button")
    for size in (5, 6, 7, 14, 15, 20):
        stage.set(table(" ".join(TWENTY.split()[-size:]), players=5))
        expect(cards).to_have_count(size)
        settle(stage.page)
        assert min(cards.evaluate_all(reach)) >= 43, f"With {size} cards"
        if size <= 14:
            assert cards.evaluate_all(hidden) == []
        assert stage.page.get_by_test_id("board").evaluate("(board) => board.scrollHeight <= board.clientHeight")
    flick(stage, "moth-5", 40, 10)
    assert stage.next_move() == {"type": "slip", "card": "moth-5"}


def test_every_move_can_be_made_by_keyboard_alone(phones):
    stage = MothStage(phones, table(turn=0), stored=ENGLISH)
    page = stage.page

    def tab_to(anchor):
        control = page.locator(f'[data-move][data-anchor="{anchor}"], [data-move]:has([data-anchor="{anchor}"])')
        expect(control).to_be_visible()
        for _ in range(40):
            if control.evaluate("(control) => control === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {anchor}.")

    def press(ready, *keys):
        expect(stage.at(ready)).to_have_attribute("data-move", "")
        for key in keys:
            page.keyboard.press(key)
        return stage.next_move()

    assert press("feint", "f") == {"type": "feint"}
    stage.expire("reach")
    assert press("slip", "3", "ArrowDown") == {"type": "slip", "card": "ant-3"}
    for anchor in ("card-spider-4", "card-mosquito-5", "seat-1"):
        tab_to(anchor)
    assert [stage.next_move(), stage.next_move()][1] == {"type": "give", "card": "mosquito-5", "to": 1}

    stage.set(table("spider-4 moth-1", turn=0))
    tab_to("card-spider-4")
    tab_to("keep")
    assert [stage.next_move()["type"], stage.next_move()["type"]] == ["play", "keep"]

    stage.set(table())
    stage.play(1, Play("mosquito-2"))
    assert press("pile", "s")["type"] == "slap"
    stage.set(table())
    stage.play(1, Play("cockroach-4"))
    assert press("card-number-4", "4", "Enter")["type"] == "throw"

    stage.set(table("number-1 number-1", guard=0, turn=0))
    assert press("take", "d") == {"type": "draw"}
    assert press("call-1", "m") == {"type": "watch", "seat": 1}
    assert press("call-1", "c") == {"type": "call", "seat": 1}


def test_a_round_ends_on_who_got_away_with_what_and_the_log_outlasts_a_reload(phones):
    stage = MothStage(phones, position(MINE, "number-4 moth-1", guard=2, turn=1), stored=ENGLISH)
    page = stage.page
    stage.play(1, Slip("moth-1"))
    stage.expire("reach")
    stage.play(1, Play("number-4"))
    hauls = page.get_by_test_id("reveal").locator("li")
    expect(hauls.nth(1).locator(".moth-loot button")).to_have_accessible_name("Moth 1")
    expect(hauls.locator(".moth-points b")).to_have_text(["29", "0", "3"])

    stage.expire("reveal")
    page.reload()
    page.get_by_test_id("log").click()
    expect(page.get_by_test_id("log-lines")).to_contain_text("got away with Moth 1, and took 0 penalty points.")
    expect(page.get_by_test_id("log-lines")).to_contain_text("You got away with nothing, and took 29 penalty points.")


def test_a_card_that_cannot_be_used_says_why_and_a_hint_is_shown_on_the_card(phones):
    stage = MothStage(phones, table(turn=0), stored=ENGLISH)
    for anchor, why in [("card-moth-2", "Slip it!"), ("card-ant-3", "one above or one below"), ("take", "must play")]:
        tap(stage, anchor)
        expect(stage.page.get_by_test_id("notice")).to_contain_text(why)
    stage.send({"type": "hint", "move": {"type": "play", "card": "spider-4"}})
    expect(stage.page.locator(".hinted")).to_have_attribute("data-anchor", "card-spider-4")
    assert stage.moves == []


@pytest.mark.parametrize("language", ["fa", "en"])
def test_the_crowded_screens_are_accessible_and_fit(phones, language):
    stage = MothStage(phones, table(TWENTY, players=5, guard=0), stored={"language": language})
    page = stage.page
    stage.play(0, Watch(1))
    stage.play(1, Slip("moth-3"))
    stage.play(1, Play("mosquito-2"))
    for seat in (0, 2, 3, 4):
        stage.play(seat, Slap(300 + 100 * seat))
    expect(page.get_by_test_id("race")).to_be_visible()
    assert_sound(page)

    stage.set(position(MINE, "number-4 moth-1", TWENTY, players=5, guard=2, turn=1))
    stage.play(2, Watch(0))
    stage.expire("magnifier")
    stage.play(1, Slip("moth-1"))
    stage.expire("reach")
    stage.play(0, Slip("moth-2"))
    expect(page.locator(".moth-lap.reaching")).to_be_visible()
    assert_sound(page)

    stage.play(1, Play("number-4"))
    expect(page.get_by_test_id("reveal")).to_be_visible()
    assert_sound(page)

    page.get_by_test_id("rules").click()
    assert_sound(page)
