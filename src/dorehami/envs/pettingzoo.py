"""Any game as a PettingZoo environment."""

import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from dorehami.envs.decisions import Decisions, start
from dorehami.envs.rendering import RENDER_MODES, checked_mode, render
from dorehami.envs.tensors import Tensors
from dorehami.games.contract import AnyGame, Move
from dorehami.games.registry import game_class

Observation = dict[str, NDArray[Any]]


class TableEnv(AECEnv[str, Any, Any]):
    """It checks its own use, since PettingZoo's wrappers would take longer over a step than the game does."""

    def __init__(self, game: str, players: int, options: Mapping[str, Any], render_mode: str | None) -> None:
        self.render_mode = checked_mode(render_mode)
        self._rules = game_class(game)
        self._options = self._rules.read_options(players, options)
        self._tensors = tensors = Tensors(self._rules(players, self._options, 0))
        self.encoding_id = tensors.id
        name = f"dorehami_{game}_v{tensors.version}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._seeds = random.Random()
        self._decisions: Decisions | None = None
        self.action_spaces = {agent: spaces.Discrete(tensors.action_count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, tensors.highest, dtype=np.uint8),
                action_mask=spaces.Box(0, 1, (tensors.action_count,), np.int8),
            )
            for agent in self._seats
        }
        self.state_space = spaces.Box(0, tensors.highest_state, dtype=np.uint8)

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
        self._decisions = start(self._rules(len(self._seats), self._options, seed), self._tensors.encoding)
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
        mask = self._tensors.mask(decisions.choices() if seat == decisions.seat else ())
        return {"observation": self._tensors.observation(decisions.view(seat)), "action_mask": mask}

    def state(self) -> NDArray[np.uint8]:
        """For a central critic: every agent's observation, and then which agent is selected."""
        decisions = self._started()
        return self._tensors.state(decisions.game, decisions.seat)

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
        decisions = self._started()
        return render(decisions.game, decisions.seat, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _started(self) -> Decisions:
        if self._decisions is None:
            raise RuntimeError("Call reset() first.")
        return self._decisions
