import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from dorehami import BadOptions, IllegalMove, new_game
from dorehami.envs import pettingzoo_env
from tests.games.conformance.cases import PLAIN_ENCODED_CASES
from tests.games.registered import WITH_ENCODING


def started(name, **more):
    env = pettingzoo_env(name, **more)
    env.reset(seed=7)
    return env


def play_out(env):
    rng, ends = np.random.default_rng(0), {}
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            ends[agent] = reward, terminated, truncated
        env.step(None if terminated or truncated else rng.choice(observation["action_mask"].nonzero()[0]))
    return ends


# An observation with an action mask is a dict, as in PettingZoo's own card games. An agent that is done has no move.
@pytest.mark.filterwarnings("error", "ignore:Observation space for each agent probably", "ignore:Action mask.*zeros")
@pytest.mark.parametrize("case", PLAIN_ENCODED_CASES, ids=str)
def test_pettingzoos_own_checks_pass(case):
    def make():
        env = pettingzoo_env(case.rules.name, case.players, render_mode="ansi")
        for seed, space in enumerate(env.action_spaces.values()):
            space.seed(seed)
        return env

    api_test(make(), num_cycles=150)
    seed_test(make, num_cycles=50)


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_a_seed_deals_as_in_new_game_and_fixes_the_deals_that_follow(name):
    first, second = started(name), started(name)
    assert first.game.view(0) == new_game(name, seed=7).view(0)
    first.reset()
    second.reset()
    assert first.game.view(0) == second.game.view(0) != new_game(name, seed=7).view(0)


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_the_mask_holds_the_selected_agents_legal_moves_and_nobody_elses(name):
    env = started(name)
    seat = env.possible_agents.index(env.agent_selection)
    assert set(env.moves().values()) - {None} == set(env.game.legal_moves(seat))
    for agent in env.agents:
        legal = set(env.moves()) if agent == env.agent_selection else set()
        assert set(env.observe(agent)["action_mask"].nonzero()[0]) == legal


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_every_agent_is_told_the_end_with_its_share_of_the_win(name):
    env = started(name)
    ends, winners = play_out(env), env.game.result.winners
    shares = [1 / len(winners) if seat in winners else 0 for seat in range(env.game.players)]
    assert ends == {f"player_{seat}": (share, True, False) for seat, share in enumerate(shares)}


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_the_state_is_every_agents_observation_and_who_is_selected(name):
    env = started(name)
    for selected in env.agent_iter(4):
        observations = [env.observe(agent)["observation"] for agent in env.agents]
        marks = [agent == selected for agent in env.agents]
        assert np.array_equal(env.state(), np.concatenate([*observations, marks]))
        assert env.state() in env.state_space
        env.step(min(env.moves()))


def test_a_game_that_is_cut_short_is_truncated(monkeypatch):
    monkeypatch.setattr("dorehami.envs.decisions.MOST_DECISIONS", 3)
    assert set(play_out(started("clue")).values()) == {(0, False, True)}


@pytest.mark.parametrize("name", WITH_ENCODING)
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_an_environment_can_be_copied_or_sent_to_another_process(name, duplicate):
    env = started(name)
    twin = duplicate(env)
    twin.step(np.array(max(twin.moves())))
    assert env.game.record() == new_game(name, seed=7).record()
    env.step(max(env.moves()))
    assert (env.agent_selection, env.game.record()) == (twin.agent_selection, twin.game.record())


def test_the_rendering_is_the_selected_agents_view(capsys):
    env = started("moth", render_mode="ansi", starter=1)
    assert env.render() == env.game.narrator().view(env.game.view(0), env.possible_agents)
    started("moth", render_mode="human", starter=1)
    assert capsys.readouterr().out.strip() == env.render()


def test_misuse_is_named():
    with pytest.raises(BadOptions, match="3 to 5 players"):
        pettingzoo_env("moth", players=2)
    with pytest.raises(BadOptions, match="not '3'"):
        pettingzoo_env("moth", players="3")
    with pytest.raises(BadOptions, match="render modes"):
        pettingzoo_env("moth", render_mode="rgb_array")
    with pytest.raises(RuntimeError, match="reset"):
        pettingzoo_env("clue").step(0)
    with pytest.raises(IllegalMove, match="Action 9999"):
        started("clue").step(9999)
