import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms.external_sampling_mccfr import ExternalSamplingSolver
from open_spiel.python.algorithms.outcome_sampling_mccfr import OutcomeSamplingSolver
from open_spiel.python.algorithms.tabular_qlearner import QLearner

from dorehami.envs import openspiel_game
from tests.games.registered import WITH_ENCODING

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture(autouse=True)
def seeded_numpy():
    """OpenSpiel's learners draw on NumPy's global generator."""
    before = np.random.get_state()
    np.random.seed(0)
    yield
    np.random.set_state(before)


def solved(solver, iterations):
    """The regrets and the sums of the average policy, at every information state that was visited."""
    for _ in range(iterations):
        solver.iteration()
    regrets, sums = (np.concatenate(column) for column in zip(*solver._infostates.values(), strict=True))
    assert np.isfinite(regrets).all()
    assert np.isfinite(sums).all()
    return regrets, sums


def test_with_a_cap_outcome_sampling_finds_regrets_in_clue():
    game = openspiel_game("clue", players=2, advanced=False, max_game_length=100)
    regrets, _ = solved(OutcomeSamplingSolver(game), iterations=40)
    assert regrets.min() < 0 < regrets.max()


@pytest.mark.parametrize("name", WITH_ENCODING)
@pytest.mark.parametrize(("solver", "cap"), [(OutcomeSamplingSolver, 100), (ExternalSamplingSolver, 2)])
def test_with_a_cap_both_kinds_of_mccfr_stay_finite(name, solver, cap):
    _, sums = solved(solver(openspiel_game(name, max_game_length=cap)), iterations=2)
    assert sums.max() > sums.min()


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_tabular_q_plays_episodes_of_a_game_loaded_by_name_which_end_at_the_cap(name):
    short_name, cap = openspiel_game(name).get_type().short_name, 12
    env = rl_environment.Environment(short_name, max_game_length=cap)
    env.seed(0)
    agents = [QLearner(player, env.action_spec()["num_actions"]) for player in range(env.num_players)]
    lengths = []
    for _ in range(3):
        step = env.reset()
        while not step.last():
            step = env.step([agents[step.current_player()].step(step).action])
        for agent in agents:
            agent.step(step)
        lengths.append(len(env.get_state.history()) - env.game.max_chance_nodes_in_history())
    assert max(lengths) == env.max_game_length == cap
    assert all(np.isfinite(agent.loss) for agent in agents)


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_openspiels_own_checks_pass_with_a_cap(name):
    pyspiel.random_sim_test(openspiel_game(name, max_game_length=7), num_sims=2, serialize=True, verbose=False)


def test_a_resampled_game_of_clue_ends_at_the_cap_too_with_no_winner():
    state = openspiel_game("clue", max_game_length=5).new_initial_state()
    for _ in range(4 + 2):
        state.apply_action(state.legal_actions()[0])
    sample = state.resample_from_infostate(0, np.random.random)
    for _ in range(3):
        assert not sample.is_terminal()
        sample.apply_action(sample.legal_actions()[0])
    assert (sample.is_terminal(), sample.returns()) == (True, [0, 0, 0])


def test_a_cap_that_no_game_of_life_could_reach_is_not_its_length():
    assert openspiel_game("life", max_game_length=10**6).max_game_length() == openspiel_game("life").max_game_length()
