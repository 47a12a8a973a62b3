from collections import Counter
from math import inf

import pytest

from dorehami.runner.runner import Runner
from dorehami.table.saved.game_log import GameLog
from tests.table.storm import weather_a_game

SEEDS = range(54)


def test_games_keep_every_promise_through_drops_repeats_delays_restarts_and_failed_writes():
    tally = sum(map(weather_a_game, SEEDS), Counter())
    assert all(tally[what] > 10 for what in ("drop", "repeat", "restart", "sent again", "not_saved", "too_late"))
    assert tally["restart in a commit"] > 0 < tally["queued behind a commit"]


@pytest.mark.parametrize(
    ("part", "method", "answer"),
    [(GameLog, "has_made", False), (GameLog, "remember", None), (GameLog, "undo", None), (Runner, "next_due", inf)],
)
def test_the_storm_finds_out_a_table_with_a_safeguard_missing(part, method, answer, monkeypatch):
    monkeypatch.setattr(part, method, lambda *_: answer)
    with pytest.raises(AssertionError):
        sum(map(weather_a_game, SEEDS), Counter())
