import pytest

from dorehami import Bot, new_bot, replay
from dorehami.bots.match import play_match
from dorehami.bots.moth.lesson import LESSON
from dorehami.bots.plans import as_listed
from dorehami.games.history import Played
from dorehami.games.moth import Call, Draw, Feint, Give, Play, Slap, Slip, Throw, Watch

GUIDE = [
    (Play("number-4"), lambda view: True),
    (Slap(3000), lambda view: True),
    (Give("ant-3", 1), lambda view: True),
    (Watch(1), lambda view: view.asked == "play"),
    (Call(1), lambda view: view.dipping),
    (Give("mosquito-3", 1), lambda view: True),
    (Play("spider-2"), lambda view: True),
    (Give("spider-3", 2), lambda view: True),
    (Throw("number-3", 3000), lambda view: True),
    (Feint(), lambda view: view.asked == "play" and view.magnifier == 0),
    (Slip("moth-3"), lambda view: view.magnifier == 2),
    (Play("number-3"), lambda view: True),
    (Draw(), lambda view: True),
    (Slip("moth-4"), lambda view: True),
    (Play("number-2"), lambda view: True),
]


class Learner(Bot):
    """Follows the guide, and takes seven seconds to read each step that is not a matter of speed."""

    def __init__(self, game):
        super().__init__()
        self.game = game

    def choose(self, view, legal_moves):
        move, ready = GUIDE[len(moves_of_the_learner(self.game))]
        return move if ready(view) and as_listed(move) in legal_moves else None

    def pause(self, view, move):
        return 3 if move is None or move.tempo == "reflex" else 7


def moves_of_the_learner(game):
    return [entry.move for entry in game.history if isinstance(entry, Played) and entry.seat == 0]


def lesson_game():
    game = LESSON.deal()
    game.turn_seconds = 600
    return game


def test_a_learner_who_follows_the_guide_wins_within_three_minutes():
    game = lesson_game()
    match = play_match(game, [Learner(game), LESSON.partner(1), LESSON.partner(2)])
    assert moves_of_the_learner(game) == [move for move, _ in GUIDE]
    assert game.result.winners == (0,)
    assert game.view(0).past_rounds[0].scores[0].got_away_with == ("moth-3", "moth-4")
    assert match.seconds < 180
    assert replay(game.record()).result == game.result


@pytest.mark.parametrize("level", ["random", "easy", "hard"])
def test_a_learner_who_strays_can_still_finish(level):
    for seed in range(4):
        match = play_match(lesson_game(), [new_bot("moth", level, seed), LESSON.partner(1), LESSON.partner(2)])
        assert match.game.is_over
