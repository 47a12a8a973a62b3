import pytest

from dorehami import new_bot, replay
from dorehami.arena.match import play_match
from dorehami.coaching.moth import LESSON
from dorehami.games.moth import Call, Draw, Feint, Give, Play, Slap, Slip, Throw, Watch
from dorehami.runner.plans import as_listed

GUIDE = [
    Play("number-4"),
    Slap(3000),
    Give("ant-3", 1),
    Watch(1),
    Call(1),
    Give("mosquito-3", 1),
    Play("spider-2"),
    Give("spider-3", 2),
    Throw("number-3", 3000),
    Feint(),
    Slip("moth-3"),
    Play("number-3"),
    Draw(),
    Slip("moth-4"),
    Play("number-2"),
]
READING_SECONDS = 6


def guide_says_now(view, move):
    match move:
        case Watch():
            return view.asked == "play"
        case Call():
            return move.seat in view.dipping
        case Feint():
            return view.asked == "play" and view.magnifier == 0
        case Slip():
            return view.magnifier == 2
    return not view.reaching


def test_a_learner_who_follows_the_guide_wins_within_three_minutes():
    game, partner, guide = LESSON.deal(), LESSON.partner(0), GUIDE.copy()
    seconds = 0  # Waits that overlap at a table are added up here.
    while not game.is_over:
        for seat in (1, 2):
            if move := partner.choose(game.view(seat), game.legal_moves(seat)):
                seconds += partner.pause(game.view(seat), move)
                game.play(seat, move)
                break
        else:
            if as_listed(guide[0]) in game.legal_moves(0) and guide_says_now(game.view(0), guide[0]):
                seconds += READING_SECONDS
                game.play(0, guide.pop(0))
            else:
                seconds += game.timers()[0].seconds
                game.expire(game.timers()[0])
    assert guide == []
    assert game.result.winners == (0,)
    assert game.view(0).past_rounds[0].scores[0].got_away_with == ("moth-3", "moth-4")
    assert seconds < 180
    assert replay(game.record()).result == game.result


@pytest.mark.parametrize("level", ["random", "easy", "hard"])
def test_a_learner_who_strays_can_still_finish(level):
    for seed in range(4):
        match = play_match(LESSON.deal(), [new_bot("moth", level, seed), LESSON.partner(1), LESSON.partner(2)])
        assert match.game.is_over
