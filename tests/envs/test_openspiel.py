import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from dorehami import BadOptions
from dorehami.envs import openspiel_game
from dorehami.games.registry import game_class
from tests.envs.playing import SHORT
from tests.games.conformance.cases import PLAIN_ENCODED_CASES
from tests.games.registered import WITH_ENCODING, usual_players


def short_game(name, players=None):
    return openspiel_game(name, players, **SHORT.get(name, {}))


def random_states(game, seed=0):
    state, lots = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        if not state.is_chance_node():
            yield state
        state.apply_action(lots.choice(state.legal_actions()))


@pytest.mark.parametrize("case", PLAIN_ENCODED_CASES, ids=str)
def test_openspiels_own_checks_pass(case):
    pyspiel.random_sim_test(short_game(case.rules.name, case.players), num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_a_resampled_state_is_the_same_to_its_player_and_not_to_the_others(name):
    lots, players, others_differ = random.Random(0), usual_players(name), 0
    for number, state in enumerate(random_states(short_game(name))):
        if number % 5 == 0:
            player, neighbour = number % players, (number + 1) % players
            sample = state.resample_from_infostate(player, lots.random)
            assert sample.information_state_string(player) == state.information_state_string(player)
            assert sample.observation_tensor(player) == state.observation_tensor(player)
            assert sample.current_player() == state.current_player()
            assert sample.legal_actions(player) == state.legal_actions(player)
            others_differ += sample.observation_string(neighbour) != state.observation_string(neighbour)
    assert others_differ


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_a_player_is_never_twice_in_the_same_information_state(name):
    keys = [state.information_state_string() for state in random_states(short_game(name))]
    assert len(set(keys)) == len(keys)


def test_the_guards_information_state_does_not_show_an_unwatched_slip():
    def after(choice):
        state = next(random_states(openspiel_game("moth", starter=0)))
        for wanted in ("wait", choice, "wait"):
            state.apply_action(next(a for a in state.legal_actions() if wanted in state.action_to_string(a)))
        return [state.information_state_string(player) for player in range(3)]

    assert [first == second for first, second in zip(after("slip"), after("wait"), strict=True)] == [True, False, True]


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_openspiels_ismcts_bot_plays_it(name):
    game, rng = short_game(name), np.random.RandomState(0)
    bot = ISMCTSBot(game, RandomRolloutEvaluator(1, rng), uct_c=1, max_simulations=6, random_state=rng)
    state = next(random_states(game))
    for _ in range(5):
        action = bot.step(state)
        assert action in state.legal_actions()
        state.apply_action(action)
        if state.is_terminal():
            break


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_a_game_and_its_options_come_back_from_its_name_and_from_a_pickle(name):
    players = game_class(name).players_for(4)
    game = openspiel_game(name, players, starter=1)
    for again in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert (again.num_players(), again.options) == (players, game.options)
    assert pyspiel.load_game(f"dorehami_{name}").num_players() == usual_players(name)


def test_bad_options_are_named():
    with pytest.raises(BadOptions, match="unknown field `colour`"):
        openspiel_game("clue", colour="red")
