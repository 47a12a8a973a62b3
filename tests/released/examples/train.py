"""Train an agent to beat two random players at a round of Moth, by policy gradient (REINFORCE), with NumPy alone.

pip install 'dorehami[pettingzoo]'
python examples/train.py [EPISODES]
"""

import sys

import numpy as np

import dorehami

BATCH = 20
STEP_SIZE = 0.1


def features(observation):
    """The observation's counts, kept small, and a constant for the bias."""
    return np.append(np.minimum(observation["observation"], 3) / 3, 1)


def episode(env, weights, number, rng):
    """One game against random agents. Returns the learner's reward, and what each of its choices teaches."""
    learner = env.possible_agents[number % len(env.possible_agents)]
    choices, reward = [], 0.0
    env.reset(seed=number)
    for agent in env.agent_iter():
        observation, earned, terminated, truncated, _ = env.last()
        legal = np.flatnonzero(observation["action_mask"])
        if terminated or truncated:
            reward += earned * (agent == learner)
            env.step(None)
        elif agent != learner:
            env.step(legal[rng.integers(len(legal))])
        else:
            inputs = features(observation)
            logits = weights[legal] @ inputs
            chances = np.exp(logits - logits.max())
            chances /= chances.sum()
            choice = rng.choice(len(legal), p=chances)
            choices.append((legal, (np.arange(len(legal)) == choice) - chances, inputs))
            env.step(legal[choice])
    return reward, choices


def train(env, episodes, rng):
    env.reset()
    weights = np.zeros((env.action_space("player_0").n, len(features(env.observe("player_0")))))
    scale = np.zeros_like(weights)
    for first in range(0, episodes, BATCH):
        batch = [episode(env, weights, first + number, rng) for number in range(BATCH)]
        baseline, step = np.mean([reward for reward, _ in batch]), np.zeros_like(weights)
        for reward, choices in batch:
            for legal, surprise, inputs in choices:
                step[legal] += np.outer((reward - baseline) * surprise, inputs)
        scale += step**2  # AdaGrad: an action that is seldom legal still learns.
        weights += STEP_SIZE * step / (np.sqrt(scale) + 1e-3)
    return weights


def win_share(env, weights, games, rng):
    """On deals that training never saw."""
    return np.mean([episode(env, weights, 10**9 + number, rng)[0] for number in range(games)])


if __name__ == "__main__":
    env, rng = dorehami.envs.pettingzoo_env("moth", players=3, rounds=1), np.random.default_rng(0)
    weights = train(env, int(sys.argv[1]) if sys.argv[1:] else 3000, rng)
    print(f"Before training it won {win_share(env, 0 * weights, 600, rng):.1%} of 600 games.")
    print(f"After training it wins {win_share(env, weights, 600, rng):.1%}.")
