"""What a phone on silent shows in place of a sound. These phones are muted, and their clocks stand still."""

from playwright.sync_api import expect

from dorehami.games import life
from dorehami.games.moth import Call, Feint, Play, Slip
from tests.browser.stage import Stage
from tests.browser.tables import usable
from tests.games.life.positions import life_position
from tests.games.moth.positions import expire, position

MINE = "number-1 number-2 number-4 moth-2"
THEIRS = "cockroach-4 number-2 number-1 moth-3 number-4 number-5"


def staged(phones, game, **phone):
    stage = Stage(phones, game, **phone)
    stage.page.clock.install(time=0)
    stage.page.clock.pause_at(3600)
    return stage


def moth(phones, *, guard, turn, **phone):
    return staged(phones, position(MINE, THEIRS, THEIRS, guard=guard, turn=turn), **phone)


def cue(stage):
    return stage.page.get_by_test_id("cue")


def run(stage, ms):
    """Lets the page hear all that was sent, and then lets time pass."""
    stage.page.wait_for_timeout(200)
    stage.page.clock.run_for(ms)


def come_to_my_turn(stage):
    stage.play(2, Play("number-2"))
    expect(stage.page.locator(".status.mine")).to_be_visible()
    stage.wait_for(lambda: stage.page.clock.run_for(50) or cue(stage).count())
    expect(cue(stage)).to_have_attribute("data-cue", "turn")


def test_my_turn_frames_the_whole_screen_for_a_few_seconds(phones):
    stage = moth(phones, guard=1, turn=2)
    expect(cue(stage)).to_have_count(0)
    come_to_my_turn(stage)
    assert cue(stage).bounding_box() == {"x": 0, "y": 0, **stage.page.viewport_size}
    assert cue(stage).evaluate("(cue) => cue.getAnimations({ subtree: true }).length") == 0, "Motion is reduced."
    stage.page.clock.run_for(4000)
    expect(cue(stage)).to_be_visible()
    stage.page.clock.run_for(1000)
    expect(cue(stage)).to_have_count(0)


def test_a_cue_takes_no_tap_and_goes_after_one_but_not_so_soon_as_to_flash(phones):
    stage = moth(phones, guard=1, turn=2)
    come_to_my_turn(stage)
    stage.at("feint").tap()
    assert stage.next_move() == {"type": "feint"}
    stage.page.clock.run_for(500)
    expect(cue(stage)).to_be_visible()
    stage.page.clock.run_for(500)
    expect(cue(stage)).to_have_count(0)


def test_nothing_done_in_secret_shows_a_cue_but_a_call_does(phones):
    stage = moth(phones, guard=2, turn=1)
    for seat, secret in ((0, Slip("moth-2")), (1, Feint())):
        stage.play(seat, secret)
        run(stage, 300)
        stage.show(expire(stage.game, "reach"))
        run(stage, 300)
    stage.play(1, Play("cockroach-4"))  # Who holds a 4 to throw is a secret.
    expect(stage.page.locator(".moth-pile .moth-kind-cockroach")).to_be_visible()
    run(stage, 300)
    expect(cue(stage)).to_have_count(0)

    stage = moth(phones, guard=2, turn=1)
    stage.play(1, Slip("moth-3"))
    stage.play(2, Call(seat=1))
    expect(cue(stage)).to_have_attribute("data-cue", "alarm")


def test_an_attack_shows_the_same_alarm_with_insurance_and_without(phones):
    for card in ("insurance-1", "eidi"):
        game = life_position([card, "evil-eye"], ["doctor"], top="twins")
        game.play(0, life.Draw(1))
        stage = staged(phones, game)
        stage.play(1, life.Play("evil-eye", target="doctor"))
        expect(usable(stage.page, "allow")).to_be_visible()
        run(stage, 300)
        expect(cue(stage)).to_have_attribute("data-cue", "alarm")


def test_the_last_five_seconds_of_my_turn_clock_have_a_cue_of_their_own(phones):
    stage = moth(phones, guard=1, turn=2)
    come_to_my_turn(stage)
    stage.send({"type": "update", "clock_ms": 12_000})
    expect(stage.page.get_by_test_id("turn-clock")).to_be_visible()
    run(stage, 6000)
    expect(cue(stage)).to_have_count(0)
    for _ in range(4):
        run(stage, 400)
    expect(cue(stage)).to_have_attribute("data-cue", "hurry")
