"""Rules 11 to 19: reaches, the magnifier and calls. Seat 0 is the guard."""

import pytest

from dorehami.games.moth import Call, Draw, Feint, Give, Keep, Play, Slap, Slip, Throw, Watch
from tests.games.moth.positions import COUNTS, expire, hand, let_time_pass, offered, only, position, refused, timer

CHEAT = "moth-3 number-1 number-3"


def slip_away(game, seat, card):
    game.play(seat, Slip(card))
    expire(game, "reach", seat)


def catch(game, seat, card):
    game.play(seat, Slip(card))
    return game.play(game.view(None).guard, Call(seat))


@pytest.mark.parametrize("card", ["number-1", "spider-1", "mosquito-1", "cockroach-1", "ant-1", "moth-1"])
@pytest.mark.parametrize("turn", [0, 1])
def test_any_card_can_vanish_in_or_out_of_turn(card, turn):
    game = position("number-3", f"{card} number-3", turn=turn)
    slip_away(game, 1, card)
    assert (hand(game, 1), game.view(1).vanished) == ("number-3", (card,))


def test_the_guard_cannot_cheat_and_nobody_else_can_watch_or_call():
    game = position(CHEAT, CHEAT)
    assert refused(game, 0, Slip("moth-3")) == refused(game, 0, Feint()) == "guard_cannot_cheat"
    assert refused(game, 1, Watch(2)) == refused(game, 1, Call(2)) == "not_the_guard"
    for seat in (0, 3, -1):
        assert refused(game, 0, Watch(seat)) == refused(game, 0, Call(seat)) == "not_another_player"


def test_the_last_card_cannot_vanish():
    game = position("number-3", "moth-3")
    assert refused(game, 1, Slip("moth-3")) == "last_card"
    assert game.legal_moves(1) == [Feint()]


def test_a_vanished_card_scores_nothing_and_the_end_of_the_round_shows_it():
    game = position("number-4", CHEAT)
    slip_away(game, 1, "moth-3")
    game.play(0, Play("number-4"))
    score = game.view(None).past_rounds[0].scores[1]
    assert (score.points, score.hand, score.got_away_with) == (2, ("number-1", "number-3"), ("moth-3",))


@pytest.mark.parametrize("players", COUNTS)
def test_a_caught_cheat_takes_the_card_back_is_given_one_and_becomes_guard(players):
    game = position("number-1 ant-2 moth-1", "moth-3 number-4", players=players)
    assert only(catch(game, 1, "moth-3"), "called").card == "moth-3"
    assert game.legal_moves(0) == [Give("ant-2", 1), Give("number-1", 1)]
    assert refused(game, 0, Keep()) == "must_give"
    game.play(0, Give("ant-2", 1))
    let_time_pass(game)
    assert (game.view(None).guard, hand(game, 1)) == (1, "ant-2 moth-3 number-4")
    assert Slip("moth-1") in game.legal_moves(0)


def test_if_the_guard_holds_only_moths_the_cheat_draws_instead():
    game = position("moth-1", CHEAT, draw_pile="ant-5")
    catch(game, 1, "moth-3")
    assert (game.view(None).guard, hand(game, 0), hand(game, 1)) == (1, "moth-1", f"ant-5 {CHEAT}")


def test_the_guard_can_go_out_by_catching_a_cheat():
    game = position("ant-1", CHEAT)
    catch(game, 1, "moth-3")
    game.play(0, Give("ant-1", 1))
    assert game.view(None).scores == (0, 17, 3)


@pytest.mark.parametrize("what_happened", ["nothing", "feint", "too_late", "another_slips"])
def test_any_other_call_is_wrong_and_the_guard_draws_and_stays_guard(what_happened):
    game = position("number-1", CHEAT, CHEAT, draw_pile="ant-5")
    match what_happened:
        case "feint":
            game.play(1, Feint())
        case "too_late":
            slip_away(game, 1, "moth-3")
        case "another_slips":
            game.play(2, Slip("moth-3"))
    assert only(game.play(0, Call(1)), "called").card is None
    assert (game.view(None).guard, hand(game, 0)) == (0, "ant-5 number-1")


def test_with_nothing_to_draw_a_wrong_call_costs_the_guard_a_point():
    game = position("number-4", draw_pile="")
    game.play(0, Call(1))
    assert game.view(None).scores == (1, 0, 0)
    game.play(0, Play("number-4"))
    assert game.view(None).scores == (1, 3, 3)
    assert game.view(None).past_rounds[0].scores[0].fines == 1


def test_everyone_sees_where_the_magnifier_was_a_second_ago():
    game = position()
    game.play(0, Watch(1))
    assert refused(game, 0, Watch(1)) == "already_watching"
    game.play(0, Watch(2))
    assert (game.view(0).watching, game.view(1).watching, game.view(1).magnifier) == (2, None, None)
    assert [timer.seconds for timer in game.timers()] == [1, 1]
    for seat in (1, 2):
        expire(game, "magnifier")
        assert game.view(1).magnifier == game.view(None).magnifier == seat


def test_a_late_timer_never_shows_the_magnifier_going_back():
    game = position()
    game.play(0, Watch(1))
    game.play(0, Watch(2))
    expire(game, "magnifier", seat=2)
    assert (game.view(None).magnifier, game.timers()) == (2, [])


def test_the_magnifier_starts_on_nobody_for_each_new_guard():
    game = position("number-1 number-1", CHEAT)
    game.play(0, Watch(2))
    expire(game, "magnifier")
    game.play(0, Watch(1))
    catch(game, 1, "moth-3")
    game.play(0, Give("number-1", 1))
    let_time_pass(game)
    assert (game.view(1).watching, game.view(1).magnifier) == (None, None)


def test_a_player_has_two_reaches_one_at_a_time_and_at_most_one_a_slip():
    game = position("number-3", CHEAT)
    game.play(1, Slip("moth-3"))
    assert refused(game, 1, Feint()) == "reach_open"
    let_time_pass(game)
    assert refused(game, 1, Slip("number-1")) == "no_slip_left"
    game.play(1, Feint())
    let_time_pass(game)
    assert refused(game, 1, Feint()) == "no_reach_left"


def test_two_feints_leave_no_slip():
    game = position("number-3", CHEAT)
    for _ in range(2):
        game.play(1, Feint())
        let_time_pass(game)
    assert refused(game, 1, Slip("moth-3")) == "no_reach_left"


def test_reaches_come_back_when_ones_own_turn_ends_and_do_not_pile_up():
    game = position("number-3", CHEAT)
    slip_away(game, 1, "moth-3")
    game.play(0, Draw())
    assert (game.view(1).reaches_left, game.view(1).slips_left) == (1, 0)
    game.play(1, Draw())
    game.play(2, Draw())
    assert [(game.view(seat).reaches_left, game.view(seat).slips_left) for seat in (1, 2)] == [(2, 1), (2, 1)]


@pytest.mark.parametrize("reach", [Slip("moth-3"), Feint()])
def test_the_guard_sees_a_dip_only_if_the_magnifier_is_on_that_player_as_it_begins(reach):
    game = position("number-3", CHEAT, CHEAT)
    game.play(0, Watch(1))
    game.play(1, reach)
    game.play(2, reach)
    game.play(0, Watch(2))
    assert game.view(0).dipping == (1,)
    expire(game, "reach", 1)
    assert game.view(0).dipping == ()


def test_a_reach_stays_open_for_two_and_a_half_seconds_which_the_guard_has_to_answer():
    game = position("number-3", CHEAT)
    game.play(1, Feint())
    assert (timer(game, "reach").seconds, timer(game, "reach").answered_by) == (2.5, (0,))


def test_a_right_call_returns_everyone_elses_slip_and_gives_them_that_reach_back():
    game = position("number-1 number-1", CHEAT, CHEAT)
    game.play(2, Slip("moth-3"))
    catch(game, 1, "moth-3")
    let_time_pass(game)
    assert (hand(game, 2), game.view(2).reaches_left, game.view(2).slips_left) == (CHEAT, 2, 1)


def test_a_slipped_card_is_still_held_and_cannot_be_used_but_its_twin_can():
    game = position("number-3", "number-4 number-2 number-2", turn=1)
    twins = game.copy()
    game.play(1, Slip("number-4"))
    assert hand(game, 1) == "number-2 number-2 number-4"
    assert refused(game, 1, Play("number-4")) == "card_in_use"
    twins.play(1, Slip("number-2"))
    assert Play("number-2") in twins.legal_moves(1)


def test_if_the_slipped_card_is_the_only_one_that_fits_the_turn_waits():
    game = position("number-3", "number-4 number-1", turn=1)
    game.play(1, Slip("number-4"))
    assert (game.waiting_for(), game.view(1).asked) == ([], "wait")
    assert refused(game, 1, Draw()) == "reach_open"
    expire(game, "reach")
    assert (game.waiting_for(), offered(game, 1, "play", "draw")) == ([1], [Draw()])


def test_if_the_last_other_card_leaves_the_slip_returns_and_that_cards_action_is_carried_out():
    game = position("number-3", "ant-4 moth-3", turn=1)
    game.play(1, Slip("moth-3"))
    game.play(1, Play("ant-4"))
    assert (game.view(1).slipping, game.view(None).hand_sizes) == (None, (2, 1, 4))
    let_time_pass(game)
    assert hand(game, 1) == "moth-3"


def test_a_slip_returns_if_the_round_ends():
    game = position("number-4", CHEAT)
    game.play(1, Slip("moth-3"))
    game.play(0, Play("number-4"))
    assert game.view(None).scores[1] == 12


def test_others_count_a_vanished_card_until_its_owners_turn_ends():
    game = position("number-3", "moth-3 number-1 spider-4", turn=1)
    slip_away(game, 1, "moth-3")
    assert (game.view(0).hand_sizes[1], game.view(1).hand_sizes[1]) == (3, 2)
    game.play(1, Play("spider-4"))
    assert game.view(0).hand_sizes[1] == 2
    assert only(game.play(1, Keep()), "turn_ended").missing == 1
    assert game.view(0).hand_sizes[1] == 1


def slowest_is_seat_2(*hands):
    game = position(*hands)
    game.play(0, Play("mosquito-4"))
    game.play(1, Slap(400))
    game.play(2, Slap(900))
    return game


def test_a_promised_or_thrown_card_cannot_be_slipped():
    game = slowest_is_seat_2("mosquito-4 ant-1", CHEAT)
    game.play(1, Give("number-1", 2))
    assert refused(game, 1, Slip("number-1")) == "card_in_use"
    game = position("cockroach-4 ant-1", "number-4 number-1")
    game.play(0, Play("cockroach-4"))
    game.play(1, Throw("number-4", 500))
    assert refused(game, 1, Slip("number-4")) == "card_in_use"


def test_a_giver_who_slips_their_only_gift_gives_nothing():
    game = slowest_is_seat_2("mosquito-4 ant-1 ant-2", "moth-3 number-1")
    game.play(0, Give("ant-1", 2))
    game.play(1, Slip("number-1"))
    assert game.legal_moves(1) == [Keep()]
    game.play(1, Keep())
    assert game.view(None).hand_sizes == (1, 2, 4)


@pytest.mark.parametrize(("right", "call_pause"), [(True, 2), (False, 5)])
def test_after_a_call_no_reach_begins_for_two_seconds_and_no_call_for_two_or_five(right, call_pause):
    game = position("moth-1", CHEAT, CHEAT)
    if right:
        game.play(1, Slip("moth-3"))
    game.play(0, Call(1))
    guard = game.view(None).guard
    assert [(timer.name, timer.seconds) for timer in game.timers()] == [("reach_pause", 2), ("call_pause", call_pause)]
    assert refused(game, 2, Feint()) == "reaches_paused"
    expire(game, "reach_pause")
    game.play(2, Feint())
    assert refused(game, guard, Call(2)) == "calls_paused"
    expire(game, "call_pause")
    game.play(guard, Call(2))


def test_timers_come_soonest_first_as_game_time_passes():
    game = position("number-3", CHEAT)
    game.play(0, Call(1))
    expire(game, "reach_pause")
    game.play(1, Feint())
    game.play(0, Watch(1))
    assert [timer.name for timer in game.timers()] == ["magnifier", "reach", "call_pause"]
    expire(game, "reach")
    game.play(1, Feint())
    assert [timer.name for timer in game.timers()] == ["magnifier", "call_pause", "reach"]


def test_a_wrong_call_does_not_stop_turns():
    game = position(turn=2)
    game.play(0, Call(1))
    assert game.waiting_for() == [2]


def test_a_right_call_stops_turns_and_reaches_until_the_guard_has_given():
    game = position("number-1 number-1", CHEAT, CHEAT, turn=2)
    catch(game, 1, "moth-3")
    let_time_pass(game)
    assert game.waiting_for() == [0]
    for seat, move in ((2, Draw()), (2, Feint()), (0, Call(2)), (0, Watch(2))):
        assert refused(game, seat, move) == "call_being_settled"
    game.play(0, Give("number-1", 1))
    assert game.waiting_for() == [2]


@pytest.mark.parametrize(("gift", "asked_again"), [("ant-1", True), ("ant-2", False)])
def test_the_gift_to_a_cheat_comes_first_and_a_choice_that_it_spoils_is_asked_again(gift, asked_again):
    game = slowest_is_seat_2("mosquito-4 ant-1 ant-2 ant-3", CHEAT)
    game.play(0, Give("ant-1", 2))
    catch(game, 1, "moth-3")
    assert refused(game, 1, Give("number-1", 2)) == "call_being_settled"
    game.play(0, Give(gift, 1))
    assert sorted(game.waiting_for()) == ([0, 1] if asked_again else [1])


def test_a_guard_left_with_nothing_to_give_holds_up_no_gifts():
    game = slowest_is_seat_2("mosquito-4 ant-1 moth-1", CHEAT)
    game.play(1, Give("number-1", 2))
    catch(game, 1, "moth-3")
    game.play(0, Give("ant-1", 1))
    assert (game.view(None).phase, game.view(None).hand_sizes) == ("turn", (1, 3, 4))


def test_a_running_race_goes_on_collecting_entries_and_is_settled_after_the_call():
    game = position("mosquito-4 ant-1 ant-2", CHEAT)
    game.play(0, Play("mosquito-4"))
    catch(game, 1, "moth-3")
    game.play(1, Slap(400))
    game.play(2, Slap(900))
    assert game.view(None).slowest is None
    assert only(game.play(0, Give("ant-1", 1)), "race_settled").seat == 2


def test_the_guards_thrown_card_stays_in_its_race():
    game = position("cockroach-4 number-4 ant-2", CHEAT)
    game.play(0, Play("cockroach-4"))
    game.play(0, Throw("number-4", 500))
    catch(game, 1, "moth-3")
    expire(game, "cockroach")
    assert refused(game, 0, Give("number-4", 1)) == "card_in_use"
    game.play(0, Give("ant-2", 1))
    assert game.view(None).scores[0] == 0


def test_a_guard_who_owes_a_cheat_a_card_may_not_throw_their_only_gift():
    game = position("cockroach-4 number-4 moth-1", CHEAT)
    game.play(0, Play("cockroach-4"))
    catch(game, 1, "moth-3")
    assert refused(game, 0, Throw("number-4", 0)) == "must_give"
    assert game.legal_moves(0) == [Give("number-4", 1)]
