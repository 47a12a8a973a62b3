"""What a table waits for: people between rounds, and at a calm table slow hands."""

from collections import Counter
from statistics import mean

import pytest

from dorehami.protocol import limits
from dorehami.runner.timing import CALM, CALM_PACE
from dorehami.runner.waits import STRAGGLER_SECONDS
from tests.table.evening import Evening
from tests.table.network import SlowEvening, SlowPhone
from tests.table.test_moves import event_against_omid

SLOW, QUICK = 11.0, 0.4
REVEAL_SECONDS = 7.0
SPARE = "number-1 number-1"


class Page(SlowPhone):
    """A client that says when it is ready, as the web client does."""

    wait = None

    def connect(self, **hello):
        return super().connect(**{"says_ready": True, **hello})

    def arrive(self, frame):
        for update in (message for message in frame if message["type"] == "update"):
            self.wait = update.get("wait", None if "view" in update else self.wait)
        super().arrive(frame)

    @property
    def awaited(self):
        return self.wait["seats"] if self.wait else []

    def ready(self):
        return self.send("ready", wait=self.wait["number"])


def moth(*hands, friends=("Bibi", "Omid"), bots=(), seed=1, phone=Page, pace=1.0, **settings):
    """Mina is the guard, and plays the first card of her hand on a 2."""
    evening, *phones = SlowEvening.playing(
        "moth", *friends, bots=bots, seed=seed, phone=phone, pace=pace, settings=settings
    )
    round = evening.game._round
    for player, hand in zip(round.players, hands, strict=True):
        player.hand = sorted(hand.split())
    round.pile = ["number-2"]
    assert phones[0].move({"type": "watch", "seat": 1}) == "done"
    assert phones[0].move({"type": "play", "card": hands[0].split()[0]}) == "done"
    return evening, *phones


def between_rounds(**more):
    return moth("number-3", SPARE, SPARE, **more)


def settled(phone):
    return next((event for event in phone.view["log"] if event["type"] == "race_settled"), None)


@pytest.mark.parametrize("pace", [1.0, 0.0])
def test_the_next_round_is_dealt_when_the_last_person_is_ready_however_long_that_takes(pace):
    evening, mina, bibi, omid = between_rounds(turn_seconds=0, pace=pace)
    screen = evening.phone()
    assert screen.awaited == [0, 1, 2]
    assert (mina.ready(), omid.ready(), screen.ready()) == ("done", "done", "done")
    evening.wait(3600)
    assert (mina.view["round"], mina.awaited, screen.awaited) == (1, [1], [1])
    bibi.ready()
    evening.wait(0)
    assert (mina.view["round"], mina.awaited) == (2, [])


def test_people_who_are_all_ready_need_not_sit_out_the_pause():
    evening, *phones = between_rounds()
    for phone in phones:
        phone.ready()
    evening.wait(0)
    assert phones[0].view["round"] == 2


def test_under_a_turn_clock_the_others_have_a_minute_after_the_first_is_ready():
    evening, mina, *_ = between_rounds()
    evening.wait(600)
    mina.ready()
    evening.wait(STRAGGLER_SECONDS - 1)
    assert mina.view["round"] == 1
    evening.wait(2)
    assert mina.view["round"] == 2


def test_a_client_that_never_says_ready_is_not_waited_for():
    evening, mina, *_ = between_rounds(phone=SlowPhone)
    evening.wait(REVEAL_SECONDS - 0.1)
    assert mina.view["round"] == 1
    evening.wait(0.2)
    assert mina.view["round"] == 2


def test_under_a_turn_clock_one_idle_page_keeps_a_program_waiting_for_a_minute_at_most():
    evening, mina, bibi, _ = between_rounds()
    bibi.drop()
    bibi.connect(says_ready=False)
    evening.wait(STRAGGLER_SECONDS + 1)
    assert mina.view["round"] == 2


def test_after_a_restart_those_who_are_not_yet_back_are_still_awaited():
    evening, mina, *_ = SlowEvening.playing("moth", "Bibi", "Omid", phone=Page, settings={"turn_seconds": 1})
    evening.wait_until(lambda: mina.awaited)
    evening.restart()
    mina.connect().ready()
    evening.wait(30)
    assert (mina.view["round"], mina.awaited) == (1, [1, 2])


def test_a_locked_phone_is_waited_for_until_a_bot_stands_in():
    evening, mina, bibi, omid = between_rounds(turn_seconds=0, grace_seconds=30)
    mina.ready(), omid.ready()
    bibi.drop()
    evening.wait(29)
    assert bibi.connect().awaited == [1]
    bibi.drop()
    evening.wait(31)
    assert mina.view["round"] == 2


def test_a_host_who_is_never_ready_loses_the_role_so_that_someone_can_call_a_stand_in():
    evening, mina, bibi, omid = between_rounds(turn_seconds=0)
    bibi.ready(), omid.ready()
    evening.wait(limits.HOST_STALL_SECONDS + 1)
    assert bibi.send("stand_in", member=mina.id, wanted=True) == "done"
    evening.wait(0)
    assert bibi.view["round"] == 2


def test_a_ready_that_was_meant_for_an_earlier_wait_changes_nothing():
    _, mina, *_ = between_rounds()
    assert mina.send("ready", wait=mina.wait["number"] - 1) == "done"
    assert mina.awaited == [0, 1, 2]


def test_at_a_calm_table_a_hand_that_needs_11_seconds_loses_a_mosquito_no_more_often():
    losers = Counter()
    for seed in range(200):
        evening, mina, bibi, omid = moth(f"mosquito-3 {SPARE}", SPARE, SPARE, seed=seed, calm=True)
        for phone, seconds in ((omid, QUICK), (bibi, SLOW - QUICK)):
            evening.wait(seconds)
            assert phone.move({"type": "slap", "ms": 1000 * seconds}) == "done"
        losers[settled(mina)["seat"]] += 1
    assert 85 <= losers[1] <= 115, losers


def cockroach(bibis_hand="number-3 number-1", **more):
    return moth(f"cockroach-3 {SPARE}", bibis_hand, "number-3 number-1", **{"calm": True, **more})


def throw(phone, seconds):
    return phone.move({"type": "throw", "card": "number-3", "ms": 1000 * seconds})


def test_at_a_calm_table_a_hand_that_needs_11_seconds_wins_a_cockroach_as_often():
    winners = Counter()
    for seed in range(200):
        evening, mina, bibi, omid = cockroach(seed=seed)
        evening.wait(QUICK)
        assert (throw(omid, QUICK), mina.ready()) == ("done", "done")
        evening.wait(SLOW - QUICK)
        assert throw(bibi, SLOW) == "done"
        evening.wait(0)
        winners[settled(mina)["seat"]] += 1
    assert 85 <= winners[1] <= 115, winners


def test_a_calm_race_shows_nobody_who_could_throw_or_who_has():
    heard = []
    for hand, answer in (("number-3 number-1", lambda bibi: throw(bibi, 5)), (SPARE, Page.ready)):
        evening, mina, bibi, _ = cockroach(hand)
        mina.heard.clear()
        evening.wait(5)
        assert answer(bibi) == "done"
        evening.wait(CALM.race_seconds - 5.1)
        assert not settled(mina)
        heard.append(list(mina.heard))
        evening.wait(0.2)
        assert settled(mina)
    assert heard[0] == heard[1]


def dealt_a_cockroach():
    """From a true deal, since a failed write replays the game. Bibi can throw."""
    for seed in range(200):
        table = SlowEvening.playing("moth", "Bibi", "Omid", seed=seed, phone=Page, settings={"calm": True})
        _, mina, bibi, _ = table
        roach = next((move for move in mina.offered("play") if move["card"].startswith("cockroach")), None)
        if roach and mina.move(roach) == "done" and bibi.offered("throw"):
            return table
    raise AssertionError("no deal has such a cockroach")


def test_a_throw_that_could_not_be_stored_is_still_waited_for():
    evening, mina, bibi, omid = dealt_a_cockroach()
    mina.ready(), omid.ready()
    evening.disk.full = True
    assert bibi.move(bibi.offered("throw")[0]) == "not_saved"
    evening.disk.full = False
    evening.wait(SLOW)
    assert bibi.move(bibi.offered("throw")[0]) == "done"


@pytest.mark.parametrize("setting", ["calm", "races_by_lot"])
def test_a_race_is_settled_by_the_settings_with_which_it_began(setting):
    evening, mina, bibi, omid = moth(f"mosquito-3 {SPARE}", SPARE, SPARE)
    evening.wait(QUICK)
    omid.move({"type": "slap", "ms": 1000 * QUICK})
    mina.send("configure", settings={setting: True})
    evening.wait(2)
    bibi.move({"type": "slap", "ms": 2400})
    assert settled(mina)["seat"] == 1


def test_a_table_that_is_not_calm_has_only_the_settings_that_the_first_release_knows():
    _, mina, *_ = between_rounds(calm=False)
    assert set(mina.room["settings"]) == {
        "starter",
        "turn_seconds",
        "grace_seconds",
        "races_by_lot",
        "hints",
        "coach",
        "locked",
    }


def test_a_calm_race_runs_its_usual_time_at_least():
    evening, *phones = cockroach()
    for phone in phones:
        phone.ready()
    evening.wait(2.4)
    assert not settled(phones[0])
    evening.wait(0.2)
    assert settled(phones[0])


def test_a_pause_gives_a_calm_race_its_whole_time_again():
    evening, mina, bibi, _ = cockroach()
    evening.wait(10)
    mina.send("pause", paused=True)
    mina.send("pause", paused=False)
    evening.wait(3 + SLOW)
    assert throw(bibi, SLOW) == "done"


@pytest.mark.parametrize(("hand", "waits"), [("number-3 number-1", True), (SPARE, False)])
def test_alone_with_bots_a_calm_race_waits_only_if_one_can_enter(hand, waits):
    evening, mina = moth(f"cockroach-3 {hand}", SPARE, SPARE, friends=(), bots=["easy"] * 2, calm=True)
    evening.wait(SLOW)
    assert bool(settled(mina)) != waits


@pytest.mark.parametrize(("calm", "seconds"), [(False, 2.5), (True, 2.5 * CALM.stretch)])
def test_a_person_who_guards_a_calm_table_has_longer_to_call(calm, seconds):
    evening, _, bibi, _ = moth(f"number-3 {SPARE}", SPARE, SPARE, calm=calm)
    began = evening.now
    assert bibi.move({"type": "feint"}) == "done"
    evening.wait_until(lambda: not bibi.view["reaching"])
    assert evening.now - began == pytest.approx(seconds, abs=0.01)


def test_a_calm_table_has_no_turn_clock_whatever_else_is_set():
    evening, _, bibi, _ = moth(f"number-3 {SPARE}", SPARE, SPARE, calm=True, turn_seconds=15)
    evening.wait(120)
    assert (bibi.clock_ms, bibi.owing) == (0, [1])


def test_at_a_calm_table_the_question_of_insurance_waits_for_its_answer():
    evening, omid = event_against_omid()
    evening.phone("Mina").send("configure", settings={"calm": True})
    evening.wait(120)
    assert omid.move({"type": "allow"}) == "done"
    evening.wait(0)
    assert not evening.game.timers()


def test_bots_are_slower_at_a_calm_table():
    def seconds_to_the_first_move(seed, calm):
        evening, mina = Evening.playing("clue", bots=["easy"] * 2, starter=1, seed=seed, settings={"calm": calm})
        began, dealt = evening.now, mina.view
        evening.wait_until(lambda: mina.view != dealt)
        return evening.now - began

    ratios = [seconds_to_the_first_move(seed, True) / seconds_to_the_first_move(seed, False) for seed in range(3)]
    assert mean(ratios) == pytest.approx(CALM_PACE)
