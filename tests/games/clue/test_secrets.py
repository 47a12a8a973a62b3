"""Pairs of games that differ only in something that a seat may not know."""

import pytest

from dorehami import IllegalMove, to_json
from dorehami.games.clue import Accuse, Announce, Ask, EndTurn, Join, Show
from tests.games.clue.positions import HANDS, RIGHT, WRONG, position

TRIES = [Ask(("plum", "rope")), Show("green"), Show("knife"), EndTurn(), Announce(), Join(True), RIGHT]
ALONE = [(0, Announce()), (1, Join(False)), (2, Join(False))]


def experience(game, steps, seat):
    """All that the seat is told, or can find out by trying moves, after each step."""
    told = []
    for mover, move in steps:
        told += [event for event in game.play(mover, move) if event.reaches(seat)]
        told += [game.view(seat), game.encoding().observe(game.view(seat)).hex()]
        if seat is not None:
            told.append(game.legal_moves(seat))
            for attempt in TRIES:
                told.append(game.prompt(seat, attempt.type))
                if attempt not in game.legal_moves(seat):
                    with pytest.raises(IllegalMove) as refusal:
                        game.play(seat, attempt)
                    told.append(refusal.value.reason)
    return to_json(told)


def who_can_tell(one, its_steps, other, other_steps):
    return {
        seat
        for seat in (0, 1, 2, None)
        if experience(one.copy(), its_steps, seat) != experience(other.copy(), other_steps, seat)
    }


def test_only_the_asker_and_the_answerer_know_which_card_was_shown():
    game, question = position(HANDS[3]), (0, Ask(("green", "knife")))
    assert who_can_tell(game, [question, (1, Show("green"))], game, [question, (1, Show("knife"))]) == {0, 1}


def test_nobody_learns_that_the_answerer_held_both_cards():
    both = position(["scarlet rope kitchen", "mustard green knife", "peacock white dining_room"])
    one = position(
        ["scarlet rope kitchen", "mustard green candlestick", "peacock white dining_room"], "plum knife hall"
    )
    steps = [(0, Ask(("green", "knife"))), (1, Show("green"))]
    assert who_can_tell(both, steps, one, steps) == {1}


def test_only_the_one_who_decided_knows_whether_they_are_joining():
    game = position(HANDS[3])
    assert who_can_tell(game, [ALONE[0], (1, Join(True))], game, [ALONE[0], (1, Join(False))]) == {1}


def test_nobody_can_tell_whether_an_accusation_that_lies_face_down_is_right():
    game, steps = position(HANDS[3]), [(0, Announce()), (1, Join(True)), (2, Join(False))]
    assert who_can_tell(game, [*steps, (0, RIGHT)], game, [*steps, (0, WRONG)]) == {0}


def test_a_lone_wrong_accusation_stays_secret_after_the_game_has_ended():
    game, ending = position(HANDS[3]), [(1, Announce()), (2, Join(False)), (1, RIGHT)]
    another = Accuse("green", "rope", "kitchen")
    assert who_can_tell(game, [*ALONE, (0, WRONG), *ending], game, [*ALONE, (0, another), *ending]) == {0}


def test_a_wrong_accusers_look_at_the_crime_tells_nobody_else():
    one = position(["scarlet rope kitchen", "mustard green knife", "peacock white dining_room"])
    other = position(
        ["plum rope kitchen", "mustard green knife", "peacock white dining_room"], "scarlet candlestick hall"
    )
    steps = [*ALONE, (0, WRONG)]
    assert who_can_tell(one, steps, other, steps) == {0}
