"""`dorehami load`: a crowd of made-up players."""

import contextlib
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from dorehami.bots.contract import LEVELS, Level
from dorehami.cli.errors import CommandError
from dorehami.games.registry import GAMES, game_class

if TYPE_CHECKING:
    from dorehami.load.bots import BotsReport
    from dorehami.load.crowd import Report
    from dorehami.load.target import Target

HUMAN_INTERVAL = 4.0


def load(
    tables: Annotated[
        int, typer.Option(min=1, max=20_000, metavar="N", help="Tables of four, if the game allows.")
    ] = 100,
    seconds: Annotated[float, typer.Option(min=0.1, max=3600, metavar="S", help="How long they play.")] = 10,
    interval: Annotated[
        float,
        typer.Option(
            min=0,
            max=60,
            metavar="SECONDS",
            help="From one move to the next at a table, or with --bots how long the person thinks; 0 is flat out.",
        ),
    ] = HUMAN_INTERVAL,
    game: Annotated[str | None, typer.Option(metavar="GAME", help="By default, the tables share out all.")] = None,
    bots: Annotated[
        Level | None,
        typer.Option(metavar="LEVEL", help=f"Each table has one person, and bots of a level: {', '.join(LEVELS)}."),
    ] = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="A server on this machine's loopback, instead of a new one."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Play whole games over real sockets, and report how the server bears it. Exits with 1 if anything failed."""
    from dorehami.load.crowd import Crowd
    from dorehami.load.party import seats_for
    from dorehami.load.target import BadTarget, given_server, own_server
    from dorehami.server.running import allow_many_sockets, run_loop

    if not (seconds > 0 and interval >= 0):
        raise typer.BadParameter("--seconds and --interval must be numbers.")
    games = [game_class(game).name] if game else GAMES

    async def run(target: "Target") -> "Report":
        async with Crowd(target, games, bots) as crowd:
            await crowd.seat(1)
            if crowd.totals.errors:
                raise BadTarget(f"No Dorehami server gives a table on port {target.port}.")
            await crowd.seat(tables - 1)
            return await crowd.play(seconds, interval)

    allow_many_sockets()
    sockets = (max(map(seats_for, games)) + 1) * tables
    flags = [f"--pace={1 if interval else 0}", f"--max-tables={tables + 1}", f"--max-sockets={sockets}"]
    try:
        given = None if url is None else contextlib.nullcontext(given_server(url))
        with given or own_server(*flags, metrics=bots is not None) as target:
            report = run_loop(run(target))
    except BadTarget as error:
        raise CommandError(str(error)) from None
    print(msgspec.json.encode(report).decode() if as_json else _describe(report, bots))
    if report.errors:
        raise typer.Exit(1)


def _describe(report: "Report", bots: Level | None) -> str:
    reasons = ", ".join(f"{number} {reason}" for reason, number in report.errors_by_reason.items())
    rows = {
        "tables": f"{report.tables:,}, for {report.seconds:g} s; {report.games:,} games finished",
        "moves": f"{report.moves:,}{' by people' if bots else ''}, or {report.moves_per_second:,} a second",
        "errors": f"{report.errors:,} ({reasons})" if reasons else "0",
    }
    if report.moves:
        percentiles = f"p50 {report.p50_ms}, p90 {report.p90_ms}, p99 {report.p99_ms}, max {report.max_ms}"
        rows["latency"] = f"{percentiles} ms, from a move to every screen"
    if bots:
        rows["bots"] = f"{bots}; {_describe_bots(report.bots)}"
    if report.server_cpu_percent is not None:
        rows["server"] = (
            f"{report.server_cpu_percent}% of a core, {report.moves_per_cpu_second:,} moves a CPU-second, "
            f"{report.server_memory_mb} MB"
        )
    rows["players"] = f"{report.generator_cpu_percent}% of a core"
    return "\n".join(f"{name:8} {value}" for name, value in rows.items())


def _describe_bots(bots: "BotsReport | None") -> str:
    from dorehami.load.bots import LATE_SECONDS

    if bots is None:
        return "that server's own metrics say whether they were late or weakened"
    delay = f", sent {bots.mean_delay_ms} ms after their pause on average" if bots.moves else ""
    return f"{bots.moves:,} moves{delay}; {bots.late:,} over {LATE_SECONDS} s late; weakened {bots.weakened:,} times"
