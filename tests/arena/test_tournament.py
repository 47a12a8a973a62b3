from collections import Counter
from itertools import permutations

import pytest

from dorehami.arena.own import bot_maker
from dorehami.arena.tournament import Tournament
from dorehami.games.registry import game_class


def tournament(game, *levels, seed=1):
    makers = [bot_maker(game, level) for level in levels]
    return Tournament(game, makers, game_class(game).read_options(len(levels), {}), seed)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_bot_takes_each_seat_in_every_circle_and_in_time_has_every_neighbour(players):
    seatings = [*map(tournament("clue", *["random"] * players).seating, range(24))]
    for first in range(0, 24, players):
        for seat in range(players):
            assert {seating[seat] for seating in seatings[first : first + players]} == set(range(players))
    assert set(Counter(seatings).values()) == {24 // {2: 2, 3: 6, 4: 24}[players]}


def test_wins_and_scores_are_credited_to_the_bot_whatever_its_seat():
    contest = tournament("life", "random", "normal", "random")
    for number in range(6):
        outcome, result = contest.outcome(number), contest.match(number).game.result
        assert [outcome.scores[bot] for bot in outcome.seating] == list(result.scores)
        assert [outcome.seating.index(bot) for bot in outcome.winners] == list(result.winners)


def test_another_seed_is_other_games():
    first, second = (list(tournament("life", "random", "random", seed=seed).outcomes(5)) for seed in (1, 2))
    assert len({*first, *second}) == 10


def test_the_orders_of_the_neighbours_come_in_turn_and_are_found_at_once_at_a_large_table():
    def seating(players, circle):
        return Tournament("clue", [None] * players, None, 1).seating(circle * players)

    assert [seating(5, circle)[1:] for circle in range(48)] == [*permutations(range(1, 5))] * 2
    assert seating(20, 1) == (*range(18), 19, 18)
