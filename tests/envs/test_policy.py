import asyncio
from contextlib import suppress

import msgspec
import numpy as np
import pytest

from dorehami import BadOptions, IllegalMove, new_bot, new_game
from dorehami.arena.match import play_match
from dorehami.client import Connection, new_table, new_token, play_with_bot
from dorehami.envs import as_bot, gym_env, pettingzoo_env
from dorehami.envs.policy import PATIENCE
from dorehami.games.history import Played
from dorehami.games.registry import game_class
from dorehami.runner.plans import as_listed
from tests.envs.playing import SHORT, Whim, first, last, play_out
from tests.games.conformance.cases import ENCODED_CASES
from tests.games.registered import WITH_ENCODING, usual_players
from tests.server.inside import Inside


def rivals(name, players):
    return [lambda number=number: new_bot(name, "easy", number) for number in range(1, players)]


def opening(name, **options):
    game = new_game(name, seed=1, starter=0, **options)
    return game.view(0), game.legal_moves(0)


@pytest.mark.parametrize("case", ENCODED_CASES, ids=str)
def test_a_policy_is_shown_the_same_and_plays_the_same_in_a_match_as_in_training(case):
    name, players = case.rules.name, case.players
    options, training, playing = case.options | SHORT.get(name, {}), Whim(), Whim()
    env = gym_env(name, rivals(name, players), **options)
    play_out(env, training, seed=5)
    bots = [as_bot(playing, encoding_id=env.encoding_id), *(make() for make in rivals(name, players))]
    assert play_match(new_game(name, players, seed=5, **options), bots).game.record() == env.game.record()
    assert playing.shown == training.shown != []


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_a_policy_from_pettingzoo_is_shown_the_same_and_means_the_same(name):
    env, whim = pettingzoo_env(name), Whim()
    env.reset(seed=1)

    def policy(observation, action_mask):
        seen = env.observe(env.agent_selection)
        assert np.array_equal(observation, seen["observation"])
        assert (action_mask <= seen["action_mask"]).all()
        action = whim(observation, action_mask)
        meant.append(env.moves()[action])
        return action

    meant, made = [], []
    for agent in env.agent_iter(60):
        if env.terminations[agent]:
            break
        seat = env.possible_agents.index(agent)
        if legal_moves := env.game.legal_moves(seat):
            made.append(as_bot(policy).choose(env.game.view(seat), legal_moves))
        env.step(whim(**env.observe(agent)))
    assert [move and as_listed(move) for move in made] == meant != []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Inside(tmp_path_factory.mktemp("policy")) as running:
        yield running


@pytest.mark.parametrize("name", WITH_ENCODING)
def test_at_a_live_table_with_its_own_options_a_policy_is_shown_what_it_was_trained_on(server, name):
    levels = ["easy"] * (usual_players(name) - 1)
    env, views, shown = gym_env(name, levels), [], []

    def policy(observation, action_mask):
        shown.append((observation, action_mask))
        # Where it may, it waits: after a move it might have nothing to decide for some real seconds.
        return last(observation, action_mask)

    bot = as_bot(policy, encoding_id=env.encoding_id)

    class Enough(Exception):
        pass

    class Watched:
        pause = staticmethod(lambda view, move: 0)

        def choose(self, view, legal_moves):
            if len(views) == 6:
                raise Enough
            views.append(view)
            return bot.choose(view, legal_moves)

    async def play():
        token = new_token()
        async with Connection(await new_table(server.url, name, token, bots=levels, start=True), token) as table:
            with suppress(Enough):
                await play_with_bot(table, lambda game: Watched(), pace=0)

    asyncio.run(play())
    assert views
    for view, (observation, mask) in zip(views, shown, strict=True):
        assert msgspec.structs.asdict(view.options).items() >= game_class(name).table_options.items()
        assert observation.tobytes() == new_game(name).encoding().observe(view)
        assert observation in env.observation_space
        assert len(mask) == env.action_space.n


def test_a_policy_waits_in_moth_but_cannot_leave_its_turn_to_a_stand_in():
    bot, (view, legal_moves) = as_bot(last), opening("moth")
    *waits, move = (bot.choose(view, legal_moves) for _ in range(PATIENCE + 1))
    assert (waits, move.tempo) == ([None] * PATIENCE, "turn")
    assert PATIENCE * bot.pause(view, None) + bot.pause(view, move) < game_class("moth").turn_seconds


def test_a_policy_that_always_waits_still_makes_every_one_of_its_turns(monkeypatch):
    monkeypatch.setattr("dorehami.runner.simulation.new_bot", lambda *_, **__: pytest.fail("A stand-in played."))
    env = gym_env("moth", rounds=1)
    for seed in range(3):
        play_out(env, last, seed)
        assert {step.move.tempo for step in env.game.history if isinstance(step, Played) and step.seat == 0} == {"turn"}


def test_a_policy_races_at_a_persons_speed():
    env, entries = gym_env("moth", rounds=1), set()
    for seed in range(6):
        play_out(env, first, seed)
        moves = [step.move for step in env.game.history if isinstance(step, Played) and step.seat == 0]
        entries |= {(move.type, move.ms) for move in moves if hasattr(move, "ms")}
    assert entries == {("slap", 650), ("throw", 650)}


def test_one_bot_plays_any_game_that_it_is_shown():
    bot = as_bot(first)
    for name, options in [("clue", {}), ("clue", {"players": 6}), ("clue", {"grand": True}), ("life", {"players": 2})]:
        view, legal_moves = opening(name, **options)
        assert bot.choose(view, legal_moves) in legal_moves
    assert bot.choose(view, []) is None


@pytest.mark.parametrize(
    ("action", "cause"),
    [(135, "action 135, which its mask rules out"), (0.0, "an integer.*not 0.0"), ((0, None), r"not \(0, None\)")],
)
def test_a_policys_bad_action_is_named(action, cause):
    with pytest.raises(IllegalMove, match=cause):
        as_bot(lambda observation, action_mask: action).choose(*opening("clue"))


def test_a_policy_at_the_wrong_table_is_told_so():
    weights = np.zeros(gym_env("clue").observation_space.shape)
    with pytest.raises(BadOptions, match="trained on clue-v0-3p-410x136, and this game is clue-v0-4p-528x136"):
        as_bot(first, encoding_id=gym_env("clue").encoding_id).choose(*opening("clue", players=4))
    with pytest.raises(ValueError, match="encoding_id is clue-v0-4p-528x136"):
        as_bot(lambda observation, action_mask: weights @ observation).choose(*opening("clue", players=4))


def test_misuse_is_named():
    with pytest.raises(BadOptions, match="A policy is a function"):
        as_bot("policy.npz")
    with pytest.raises(TypeError, match="from a view"):
        as_bot(first).choose({"game": "clue"}, opening("clue")[1])
