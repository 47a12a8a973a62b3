"""Moth's races on the board: throws, slaps early and late, their times, and pauses."""

import re

from playwright.sync_api import expect

from dorehami.games.moth import Draw, Feint, Give, Play, Slap, Throw, Watch
from tests.browser.checks import settle
from tests.browser.moth_stage import (
    ENGLISH,
    MothStage,
    flick,
    status,
    table,
    tap,
)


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

    stage.set(table("ant-1 number-1", turn=1))
    stage.game._round.players[2].take("ant-1")
    miss_a_mosquito(stage)
    give_to_the_slowest(stage)
    stage.play(2, Play("ant-1"))
    lines = page.get_by_test_id("log-lines").get_by_role("listitem")
    expect(lines.nth(0)).to_have_text(re.compile(r"You and .* each drew a card for the ant\. You got Number 5\."))
    expect(lines.nth(2)).to_have_text(re.compile(r"You took a card each from .* and .*You got Number 5 and Number 5"))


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


def test_at_a_calm_table_the_fuses_are_as_long_as_the_waits_and_a_cockroach_can_be_passed(phones):
    stage = MothStage(phones, table("number-1 moth-2"), stored=ENGLISH, motion=True)
    page = stage.page
    stage.change_settings(calm=True)
    stage.play(0, Feint())
    stage.play(1, Play("cockroach-4"))
    stage.wait_on(0)
    expect(status(stage)).to_contain_text("You have no 4 to throw")
    expect(stage.at("pile").locator(".moth-fuse")).to_have_css("animation-duration", "15s")
    # The guard is a bot, and needs no more time.
    expect(stage.at("lap").locator(".moth-fuse")).to_have_css("animation-duration", "2.5s")
    tap(stage, "pass")
    assert stage.wait_for(lambda: stage.readies) == [1]
    stage.wait_on()
    expect(status(stage)).to_contain_text("is in the lot")
    expect(page.locator('.moth-pile .moth-fuse, [data-anchor="pass"]')).to_have_count(0)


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
