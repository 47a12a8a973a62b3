import random

import pytest

import dorehami
from dorehami.coaching.life import LESSON
from dorehami.coaching.life.lesson import GUIDE
from dorehami.games.life import Allow
from dorehami.games.life.events import Cancelled
from tests.coaching.life.guide import TOPICS, guided, tried

EVERYTHING = {*TOPICS, "insurance", "goal"}


def learners_turns(game):
    """Plays the partner and the clock, and yields whenever the learner is to move."""
    partner = LESSON.partner(1)
    while not game.is_over:
        if not game.waiting_for():
            game.expire(game.timers()[0])
        elif game.waiting_for() == [0]:
            yield game.legal_moves(0)
        else:
            game.play(1, partner.choose(game.view(1), game.legal_moves(1)))


def take_the_lesson(choose):
    game = LESSON.deal()
    for legal in learners_turns(game):
        game.play(0, choose(legal))
    return game


def stray(wrong):
    """Follows the guide, but for the moves that `wrong` gives by step. Returns the last view, and the other choices."""
    game, others = LESSON.deal(), []
    for step, legal in enumerate(learners_turns(game)):
        right = guided(game.view(0), legal)
        others += [(step, move) for move in legal if move != right]
        game.play(0, wrong.get(step, right))
    return game.view(0), others


SLIPS = stray({})[1]


def test_a_learner_who_follows_the_guide_meets_each_idea_and_wins_in_eight_turns():
    guide = iter(GUIDE)
    view = take_the_lesson(lambda _: next(guide)).view(0)
    assert next(guide, None) is None
    assert view == stray({})[0]
    assert view.turn_number == 15
    assert view.result.winners == (0,)
    assert [(goal.id, goal.taken_by) for goal in view.goals] == [("pet-lover", 0), ("full-table", 1)]
    assert tried(view) == EVERYTHING


@pytest.mark.parametrize(("step", "move"), SLIPS, ids=str)
def test_after_any_wrong_move_the_learner_still_meets_each_idea_and_wins(step, move):
    view, _ = stray({step: move})
    assert tried(view) >= EVERYTHING
    assert view.result.winners == (0,)
    assert view.turn_number <= 30


def test_after_any_two_wrong_moves_the_learner_wins_and_has_tried_every_card_that_is_played_in_turn():
    for step, move in SLIPS:
        for later, second in stray({step: move})[1]:
            if later > step:
                view, _ = stray({step: move, later: second})
                # Two can use up the partner's attacks, and with them the chances to insure.
                assert tried(view) >= EVERYTHING - {"insurance"}
                assert view.result.winners == (0,)


def test_a_learner_who_lets_the_evil_eye_through_gets_to_use_insurance_later():
    view, _ = stray({4: Allow()})
    assert "doctor" in view.discards
    assert [entry.card for entry in view.log if isinstance(entry, Cancelled)] == ["change-of-scene"]


@pytest.mark.parametrize("seed", range(10))
def test_a_learner_who_ignores_the_guide_still_finishes_and_the_game_replays(seed):
    game = take_the_lesson(random.Random(seed).choice)
    assert game.view(0).turn_number < 70
    assert dorehami.replay(dorehami.to_json(game.record())).view(0) == game.view(0)
