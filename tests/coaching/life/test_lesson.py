import random

import pytest

import dorehami
from dorehami.coaching.life import LESSON
from dorehami.coaching.life.lesson import GUIDE


def take_the_lesson(choose):
    game, partner = LESSON.deal(), LESSON.partner(1)
    while not game.is_over:
        if not game.waiting_for():
            game.expire(game.timers()[0])
        elif game.waiting_for() == [0]:
            game.play(0, choose(game.legal_moves(0)))
        else:
            game.play(1, partner.choose(game.view(1), game.legal_moves(1)))
    return game


def test_a_learner_who_follows_the_guide_meets_each_idea_and_wins_in_eight_turns():
    guide = iter(GUIDE)
    view = take_the_lesson(lambda _: next(guide)).view(0)
    assert next(guide, None) is None
    assert view.turn_number == 15
    assert view.result.winners == (0,)
    assert view.result.scores == (250, 170)
    assert [(goal.id, goal.taken_by) for goal in view.goals] == [("pet-lover", 0), ("explorer", 1)]
    kinds = {entry["type"] for entry in dorehami.to_json(view.log)}
    assert kinds >= {"drew", "added", "announced", "cancelled", "moved", "claimed"}


@pytest.mark.parametrize("seed", range(20))
def test_a_learner_who_strays_still_finishes_soon_and_the_game_replays(seed):
    game = take_the_lesson(random.Random(seed).choice)
    assert game.view(0).turn_number < 36
    assert dorehami.replay(dorehami.to_json(game.record())).view(0) == game.view(0)
