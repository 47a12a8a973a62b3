import pytest

from dorehami.coaching.clue import COACH
from dorehami.games.clue import EndTurn
from dorehami.games.records import replay_steps
from tests.games.clue.positions import HANDS, RIGHT, WRONG, accuse_alone, announce, ask, position


def kinds_of(review, seat):
    return [point.kind for point in review.turning_points if point.seat == seat]


def solved_by_seat_0():
    game = position(HANDS[3])
    for cards in ("plum hall", "scarlet rope", "scarlet rope", "knife rope", "scarlet rope", "scarlet rope"):
        ask(game, cards)
    return game


def test_a_review_gives_each_players_odds_after_the_deal_and_after_each_question():
    game = solved_by_seat_0()
    accuse_alone(game, RIGHT)
    timeline = COACH.review(game.record()).timeline
    assert [moment.questions for moment in timeline] == list(range(7))
    assert timeline[0].odds == pytest.approx((1 / 20, 1 / 24, 1 / 24))
    assert [moment.odds[0] for moment in timeline[1:]] == [0.5, 0.5, 0.5, 1, 1, 1]


def test_a_review_points_to_the_step_at_which_a_player_could_have_known():
    game = solved_by_seat_0()
    accuse_alone(game, RIGHT)
    review = COACH.review(game.record())
    steps = [step for _, step, _ in replay_steps(game.record())]
    assert steps[review.could_know[0]].move.card == "knife"
    assert kinds_of(review, 0) == ["leap", "could_know"]


def test_asking_on_when_one_could_have_won_is_a_missed_chance_once():
    game = solved_by_seat_0()
    for _ in range(6):
        ask(game, "scarlet rope")
    accuse_alone(game, RIGHT)
    assert kinds_of(COACH.review(game.record()), 0).count("missed") == 1


def test_where_one_may_accuse_after_asking_only_ending_the_turn_misses_the_chance():
    game = position(HANDS[2], accuse_after_asking=True)
    for cards in ("plum hall", "rope kitchen", "knife rope"):
        ask(game, cards)
        game.play(game.turn, EndTurn())
    announce(game)
    game.play(0, RIGHT)
    game.play(1, WRONG)
    (missed,) = (point for point in COACH.review(game.record()).turning_points if point.kind == "missed")
    assert [step for _, step, _ in replay_steps(game.record())][missed.step].move == EndTurn()


def test_guesses_are_marked_and_a_look_at_the_crime_is_not_knowing():
    game = position(HANDS[3])
    accuse_alone(game, WRONG)
    ask(game, "green knife")
    accuse_alone(game, RIGHT)
    review = COACH.review(game.record())
    assert (kinds_of(review, 0), kinds_of(review, 2)[-1]) == (["wrong_guess"], "lucky_guess")
    assert review.could_know == (None, None, None)
