"""Moth's board in set positions: flicks, the magnifier, the hand, and what must hold still."""

import pytest
from playwright.sync_api import expect

from dorehami.games.moth import Call, Feint, Play, Slap, Slip, Throw, Watch
from tests.browser.checks import assert_readable, assert_sound, settle
from tests.browser.moth_stage import BETWEEN_TOUCHES_MS, ENGLISH, MINE, TWENTY, MothStage, boxes, flick, table, tap
from tests.games.moth.positions import position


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
    expect(page.get_by_test_id("moment")).to_contain_text("with Moth 3")
    stage.at("card-ant-3").tap()
    assert stage.next_move() == {"type": "give", "card": "ant-3", "to": 2}
    expect(stage.at("feint")).to_be_visible()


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
        stage.set(table(hand, players=5, guard=0, counting=True))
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
      if (getComputedStyle(card.querySelector(".card-title")).visibility === "hidden") return false;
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
        assert_readable(stage.page)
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


def test_a_card_that_cannot_be_used_says_why_and_a_hint_is_shown_on_the_card(phones):
    stage = MothStage(phones, table(turn=0), stored=ENGLISH)
    for anchor, why in [("card-moth-2", "Slip it!"), ("card-ant-3", "one above or one below"), ("take", "must play")]:
        tap(stage, anchor)
        expect(stage.page.get_by_test_id("notice")).to_contain_text(why)
    stage.send({"type": "hint", "move": {"type": "play", "card": "spider-4"}})
    expect(stage.page.locator(".hinted")).to_have_attribute("data-anchor", "card-spider-4")
    assert stage.moves == []


def test_a_tap_that_is_not_legal_gives_the_rules_own_reason_in_persian_and_costs_nothing(phones):
    stage = MothStage(phones, table())

    def says(anchor, why):
        stage.page.wait_for_timeout(BETWEEN_TOUCHES_MS)
        tap(stage, anchor)
        expect(stage.page.get_by_test_id("notice")).to_contain_text(why)

    says("card-moth-2", "نوبت تو نیست.")
    stage.play(1, Play("cockroach-4"))
    expect(stage.at("card-number-4")).to_have_attribute("data-move", "")
    says("card-ant-3", "عددش باید با عدد سوسک یکی باشد.")
    stage.play(0, Throw("number-4", 500))
    expect(stage.at("card-spider-4")).not_to_have_attribute("data-move", "")
    says("card-moth-2", "یک بار بیشتر نمی‌شود.")
    stage.play(0, Feint())
    expect(stage.page.locator(".moth-lap.reaching")).to_be_visible()
    says("slip", "دستت هنوز زیر میز است.")

    stage.set(table(guard=0, turn=0))
    stage.play(0, Watch(1))
    stage.play(0, Call(1))
    expect(stage.page.get_by_test_id("verdict")).to_be_visible()
    says("seat-1", "ذره‌بین همین حالا روی اوست.")
    says("call-2", "کمی صبر کن.")
    stage.set(table("mosquito-4 ant-1", turn=0))
    stage.play(0, Play("mosquito-4"))
    expect(stage.at("pile")).to_have_attribute("data-urgent", "")
    says("pile", "پشهٔ خودت را بقیه می‌زنند.")
    assert stage.moves == stage.false_starts == []


@pytest.mark.parametrize("language", ["fa", "en"])
def test_the_crowded_screens_are_accessible_and_fit(phones, language):
    stage = MothStage(phones, table(TWENTY, players=5, guard=0, counting=True), stored={"language": language})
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

    page.get_by_test_id("rules").click()
    assert_sound(page)
