"""The reasons in a view, which a screen shows for a tap on something that is not legal."""

from random import Random

import pytest

from dorehami import IllegalMove, new_game
from dorehami.games.moth import Call, Draw, Feint, Give, Play, Slap, Slip, Throw, Watch
from tests.games.moth.positions import COUNTS, position, refused, step


def why_not_use(view, card):
    return view.why_not.any_card or view.why_not.each_card[view.hand.index(card)]


def use_of(view, card):
    if view.asked in ("spider", "gift", "catch"):
        to = {"catch": view.caught, "gift": view.slowest, "spider": (view.seat + 1) % view.players}[view.asked]
        return Give(card, to)
    return Throw(card, 0) if view.phase == "cockroach" and view.race_open else Play(card)


def reasons_in(view):
    """The reason that the view gives for each thing that can be tapped."""
    why_not, others = view.why_not, [seat for seat in range(view.players) if seat != view.seat]
    reasons = {Draw(): why_not.draw, Slap(0): why_not.slap}
    reasons |= {use_of(view, card): why_not_use(view, card) for card in view.hand}
    reasons |= {Slip(card): why_not.slip for card in view.hand}
    if view.seat != view.guard:
        return reasons | {Feint(): why_not.feint}
    return reasons | {Watch(seat): why_not.watch for seat in others} | {Call(seat): why_not.call for seat in others}


@pytest.mark.parametrize("players", COUNTS)
def test_the_view_gives_the_very_reason_for_which_a_move_is_refused(players):
    game, random = new_game("moth", players, seed=players, rounds=3), Random(players)
    while not game.is_over:
        for seat in range(players):
            legal = game.legal_moves(seat)
            for move, reason in reasons_in(game.view(seat)).items():
                if move not in legal:
                    with pytest.raises(IllegalMove) as refusal:
                        game.play(seat, move)
                    assert refusal.value.reason == reason, move
                elif move.type not in ("slip", "watch"):
                    assert reason is None, move
        step(game, random)


def test_a_moth_tapped_out_of_turn_is_refused_for_the_turn_and_in_turn_for_being_a_moth():
    game = position("number-4 ant-1", "moth-3 number-1")
    assert why_not_use(game.view(1), "moth-3") == refused(game, 1, Play("moth-3")) == "not_your_turn"
    game.play(0, Play("number-4"))
    assert why_not_use(game.view(1), "moth-3") == refused(game, 1, Play("moth-3")) == "only_guard_plays_moths"


def test_after_a_throw_no_card_can_be_used_and_the_thrown_one_cannot_be_slipped():
    game = position("cockroach-4 ant-1", "moth-3 number-4 number-1")
    game.play(0, Play("cockroach-4"))
    game.play(1, Throw("number-4", 500))
    view = game.view(1)
    assert [why_not_use(view, card) for card in view.hand] == ["already_raced"] * 3
    assert view.why_not.slip == refused(game, 1, Slip("number-4")) == "card_in_use"


def test_a_spectator_is_given_no_reasons():
    assert position().view(None).why_not is None
