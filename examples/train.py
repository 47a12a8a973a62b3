"""From training to the table, with NumPy alone.

It trains a linear policy for Life against the built-in bots, by policy gradient (REINFORCE), and saves it. Then it
enters the policy in a tournament, and seats it at a live table: one of its own, or with --table yours, of three seats.

pip install 'dorehami[gymnasium]'
python examples/train.py [EPISODES] [--policy FILE] [--games N] [--table LINK]
"""

import argparse
import asyncio
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import dorehami
from dorehami.client import Connection, new_table, new_token, play_with_bot

GAME = "life"
OPPONENTS = ["easy", "normal"]
BATCH = 20
STEP_SIZE = 0.3
DOREHAMI = [sys.executable, "-m", "dorehami"]


def features(observation, highest):
    """Each number as a share of its bound, kept small beside a constant for the bias."""
    return np.append(observation / highest / 4, 1)


def episode(env, weights, rng):
    """One game. Returns the learner's lead in points, and what each of its choices teaches."""
    observation, _ = env.reset()
    choices, is_over = [], False
    while not is_over:
        legal, inputs = np.flatnonzero(env.action_masks()), features(observation, env.observation_space.high)
        logits = weights[legal] @ inputs
        chances = np.exp(logits - logits.max())
        chances /= chances.sum()
        choice = rng.choice(len(legal), p=chances)
        choices.append((legal, (np.arange(len(legal)) == choice) - chances, inputs))
        observation, _, terminated, truncated, _ = env.step(legal[choice])
        is_over = terminated or truncated
    # The reward says only who won. The lead also says how near a loss was, which a beginner learns more from.
    own, *others = env.game.result.scores
    return own - np.mean(others), choices


def train(env, episodes, seed=0):
    env.reset(seed=seed)
    rng = np.random.default_rng(seed)
    weights = np.zeros((env.action_space.n, env.observation_space.shape[0] + 1))
    scale = np.zeros_like(weights)
    for _ in range(0, episodes, BATCH):
        batch = [episode(env, weights, rng) for _ in range(BATCH)]
        baseline, step = np.mean([lead for lead, _ in batch]), np.zeros_like(weights)
        for lead, choices in batch:
            for legal, surprise, inputs in choices:
                step[legal] += np.outer((lead - baseline) * surprise, inputs)
        scale += step**2  # AdaGrad: an action that is seldom legal still learns.
        weights += STEP_SIZE * step / (np.sqrt(scale) + 1e-3)
    return weights


def trained(path="policy.npz"):
    """The saved policy as a bot. On the command line it is `examples/train.py:trained(path='policy.npz')`."""
    with np.load(path) as saved:
        weights, highest, encoding_id = saved["weights"], saved["highest"], str(saved["encoding_id"])

    def policy(observation, action_mask):
        legal = np.flatnonzero(action_mask)
        return legal[np.argmax(weights[legal] @ features(observation, highest))]

    return dorehami.envs.as_bot(policy, encoding_id=encoding_id)


def run(*arguments):
    """A `dorehami` command. If it fails it has said why, and the example ends."""
    if code := subprocess.call([*DOREHAMI, *arguments]):
        sys.exit(code)


@contextmanager
def own_server():
    """The address of a server that only this computer can reach, and whose bots do not pause."""
    with TemporaryDirectory() as data:
        command = [*DOREHAMI, "serve", "--host", "127.0.0.1", "--port", "0", "--data", data, "--pace", "0"]
        # Settings that are meant for a real server, such as its database, stay out of it.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("DOREHAMI_")}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
            try:
                yield re.search(rb"http://\S+", server.stdout.readline())[0].decode()
            finally:
                server.terminate()


async def play_live(server, bot):
    token = new_token()
    link = await new_table(server, GAME, token, name="Learner", bots=OPPONENTS, start=True)
    async with Connection(link, token) as table:
        result = await play_with_bot(table, lambda game: bot, pace=0)
        print(f"At a live table it had seat {table.you.seats[0]}. Scores: {list(result.scores)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("episodes", nargs="?", type=int, default=5000, help="how many games to train on")
    parser.add_argument("--policy", type=Path, default=Path("policy.npz"), help="where to save the policy")
    parser.add_argument("--games", type=int, default=600, help="how many games the tournament has")
    parser.add_argument("--table", help="the link of a table to sit at for one game")
    given = parser.parse_args()

    env = dorehami.envs.gym_env(GAME, opponents=OPPONENTS)
    print(f"Training on {given.episodes} games against {' and '.join(OPPONENTS)}.", flush=True)
    weights = train(env, given.episodes)
    with given.policy.open("wb") as file:
        np.savez(file, weights=weights, highest=env.observation_space.high, encoding_id=env.encoding_id)

    name = f"{__file__}:trained(path={str(given.policy)!r})"
    tournament = ["--bots", ",".join([name, *OPPONENTS]), "--games", str(given.games), "--seed", "1"]
    run("simulate", GAME, *tournament)

    if given.table:
        run("sit", given.table, name, "--games", "1")
    else:
        with own_server() as server:
            asyncio.run(play_live(server, trained(given.policy)))


if __name__ == "__main__":
    main()
