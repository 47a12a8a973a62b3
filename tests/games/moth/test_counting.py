"""The option `counting`, and the escapes that the end of a round tells."""

from random import Random

import pytest
from msgspec.structs import replace

from dorehami import new_game, replay, sample_game, to_json
from dorehami.games.moth import Call, Feint, Give, Moth, Play, Slip, Watch
from dorehami.games.moth.events import Escape
from tests.games.moth.positions import expire, let_time_pass, only, position, step
from tests.games.moth.test_secrets import assert_alike

CHEAT = "moth-3 number-1 number-4"


def watched(*reaches, hand=CHEAT, **options):
    game = position("number-4", hand, "number-2 number-2", **{"counting": True, **options})
    game.play(0, Watch(1))
    for reach in reaches:
        game.play(1, reach)
    return game


def test_it_is_off_in_the_library_and_on_at_a_new_table():
    assert not new_game("moth").options.counting
    assert watched(Slip("moth-3"), counting=False).view(0).fan is None
    assert Moth.read_options(3, Moth.table_options).counting


@pytest.mark.parametrize("options", [{}, {"counting": False}])
def test_a_game_without_it_does_not_name_the_option(options):
    game = new_game("moth", **options)
    assert (
        [*to_json(game.record())["options"]] == [*to_json(game.view(0))["options"]] == ["starter", "rounds", "settings"]
    )


def test_the_guard_is_shown_the_hand_under_the_magnifier():
    game = position("number-4", CHEAT, "number-2 number-2", counting=True)
    assert game.view(0).fan is None
    game.play(0, Watch(1))
    assert game.view(0).fan == 3
    game.play(0, Watch(2))
    assert game.view(0).fan == 2


def test_a_slip_leaves_the_fan_a_card_short_while_it_is_open_and_a_feint_leaves_it_whole():
    game = watched(Slip("moth-3"))
    assert (game.view(0).fan, watched(Feint()).view(0).fan) == (2, 3)
    game.play(0, Watch(2))
    game.play(0, Watch(1))
    assert game.view(0).fan == 2
    expire(game, "reach")
    assert game.view(0).fan == game.view(0).hand_sizes[1] == 3


def test_a_slip_that_the_guard_did_not_see_dip_never_shows_in_the_fan():
    still = position("number-4", CHEAT, counting=True)
    game = still.copy()
    game.play(1, Slip("moth-3"))
    for each in (still, game):
        each.play(0, Watch(1))
    assert_alike(game, still, 0, 2)
    expire(game, "reach")
    assert_alike(game, still, 0, 2)


def test_the_fan_is_whole_again_when_the_slipped_card_returns():
    game = watched(Slip("moth-3"), hand="moth-3 number-4", turn=1)
    game.play(1, Play("number-4"))
    assert (game.view(0).dipping, game.view(0).fan, game.view(0).hand_sizes[1]) == ((1,), 1, 1)


def test_only_the_guard_can_tell_a_slip_from_a_feint_and_nobody_which_card():
    assert_alike(watched(Slip("moth-3")), watched(Feint()), 2)
    assert_alike(watched(Slip("moth-3")), watched(Slip("number-1")), 0, 2)


def test_a_new_guard_starts_with_no_fan_and_the_old_one_loses_it():
    game = watched(Slip("moth-3"))
    game.play(0, Call(1))
    game.play(0, Give("number-4", 1))
    assert [game.view(seat).fan for seat in range(3)] == [None] * 3


def test_the_option_changes_no_event_and_no_view_but_the_guards_fan():
    games, lots = [new_game("moth", 4, seed=1, rounds=1, counting=on) for on in (False, True)], [Random(1), Random(1)]
    plain, counting = games
    fans = set()
    while not plain.is_over:
        for game, random in zip(games, lots, strict=True):
            step(game, random)
        for seat in (*range(4), None):
            view = counting.view(seat)
            assert view.fan is None or seat == view.guard
            assert replace(view, options=plain.options, fan=None) == plain.view(seat)
            fans.add(view.fan and view.hand_sizes[view.watching] - view.fan)
    assert fans == {None, 0, 1}
    assert replay(counting.record()).options.counting


@pytest.mark.parametrize("right", [True, False])
def test_in_the_guards_sample_a_call_is_right_just_when_the_fan_is_short(right):
    game = new_game("moth", seed=1, starter=0, counting=True)
    game.play(0, Watch(1))
    game.play(1, Slip(game.view(1).hand[0]) if right else Feint())
    calls = [only(sample_game(game.view(0), seed).play(0, Call(1)), "called") for seed in range(10)]
    assert {call.card is not None for call in calls} == {right}


def test_one_number_of_the_observation_says_that_the_fan_is_short_and_the_narrator_draws_the_fan():
    slip, plain = watched(Slip("moth-3")), watched(Slip("moth-3"), counting=False)

    def changes(game, seat):
        both = zip(plain.encoding().observe(plain.view(seat)), game.encoding().observe(game.view(seat)), strict=True)
        return [(without, counted) for without, counted in both if without != counted]

    assert (changes(slip, 0), changes(watched(Feint()), 0), changes(slip, 2)) == ([(0, 1)], [], [])
    assert "Under the magnifier you see: ||\n" in slip.narrator().view(slip.view(0), "ABC")


def test_the_end_of_a_round_tells_how_each_card_got_away():
    game = position("number-4", CHEAT, "ant-2 number-2", "number-1 number-1 number-1 number-1")
    game.play(3, Slip("number-1"))
    game.play(2, Slip("ant-2"))
    game.play(0, Watch(2))
    game.play(0, Watch(1))
    game.play(1, Slip("moth-3"))
    let_time_pass(game)
    assert only(game.play(0, Play("number-4")), "round_ended").escapes == (
        Escape(3, "number-1", penalty=1, guard=0, hand_size=4, seen=False, watched=False),
        Escape(2, "ant-2", penalty=5, guard=0, hand_size=2, seen=False, watched=True),
        Escape(1, "moth-3", penalty=10, guard=0, hand_size=3, seen=True, watched=True),
    )


def test_a_slip_that_was_caught_or_returned_is_no_escape():
    game = watched(Slip("moth-3"))
    game.play(2, Slip("number-2"))
    game.play(0, Call(1))
    assert only(game.play(0, Give("number-4", 1)), "round_ended").escapes == ()
