from collections import Counter

import pytest

from dorehami import sample_game, to_json
from dorehami.games.clue import Announce, Ask, Join, notes_of
from tests.games.clue.brute_force import agreeing_deals
from tests.games.clue.positions import HANDS, RIGHT, WRONG, accuse_alone, announce, ask, position


def samples(view, count):
    return [sample_game(view, seed) for seed in range(count)]


@pytest.mark.parametrize("looked", [False, True])
def test_every_deal_that_agrees_with_the_view_is_drawn_equally_often(looked):
    game = position(HANDS[3])
    accuse_alone(game, WRONG) if looked else ask(game, "green plum")
    ask(game, "white knife")
    ask(game, "mustard hall")
    possible = set(agreeing_deals(to_json(notes_of(game.view(0)))))
    each = 40
    drawn = Counter((*twin.hands, twin.crime.cards) for twin in samples(game.view(0), each * len(possible)))
    assert set(drawn) == possible
    # Chi-squared has a mean of its degrees of freedom, and a variance of twice that.
    freedom = len(possible) - 1
    assert sum((times - each) ** 2 / each for times in drawn.values()) < freedom + 4 * (2 * freedom) ** 0.5


def test_a_sample_keeps_ones_own_wrong_accusation_and_the_crime_then_seen():
    game = position(HANDS[3])
    accuse_alone(game, WRONG)
    for twin in samples(game.view(0), 20):
        assert twin.crime == RIGHT.crime
        assert twin.view(0) == game.view(0)


def test_in_a_sample_another_players_wrong_accusation_is_wrong():
    game = position(HANDS[3])
    accuse_alone(game, WRONG)
    views = [twin.view(0) for twin in samples(game.view(1), 200)]
    assert all(view.verdicts[0].accusations[0].named not in (None, view.crime) for view in views)


def test_in_a_sample_unseen_cards_were_held_by_those_who_showed_them_and_the_answerer_can_answer():
    game = position(HANDS[3])
    ask(game, "green plum")
    game.play(1, Ask(("white", "hall")))
    for twin in samples(game.view(None), 50):
        assert twin.view(0).seen[0].card in twin.hands[1]
        assert twin.legal_moves(2)


def test_what_others_have_chosen_in_secret_is_drawn_by_lot():
    game = position(HANDS[3])
    game.play(0, Announce())
    game.play(1, Join(True))
    assert {twin.view(1).joins for twin in samples(game.view(2), 20)} == {True, False}
    assert {twin.view(1).joins for twin in samples(game.view(1), 20)} == {True}
    game = position(HANDS[2])
    announce(game)
    game.play(0, RIGHT)
    assert len({twin.view(0).named for twin in samples(game.view(1), 20)}) > 10
