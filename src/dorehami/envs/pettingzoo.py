"""Any game as a PettingZoo environment."""

import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from dorehami.envs.decisions import Decisions, encoding_of, start
from dorehami.games.contract import AnyGame, Move
from dorehami.games.errors import BadOptions
from dorehami.games.registry import game_class

Observation = dict[str, NDArray[Any]]

RENDER_MODES = ["ansi", "human"]
UINT8, INT8 = np.dtype(np.uint8), np.dtype(np.int8)


class TableEnv(AECEnv[str, Any, Any]):
    """It checks its own use, since PettingZoo's wrappers would take longer over a step than the game does."""

    def __init__(self, game: str, players: int, options: Mapping[str, Any], render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise BadOptions(f"The render modes are {' and '.join(RENDER_MODES)}, not {render_mode!r}.")
        self._rules = game_class(game)
        self._options = self._rules.read_options(players, options)
        self.metadata = {"name": f"dorehami_{game}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = random.Random()
        self._decisions: Decisions | None = None
        specimen = self._rules(players, self._options, 0)
        self._encoding = encoding_of(specimen)
        actions = start(specimen, self._encoding).action_count
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, (self._encoding.observation_size,), np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self._seats
        }

    @property
    def game(self) -> AnyGame:
        """The game in play, secrets and all: for whoever runs the environment, not for its agents."""
        return self._started().game

    def moves(self) -> dict[int, Move | None]:
        """What each legal action of the selected agent means. None is to wait."""
        return dict(self._started().choices())

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as it does in `new_game`, and fixes the deals of later resets that give none."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            seed = int(seed)
            self._seeds.seed(seed)
        self._decisions = start(self._rules(len(self._seats), self._options, seed), self._encoding)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self._decisions.seat]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        decisions, seat = self._decisions or self._started(), self._seats[agent]
        mask = bytearray(decisions.action_count)
        if seat == decisions.seat:
            for action in decisions.choices():
                mask[action] = 1
        numbers = bytearray(self._encoding.observe(decisions.view(seat)))
        return {"observation": np.frombuffer(numbers, UINT8), "action_mask": np.frombuffer(mask, INT8)}

    def step(self, action: int | None) -> None:
        decisions = self._decisions or self._started()
        if decisions.is_over:
            if self.agents:
                self._was_dead_step(action)
            else:
                logger.warn("The episode is over: call reset().")
            return
        # Samplers give arrays of no dimensions too, which cannot be looked up.
        decisions.decide(action.item() if isinstance(action, np.ndarray) else action)  # type: ignore[arg-type]
        self.agent_selection = self.possible_agents[decisions.seat]
        if decisions.is_over:
            self.rewards = dict(zip(self.agents, decisions.rewards(), strict=True))
            self._cumulative_rewards = self.rewards.copy()
            self.terminations = dict.fromkeys(self.agents, decisions.game.is_over)
            self.truncations = dict.fromkeys(self.agents, not decisions.game.is_over)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        if self.render_mode is None:
            logger.warn("The environment was made without a render_mode.")
            return None
        view = self._started().view(self._seats[self.agent_selection])
        text = self._rules.narrator().view(view, self.possible_agents)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _started(self) -> Decisions:
        if self._decisions is None:
            raise RuntimeError("Call reset() first.")
        return self._decisions
