import random

import dorehami
from dorehami.games.life import Draw
from tests.games.life.positions import every_table, life_position, random_steps


@every_table
def test_every_legal_move_has_its_own_action_and_every_view_fits_the_observation(players):
    game = dorehami.new_game("life", players, seed=players)
    encoding = game.encoding()
    for _ in random_steps(game, random.Random(1)):
        for seat in range(players):
            view, moves = game.view(seat), game.legal_moves(seat)
            actions = encoding.actions(view, moves)
            assert list(actions.values()) == moves
            assert all(0 <= action < encoding.action_count for action in actions)
            assert len(encoding.observe(view)) == encoding.observation_size
    assert sum(entry.__struct_config__.tag == "move" for entry in game.history) <= encoding.longest_game


def test_the_widest_choices_of_payment_and_of_discard_are_all_told_apart():
    game = life_position(["caspian-villa shiraz-courtyard masuleh kandovan twins dizin dhow"], ["footballer"])
    encoding = game.encoding()
    assert len(encoding.actions(game.view(0), game.legal_moves(0))) == 3 + 15 + 6 + 6 + 6 + 3
    game.play(0, Draw(3))
    assert len(encoding.actions(game.view(0), game.legal_moves(0))) == 120


def test_an_observation_counts_seats_from_its_own():
    first = life_position(["twins", "dizin"], ["baker", "mynah"], lifestyles=["family_first", "luxury_lover"])
    second = life_position(["dizin", "twins"], ["mynah", "baker"], lifestyles=["luxury_lover", "family_first"])
    second._open(second._board, turn=1)
    observe = first.encoding().observe
    assert observe(first.view(0)) == observe(second.view(1)) != observe(second.view(0))
