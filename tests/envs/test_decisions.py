import copy
import random
from collections import Counter

import pytest

from dorehami import IllegalMove, new_game
from dorehami.envs.decisions import start
from dorehami.games.history import Played
from tests.games.conformance.cases import PLAIN_ENCODED_CASES


def decisions_of(game):
    return start(game, game.encoding())


def moth(seed=1, players=3):
    """Seat 0 is the guard, and decides first."""
    return decisions_of(new_game("moth", players, seed=seed, starter=0))


def do(decisions, *wanted):
    """Take the first action of each type in turn, with fields after a colon: "watch:1"."""
    for wish in wanted:
        move_type, _, seat = wish.partition(":")
        decisions.decide(
            next(
                action
                for action, move in decisions.choices().items()
                if (move.type if move else "wait") == move_type and (not seat or move.seat == int(seat))
            )
        )


def guards_side(decisions, wishes):
    """All that the guard is shown and asked, and when."""
    shown = []
    for wish in wishes.split():
        if decisions.seat == 0:
            shown.append((decisions.count, decisions.view(0), decisions.choices()))
        do(decisions, wish)
    return shown


@pytest.mark.parametrize("case", PLAIN_ENCODED_CASES, ids=str)
def test_random_play_ends_by_the_rules_and_the_winners_share_one(case):
    decisions, lots = decisions_of(case.deal(seed=1)), random.Random(1)
    while not decisions.is_over:
        decisions.decide(lots.choice([*decisions.choices()]))
    winners = decisions.game.result.winners
    assert [seat for seat, reward in enumerate(decisions.rewards()) if reward] == sorted(winners)
    assert sum(decisions.rewards()) == pytest.approx(1 if winners else 0)
    assert decisions.choices() == {}


def test_an_illegal_action_is_refused_and_changes_nothing():
    decisions = moth()
    for action in (-1, min(set(range(decisions.wait)) - set(decisions.choices())), 10**6, None, [0]):
        with pytest.raises(IllegalMove, match="not legal for seat 0"):
            decisions.decide(action)
    assert (decisions.count, decisions.view(0)) == (0, moth().view(0))


def test_a_game_that_nobody_ends_is_cut_short_with_no_reward():
    decisions = decisions_of(new_game("clue", 3, seed=1))
    decisions.limit = 50
    while not decisions.is_over:
        decisions.decide(min(decisions.choices()))
    assert (decisions.count, decisions.game.is_over, decisions.rewards()) == (50, False, [0, 0, 0])


@pytest.mark.parametrize("players", [3, 4, 5])
def test_in_laps_every_seat_is_asked_in_order_whatever_happens(players):
    decisions, lots = moth(players=players), random.Random(1)
    for count in range(300):
        assert decisions.seat == count % players
        decisions.decide(lots.choice([*decisions.choices()]))


def test_an_unwatched_slip_or_feint_tells_the_guard_nothing_and_the_card_vanishes():
    rest = " wait" * 14
    honest, feinting, cheating = moth(), moth(), moth()
    assert (
        guards_side(honest, "watch:2 wait" + rest)
        == guards_side(feinting, "watch:2 feint" + rest)
        == guards_side(cheating, "watch:2 slip" + rest)
    )
    assert (len(honest.view(1).hand), len(cheating.view(1).hand)) == (8, 7)


def test_a_watched_slip_looks_like_a_feint_and_unlike_nothing():
    slip, feint, nothing = (guards_side(moth(), f"watch:1 {wish}" + " wait" * 14) for wish in ("slip", "feint", "wait"))
    assert slip == feint != nothing


@pytest.mark.parametrize(("laps", "is_caught"), [(0, True), (2, True), (3, False)])
def test_the_guard_has_three_laps_to_call_a_slip(laps, is_caught):
    decisions = moth()
    do(decisions, "wait", "slip", "wait", *["wait"] * 3 * laps, "call:1")
    assert (decisions.view(None).caught == 1) == is_caught


def test_each_player_acts_once_before_seeing_that_the_magnifier_has_moved():
    decisions, seen = moth(), []
    do(decisions, "watch:1")
    for _ in range(5):
        seen.append((decisions.seat, decisions.view(None).magnifier))
        do(decisions, "wait")
    assert seen == [(1, None), (2, None), (0, None), (1, 1), (2, 1)]


def test_a_race_entrys_time_is_the_laps_that_its_seat_let_go_by():
    def mosquito():
        for seed in range(100):
            decisions = moth(seed)
            for action, move in decisions.choices().items():
                if move and move.type == "play" and move.card.startswith("mosquito"):
                    decisions.decide(action)
                    return decisions
        raise AssertionError("No deal lets the guard open with a mosquito.")

    decisions = mosquito()
    do(decisions, "wait", "slap", "wait", "slap")
    slaps = [step for step in decisions.game.history if isinstance(step, Played) and step.move.type == "slap"]
    assert [(step.seat, step.move.ms) for step in slaps] == [(2, 0), (1, 1000)]
    assert decisions.view(None).slowest == 1


def test_agents_who_always_wait_are_made_to_move_by_the_turn_clock():
    decisions, forced = moth(), Counter()
    while decisions.view(None).turns < 3:
        if decisions.wait in decisions.choices():
            decisions.decide(decisions.wait)
        else:
            assert {move.tempo for move in decisions.choices().values()} == {"turn"}
            forced[decisions.seat] = forced[decisions.seat] or decisions.count
            decisions.decide(min(decisions.choices()))
    assert forced[0] == 3 * decisions.game.turn_seconds
    assert len(forced) == 3


def test_a_sample_for_the_guard_is_the_same_whether_or_not_a_card_is_under_the_table():
    def future(wish):
        decisions = moth()
        do(decisions, "watch:2", wish, "wait")
        sample, lots, seen = decisions.sampled(0, seed=3), random.Random(1), []
        for _ in range(60):
            seen.append((sample.seat, sample.view(sample.seat)))
            sample.decide(lots.choice(sorted(sample.choices())))
        return seen

    assert future("slip") == future("wait")


def test_a_copy_keeps_its_own_timers():
    decisions = moth()
    do(decisions, "wait", "slip")
    twin = copy.deepcopy(decisions)
    do(twin, *["wait"] * 9)
    do(decisions, *["wait"] * 8)
    assert (twin.view(1).reaching, decisions.view(1).reaching) == (False, True)
