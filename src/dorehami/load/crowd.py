"""Many parties at one server, and the report of how it bore them."""

import asyncio
import contextlib
import gc
import math
import time
from collections.abc import Sequence
from typing import Self

import msgspec
import psutil
from msgspec import Struct

from dorehami.bots.contract import Level
from dorehami.load.bots import BotsReport, count_bots, count_once_settled
from dorehami.load.party import Party, Totals
from dorehami.load.solo import Solo
from dorehami.load.target import Target

_GATHERING_AT_ONCE = 4
_GATHERING_WITH_BOTS = 32
"""Bots play while the others are seated, so each step of a gathering waits for a commit that it shares."""
_PING_SECONDS = 4.0
"""The web client pings when it has heard nothing for so long."""
_LAST_ANSWERS_SECONDS = 10.0


class Report(Struct, kw_only=True):
    tables: int
    seconds: float
    moves: int
    games: int
    """Played to the end."""
    moves_per_second: float
    p50_ms: float | None
    p90_ms: float | None
    p99_ms: float | None
    max_ms: float | None
    errors: int
    errors_by_reason: dict[str, int]
    overtaken: int
    """Moves that were refused because a timer of the game, or a bot's move, came first."""
    tables_refused: int
    """How often the server said that it was full. Each was asked for again."""
    server_cpu_seconds: float | None
    server_cpu_percent: float | None
    moves_per_cpu_second: float | None
    server_memory_mb: float | None
    generator_cpu_percent: float
    bots: BotsReport | None
    """None with no bots, or if the server's metrics cannot be read. The rest counts only people's moves."""


class Crowd:
    def __init__(self, target: Target, games: Sequence[str], bots: Level | None = None) -> None:
        """With `bots`, each table has one person, and bots of that level in its other seats."""
        self._target = target
        self._games = games
        self._bots = bots
        self._parties: list[Party] = []
        self._numbers = 0
        self.totals = Totals()

    async def __aenter__(self) -> Self:
        self._pinging = asyncio.create_task(self._keep_links_up())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._pinging.cancel()
        for party in self._parties:
            party.leave()

    async def seat(self, tables: int) -> None:
        """Add so many tables, with a game dealt at each. One that cannot be had in time is an error."""
        wanted = iter(range(self._numbers, self._numbers + tables))
        self._numbers += tables
        deadline = asyncio.get_running_loop().time() + 30 + tables / 10

        async def gather_parties() -> None:
            for number in wanted:
                party = self._new_party(number)
                try:
                    async with asyncio.timeout_at(deadline):
                        await party.gather()
                    self._parties.append(party)
                except (OSError, msgspec.MsgspecError):
                    self.totals.errors["no_table"] += 1
                    party.leave()

        at_once = _GATHERING_WITH_BOTS if self._bots else _GATHERING_AT_ONCE
        await asyncio.gather(*(gather_parties() for _ in range(at_once)))

    def _new_party(self, number: int) -> Party:
        game, target = self._games[number % len(self._games)], self._target
        if self._bots:
            return Solo(number + 1, game, self._bots, target, self.totals)
        return Party(number + 1, game, target.host, target.port, self.totals, target.path)

    async def play(self, seconds: float, interval: float) -> Report:
        """A move every `interval` seconds at each table; with 0, each as soon as the last is on every screen.

        A person among bots thinks for that long instead, whenever it is their turn.
        """
        totals, process = self.totals, self._target.process
        bots_before = await count_once_settled(self._target) if self._bots else None
        totals.latencies.clear()
        totals.games = totals.overtaken = 0
        # A collection here would be counted as the server's delay.
        gc.freeze()
        began, own_cpu, server_cpu = time.monotonic(), time.process_time(), cpu_seconds(process)
        for party in self._parties:
            party.play(interval)
        await asyncio.sleep(seconds)
        for party in self._parties:
            party.rest()
        for _ in range(round(_LAST_ANSWERS_SECONDS / 0.02)):
            await asyncio.sleep(0.02)
            if not (unanswered := sum(bool(party.moved_at) for party in self._parties)):
                break
        else:
            totals.errors["no_answer"] += unanswered
        elapsed, latencies = time.monotonic() - began, sorted(totals.latencies)
        spent = max(cpu_seconds(process) - server_cpu, 0.01) if process else None
        bots = await count_bots(self._target) if bots_before else None
        return Report(
            tables=len(self._parties),
            seconds=round(elapsed, 2),
            moves=len(latencies),
            games=totals.games,
            moves_per_second=round(len(latencies) / elapsed, 1),
            p50_ms=percentile_ms(latencies, 50),
            p90_ms=percentile_ms(latencies, 90),
            p99_ms=percentile_ms(latencies, 99),
            max_ms=percentile_ms(latencies, 100),
            errors=totals.errors.total(),
            errors_by_reason=dict(totals.errors),
            overtaken=totals.overtaken,
            tables_refused=totals.tables_refused,
            server_cpu_seconds=spent and round(spent, 2),
            server_cpu_percent=spent and round(100 * spent / elapsed, 1),
            moves_per_cpu_second=spent and round(len(latencies) / spent),
            server_memory_mb=round(memory_bytes(process) / 1e6, 1) if process else None,
            generator_cpu_percent=round(100 * (time.process_time() - own_cpu) / elapsed, 1),
            bots=bots.since(bots_before) if bots and bots_before else None,
        )

    async def _keep_links_up(self) -> None:
        """A few parties at a time, as phones do not ping in step."""
        steps = 50
        while True:
            for step in range(steps):
                await asyncio.sleep(0.5 / steps)
                quiet_since = time.monotonic() - _PING_SECONDS
                for party in self._parties[step::steps]:
                    for phone in party.phones:
                        if phone.heard_at < quiet_since and phone.sent_at < quiet_since:
                            phone.send(b'{"type":"ping"}')


def percentile_ms(ordered: Sequence[float], percent: float) -> float | None:
    return round(1000 * ordered[math.ceil(len(ordered) * percent / 100) - 1], 2) if ordered else None


def _family(process: psutil.Process | None) -> list[psutil.Process]:
    with contextlib.suppress(psutil.Error):
        return [process, *process.children(recursive=True)] if process else []
    return []


def cpu_seconds(process: psutil.Process | None) -> float:
    """User and system time, as the OS counts it, of all its threads and its workers."""
    total = 0.0
    for member in _family(process):
        with contextlib.suppress(psutil.Error):
            total += sum(member.cpu_times()[:4])
    return total


def memory_bytes(process: psutil.Process) -> int:
    total = 0
    for member in _family(process):
        with contextlib.suppress(psutil.Error):
            total += member.memory_info().rss
    return total
