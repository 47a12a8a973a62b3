"""When a bot acts: the same at a live table, in a simulation and behind a client.

A bot with a legal move is asked whenever its seat is told of an event, and whenever its plan has fallen due. Its
answer becomes a plan: a move, or nothing, after a pause. Like a person, it does not drop a move that it has begun for
every new thought, but only when that move has gone stale or something calls for a reflex.

`BotSeat` says when to ask, and what to do with the answer. Its caller does the asking, in whatever thread or process.
"""

from enum import Enum, auto
from functools import partial
from math import inf
from typing import Any, NamedTuple, Protocol

from dorehami.bots.contract import Bot
from dorehami.games.contract import Move, RaceEntry, View
from dorehami.runner.answers import Thought
from dorehami.runner.plans import Plan, displaces, move_types, still_stands


class Duty(Enum):
    """Which of a seat's moves a bot makes."""

    EVERYTHING = auto()
    ON_THE_CLOCK = auto()
    """Everything, but as a person would: if its turn clock runs out, a stand-in takes that turn."""
    RACES = auto()
    """The person's link is down, but their turns still wait for them."""
    THIS_TURN = auto()
    """The seat's turn clock has run out."""


class GameWindow(Protocol):
    """What a seat can see of a game: the game itself, or a client's copy of what its table has sent."""

    def view(self, seat: int) -> View: ...

    def legal_moves(self, seat: int) -> list[Move]: ...

    def prompt(self, seat: int, move_type: str) -> str: ...


class BotQuery(NamedTuple):
    """What a bot is asked, and when."""

    view: View
    legal_moves: list[Move]
    prompts: dict[str, str]
    asked_at: float


class BotSeat:
    def __init__(self, seat: int, bot: Bot[Any], duty: Duty, time: float) -> None:
        self.seat = seat
        self.bot = bot
        self.duty = duty
        self.seated_at = time
        self.plan: Plan | None = None
        self._query: BotQuery | None = None

    def look(self, window: GameWindow, time: float) -> BotQuery | None:
        """Drop a plan that has gone stale. Return what to ask the bot, if any answer could change its plan."""
        legal = self._open_moves(window)
        if not self._plan_stands(window, legal):
            self.plan = None
        if self._query or not any(displaces(move, self.plan) for move in legal):
            return None
        prompts = {move_type: window.prompt(self.seat, move_type) for move_type in move_types(legal)}
        self._query = BotQuery(window.view(self.seat), legal, prompts, time)
        return self._query

    def hear(self, thought: Thought, window: GameWindow, pace: float, answer_by: float = inf) -> bool:
        """Make a plan of the bot's answer. False if the game moved on while it thought, so that it must look again.

        `pace` scales the pause before a turn. A turn that must be made by `answer_by` is made within half that time.
        """
        query, self._query = self._query, None
        assert query is not None
        move, pause = thought.move, thought.pause
        prompt = "" if move is None else query.prompts[move.type]
        if move is not None and prompt != window.prompt(self.seat, move.type):
            return False
        if move is not None and move.tempo == "turn":
            pause = 0.0 if self.duty is Duty.THIS_TURN else min(pause * pace, (answer_by - query.asked_at) / 2)
        if displaces(move, self.plan):
            self.plan = Plan(query.asked_at + pause, move, prompt)
        return True

    def end_plan(self, window: GameWindow) -> Plan | None:
        """End the plan, which is due, and return it if it still stands."""
        plan = self.plan if self._plan_stands(window, self._open_moves(window)) else None
        self.plan = None
        return plan

    def _plan_stands(self, window: GameWindow, legal: list[Move]) -> bool:
        return bool(self.plan and legal and still_stands(self.plan, partial(window.prompt, self.seat), legal))

    def _open_moves(self, window: GameWindow) -> list[Move]:
        legal = window.legal_moves(self.seat)
        if self.duty is Duty.RACES:
            return [move for move in legal if isinstance(move, RaceEntry)]
        if self.duty is Duty.THIS_TURN:
            return [move for move in legal if move.tempo == "turn"]
        return legal


class Thinker(Protocol):
    """Where a runner's bots come from, and how they are asked."""

    def new_bot(self, seat: int, duty: Duty) -> Bot[Any]: ...

    def think(self, bot_seat: BotSeat, query: BotQuery) -> Thought | None:
        """The bot's answer; or None if it will come later, through `Runner.hear`."""
