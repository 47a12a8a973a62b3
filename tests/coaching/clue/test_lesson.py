import pytest

from dorehami import new_bot
from dorehami.arena.match import play_match
from dorehami.coaching.clue import COACH, LESSON
from dorehami.games.clue import Accuse, Announce, Ask, Show

GUIDE = [
    Ask(("candlestick", "knife")),
    Show("rope"),
    Ask(("scarlet", "plum")),
    Show("kitchen"),
    Announce(),
    Accuse("plum", "candlestick", "hall"),
]
SECONDS_TO_READ_A_STEP = 20


def test_a_learner_who_follows_the_guide_finds_each_card_in_a_different_way_and_wins_in_three_minutes():
    game, partner, guide, seconds = LESSON.deal(), LESSON.partner(1), iter(GUIDE), 0
    while not game.is_over:
        seat = game.waiting_for()[0]
        move = partner.choose(game.view(seat), game.legal_moves(seat)) if seat else next(guide)
        seconds += partner.pause(game.view(seat), move) if seat else SECONDS_TO_READ_A_STEP
        if move == Announce():
            reasons = {fact.card: fact.why for fact in COACH.advise(game.view(0)).facts if fact.holds}
        game.play(seat, move)
    assert game.result.winners == (0,)
    assert seconds < 180
    expected = {"knife": "shown", "candlestick": "last_of_kind", "dining_room": "only_one_left", "plum": "nobody_holds"}
    assert expected.items() <= reasons.items()


def test_whatever_the_learner_asks_first_the_guides_questions_still_find_the_weapon_and_the_suspect():
    for stray in [move for move in LESSON.deal().legal_moves(0) if isinstance(move, Ask)]:
        game, partner, asks = LESSON.deal(), LESSON.partner(1), [stray, GUIDE[0], GUIDE[2]]
        stops = []
        while asks or game.view(0).asking:
            seat = game.waiting_for()[0]
            move = partner.choose(game.view(seat), game.legal_moves(seat)) if seat else game.legal_moves(0)[0]
            if seat == 0:
                move = move if isinstance(move, Show) else asks.pop(0)
                stops.append(type(move))
            game.play(seat, move)
        _, weapon, suspect = [question for question in game.view(0).questions if question.asker == 0]
        assert (weapon.shown, suspect.answerer) == ("knife", None)
        # Each answer is explained while the learner has a card to show, so the explanation waits to be read.
        assert stops == [Ask, Show, Ask, Show, Ask]


@pytest.mark.parametrize("level", ["random", "easy"])
@pytest.mark.parametrize("seed", range(3))
def test_a_learner_who_strays_can_finish_and_is_never_beaten_while_still_in(level, seed):
    bots = [new_bot("clue", level, seed), LESSON.partner(seed), LESSON.partner(seed)]
    game = play_match(LESSON.deal(), bots).game
    assert game.is_over
    assert game.result.winners == (0,) or game.is_out(0)
