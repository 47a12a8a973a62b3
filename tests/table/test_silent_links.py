"""Moth's rule 25: a link that goes silent without closing costs nothing. And a pause gives nobody an edge."""

from collections import Counter
from functools import cache
from itertools import count

import pytest

from dorehami.runner.races import COUNTDOWN_SECONDS
from tests.table.network import SlowEvening
from tests.table.test_races import RACERS, SLAP, mosquito_of, race, table_over, times

QUICK = (0.05,) * 4
HUMAN_MS = range(300, 1500)
WAYS = [("up",), ("down",), ("up", "down")]


def told(phone):
    return [message["why"] for message in phone.heard if message["type"] == "stood_in"]


def events(phone, kind):
    return [event for event in phone.view["log"] if event["type"] == kind]


@pytest.mark.parametrize("ways", WAYS)
@pytest.mark.parametrize("seconds", [1.5, 2, 3, 4, 20])
def test_a_quick_slap_over_a_stalled_link_gets_a_stand_ins_time(ways, seconds):
    evening, *phones = table_over(QUICK)
    phones[1].stall(seconds, *ways)
    counted = times(race(evening, phones, [150, 2000, 2200]))
    assert counted[1] in HUMAN_MS
    assert (counted[2], counted[3]) == (2000, 2200)
    evening.wait(seconds)
    assert (told(phones[1]), told(phones[2])) == (["slow_link"], [])


@pytest.mark.parametrize("begins", [0.1, 0.4, 1.0, 2.0, 2.5])
def test_a_link_that_goes_silent_in_the_middle_of_a_race_misses_no_slap(begins):
    evening, *phones = table_over(QUICK)
    evening.after(begins, lambda: phones[1].stall(3.5, "up"))
    assert times(race(evening, phones, [round(1000 * begins) + 50, 500, 600]))[1] in HUMAN_MS


@pytest.mark.parametrize("seconds", [0.5, 0.8])
def test_a_short_stall_leaves_the_players_own_time(seconds):
    evening, *phones = table_over(QUICK)
    phones[1].stall(seconds, "down")
    assert times(race(evening, phones, [150, 500, 600]))[1] == 150


def test_a_player_whose_link_works_and_who_does_not_slap_has_missed():
    evening, *phones = table_over((0.05, 0.05, 0.3, 0.8))
    assert times(race(evening, phones, [None, None, None])) == dict.fromkeys(RACERS)


def test_a_link_that_drops_too_late_for_a_stand_ins_hand_misses_no_slap():
    evening, *phones = table_over(QUICK)
    evening.after(2.9, phones[1].drop)
    assert times(race(evening, phones, [None, 500, 600]))[1] in HUMAN_MS


def test_a_link_that_opens_late_in_a_race_was_not_shown_it_in_time():
    evening, *phones = table_over(QUICK)
    phones[1].stall(1.2, "down")
    evening.after(1.1, lambda: (phones[1].drop(), phones[1].connect()))
    assert times(race(evening, phones, [None, 2500, 2600]))[1] in HUMAN_MS


def test_a_slap_that_comes_after_its_race_is_no_false_start():
    evening, mina, omid, *_ = table_over((0, 0, 0, 0))
    mina.move(mosquito_of(mina))
    prompt = omid.prompts["slap"]
    evening.wait(3.5)
    assert omid.move(SLAP, prompt=prompt) == "too_late"
    assert not evening.table._play.runner._locked_until


def test_with_races_by_lot_a_late_or_missing_slap_has_the_same_chance_as_any():
    losses = Counter()
    for weather in range(150):
        evening, *phones = table_over(QUICK, weather, races_by_lot=True)
        phones[2].stall(4, "up")
        losses[race(evening, phones, [300, 300, None])["seat"]] += 1
    assert all(35 <= losses[seat] <= 65 for seat in RACERS), losses


@cache
def cockroach_deal():
    """Mina can play a cockroach. Omid can throw on it, and Sara cannot."""
    for seed in count():
        _, mina, omid, sara = SlowEvening.playing("moth", "Omid", "Sara", seed=seed)
        for move in mina.offered("play"):
            fits = [
                any(card[-1] == move["card"][-1] and "moth" not in card for card in phone.view["hand"])
                for phone in (omid, sara)
            ]
            if move["card"].startswith("cockroach") and fits == [True, False]:
                return seed, move
    raise AssertionError


def test_a_silent_link_throws_on_a_cockroach_and_nobody_else_can_tell_if_it_could():
    seed, cockroach = cockroach_deal()
    heard = []
    for silent in (1, 2):
        evening, *phones = SlowEvening.playing("moth", "Omid", "Sara", seed=seed)
        phones[silent].round_trip = 0.001
        phones[silent].stall(4, "down")
        phones[0].move(cockroach)
        evening.wait(2.4)
        heard.append(list(phones[0].heard))
        evening.wait(1)
        assert events(phones[0], "race_settled")[0]["seat"] == (1 if silent == 1 else None)
    assert heard[0] == heard[1]


def test_only_a_link_that_can_still_enter_a_race_is_probed_all_through_it():
    evening, mina, omid, sara, _ = table_over(QUICK)
    mina.move(mosquito_of(mina))
    evening.wait(0.5)
    omid.move(SLAP)
    evening.wait(0.3)
    for phone in (mina, omid, sara):
        phone.heard.clear()
    evening.wait(2)
    probes = [probes_of(phone) for phone in (mina, omid, sara)]
    assert probes[:2] == [0, 0]
    assert probes[2] in (8, 9)


def answer_to(evening, phone, move):
    phone.move(move, id="the move")
    evening.wait(8)
    return phone.answers["the move"]


@pytest.mark.parametrize("times_its_moves", [True, False])
@pytest.mark.parametrize("reach", ["slip", "feint"])
def test_a_call_that_is_held_up_is_refused_at_no_cost_whether_it_was_right_or_wrong(reach, times_its_moves):
    evening, guard, cheat, *_ = table_over(QUICK)
    guard.times_its_moves = times_its_moves
    guard.move({"type": "watch", "seat": 1})
    evening.wait(2)
    cheat.move(cheat.offered(reach)[0])
    evening.wait(0.5)
    assert guard.view["dipping"] == [1]
    guard.stall(3.5, "up")
    assert answer_to(evening, guard, {"type": "call", "seat": 1}) == "slow_link"
    assert not events(guard, "called")


def test_a_call_on_a_dip_that_was_shown_late_is_refused():
    evening, guard, cheat, *_ = table_over(QUICK)
    guard.move({"type": "watch", "seat": 1})
    evening.wait(2)
    guard.stall(2.2, "down")
    cheat.move(cheat.offered("slip")[0])
    evening.wait(2.7)
    assert answer_to(evening, guard, {"type": "call", "seat": 1}) == "slow_link"


@pytest.mark.parametrize("reach", ["slip", "feint"])
@pytest.mark.parametrize("watched", [1, 2])
def test_a_reach_that_is_held_up_is_refused_wherever_the_magnifier_is_and_can_be_made_again(reach, watched):
    evening, guard, cheat, *_ = table_over(QUICK)
    guard.move({"type": "watch", "seat": watched})
    evening.wait(2)
    cheat.stall(3, "up")
    assert answer_to(evening, cheat, cheat.offered(reach)[0]) == "slow_link"
    assert (cheat.view["reaches_left"], cheat.view["slips_left"], events(guard, "dipped")) == (2, 1, [])
    assert answer_to(evening, cheat, cheat.offered(reach)[0]) == "done"


@pytest.mark.parametrize("after_clue", [False, True])
def test_a_slip_made_on_a_screen_that_has_stopped_is_refused(after_clue):
    evening, guard, cheat, *_ = table_over(QUICK)
    for game in ("clue", "moth") if after_clue else ():
        for request in ("end_game", "configure", "start"):
            guard.send(request, **({"game": game} if request == "configure" else {}))
        evening.wait(1)
    cheat.stall(4, "down")
    guard.move({"type": "watch", "seat": 1})
    evening.wait(3)
    assert cheat.view["magnifier"] is None
    assert answer_to(evening, cheat, cheat.offered("slip")[0]) == "slow_link"


@pytest.mark.parametrize(("waits", "answer"), [(0.2, "slow_link"), (1.3, "slow_link"), (1.8, "done")])
def test_a_slip_just_after_news_that_came_late_is_refused_though_later_news_came_in_time(waits, answer):
    evening, guard, cheat, *_ = table_over(QUICK)
    cheat.stall(3, "down")
    guard.move({"type": "watch", "seat": 2})
    evening.wait(2.9)
    guard.move(next(move for move in guard.offered("play", "draw") if move != mosquito_of(guard)))
    evening.wait(0.1 + waits)
    assert answer_to(evening, cheat, cheat.offered("feint")[0]) == answer


@pytest.mark.parametrize("screen", [(0, []), (0, [0] * 8), (2**31, [0, 2**31]), (1, [2**31] * 8)])
def test_a_move_that_misreports_its_screen_is_answered(screen):
    evening, _, cheat, *_ = table_over(QUICK)
    cheat.times_its_moves = False
    cheat.move({"type": "feint"}, id="the move", screen=dict(zip(("updates", "ages_ms"), screen, strict=True)))
    evening.wait(1)
    assert cheat.answers["the move"] in ("done", "slow_link")


def test_a_tap_that_is_held_up_until_a_mosquito_comes_locks_nothing():
    evening, mina, omid, *_ = table_over(QUICK)
    omid.stall(2, "up")
    omid.send("false_start", move_type="slap")
    evening.wait(1.9)
    mina.move(mosquito_of(mina))
    evening.wait(0.5)
    assert answer_to(evening, omid, SLAP) == "done"


def probes_of(phone):
    return sum(message["type"] == "probe" for message in phone.heard)


@pytest.mark.parametrize("times_its_moves", [True, False])
def test_outside_races_a_link_is_probed_once_in_ten_seconds(times_its_moves):
    evening, *phones = table_over(QUICK)
    for phone in phones:
        phone.times_its_moves = times_its_moves
        phone.heard.clear()
    for number in range(15):
        phones[0].move({"type": "watch", "seat": 1 + number % 3})
        evening.wait(2)
    assert len(events(phones[1], "magnifier_seen")) == 15
    assert all(2 <= probes_of(phone) <= 3 for phone in phones)


def test_the_frame_that_opens_a_race_carries_a_probe_for_each_racer():
    _, mina, *racers = table_over((0, 0, 0, 0))
    before = [probes_of(phone) for phone in racers]
    mina.move(mosquito_of(mina))
    assert [probes_of(phone) - 1 for phone in racers] == before


def test_a_stall_that_is_over_costs_no_later_slip():
    evening, guard, cheat, *_ = table_over(QUICK)
    cheat.stall(4, "down")
    guard.move({"type": "watch", "seat": 2})
    evening.wait(6)
    assert answer_to(evening, cheat, cheat.offered("slip")[0]) == "done"


def test_turns_and_the_magnifier_are_taken_at_a_round_trip_of_eight_seconds():
    evening, guard, *_ = table_over((8, 0, 0, 0))
    evening.wait(20)
    for move in ({"type": "watch", "seat": 1}, guard.offered("play")[0]):
        guard.move(move, id=move["type"])
    evening.wait(12)
    assert (guard.answers["watch"], guard.answers["play"]) == ("done", "done")


@pytest.mark.parametrize("reaching", [True, False])
def test_a_pause_ends_with_the_same_countdown_whether_or_not_a_reach_is_open(reaching):
    evening, guard, cheat, *_ = table_over((0, 0, 0, 0))
    if reaching:
        cheat.move(cheat.offered("slip")[0])
    cheat.send("pause", paused=True)
    guard.send("pause", paused=False)
    evening.wait(COUNTDOWN_SECONDS - 0.1)
    assert (guard.room["counting_down"], guard.room["paused_by"]) == (True, cheat.id)
    assert guard.move({"type": "call", "seat": 1}) == "paused"
    evening.wait(0.2)
    assert (guard.room["counting_down"], guard.room["paused_by"]) == (False, None)


def test_whoever_ends_a_pause_is_answered_when_they_can_move_again():
    evening, guard, *_ = table_over((0, 0, 0, 0))
    guard.send("pause", paused=True)
    guard.send("pause", paused=False, id="go on")
    evening.wait(COUNTDOWN_SECONDS - 0.1)
    assert "go on" not in guard.answers
    evening.wait(0.2)
    assert guard.answers["go on"] == "done"
    assert guard.move(guard.offered("play")[0]) == "done"


def test_a_new_pause_stops_the_countdown():
    evening, guard, cheat, *_ = table_over((0, 0, 0, 0))
    for phone, paused in ((guard, True), (guard, False), (cheat, True)):
        phone.send("pause", paused=paused)
    evening.wait(60)
    assert (guard.room["counting_down"], guard.room["paused_by"]) == (False, cheat.id)


def test_a_cheat_cannot_pause_the_guards_time_away():
    evening, guard, cheat, *_ = table_over((0, 0, 0, 0))
    cheat.move(cheat.offered("slip")[0])
    evening.wait(2.3)
    cheat.send("pause", paused=True)
    cheat.send("pause", paused=False)
    evening.wait(COUNTDOWN_SECONDS + 1)
    guard.move({"type": "call", "seat": 1})
    assert events(guard, "called")[0]["card"]


def test_whoever_pauses_a_race_gains_nothing_on_those_who_have_slapped_or_those_who_have_not():
    evening, mina, omid, sara, reza = table_over((0, 0, 0, 0))
    mina.move(mosquito_of(mina))
    evening.wait(0.9)
    omid.move({"type": "slap", "ms": 900})
    evening.wait(1.9)
    sara.send("pause", paused=True)
    evening.wait(30)
    sara.send("pause", paused=False)
    evening.wait(COUNTDOWN_SECONDS + 0.5)
    sara.move({"type": "slap", "ms": 500})
    reza.move({"type": "slap", "ms": 36_300})  # His stopwatch ran through the pause.
    assert times(events(mina, "race_settled")[0]) == {1: 900, 2: 3300, 3: 3300}
