import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np

from dorehami.envs import gym_env

EXAMPLE = Path(__file__).parents[2] / "examples/train.py"


def test_the_example_trains_saves_enters_a_tournament_and_sits_at_a_live_table(tmp_path):
    command = [sys.executable, EXAMPLE, "20", "--games", "3"]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert np.load(tmp_path / "policy.npz")["weights"].any()
    assert re.search(r"(?s)trained.*%.*At a live table it had seat 0. Scores: \[\d+, \d+, \d+\]", ran.stdout)


def test_the_examples_training_raises_its_lead():
    example, env = runpy.run_path(str(EXAMPLE)), gym_env("life", ["random"])

    def lead(weights):
        env.reset(seed=1)
        rng = np.random.default_rng(1)
        return np.mean([example["episode"](env, weights, rng)[0] for _ in range(20)])

    weights = example["train"](env, 60)
    assert lead(weights) > lead(0 * weights) + 20
