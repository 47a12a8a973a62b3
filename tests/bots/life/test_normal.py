"""The normal bot's common sense."""

import pytest

from dorehami.bots.life.normal import NormalBot
from dorehami.games.life import Draw, Play
from dorehami.games.life.deck_file import default_deck
from tests.games.life.positions import life_position

UNPLAYABLE = ["pool", "korsi", "carpet", "doctor", "engineer", "astronaut"]


def choice(*position, **more):
    game = life_position(*position, deck=default_deck(), **more)
    return NormalBot(1).choose(game.view(0), game.legal_moves(0))


def test_with_no_career_and_nothing_to_play_it_draws_its_one_card():
    assert choice(["pool"]) == Draw(1)


@pytest.mark.parametrize(("held", "drawn"), [(0, 3), (4, 3), (5, 2), (6, 1)])
def test_it_draws_as_many_cards_as_its_hand_has_room_for(held, drawn):
    assert choice([" ".join(UNPLAYABLE[:held])], ["footballer"]) == Draw(drawn)


def test_it_plays_a_windfall_only_if_that_brings_more_than_its_salary():
    assert choice(["eidi"], ["baker"]) == Play("eidi")
    assert choice(["eidi"], ["footballer"]) == Draw(3)


def test_it_finds_the_best_paid_job_among_the_discards():
    assert choice(["connections"], discards="baker footballer") == Play("connections", target="footballer")


def test_it_aims_at_the_career_whose_loss_would_cut_a_salary():
    assert choice(["evil-eye"], ["", "footballer merchant", "baker"]) == Play("evil-eye", target="baker")
