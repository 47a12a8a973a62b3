"""A policy in a seat. `gym_env` and `as_bot` both sit down as an `Agent`, so training and play cannot differ."""

import reprlib
from collections import Counter
from collections.abc import Callable, Sequence
from operator import index
from typing import Any, SupportsIndex

from dorehami.bots.contract import Bot
from dorehami.envs.tensors import Mask, Observation, Tensors
from dorehami.games.contract import Move, RaceEntry, View
from dorehami.games.errors import BadOptions, IllegalMove
from dorehami.games.registry import game_class

Policy = Callable[[Observation, Mask], SupportsIndex]

# A person's pace. It never varies, so that a policy's play follows from the policy alone.
TURN_SECONDS = 1.35
REACTION_MS = 650
WAIT_SECONDS = 1.0
PATIENCE = 8
"""How often an owed move may be put off. If a policy could outwait the turn clock, a stand-in would play for it."""


class Agent:
    """Turns legal moves into actions, and times the one that is chosen."""

    def __init__(self, tensors: Tensors) -> None:
        self.tensors = tensors
        self._asked: Counter[int | None] = Counter()
        """By seat, the times in a row that it was asked while it owed a move."""

    def offer(self, view: View, legal_moves: Sequence[Move]) -> dict[int, Move | None]:
        """What the seat may do, by action number. None is to wait."""
        actions, wait = self.tensors.encoding.actions, self.tensors.wait
        if wait is None:
            return {**actions(view, legal_moves)}
        owed = [move for move in legal_moves if move.tempo == "turn"]
        self._asked[view.seat] = self._asked[view.seat] + 1 if owed else 0
        if len(owed) == len(legal_moves) or self._asked[view.seat] > PATIENCE:
            return {**actions(view, owed)}
        return {**actions(view, legal_moves), wait: None}

    def number(self, action: Any) -> int:
        """The action as a plain integer of the action space; or `IllegalMove`."""
        count = self.tensors.action_count
        try:
            number = -1 if isinstance(action, bool) else index(action)
        except TypeError:
            number = -1
        if not 0 <= number < count:
            wrong = reprlib.repr(action)
            raise IllegalMove("illegal_action", f"An action is an integer from 0 to {count - 1}, not {wrong}.")
        return number


def timed(move: Move | None) -> Move | None:
    return move.timed(REACTION_MS) if isinstance(move, RaceEntry) else move


def pause_before(move: Move | None) -> float:
    if move is None:
        return WAIT_SECONDS
    return TURN_SECONDS if move.tempo == "turn" else REACTION_MS / 1000


class PolicyBot(Bot[Any]):
    """It finds the game, the players and the options in the view."""

    def __init__(self, policy: Policy, encoding_id: str | None = None) -> None:
        if not callable(policy):
            raise BadOptions(
                f"A policy is a function of an observation and an action mask, not {reprlib.repr(policy)}."
            )
        super().__init__()
        self._policy = policy
        self._encoding_id = encoding_id
        self._seated: tuple[object, Agent] | None = None

    def fresh(self) -> "PolicyBot":
        """A bot with the same policy, that has not played."""
        return PolicyBot(self._policy, self._encoding_id)

    def choose(self, view: Any, legal_moves: Sequence[Move]) -> Move | None:
        if not legal_moves:
            return None
        agent = self._agent(view)
        choices, tensors = agent.offer(view, legal_moves), agent.tensors
        try:
            answer = self._policy(tensors.observation(view), tensors.mask(choices))
        except Exception as error:
            error.add_note(f"The game's encoding_id is {tensors.id}. Was the policy trained with the same?")
            raise
        action = agent.number(answer)
        if action not in choices:
            raise IllegalMove("illegal_action", f"The policy chose action {action}, which its mask rules out.")
        return timed(choices[action])

    def pause(self, view: Any, move: Move | None) -> float:
        return pause_before(move)

    def _agent(self, view: Any) -> Agent:
        if not isinstance(view, View):
            raise TypeError(f"A bot chooses from a view, such as game.view(seat), not from {reprlib.repr(view)}.")
        options = view.options  # type: ignore[attr-defined]
        table = type(view), view.players, options
        if self._seated is None or self._seated[0] != table:
            tensors = Tensors(game_class(str(view.__struct_config__.tag))(view.players, options, 0))
            if self._encoding_id not in (None, tensors.id):
                raise BadOptions(
                    f"The policy was trained on {self._encoding_id}, and this game is {tensors.id}: "
                    "the game, the encoding's version, the number of players and the deck must be the same."
                )
            self._seated = table, Agent(tensors)
        return self._seated[1]
