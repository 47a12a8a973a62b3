import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from dorehami import BadOptions, IllegalMove, new_bot, new_game
from dorehami.envs import as_bot, gym_env, pettingzoo_env
from dorehami.runner.answers import BotFault
from tests.envs.playing import SHORT, Whim, first, last, play_out
from tests.games.conformance.cases import ENCODED_CASES
from tests.games.registered import WITH_ENCODING, usual_players


def short_env(name, opponent="easy"):
    return gym_env(name, [opponent] * (usual_players(name) - 1), **SHORT.get(name, {}))


class Hasty:
    """A bot as a user writes one: it has no base class and no `pause`."""

    def choose(self, view, legal_moves):
        return legal_moves[-1 if view.turn % 2 else 0]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", ENCODED_CASES, ids=str)
def test_gymnasiums_own_checks_pass_with_no_warning(case):
    check_env(gym_env(case.rules.name, ["easy"] * (case.players - 1), **case.options))


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_an_episode_is_a_whole_game_and_ends_with_the_learners_share_of_the_win(name):
    env = short_env(name, "random")
    for seed in range(4):
        ending, winners = play_out(env, Whim(), seed), env.game.result.winners
        assert ending == (1 / len(winners) if 0 in winners else 0, True, False)
        assert not env.action_masks().any()
    with pytest.raises(ResetNeeded, match="episode is over"):
        env.step(0)


def test_the_learner_who_names_the_crime_is_rewarded():
    env = gym_env("clue", opponents=["hard", "normal"], starter=0)
    env.reset(seed=1)
    for is_wanted in (lambda move: move.type == "announce", lambda move: move.crime == env.game.crime):
        _, *ending, _ = env.step(next(action for action, move in env.moves().items() if is_wanted(move)))
    assert ending == [1, True, False]


@pytest.mark.parametrize("name", WITH_ENCODING)
@pytest.mark.parametrize("kind", ["level", "object", "maker", "class", "policy"])
def test_a_seed_fixes_an_episode_and_those_after_it_whatever_the_opponents_are(name, kind):
    opponent = {
        "level": "easy",
        "object": new_bot(name, "easy"),
        "maker": lambda seed: new_bot(name, "easy", seed),
        "class": Hasty,
        "policy": as_bot(last),
    }[kind]
    env = short_env(name, opponent)

    def histories(seed):
        for each in (seed, None):
            observation, _ = env.reset(seed=each)
            policy = Whim()
            while len(policy.shown) < 20 and env.moves():
                observation, *_ = env.step(policy(observation, env.action_masks()))
            yield env.game.history

    once = [*histories(3)]
    assert once == [*histories(np.int64(3))]
    assert once[0] != once[1]
    dealt = new_game(name, seed=3, **SHORT.get(name, {})).history
    assert once[0][: len(dealt)] == dealt


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_the_spaces_and_the_state_are_those_of_pettingzoo(name):
    env, table = short_env(name), pettingzoo_env(name, **SHORT.get(name, {}))
    assert env.observation_space == table.observation_space("player_0")["observation"]
    assert (env.action_space, env.state_space) == (table.action_space("player_0"), table.state_space)
    assert env.encoding_id == table.encoding_id
    observation, info = env.reset(seed=1)
    assert env.state() in env.state_space
    assert np.array_equal(env.state()[: len(observation)], observation)
    assert env.action_space.sample(info["action_mask"]) in env.moves()


def test_an_action_that_the_mask_rules_out_forfeits_the_game():
    env = short_env("clue")
    env.reset(seed=1)
    before = env.game.record()
    _, *ending, info = env.step(env.action_masks().argmin())
    assert (ending, info["illegal_action"], env.game.record()) == ([0, True, False], True, before)


@pytest.mark.parametrize("action", [-1, 136, 1.0, True, None, "0", np.array([0, 1])], ids=repr)
def test_what_is_no_action_is_refused_and_changes_nothing(action):
    env = short_env("clue")
    env.reset(seed=1)
    before = env.moves()
    with pytest.raises(IllegalMove, match="an integer from 0 to 135, not"):
        env.step(action)
    assert env.moves() == before
    assert not env.step(np.array(min(before)))[-1]["illegal_action"]


def test_a_game_that_nobody_ends_is_truncated(monkeypatch):
    monkeypatch.setattr("dorehami.runner.simulation.LONGEST_MATCH", 60)
    assert play_out(short_env("clue", as_bot(first)), first, seed=1) == (0, False, True)


def test_an_opponents_fault_is_named_and_ends_the_episode():
    class Silent:
        def choose(self, view, legal_moves):
            return None

    env = gym_env("clue", [Silent()], starter=0)
    with pytest.raises(BotFault, match="Silent returned None when it owed a move"):
        play_out(env, first, seed=1)
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.filterwarnings("error", "ignore:.*fork")
@pytest.mark.parametrize("mode", ["sync", "async"])
def test_it_is_made_by_name_and_runs_in_a_vector(mode):
    name = "dorehami.envs.gymnasium:dorehami/clue-v0"
    assert gymnasium.make(name, players=4, grand=True).encoding_id == gym_env("clue", players=4, grand=True).encoding_id
    envs = gymnasium.make_vec(name, 2, mode, opponents=["easy"])
    _, info = envs.reset(seed=1)
    envs.action_space.seed(1)
    endings = 0
    for _ in range(40):
        assert np.array_equal(info["action_mask"], envs.call("action_masks"))
        _, _, terminated, _, info = envs.step([mask.argmax() for mask in info["action_mask"]])
        endings += terminated.sum()
        assert not np.any(info.get("illegal_action"))
    envs.close()
    assert endings >= 2


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_a_new_environment_can_be_sent_to_another_process(name):
    env = short_env(name, as_bot(first))
    assert np.array_equal(pickle.loads(pickle.dumps(env)).reset(seed=1)[0], env.reset(seed=1)[0])


def test_the_rendering_is_the_learners_view():
    env = gym_env("clue", ["easy"], render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == env.game.narrator().view(env.game.view(0), ["player_0", "player_1"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"opponents": []}, "opponents in clue is 1 or 2 or 3 or 4 or 5, not 0"),
        ({"opponents": ["easy"], "players": 4}, "opponents in clue for 4 players is 3, not 1"),
        ({"players": 7}, "2 to 6 players"),
        ({"opponents": "hard"}, "a list"),
        ({"opponents": ["clever"]}, r"a level \(random, easy, normal, hard\).*not 'clever'"),
        ({"opponents": [7]}, "not 7"),
        ({"opponents": [first]}, "through as_bot"),
        ({"opponents": [lambda: 7]}, "made 7"),
        ({"colour": "red"}, "unknown field `colour`"),
        ({"render_mode": "rgb_array"}, "render modes"),
    ],
)
def test_a_bad_set_up_is_named(arguments, cause):
    with pytest.raises(BadOptions, match=cause):
        gym_env("clue", **arguments).reset()


def test_misuse_is_named():
    with pytest.raises(ResetNeeded, match="reset"):
        gym_env("clue").step(0)
    with pytest.raises(BadOptions, match="reset takes none: grand"):
        gym_env("clue").reset(options={"grand": True})
