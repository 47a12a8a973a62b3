"""A game's encoding as NumPy arrays. Every adapter uses these, so a policy means the same in all of them."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from dorehami.envs.decisions import encoding_of
from dorehami.games.contract import AnyGame, View
from dorehami.games.registry import has_optional_moves

Observation = NDArray[np.uint8]
Mask = NDArray[np.int8]

UINT8, INT8 = np.dtype(np.uint8), np.dtype(np.int8)


class Tensors:
    """For every game with the specimen's players and options."""

    def __init__(self, specimen: AnyGame) -> None:
        name, players, encoding = specimen.name, specimen.players, encoding_of(specimen)
        self.encoding = encoding
        self.version: int = getattr(encoding, "version", 0)
        self.wait = encoding.action_count if has_optional_moves(name) else None
        """The action that makes no move, in a game that has optional ones."""
        self.action_count = encoding.action_count + (self.wait is not None)
        self.id = f"{name}-v{self.version}-{players}p-{encoding.observation_size}x{self.action_count}"
        highest = getattr(encoding, "highest", bytes([255]) * encoding.observation_size)
        # Learners divide by a number's range, and Gymnasium warns of an empty one.
        self.highest: Observation = np.frombuffer(highest, UINT8).clip(min=1)
        self.highest_state: Observation = np.concatenate([*[self.highest] * players, np.ones(players, UINT8)])

    def observation(self, view: View) -> Observation:
        return np.frombuffer(bytearray(self.encoding.observe(view)), UINT8)

    def mask(self, actions: Iterable[int]) -> Mask:
        mask = bytearray(self.action_count)
        for action in actions:
            mask[action] = 1
        return np.frombuffer(mask, INT8)

    def state(self, game: AnyGame, deciding: int) -> Observation:
        """Each seat's observation, and then a mark for the seat that decides."""
        seats = range(game.players)
        observations = [self.encoding.observe(game.view(seat)) for seat in seats]
        return np.frombuffer(bytearray().join([*observations, bytes(seat == deciding for seat in seats)]), UINT8)
