import numpy as np
import pytest

from dorehami import envs, new_game


@pytest.mark.parametrize("make", [envs.gym_env, envs.pettingzoo_env])
def test_an_environment_takes_numpys_values_as_players_options_and_seed(make):
    env = make("moth", players=np.int64(4), rounds=np.uint8(2), counting=np.True_)
    env.reset(seed=np.int64(7))
    wanted = new_game("moth", players=4, seed=7, rounds=2, counting=True)
    assert (type(env.game.players), env.game.options, env.game.history[0]) == (int, wanted.options, wanted.history[0])


def test_so_does_an_openspiel_game():
    game = envs.openspiel_game("moth", np.int64(4), max_game_length=np.int32(9), counting=np.True_, rounds=np.uint8(2))
    assert str(game) == "dorehami_moth(counting=True,max_game_length=9,players=4,rounds=2)"
