import msgspec
import pytest

import dorehami
from dorehami.arena.match import play_match
from dorehami.coaching.life import COACH
from dorehami.coaching.life.coach import LifeReview
from dorehami.coaching.life.lesson import GUIDE
from dorehami.games.records import replay_steps
from tests.coaching.life.test_lesson import take_the_lesson


def test_the_review_of_the_lesson_names_the_pay_rise_and_the_winning_goal():
    guide = iter(GUIDE)
    review = COACH.review(take_the_lesson(lambda _: next(guide)).record())
    points = {(point.kind, point.seat, point.goal or point.cards[0]) for point in review.turning_points}
    assert points >= {("pay_rise", 0, "doctor"), ("goal", 0, "pet-lover")}
    assert review.course[-1].chances == (1, 0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_review_follows_every_turn_and_its_steps_are_those_of_the_replay(players):
    bots = [dorehami.new_bot("life", "normal", seed) for seed in range(players)]
    game = play_match(dorehami.new_game("life", players, seed=players), bots).game
    review = COACH.review(game.record())
    scores = [tuple(at.view(seat).score for seat in range(players)) for at, _, _ in replay_steps(game.record())]
    assert len(review.course) == game.view(None).turn_number + 1
    assert [standing.scores for standing in review.course] == [scores[standing.step] for standing in review.course]
    assert all(sum(standing.chances) == pytest.approx(1, abs=0.01) for standing in review.course)
    steps = [point.step for point in review.turning_points]
    assert len(steps) == 5
    assert steps == sorted(steps)
    assert all(point.after > point.before for point in review.turning_points)
    assert msgspec.convert(dorehami.to_json(review), LifeReview) == review
