import random

import dorehami
from dorehami.games.life import Play
from tests.games.life.positions import every_table, let_pass, life_position, random_steps


@every_table
def test_a_sample_from_any_view_gives_that_view_and_those_moves_and_holds_every_card_once(players):
    game, phases = dorehami.new_game("life", players, seed=players), set()
    for step, _ in enumerate(random_steps(game, random.Random(players))):
        for seat in (None, *range(players)):
            view = game.view(seat)
            sample = dorehami.sample_game(view, seed=step)
            assert sample.view(seat) == view
            assert seat is None or sample.legal_moves(seat) == game.legal_moves(seat)
        board = sample._board
        places = [board.pile, board.discards, *board.hands, *view.stories, [view.pending.card] if view.pending else []]
        assert sorted(card for place in places for card in place) == sorted(board.catalogue.ids)
        if view.phase not in phases:
            phases.add(view.phase)
            assert list(random_steps(sample, random.Random(step))) or game.is_over
    assert phases >= {"act", "answer", "over"}


def test_a_sample_keeps_what_everyone_saw_go_into_a_hand_and_varies_the_rest():
    game = life_position(["snowed-in", "twins"], ["", "dizin"])
    game.play(0, Play("snowed-in"))
    let_pass(game)
    rivals = [dorehami.sample_game(game.view(0), seed).view(1) for seed in range(30)]
    assert all("dizin" in rival.hand for rival in rivals)
    assert len({rival.hand for rival in rivals}) > 15
    assert {rival.lifestyle for rival in rivals} == {"career_minded", "luxury_lover", "thrill_seeker"}
    assert dorehami.sample_game(dorehami.to_json(game.view(0)), 0).view(1) == rivals[0]


def test_in_a_sample_a_target_who_has_yet_to_answer_is_the_first_to_be_asked():
    game = life_position(["change-of-scene", "twins", "dizin", "baker"])
    game.play(0, Play("change-of-scene"))
    assert dorehami.sample_game(game.view(2), 1).waiting_for() == [2, 3]
