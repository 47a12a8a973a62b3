"""A bot at a live table, acting when `runner/plans.py` says that a bot acts."""

import asyncio
import contextlib
from collections.abc import Callable
from time import monotonic
from typing import Any

import msgspec

from dorehami.bots.contract import Bot
from dorehami.client.connection import Connection
from dorehami.client.errors import RequestRefused
from dorehami.games.contract import Move, Result
from dorehami.games.registry import game_class
from dorehami.runner.answers import check_answer
from dorehami.runner.plans import Plan, displaces, still_stands

_RETRY_SECONDS = 0.25


async def play_with_bot(table: Connection, make_bot: Callable[[str], Bot[Any]], pace: float = 1.0) -> Result | None:
    """Wait for a game in which this link has a seat, and play it with `make_bot(game's name)`.

    Returns the result, or None if the game was given up or the seat lost. `pace` scales the pauses before turns.
    """
    await table.until(lambda: table.room.phase == "playing" and table.you.seats)
    match = table.room.match
    assert match
    seat = _Seat(table, match.game, await asyncio.to_thread(make_bot, match.game), pace)

    def same_game() -> bool:
        return bool(table.room.match and table.room.match.number == match.number and table.you.seats)

    await seat.play_while(lambda: same_game() and table.room.phase == "playing")
    return msgspec.convert(table.view["result"], Result | None) if same_game() and table.view else None


class _Seat:
    def __init__(self, table: Connection, game: str, bot: Bot[Any], pace: float) -> None:
        self._table = table
        self._rules = game_class(game)
        self._bot = bot
        self._pace = pace
        self._plan: Plan | None = None
        self._seen = -1
        """The table's count of updates when the bot was last asked."""

    async def play_while(self, running: Callable[[], bool]) -> None:
        table = self._table
        while True:
            await table.until(lambda: not running() or (table.connected and table.room.paused_by is None))
            if not running():
                return
            if self._plan and not still_stands(self._plan, table.prompts.get, self._legal_moves()):
                self._plan, self._seen = None, -1
            if self._plan and self._plan.due <= monotonic():
                await self._carry_out(self._plan)
            elif self._seen != table.updates:
                await self._think()
            else:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(self._plan.due - monotonic() if self._plan else None):
                        await table.until(lambda: self._seen != table.updates or not running())

    def _legal_moves(self) -> list[Move]:
        return [self._rules.read_move(move) for move in self._table.legal_moves]

    async def _think(self) -> None:
        table, bot, asked_at = self._table, self._bot, monotonic()
        self._seen, prompts = table.updates, table.prompts
        if not (legal := self._legal_moves()):
            return
        view = msgspec.convert(table.view, self._rules.view_type)

        def think() -> tuple[Move | None, float]:
            move = check_answer(getattr(bot, "name", type(bot).__name__), bot.choose(view, list(legal)), legal)
            return move, bot.pause(view, move)

        # In a thread, so that the link is kept up and its lag is measured truly.
        move, pause = await asyncio.to_thread(think)
        if displaces(move, self._plan):
            due = asked_at + (pause * self._pace if move and move.tempo == "turn" else pause)
            self._plan = Plan(due, move, prompts[move.type] if move else "")

    async def _carry_out(self, plan: Plan) -> None:
        self._plan, self._seen = None, -1
        if plan.move:
            try:
                await self._table.play(plan.move, plan.prompt)
            except RequestRefused:
                # It was legal as far as the seat knew, so the table has moved on, or cannot save just now.
                await asyncio.sleep(_RETRY_SECONDS)
