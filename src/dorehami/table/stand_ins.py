"""The seats that bots play: their own, and those of people who are gone or out of time."""

import logging
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from random import Random
from typing import Any

from dorehami.bots.contract import Bot
from dorehami.games.contract import Move, View
from dorehami.runner.jobs import Think, Thought
from dorehami.runner.plans import Plan, as_listed, displaces, make_plan, still_stands
from dorehami.runner.tracebacks import describe
from dorehami.table.links.link import move_types
from dorehami.table.match import Match

logger = logging.getLogger(__name__)

GUESSING_SECONDS = 1.0
_NOT_LEGAL = {"cause": "its move is not legal"}


class Duty(Enum):
    EVERYTHING = auto()
    RACES = auto()
    """The person's link is down, but their turns still wait for them."""
    THIS_TURN = auto()
    """The person's turn clock has run out."""


class StandIn:
    """A bot at one seat, with the move that it means to make."""

    def __init__(self, seat: int, duty: Duty, level: str, make_bot: Callable[[int], Bot[Any]], entropy: Random) -> None:
        self.seat = seat
        self.duty = duty
        self.level = level
        self.plan: Plan | None = None
        self._entropy = entropy
        self._bot = make_bot(entropy.getrandbits(64))
        self._thinking: tuple[Think, dict[str, str], float] | None = None

    def consider(self, match: Match, time: float, pace: float) -> Think | None:
        """Look at the table and make a plan; or return the job of doing so, for a slow bot."""
        game = match.game
        legal = self._open_moves(match)
        if self.plan and not (legal and still_stands(self.plan, partial(game.prompt, self.seat), legal)):
            self.plan = None
        if not legal or self._thinking:
            return None
        if self.duty is Duty.THIS_TURN and (passive := game.passive_move(self.seat)):
            self._adopt(Thought(passive, 0.0), match, time, pace)
        elif not self._bot.slow:
            self._adopt(self._think_here(game.view(self.seat), legal), match, time, pace)
        elif self.plan is None or self.plan.move is None:
            job = Think(game.name, self.level, self._entropy.getrandbits(64), game.view(self.seat), legal)
            self._thinking = (job, {kind: game.prompt(self.seat, kind) for kind in move_types(legal)}, time)
            return job
        return None

    def hear(self, job: Think, thought: Thought | None, match: Match, pace: float) -> bool:
        """Take in what came of a job, None if it failed. False if the question passed in the meantime."""
        if self._thinking is None or self._thinking[0] is not job:
            return False
        _, prompts, asked_at = self._thinking
        self._thinking = None
        if thought and not self._is_sound(thought.move, job.legal_moves):
            self._log_fault(_NOT_LEGAL)
            thought = None
        if thought is None:
            thought = self._guess(job.legal_moves)
        move = thought.move
        if move is not None and prompts[move.type] != match.game.prompt(self.seat, move.type):
            return False
        self._adopt(thought, match, asked_at, pace)
        return True

    def take_move(self, match: Match) -> Move | None:
        """End the plan, which is due, and return its move if that can still be made."""
        plan, self.plan = self.plan, None
        prompt_for = partial(match.game.prompt, self.seat)
        return plan.move if plan and still_stands(plan, prompt_for, self._open_moves(match)) else None

    def _open_moves(self, match: Match) -> list[Move]:
        legal = match.game.legal_moves(self.seat)
        if self.duty is Duty.RACES:
            return [move for move in legal if hasattr(move, "ms")]
        if self.duty is Duty.THIS_TURN:
            return [move for move in legal if move.tempo == "turn"]
        return legal

    def _adopt(self, thought: Thought, match: Match, time: float, pace: float) -> None:
        move, due = thought.move, time + thought.pause
        if not displaces(move, self.plan):
            return
        if move is not None and move.tempo == "turn":
            due = time if self.duty is Duty.THIS_TURN else time + thought.pause * pace
            for timer, deadline in match.deadlines.items():
                if timer.skippable and self.seat in timer.answered_by:
                    due = min(due, (time + deadline) / 2)
        self.plan = make_plan(match.game, self.seat, move, due)

    def _think_here(self, view: View, legal: list[Move]) -> Thought:
        bot = self._bot
        try:
            move = bot.choose(view, legal)
            if self._is_sound(move, legal):
                return Thought(move, bot.pause(view, move))
            self._log_fault(_NOT_LEGAL)
        except Exception as error:
            self._log_fault(describe(error))
        return self._guess(legal)

    def _log_fault(self, fields: dict[str, Any]) -> None:
        logger.error("bot_failed", extra={"fields": {"bot": type(self._bot).__name__, **fields}})

    def _guess(self, legal: list[Move]) -> Thought:
        """A fault in a bot must not stop the game."""
        owed = [move for move in legal if move.tempo == "turn"]
        return Thought(self._entropy.choice(owed) if owed else None, GUESSING_SECONDS)

    @staticmethod
    def _is_sound(move: Move | None, legal: list[Move]) -> bool:
        if move is None:
            return any(other.tempo != "turn" for other in legal)
        return isinstance(move, Move) and as_listed(move) in legal
