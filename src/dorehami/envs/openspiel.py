"""Any game as an OpenSpiel game. Importing this module registers each as `dorehami_NAME`.

A state opens with a few chance nodes that pick the seed, from which every shuffle follows. So its history decides it,
as OpenSpiel expects, without a chance node for each card.
"""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
import numpy as np
import pyspiel

from dorehami.envs.decisions import Decisions, start
from dorehami.envs.recall import Recall, view_text
from dorehami.envs.spiel_parameters import SetUp, as_written, specification
from dorehami.envs.tensors import Tensors
from dorehami.games.registry import GAMES, game_class

SEED_BYTES = 4
SEED_BYTE_OUTCOMES = [(byte, 1 / 256) for byte in range(256)]


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, name: str, params: Mapping[str, Any] | None = None) -> None:
        set_up = SetUp.read(name, params or {})
        players = set_up.players
        self.rules = game_class(name)
        self.options = self.rules.read_options(players, set_up.options)
        self.names = [f"player_{seat}" for seat in range(players)]
        specimen = self.rules(players, self.options, 0)
        tensors = Tensors(specimen)
        self.encoding, self.encoding_id = tensors.encoding, tensors.id
        facts = pyspiel.GameInfo(
            num_distinct_actions=tensors.action_count,
            max_chance_outcomes=len(SEED_BYTE_OUTCOMES),
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=start(specimen, self.encoding, set_up.cap).limit,
        )
        super().__init__(_game_type(name), facts, set_up.parameters())

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.rules.name, self.get_parameters())

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: Mapping[str, Any] | None = None) -> "Observer":
        if params:
            raise ValueError(f"An observer takes no parameters, and was given {params}.")
        return Observer(self, kind or pyspiel.IIGObservationType(perfect_recall=False))


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.seed = b""
        self.decisions: Decisions | None = None
        self.recall = Recall(game.num_players())

    def current_player(self) -> int:
        if self.decisions is None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if self.decisions.is_over else self.decisions.seat

    def is_terminal(self) -> bool:
        return self.decisions is not None and self.decisions.is_over

    def returns(self) -> list[float]:
        return [0.0] * int(self.num_players()) if self.decisions is None else self.decisions.rewards()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return SEED_BYTE_OUTCOMES.copy()

    def resample_from_infostate(self, player_id: int, probability_sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one, made by `sample_game`. It has no history."""
        state: SpielState = self.get_game().new_initial_state()
        if self.decisions is None:
            for _ in self.seed:
                state.apply_action(min(int(probability_sampler() * 256), 255))
            return state
        state.decisions = self.decisions.sampled(player_id, int(probability_sampler() * 2**53))
        state.recall = self.recall.of_one(player_id)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self.decisions is None else sorted(self.decisions.choices())

    def _apply_action(self, action: int) -> None:
        if self.decisions is not None:
            seat = self.decisions.seat
            self.recall.note(seat, action, self.decisions.decide(action))
            return
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            game = self.get_game()
            dealt = game.rules(len(game.names), game.options, int.from_bytes(self.seed))
            self.decisions = start(dealt, game.encoding, game.max_game_length())

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        choices = {} if self.decisions is None or player != self.decisions.seat else self.decisions.choices()
        if action not in choices:
            return f"action {action}"
        return "wait" if choices[action] is None else msgspec.json.encode(choices[action]).decode()

    def __str__(self) -> str:
        if self.decisions is None:
            return f"dealing {self.seed.hex()}"
        game = self.get_game()
        views = (self.decisions.view(seat) for seat in range(len(game.names)))
        tables = (game.rules.narrator().view(view, game.names) for view in views)
        return "\n\n".join((f"decision {self.decisions.count}", *tables))


class Observer:
    """One seat's view, or the spectator's where only public information is asked for."""

    def __init__(self, game: SpielGame, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("An observation holds what is public, and at most one player's secrets.")
        self._is_private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._recalls = kind.perfect_recall
        self.tensor = np.zeros(game.encoding.observation_size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        if state.decisions is None:
            self.tensor.fill(0)
            return
        view = state.decisions.view(player if self._is_private else None)
        self.tensor[:] = np.frombuffer(state.decisions.encoding.observe(view), np.uint8)

    def string_from(self, state: SpielState, player: int) -> str:
        if state.decisions is None:
            return f"dealing {len(state.seed)}"
        seat = player if self._is_private else None
        text = view_text(state.decisions.view(seat))
        return f"{state.recall.digest(seat)} {text}" if self._recalls else text


def _game_type(name: str) -> Any:
    counts = game_class(name).player_counts
    return pyspiel.GameType(
        short_name=f"dorehami_{name}",
        long_name=f"Dorehami {name}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.GENERAL_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=counts[-1],
        min_num_players=counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=specification(name),
    )


def _registered(name: str) -> type[SpielGame]:
    # It has to be a class: OpenSpiel lets go of it after Python has gone, and freeing a function then is a crash.
    class Named(SpielGame):
        def __init__(self, params: Mapping[str, Any] | None = None) -> None:
            super().__init__(name, as_written(name, params or {}))

    return Named


for _name in GAMES:
    pyspiel.register_game(_game_type(_name), _registered(_name))
