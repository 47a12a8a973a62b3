import pytest

from dorehami import new_bot, replay
from dorehami.arena.match import play_match
from dorehami.coaching.moth import LESSON
from dorehami.games.moth.events import Called, Dipped, RaceOpened
from tests.coaching.moth.learner import Learner

STEPS = [
    *("play", "slap", "gift"),
    *("watch", "count a feint", "spider", "throw"),
    *("count a slip", "catch", "feint", "slip", "play"),
    *("draw", "slip", "play"),
]
EVERYTHING = {"mosquito", "cockroach", "a dip", "a catch", "a fooled guard", "an escape"}


@pytest.mark.parametrize("seconds", [2, 6, 11, 30, 120])
def test_a_learner_at_any_speed_is_taken_through_every_step_and_wins(seconds):
    learner = Learner(seconds)
    began = learner.evening.now
    game = learner.follow().game
    assert learner.steps == STEPS
    assert game.result.winners == (0,)
    assert game.view(0).past_rounds[0].scores[0].got_away_with == ("moth-3", "moth-4")
    assert learner.evening.now - began < len(STEPS) * seconds + 45
    assert replay(game.record()).result == game.result


def what_was_met(game):
    view = game.view(0)
    calls = [event for event in view.log if isinstance(event, Called)]
    met = {event.kind for event in view.log if isinstance(event, RaceOpened)}
    happened = {
        "a dip": any(isinstance(event, Dipped) for event in view.log),
        "a catch": any(call.guard == 0 and call.card for call in calls),
        "a fooled guard": any(call.seat == 0 and not call.card for call in calls),
        "an escape": view.vanished,
    }
    return met | {name for name, did in happened.items() if did}


@pytest.mark.parametrize("step", range(len(STEPS)), ids=STEPS)
def test_after_any_other_move_in_place_of_a_step_the_lesson_still_teaches_everything(step):
    learner = Learner(6).follow(step)
    _, asked = learner.read()
    for wrong in (move for move in learner.game.legal_moves(0) if move != asked):
        strayed = Learner(6).follow(step)
        strayed.read()
        strayed.make(wrong)
        game = strayed.follow().game
        assert game.is_over, wrong
        assert what_was_met(game) == EVERYTHING, wrong


@pytest.mark.parametrize("step", ["slap", "throw"])
def test_a_learner_who_sleeps_through_a_race_is_still_taught_everything(step):
    learner = Learner(6).follow(STEPS.index(step))
    learner.read()
    learner.evening.wait_until(lambda: not learner.game.view(0).race_open)
    assert what_was_met(learner.follow().game) == EVERYTHING


@pytest.mark.parametrize("level", ["random", "easy", "hard"])
def test_a_learner_who_ignores_the_guide_can_still_finish(level):
    for seed in range(4):
        match = play_match(LESSON.deal(), [new_bot("moth", level, seed), LESSON.partner(1), LESSON.partner(2)])
        assert match.game.is_over
