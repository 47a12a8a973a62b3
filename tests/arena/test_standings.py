import pytest

from dorehami.arena.standings import Spread, add_up, wilson
from dorehami.arena.tournament import Outcome


def test_a_shared_win_is_split_and_a_game_that_did_not_end_has_no_scores():
    standings = add_up(
        [
            Outcome(seating=(0, 1), winners=(0,), scores=(30, 10), seconds=10, moves=4),
            Outcome(seating=(1, 0), winners=(0, 1), scores=(20, 20), seconds=20, moves=6),
            Outcome(seating=(1, 0), winners=(0,), scores=(10, 0), seconds=30, moves=8),
            Outcome(seating=(0, 1), winners=(), scores=None, seconds=100, moves=22),
        ]
    )
    assert standings.win_share == [2.5 / 4, 0.5 / 4]
    assert standings.seat_win_share == [1.5 / 4, 1.5 / 4]
    assert standings.mean_score == [20, 10]
    assert (standings.no_winner, standings.unfinished) == (1, 1)
    assert (standings.seconds, standings.moves) == (Spread(40, 10, 100), Spread(10, 4, 22))


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (10, 10), (1, 29), (81, 263), (900, 2000)])
def test_each_end_of_the_interval_is_a_share_from_which_the_wins_lie_196_deviations_away(wins, games):
    low, high = wilson(wins / games, games)
    assert 0 <= low <= wins / games <= high <= 1
    assert low < high
    for end in (low, high):
        assert abs(wins / games - end) == pytest.approx(1.96 * (end * (1 - end) / games) ** 0.5, abs=1e-5)
