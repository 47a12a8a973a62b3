"""Moth over links with round trips of 50, 300 and 800 ms, each leg varying by a quarter. `-s` prints the figures."""

from collections import Counter
from functools import cache
from itertools import count, permutations
from random import Random

import pytest

from dorehami.runner import races
from dorehami.table.links import lag
from tests.table.network import SlowEvening

LINKS = (0.05, 0.3, 0.8)
RACERS = (1, 2, 3)
SLAP = {"type": "slap", "ms": 0}


def dealt(seed, **settings):
    return SlowEvening.playing("moth", "Omid", "Sara", "Reza", seed=seed, settings={"turn_seconds": 0, **settings})


def mosquito_of(phone):
    return next((move for move in phone.offered("play") if move["card"].startswith("mosquito")), None)


@cache
def mosquito_deal():
    return next(seed for seed in count() if mosquito_of(dealt(seed)[1]))


def table_over(links, weather=0, **settings):
    """Mina is the guard, and can play a mosquito. Every link has been measured."""
    evening, *phones = dealt(mosquito_deal(), **settings)
    evening.weather = Random(weather)
    evening.game._chance._seed = weather  # Or every lot would fall alike.
    for phone, round_trip in zip(phones, links, strict=True):
        if round_trip:
            phone.drop()
            phone.round_trip = round_trip
            phone.connect()
    evening.wait(6)
    return evening, *phones


def race(evening, phones, reactions, claims=None):
    """Each racer slaps so many ms after the mosquito appears on their screen, and says so unless they lie."""
    for phone, ms, claim in zip(phones[1:], reactions, claims or reactions, strict=True):
        if ms is not None:

            def slap(phone=phone, claim=claim):
                phone.move({"type": "slap", "ms": claim})

            phone.on_event["race_opened"] = lambda _, ms=ms, slap=slap: evening.after(ms / 1000, slap)
    phones[0].move(mosquito_of(phones[0]))
    evening.wait(4.5)
    return next(event for event in phones[0].view["log"] if event["type"] == "race_settled")


def times(outcome):
    return {time["seat"]: time["ms"] for time in outcome["times"]}


def test_equal_players_lose_equally_often_whatever_their_links():
    random, losses = Random(1), Counter()
    # Each three reaction times are dealt to the links in every order, so luck in drawing them cancels out.
    trios = [[round(random.lognormvariate(6.2, 0.3)) for _ in RACERS] for _ in range(334)]
    for number, reactions in enumerate(order for trio in trios for order in permutations(trio)):
        evening, *phones = table_over((0, *LINKS), number)
        losses[race(evening, phones, reactions)["seat"]] += 1
    shares = [100 * losses[seat] / losses.total() for seat in RACERS]
    print(f"lost, of {losses.total()} races:", [round(share, 1) for share in shares])
    assert max(shares) - min(shares) <= 3


@pytest.mark.parametrize(("quick", "slow"), list(permutations(range(3), 2)))
def test_a_player_100_ms_quicker_wins_whatever_the_links(quick, slow):
    random, wins = Random(2), 0
    for number in range(50):
        reactions = [200] * 3
        reactions[quick] = random.randrange(300, 2400)
        reactions[slow] = reactions[quick] + 100
        evening, *phones = table_over((0, *LINKS), number)
        wins += race(evening, phones, reactions)["seat"] == RACERS[slow]
    print(f"{LINKS[quick]} s beat {LINKS[slow]} s in {wins} of 50")
    assert wins >= 0.95 * 50


def test_a_lie_about_ones_time_gains_no_more_than_the_bound():
    evening, *phones = table_over((0, *LINKS))
    counted = times(race(evening, phones, [2000] * 3, claims=[0] * 3))
    assert counted[1] >= 2000 - 200
    assert min(counted.values()) >= 2000 - 1000 * lag.LARGEST_ALLOWANCE


def test_feigning_a_slow_link_gains_no_more_than_the_bound():
    evening, *phones = table_over((0, 4.0, 0.05, 0.05))
    evening.wait(30)
    phones[1].round_trip = 0.001
    assert times(race(evening, phones, [2000] * 3, claims=[0] * 3))[1] >= 2000 - 1000 * lag.LARGEST_ALLOWANCE


def test_a_time_with_a_fraction_is_rounded():
    evening, *phones = table_over((0, 0, 0, 0))
    assert times(race(evening, phones, (400.4, 500.6, 600.0))) == {1: 400, 2: 501, 3: 600}


def test_a_move_in_a_pause_is_refused_on_a_quick_link_too_and_not_kept_for_later():
    evening, guard, quick, _, _ = table_over((0, 0, 0.8, 0))
    guard.send("pause", paused=True)
    assert quick.move(quick.offered("slip")[0]) == "paused"
    guard.send("pause", paused=False)
    evening.wait(1)
    assert not quick.view["reaching"]


def test_a_time_quicker_than_any_hand_is_raised():
    evening, *phones = table_over((0, *LINKS))
    assert set(times(race(evening, phones, [1] * 3)).values()) == {races.QUICKEST_MS}


@pytest.mark.parametrize(("round_trip", "seconds"), [(0.001, 3.0), (0.8, 3.8), (3.0, 4.0)])
def test_a_race_is_lengthened_by_the_slowest_link_and_by_a_second_at_most(round_trip, seconds):
    evening, mina, *_ = table_over((0, 0, 0, round_trip))
    evening.wait(20)
    began = evening.now
    mina.move(mosquito_of(mina))
    evening.wait_until(lambda: not mina.view["race_open"])
    assert evening.now - began == pytest.approx(seconds, abs=0.15)


@pytest.mark.parametrize("tap", [lambda phone: phone.send("false_start", move_type="slap"), lambda p: p.move(SLAP)])
def test_a_tap_with_no_mosquito_locks_the_slap_for_a_second(tap):
    evening, mina, omid, *_ = table_over((0, 0, 0, 0))
    tap(omid)
    mina.move(mosquito_of(mina))
    evening.wait(0.9)
    assert omid.move(SLAP) == "false_start"
    evening.wait(0.2)
    assert omid.move(SLAP) == "done"


def test_a_head_start_is_taken_off_a_players_time():
    evening, *phones = table_over((0, *LINKS))
    phones[0].send("arrange", member=3, head_start_ms=500)
    assert times(race(evening, phones, [400, 600, 900])) == {1: 400, 2: 600, 3: 400}


def test_races_by_lot_take_no_notice_of_speed():
    losers = set()
    for number in range(30):
        evening, *phones = table_over((0, *LINKS), number, races_by_lot=True)
        losers.add(race(evening, phones, [300, 600, 900])["seat"])
    assert losers == set(RACERS)


def test_a_stand_in_races_at_once_for_a_player_whose_link_is_down():
    evening, *phones = table_over((0, 0.05, 0.05, 0))
    phones[3].drop()
    assert 150 < times(race(evening, phones, [400, 500, None]))[3] < 3000
    assert not phones[0].member(3)["stand_in"]


def is_caught(guard_link, cheat_link, reaction, weather):
    evening, guard, cheat, *_ = table_over((guard_link, cheat_link, 0, 0), weather)
    guard.move({"type": "watch", "seat": 1})
    guard.on_event["dipped"] = lambda _: evening.after(reaction, lambda: guard.move({"type": "call", "seat": 1}))
    evening.wait(3)
    cheat.move(cheat.offered("slip")[0])
    evening.wait(6)
    return any(event["type"] == "called" and event["card"] for event in guard.view["log"])


def is_seen(guard_link, cheat_link, glance, weather):
    """The guard looks away for a while and snaps back; the cheat slips 0.4 s after seeing the magnifier leave."""
    evening, guard, cheat, *_ = table_over((guard_link, cheat_link, 0.8, 0), weather)

    def slip_when_unwatched(event):
        if event["seat"] != 1:
            evening.after(0.4, lambda: cheat.move(cheat.offered("slip")[0]))

    cheat.on_event["magnifier_seen"] = slip_when_unwatched
    guard.move({"type": "watch", "seat": 2})
    evening.wait(glance)
    guard.move({"type": "watch", "seat": 1})
    evening.wait(5)
    return any(event["type"] == "dipped" for event in guard.view["log"])


@pytest.mark.parametrize("happens", [is_caught, is_seen])
@pytest.mark.parametrize("varied", ["guard", "cheat"])
def test_slips_and_calls_fare_alike_whatever_the_links(happens, varied):
    seconds = [1.2 + 2.4 * number / 120 for number in range(120)]
    shares = []
    for link in LINKS:
        links = (link, 0.3) if varied == "guard" else (0.3, link)
        shares.append(100 * sum(happens(*links, wait, weather) for weather, wait in enumerate(seconds)) / len(seconds))
    print(happens.__name__, "by the link of the", varied, [round(share, 1) for share in shares])
    assert 20 < min(shares) < 80
    assert max(shares) - min(shares) <= 3
