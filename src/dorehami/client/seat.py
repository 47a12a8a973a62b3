"""A bot that plays through a connection. The table's runner keeps the game's time; here a `BotSeat` keeps the bot's."""

import asyncio
import contextlib
from collections.abc import Callable
from time import monotonic
from typing import Any

import msgspec

from dorehami.bots.contract import Bot
from dorehami.client.connection import Connection
from dorehami.client.errors import RequestRefused
from dorehami.games.contract import Move, Result, View
from dorehami.games.registry import game_class
from dorehami.runner.answers import ask
from dorehami.runner.bot_seat import BotSeat, Duty

_RETRY_SECONDS = 0.25


async def play_with_bot(table: Connection, make_bot: Callable[[str], Bot[Any]], pace: float = 1.0) -> Result | None:
    """Wait for a game in which this link has a seat, and play it with `make_bot(game's name)`.

    Returns the result, or None if the game was given up or the seat lost. `pace` scales the pauses before turns.
    """
    await table.until(lambda: table.room.phase == "playing" and table.you.seats)
    match = table.room.match
    assert match
    seat = _RemoteBot(table, match.game, await asyncio.to_thread(make_bot, match.game), pace)

    def same_game() -> bool:
        return bool(table.room.match and table.room.match.number == match.number and table.you.seats)

    await seat.play_while(lambda: same_game() and table.room.phase == "playing")
    return msgspec.convert(table.view["result"], Result | None) if same_game() and table.view else None


class _SentWindow:
    """The `GameWindow` of the one seat that a connection is shown."""

    def __init__(self, table: Connection, game: str) -> None:
        self._table = table
        self._rules = game_class(game)

    def view(self, seat: int) -> View:
        return msgspec.convert(self._table.view, self._rules.view_type)

    def legal_moves(self, seat: int) -> list[Move]:
        return [self._rules.read_move(move) for move in self._table.legal_moves]

    def prompt(self, seat: int, move_type: str) -> str:
        return self._table.prompts.get(move_type, "")


class _RemoteBot:
    def __init__(self, table: Connection, game: str, bot: Bot[Any], pace: float) -> None:
        self._table = table
        self._window = _SentWindow(table, game)
        self._seat = BotSeat(next(iter(table.you.seats), 0), bot, Duty.ON_THE_CLOCK, monotonic())
        self._pace = pace
        self._seen: int | None = None
        """The table's count of updates when the bot last looked; None if it has to look again."""

    async def play_while(self, running: Callable[[], bool]) -> None:
        table = self._table
        while True:
            await table.until(lambda: not running() or (table.connected and table.room.paused_by is None))
            if not running():
                return
            plan = self._seat.plan
            if plan and plan.due <= monotonic():
                await self._carry_out_plan()
            elif self._seen != table.updates:
                await self._look()
            else:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(plan.due - monotonic() if plan else None):
                        await table.until(lambda: self._seen != table.updates or not running())

    async def _look(self) -> None:
        self._seen = self._table.updates
        if query := self._seat.look(self._window, monotonic()):
            # In a thread, so that the link is kept up and its lag is measured truly.
            thought = await asyncio.to_thread(ask, self._seat.bot, query.view, query.legal_moves)
            if not self._seat.hear(thought, self._window, self._pace):
                self._seen = None

    async def _carry_out_plan(self) -> None:
        plan, self._seen = self._seat.end_plan(self._window), None
        if plan and plan.move:
            try:
                await self._table.play(plan.move, plan.prompt)
            except RequestRefused:
                # It was legal as far as the seat knew, so the table has moved on, or cannot save just now.
                await asyncio.sleep(_RETRY_SECONDS)
