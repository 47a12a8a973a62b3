"""Whether a server's bots keep up, from its metrics. A screen cannot tell a late bot from one that takes its time."""

import asyncio
from typing import NamedTuple

from msgspec import Struct
from prometheus_client.parser import text_string_to_metric_families

from dorehami.load.target import Target

LATE_SECONDS = 0.25
"""It must be the edge of one of the histogram's buckets."""
_PATIENCE_SECONDS = 30.0
_SETTLING_SECONDS = 10.0


class BotsReport(Struct, kw_only=True):
    moves: int
    """Those that a game waited for."""
    mean_delay_ms: float | None
    """From the end of a bot's pause until its move was stored and sent."""
    late: int
    weakened: int
    """How often overload made a `hard` bot think as `normal`."""


class BotCounts(NamedTuple):
    """Totals since the server started, and the jobs that wait for a worker now."""

    moves: float
    on_time: float
    delay_seconds: float
    weakened: float
    jobs_waiting: float

    def since(self, earlier: "BotCounts") -> BotsReport:
        moves, on_time, seconds, weakened, _ = (now - then for now, then in zip(self, earlier, strict=True))
        return BotsReport(
            moves=round(moves),
            mean_delay_ms=round(1000 * seconds / moves, 2) if moves else None,
            late=round(moves - on_time),
            weakened=round(weakened),
        )


async def count_bots(target: Target) -> BotCounts | None:
    """None if the server's metrics are not known, or do not answer."""
    if target.metrics_port is None:
        return None
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            families = text_string_to_metric_families(await _fetch(target.host, target.metrics_port))
        values = {(each.name, each.labels.get("le")): each.value for family in families for each in family.samples}
        return BotCounts(
            moves=values["dorehami_bot_delay_seconds_count", None],
            on_time=values["dorehami_bot_delay_seconds_bucket", str(LATE_SECONDS)],
            delay_seconds=values["dorehami_bot_delay_seconds_sum", None],
            weakened=values["dorehami_bots_weakened_total", None],
            jobs_waiting=values["dorehami_jobs_waiting", None],
        )
    except (OSError, KeyError, ValueError):  # A server that ends may leave its answer half sent.
        return None


async def count_once_settled(target: Target) -> BotCounts | None:
    """Dealing many tables at once leaves the workers a backlog, which is no part of play. It gets a few seconds."""
    for _ in range(round(_SETTLING_SECONDS / 0.25)):
        counts = await count_bots(target)
        if not (counts and counts.jobs_waiting):
            break
        await asyncio.sleep(0.25)
    return counts


async def _fetch(host: str, port: int) -> str:
    reader, writer = await asyncio.open_connection(host, port)
    try:
        writer.write(b"GET /metrics HTTP/1.0\r\n\r\n")
        return (await reader.read()).partition(b"\r\n\r\n")[2].decode()
    finally:
        writer.close()
