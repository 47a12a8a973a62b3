from typing import get_args

import pytest

from dorehami.coaching.clue.hints import SENTENCES, HintReason, Why, reason_for
from dorehami.games.clue import Announce, Ask, EndTurn, Join, Show
from tests.games.clue.positions import HANDS, RIGHT, announce, ask, position


def solved(**options):
    game = position(HANDS[2], **options)
    for cards in ("plum candlestick", "rope kitchen"):
        ask(game, cards)
    return game


@pytest.mark.parametrize(("cards", "why"), [(("plum", "knife"), "question"), (("plum", "rope"), "bluff")])
def test_a_question_about_a_card_of_ones_own_is_called_a_bluff(cards, why):
    assert reason_for(position(HANDS[3]).view(0), Ask(cards)) == HintReason(why)


@pytest.mark.parametrize(
    ("cards", "shown", "why"),
    [
        ("green plum", "green", "only_card"),
        ("green knife", "green", "seen_before"),
        ("white knife", "knife", "either_card"),
    ],
)
def test_a_card_to_show_has_its_reason(cards, shown, why):
    game = position(HANDS[2])
    ask(game, "green rope")
    ask(game, "rope kitchen")
    game.play(0, Ask(tuple(cards.split())))
    assert reason_for(game.view(1), Show(shown)) == HintReason(why)


def test_an_accusation_that_cannot_be_wrong_is_no_gamble():
    game = solved()
    assert reason_for(game.view(0), Announce()) == HintReason("sure")
    announce(game)
    assert reason_for(game.view(0), RIGHT) == HintReason("sure")


def test_each_step_of_an_accusation_that_may_be_wrong_is_called_a_gamble_with_its_chance():
    game = position(HANDS[2])
    # Four suspects and two weapons are left.
    assert reason_for(game.view(0), Announce()) == HintReason("race", True, 0.1)
    announce(game)
    assert reason_for(game.view(0), RIGHT) == HintReason("likeliest", True, 0.1)
    assert str(reason_for(game.view(0), RIGHT)).startswith("A gamble, with a chance of about 10%: ")
    assert (reason_for(game.view(1), RIGHT).why, reason_for(game.view(1), RIGHT).gamble) == ("if_wrong", True)


def test_joining_unsure_is_a_gamble_and_holding_back_is_not():
    game = position(HANDS[3], accuse_after_asking=True)
    ask(game, "green rope")
    ending = reason_for(game.view(0), EndTurn())
    game.play(0, Announce())
    reasons = ending, reason_for(game.view(1), Join(False)), reason_for(game.view(1), Join(True))
    assert [(reason.why, reason.gamble) for reason in reasons] == [("wait", False), ("wait", False), ("if_wrong", True)]


def test_every_reason_has_a_sentence():
    assert set(SENTENCES) == set(get_args(Why))
