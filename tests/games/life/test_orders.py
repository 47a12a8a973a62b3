from itertools import product
from random import Random

import pytest

import dorehami
from dorehami.games.life import Allow, Discard, Insure, Play
from dorehami.games.life.orders import ORDER_BOOK, LifeOrders
from tests.games.life.positions import let_pass, life_position, random_steps


def ordered(game, seat, **orders):
    assert ORDER_BOOK.is_routine(game.view(None), seat)
    return ORDER_BOOK.answer(LifeOrders(**orders), game.view(seat), game.legal_moves(seat))


@pytest.mark.parametrize(
    ("insure", "answers"),
    [("for_my_story", [Insure(), Allow()]), ("always", [Insure(), Insure()]), ("never", [Allow(), Allow()])],
)
def test_insurance_is_by_default_kept_for_an_event_that_touches_the_story(insure, answers):
    for event, answer in zip([Play("evil-eye", target="goldfish"), Play("change-of-scene")], answers, strict=True):
        game = life_position(["evil-eye change-of-scene", "insurance-1 mynah"], ["", "goldfish"])
        game.play(0, event)
        assert ordered(game, 1, insure=insure) == answer


@pytest.mark.parametrize(
    ("discard", "card"), [("least_useful", "eidi"), ("fewest_points", "mynah"), ("events", "eidi")]
)
def test_a_card_that_a_goal_needs_is_by_default_kept_though_it_scores_little(discard, card):
    game = life_position(["change-of-scene", "insurance-1 mynah eidi"])
    game.play(0, Play("change-of-scene"))
    let_pass(game)
    assert ordered(game, 1, discard=discard) == Discard((card,))


def test_every_order_gives_a_legal_move_and_no_order_chooses_a_card_to_play_or_between_goals():
    phases = set()
    for seed in range(12):
        game = dorehami.new_game("life", 2 + seed % 3, seed)
        for _ in random_steps(game, Random(seed)):
            for seat in game.waiting_for():
                public, legal = game.view(None), game.legal_moves(seat)
                is_decision = public.phase == "act" or (public.phase == "claim" and len(legal) > 1)
                assert ORDER_BOOK.is_routine(public, seat) != is_decision
                if not is_decision:
                    phases.add(public.phase)
                    for insure, discard in product(("always", "never"), ("least_useful", "fewest_points", "events")):
                        assert ordered(game, seat, insure=insure, discard=discard) in legal
    assert phases == {"answer", "forfeit", "claim", "discard"}
