"""Rules 7 to 10 and 20 to 22: the action cards and their races."""

import pytest

from dorehami.games.moth import Draw, Give, Keep, Play, Slap, Throw
from dorehami.games.moth.events import RaceTime
from tests.games.moth.positions import COUNTS, expire, hand, offered, only, position, refused, timer


def after_playing(card, rest, *hands, **setting):
    game = position(f"{card} {rest}", *hands, **setting)
    game.play(0, Play(card))
    return game


@pytest.mark.parametrize("players", COUNTS)
def test_a_spiders_player_may_give_one_card_to_any_other_player(players):
    game = after_playing("spider-4", "ant-1 moth-1", players=players)
    assert offered(game, 0, "give", "keep") == [*(Give("ant-1", to) for to in range(1, players)), Keep()]
    assert refused(game, 0, Give("ant-1", 0)) == "wrong_receiver"
    assert refused(game, 1, Give("number-3", 0)) == "no_gift_due"
    assert refused(game, 1, Play("number-3")) == "action_first"
    game.play(0, Give("ant-1", 2))
    assert (hand(game, 0), hand(game, 2)) == ("moth-1", "ant-1 number-3 number-3 number-3")
    assert game.waiting_for() == [1]


def test_a_spiders_player_may_keep_their_cards():
    game = after_playing("spider-4", "ant-1")
    game.play(0, Keep())
    assert (hand(game, 0), game.waiting_for()) == ("ant-1", [1])


@pytest.mark.parametrize("players", COUNTS)
def test_everyone_but_its_player_slaps_a_mosquito_once(players):
    game = after_playing("mosquito-4", "ant-1", players=players)
    assert game.waiting_for() == list(range(1, players))
    assert refused(game, 0, Slap(0)) == "own_mosquito"
    game.play(1, Slap(400))
    assert refused(game, 1, Slap(0)) == "already_raced"
    assert refused(position(), 1, Slap(0)) == "no_mosquito"


@pytest.mark.parametrize("players", COUNTS)
def test_the_slowest_gets_a_card_from_every_other_player_and_the_gifts_land_together(players):
    game = after_playing("mosquito-4", "number-3 number-3 number-3", players=players)
    for seat in range(1, players):
        game.play(seat, Slap(900 if seat == 1 else 400))
    assert sorted(game.waiting_for()) == [0, *range(2, players)]
    assert refused(game, 0, Give("number-3", 2)) == "wrong_receiver"
    assert refused(game, 0, Keep()) == "must_give"
    for seat in game.waiting_for():
        assert game.view(None).hand_sizes == (3,) * players
        game.play(seat, Give("number-3", 1))
    assert game.view(None).hand_sizes == (2, 2 + players, *[2] * (players - 2))
    assert game.waiting_for() == [1]


def test_gifts_that_land_together_can_empty_several_hands():
    game = after_playing("mosquito-4", "ant-1", "number-1", "ant-2")
    game.play(1, Slap(900))
    game.play(2, Slap(400))
    game.play(0, Give("ant-1", 1))
    game.play(2, Give("ant-2", 1))
    assert game.view(None).scores == (0, 11, 0)


def test_a_player_with_only_moths_gives_nothing():
    game = after_playing("mosquito-4", "moth-1", "number-1", "moth-2")
    game.play(1, Slap(900))
    game.play(2, Slap(400))
    assert (game.view(None).phase, game.view(None).hand_sizes) == ("turn", (1, 1, 1))


def test_slaps_are_ranked_by_reaction_time_not_by_arrival_and_everyone_sees_the_times():
    game = after_playing("mosquito-4", "ant-1")
    game.play(1, Slap(700))
    race = only(game.play(2, Slap(350)), "race_settled")
    assert (race.seat, race.times, race.by_lot) == (1, (RaceTime(2, 350), RaceTime(1, 700)), False)
    assert race in game.view(None).log


@pytest.mark.parametrize(("gap", "slowest"), [(30, {1, 2}), (31, {1})])
def test_slaps_within_30_ms_of_the_slowest_are_a_tie_settled_by_lot(gap, slowest):
    def race(seed):
        game = after_playing("mosquito-4", "ant-1", players=4, seed=seed)
        for seat, ms in ((1, 600), (2, 600 - gap), (3, 550)):
            game.play(seat, Slap(ms))
        return game.view(None).slowest

    assert set(map(race, range(20))) == slowest


def test_a_mosquito_race_closes_after_three_seconds_and_no_slap_is_the_slowest():
    game = after_playing("mosquito-4", "ant-1")
    race = timer(game, "mosquito")
    assert (race.seconds, race.race, race.answered_by) == (3, True, (1, 2))
    game.play(1, Slap(99_999))
    assert only(game.expire(race), "race_settled").times == (RaceTime(1, 99_999), RaceTime(2, None))
    assert game.view(None).slowest == 2


def test_a_mosquito_race_closes_when_all_have_slapped():
    game = after_playing("mosquito-4", "ant-1")
    game.play(1, Slap(400))
    game.play(2, Slap(500))
    assert game.timers() == []


@pytest.mark.parametrize("ms", [-1, 0.5, "quick", True])
def test_a_time_is_a_whole_number_from_zero_up(ms):
    game = after_playing("mosquito-4", "ant-1")
    assert refused(game, 1, Slap(ms)) == refused(game, 1, {"type": "slap", "ms": ms}) == "malformed_move"


def test_the_first_to_throw_on_a_cockroach_is_rid_of_that_card_whose_action_is_not_carried_out():
    game = after_playing("cockroach-4", "ant-1", "number-4 number-1", "ant-4 number-1")
    assert refused(game, 1, Throw("number-1", 0)) == "wrong_number"
    game.play(1, Throw("number-4", 800))
    game.play(2, Throw("ant-4", 600))
    assert only(expire(game, "cockroach"), "race_settled").times == (RaceTime(2, 600), RaceTime(1, 800))
    assert [hand(game, seat) for seat in range(3)] == ["ant-1", "number-1 number-4", "number-1"]
    assert (game.view(None).top, game.view(1).pledged, game.waiting_for()) == ("ant-4", None, [1])


def test_a_cockroachs_own_player_may_throw_and_go_out_by_it():
    game = after_playing("cockroach-4", "number-4")
    game.play(0, Throw("number-4", 500))
    assert only(expire(game, "cockroach"), "round_ended").scores[0].hand == ()


@pytest.mark.parametrize("players", COUNTS)
def test_a_cockroach_race_runs_its_time_even_if_nobody_can_throw_and_then_play_goes_on(players):
    game = after_playing("cockroach-4", "ant-1", players=players)
    race = timer(game, "cockroach")
    assert (race.seconds, race.race, sorted(race.answered_by)) == (2.5, True, list(range(players)))
    assert game.waiting_for() == []
    game.expire(race)
    assert (game.view(None).top, game.waiting_for()) == ("cockroach-4", [1])
    assert refused(game, 1, Throw("number-3", 0)) == "no_cockroach"


def test_a_cockroach_race_runs_its_time_even_if_all_have_thrown():
    game = after_playing("cockroach-4", *["number-4 number-4"] * 3)
    for seat in range(3):
        game.play(seat, Throw("number-4", 500))
    assert game.view(None).race_open
    assert refused(game, 1, Throw("number-4", 0)) == "already_raced"


@pytest.mark.parametrize(("gap", "first"), [(30, {1, 2}), (31, {1})])
def test_throws_within_30_ms_of_the_fastest_are_a_tie_settled_by_lot(gap, first):
    def race(seed):
        game = after_playing("cockroach-4", *["number-4 number-1"] * 3, seed=seed)
        for seat, ms in ((0, 650), (1, 600), (2, 600 + gap)):
            game.play(seat, Throw("number-4", ms))
        return only(expire(game, "cockroach"), "race_settled").seat

    assert set(map(race, range(20))) == first


@pytest.mark.parametrize("players", COUNTS)
def test_everyone_but_an_ants_player_draws_a_card(players):
    game = after_playing("ant-4", "ant-1", players=players)
    assert game.view(None).hand_sizes == (1, *[4] * (players - 1))
    assert game.waiting_for() == [1]
    assert refused(game, 1, Draw()) == "must_play"


def test_after_an_ant_they_draw_leftward_while_cards_last():
    game = position("ant-1", "ant-4 ant-1", "ant-1", "ant-1", turn=1, draw_pile="number-5")
    game.play(1, Play("ant-4"))
    assert [hand(game, seat) for seat in (2, 3, 0)] == ["ant-1 number-5", "ant-1 number-3", "ant-1"]
