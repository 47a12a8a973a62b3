from collections import Counter
from itertools import count
from math import inf

import pytest

from dorehami.family.memory import counting
from dorehami.family.visit import Visit
from dorehami.runner.runner import Runner
from dorehami.table.hall import Hall
from dorehami.table.people import post, waiting
from dorehami.table.saved.game_log import GameLog
from tests.table.storm import weather_a_game
from tests.table.storm_days import weather_a_slow_game
from tests.table.storm_family import WRITE_FAULTS, weather_a_family

SEEDS = range(54)
SLOW_SEEDS = range(18)
FAMILY_SEEDS = range(6)
NUMBERS = count()


def test_games_keep_every_promise_through_drops_repeats_delays_restarts_and_failed_writes():
    tally = sum(map(weather_a_game, SEEDS), Counter())
    assert all(tally[what] > 10 for what in ("drop", "repeat", "restart", "sent again", "not_saved", "too_late"))
    assert tally["restart in a commit"] > 0 < tally["queued behind a commit"]


def test_games_over_days_keep_every_deadline_through_the_same_and_days_of_absence():
    tally = sum(map(weather_a_slow_game, SLOW_SEEDS), Counter())
    assert all(tally[what] > 10 for what in ("restart", "left memory", "missed turn", "by orders", "woken by a look"))
    assert tally["not_saved"] > 0 < tally["restart in a commit"]


def test_a_family_counts_each_result_once_though_its_own_writes_fail_and_repeat():
    tally = sum(map(weather_a_family, FAMILY_SEEDS), Counter())
    assert tally["result"] == 2 * len(FAMILY_SEEDS)
    assert all(tally[f"result's write {fault}"] > 0 for fault in WRITE_FAULTS)


def gives(answer):
    return lambda *_: answer


LIVE, SLOW, FAMILY = (weather_a_game, SEEDS), (weather_a_slow_game, SLOW_SEEDS), (weather_a_family, FAMILY_SEEDS)
MISSING = {
    "known moves": (LIVE, "twice|two answers|not what is stored", [(GameLog, "has_made", gives(False))]),
    "stored move ids": (LIVE, "twice|two answers|not what is stored", [(GameLog, "remember", gives(None))]),
    "undoing": (LIVE, None, [(GameLog, "undo", gives(None))]),
    "timers": (LIVE, "stopped", [(Runner, "next_due", gives(inf))]),
    "a full turn's time": (
        SLOW,
        "less than a turn",
        [(waiting, "_deadline", lambda date, seconds: date + seconds / 2)],
    ),
    "the end of a missed turn": (SLOW, "no deadline had passed", [(waiting, "_goes_on", gives(True))]),
    "catching up": (
        SLOW,
        "did not catch up",
        [(Hall, "look", lambda hall, _: setattr(hall.main._date_watch, "due", inf))],
    ),
    "the letter of a result": (FAMILY, "results", [(post, "write", gives(None))]),
    "dropping letters": (FAMILY, "letter", [(Visit, "drop", gives(None))]),
    "counting once": (
        FAMILY,
        "results",
        [(Visit, "drop", gives(None)), (counting, "derived_id", lambda *_: f"{next(NUMBERS):016}")],
    ),
}


@pytest.mark.parametrize("safeguard", MISSING)
def test_the_storm_finds_out_a_table_with_a_safeguard_missing(safeguard, monkeypatch):
    (weather_one, seeds), complaint, patches = MISSING[safeguard]
    for patch in patches:
        monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError, match=complaint):
        sum(map(weather_one, seeds), Counter())
