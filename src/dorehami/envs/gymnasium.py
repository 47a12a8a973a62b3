"""One seat of any game as a Gymnasium environment. Importing this module registers each as `dorehami/NAME-vN`."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded

from dorehami.envs.decisions import rewards
from dorehami.envs.episode import LEARNER, Episode
from dorehami.envs.opponents import checked_opponents, seated
from dorehami.envs.policy import Agent
from dorehami.envs.rendering import RENDER_MODES, checked_mode, render
from dorehami.envs.tensors import Mask, Observation, Tensors
from dorehami.games.contract import AnyGame, Move
from dorehami.games.errors import BadOptions
from dorehami.games.numbers import as_seed
from dorehami.games.registry import GAMES, game_class, new_game

SEEDS = 2**63


class SeatEnv(gymnasium.Env[Observation, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        opponents: Sequence[Any] | None = None,
        players: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self._rules = game_class(game)
        self._opponents = checked_opponents(game, opponents, players)
        self._players = 1 + len(self._opponents)
        self._options = self._rules.read_options(self._players, options)
        self._tensors = tensors = Tensors(self._rules(self._players, self._options, 0))
        self._episode: Episode | None = None
        self._has_ended = False
        self.encoding_id = tensors.id
        self.action_space = spaces.Discrete(tensors.action_count)
        self.observation_space = spaces.Box(0, tensors.highest, dtype=np.uint8)
        self.state_space = spaces.Box(0, tensors.highest_state, dtype=np.uint8)
        self.spec = _spec(game, tensors.version, opponents=self._opponents, render_mode=render_mode, **options)

    @property
    def game(self) -> AnyGame:
        """The game in play, secrets and all: for whoever runs the environment, not for its agent."""
        return self._started().game

    def moves(self) -> dict[int, Move | None]:
        """What each legal action means. None is to wait."""
        return dict(self._started().choices)

    def action_masks(self) -> Mask:
        return self._tensors.mask(self._started().choices)

    def state(self) -> Observation:
        """For a central critic: every seat's observation, as in PettingZoo's `state`."""
        return self._tensors.state(self.game, LEARNER)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed deals as it does in `new_game`, and fixes the bots' play and later resets that give none."""
        if options:
            raise BadOptions(f"A game's options are given to gym_env, and reset takes none: {', '.join(options)}.")
        seed = as_seed(seed)
        super().reset(seed=seed)
        deal, *bot_seeds = self.np_random.integers(SEEDS, size=self._players).tolist()
        game = self._rules(self._players, self._options, deal if seed is None else seed)
        bots = [seated(game.name, *each) for each in zip(self._opponents, bot_seeds, strict=True)]
        self._episode, self._has_ended = Episode(game, Agent(self._tensors), bots), False
        return self._observe(), {"action_mask": self.action_masks()}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An action that the mask rules out forfeits the game. It cannot raise, since Gymnasium's tools try such."""
        episode = self._started()
        if self._has_ended:
            raise ResetNeeded("The episode is over: call reset().")
        number = episode.agent.number(action)
        # With no choices, the game was over before the learner had a move.
        is_illegal = bool(episode.choices) and number not in episode.choices
        if number in episode.choices:
            # If an opponent raises, the game is left in the middle of a step.
            self._has_ended = True
            episode.decide(number)
        else:
            episode.forfeit()
        self._has_ended = not episode.choices
        terminated = is_illegal or episode.game.is_over
        info = {"action_mask": self.action_masks(), "illegal_action": is_illegal}
        return self._observe(), rewards(episode.game)[LEARNER], terminated, self._has_ended and not terminated, info

    def render(self) -> Any:
        """The table as the learner sees it."""
        return render(self.game, LEARNER, self.render_mode)

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._tensors.observation(self.game.view(LEARNER))

    def _started(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("Call reset() first.")
        return self._episode


def _spec(game: str, version: int, **arguments: Any) -> EnvSpec:
    """The environment checks its own use, so `gymnasium.make` adds no wrapper, which would hide `action_masks`."""
    return EnvSpec(
        f"dorehami/{game}-v{version}",
        f"{__name__}:SeatEnv",
        order_enforce=False,
        disable_env_checker=True,
        kwargs={"game": game, **arguments},
    )


def _register() -> None:
    for specimen in map(new_game, GAMES):
        if specimen.encoding() is not None:
            spec = _spec(specimen.name, Tensors(specimen).version)
            gymnasium.registry[spec.id] = spec


_register()
