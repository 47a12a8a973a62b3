"""When a bot is asked, and what becomes of its answer."""

from dorehami import new_bot, new_game
from dorehami.runner.answers import Thought
from dorehami.runner.bot_seat import BotSeat, Duty


def asked_at_ten(duty=Duty.EVERYTHING):
    game = new_game("clue", 3, seed=1, starter=0)
    seat = BotSeat(0, new_bot("clue"), duty, 0.0)
    return game, seat, seat.look(game, 10.0).legal_moves[0]


def test_a_pause_counts_from_the_asking_and_is_scaled_by_the_pace():
    game, seat, move = asked_at_ten()
    assert seat.hear(Thought(move, 2.0), game, pace=1.5)
    assert (seat.plan.due, seat.plan.move) == (13.0, move)


def test_a_fixed_wait_is_answered_within_its_first_half():
    game, seat, move = asked_at_ten()
    seat.hear(Thought(move, 9.0), game, pace=1.0, answer_by=14.0)
    assert seat.plan.due == 12.0


def test_a_stand_in_for_a_turn_clock_does_not_pause():
    game, seat, move = asked_at_ten(Duty.THIS_TURN)
    seat.hear(Thought(move, 2.0), game, pace=1.0)
    assert seat.plan.due == 10.0


def test_a_bot_is_not_asked_while_it_thinks_or_while_no_answer_could_change_its_plan():
    game, seat, move = asked_at_ten()
    assert seat.look(game, 11.0) is None
    seat.hear(Thought(move, 2.0), game, pace=1.0)
    assert seat.look(game, 11.0) is None


def test_an_answer_to_a_question_that_has_passed_makes_no_plan():
    game, seat, move = asked_at_ten()
    game.play(0, move)
    assert not seat.hear(Thought(move, 2.0), game, pace=1.0)
    assert seat.plan is None


def test_a_plan_that_has_gone_stale_is_not_carried_out():
    game, seat, move = asked_at_ten()
    seat.hear(Thought(move, 2.0), game, pace=1.0)
    game.play(0, move)
    assert seat.end_plan(game) is None
