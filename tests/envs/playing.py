"""Policies and episodes for the tests of `gym_env` and `as_bot`."""

from zlib import crc32

import numpy as np

# A whole game of Moth has as many rounds as players.
SHORT = {"moth": {"rounds": 1}}


class Whim:
    """A policy that looks random, but follows from what it has been shown. It keeps all that."""

    def __init__(self):
        self.shown = []

    def __call__(self, observation, action_mask):
        self.shown.append((observation.dtype, observation.tobytes(), action_mask.dtype, action_mask.tobytes()))
        legal = np.flatnonzero(action_mask)
        return legal[crc32(observation.tobytes(), len(self.shown)) % len(legal)]


def first(observation, action_mask):
    return action_mask.argmax()


def last(observation, action_mask):
    """In Moth, it waits whenever it may."""
    return np.flatnonzero(action_mask)[-1]


def play_out(env, policy, seed):
    """The last step's reward, and whether it terminated and was truncated."""
    observation, _ = env.reset(seed=seed)
    while True:
        observation, reward, terminated, truncated, _ = env.step(policy(observation, env.action_masks()))
        if terminated or truncated:
            return reward, terminated, truncated
        assert reward == 0
