"""One server process from 200 tables to 2,000, with bots, under overload, and starting on a full store.

    python benchmarks/server_capacity.py [tables] [bots] [overload] [start] [--seconds S] [--bots LEVEL=TABLES]

Latency means something only on a machine that is doing nothing else.
"""

import argparse
import asyncio
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import dorehami
from dorehami.arena.match import play_match
from dorehami.bots.contract import LEVELS
from dorehami.client import RequestRefused, new_table, new_token
from dorehami.load.bots import count_once_settled
from dorehami.load.crowd import Crowd, cpu_seconds, memory_bytes
from dorehami.load.target import own_server
from dorehami.protocol.messages import MatchInfo
from dorehami.server.running import allow_many_sockets, run_loop
from dorehami.store import open_store
from dorehami.table.saved.changes import Change, FinishedGame
from dorehami.table.saved.finished import keep

HUMAN_INTERVAL = 4
SECONDS = 40
SECONDS_WITH_BOTS = 75
"""A bot may think longer in the middle of a game than at its start."""
TABLES_WITH_BOTS = {"normal": 2000, "hard": 500}
FINISHED_GAMES = 100_000
STORED_TABLES = 10_000


async def tables(seconds):
    """The three games in equal shares. The first few tables take up what is loaded only once."""
    print("tables  interval  moves/s  p50 ms  p99 ms  max ms  errors  CPU %  us a move  KB a table  MB")
    for count, interval in ((200, HUMAN_INTERVAL), (200, HUMAN_INTERVAL / 10), (2000, HUMAN_INTERVAL)):
        with own_server() as target:
            async with Crowd(target, dorehami.GAMES) as crowd:
                await crowd.seat(30)
                await crowd.play(1, 0)
                before = memory_bytes(target.process)
                await crowd.seat(count - 30)
                each = (memory_bytes(target.process) - before) / (count - 30) / 1000
                report = await crowd.play(seconds, interval)
        print(
            f"{report.tables:6}{interval:10}{report.moves_per_second:9}{report.p50_ms:8}{report.p99_ms:8}"
            f"{report.max_ms:8}{report.errors:8}{report.server_cpu_percent:7}{1e6 / report.moves_per_cpu_second:11.0f}"
            f"{each:12.1f}  {report.server_memory_mb}"
        )


async def bots(seconds, sizes):
    """One person and three bots at each table, the three games in equal shares."""
    print("level   tables  people's moves/s  p50 ms  p99 ms  bots' moves/s  delay ms  late %  weakened  ", end="")
    print("errors  refused  games  CPU %  workers' %     MB  workers' MB")
    for level, count in sizes:
        with own_server(f"--max-tables={count + 1}", metrics=True) as target:
            async with Crowd(target, dorehami.GAMES, level) as crowd:
                await crowd.seat(count)
                await count_once_settled(target)
                before = sum(target.process.cpu_times()[:2])
                report = await crowd.play(seconds, HUMAN_INTERVAL)
                cpu = 100 * (sum(target.process.cpu_times()[:2]) - before) / report.seconds
                megabytes = target.process.memory_info().rss / 1e6
        played = report.bots
        print(
            f"{level:6}{report.tables:8}{report.moves_per_second:18}{report.p50_ms:8}{report.p99_ms:8}"
            f"{played.moves / report.seconds:15.0f}{played.mean_delay_ms:10}{100 * played.late / played.moves:8.2f}"
            f"{played.weakened:10}{report.errors:8}{report.tables_refused:9}{report.games:7}"
            f"{cpu:7.0f}{max(0, report.server_cpu_percent - cpu):12.0f}"
            f"{megabytes:7.0f}{max(0, report.server_memory_mb - megabytes):13.0f}",
            flush=True,
        )


async def overload(seconds):
    """A crowd plays flat out, while a stranger asks for a table twice a second."""

    async def is_refused(url):
        try:
            return not await new_table(url, dorehami.GAMES[0], new_token())
        except RequestRefused as refusal:
            return refusal.reason == "server_full"

    with own_server("--pace=0") as target:
        url = f"http://{target.host}:{target.port}"
        async with Crowd(target, dorehami.GAMES) as crowd:
            await crowd.seat(600)
            playing, began, refused_at = asyncio.create_task(crowd.play(min(seconds, 15), 0)), time.monotonic(), []
            while not playing.done():
                if await is_refused(url):
                    refused_at.append(time.monotonic() - began)
                await asyncio.sleep(0.5)
            ended = time.monotonic()
            for _ in range(120):
                if not await is_refused(url):
                    break
                await asyncio.sleep(0.5)
            report = playing.result()
    print(f"flat out: {report.moves_per_second} moves/s, p99 {report.p99_ms} ms, {report.errors} errors")
    print(f"new tables: first refused after {refused_at[0]:.1f} s" if refused_at else "new tables: never refused")
    print(f"new tables: taken again {time.monotonic() - ended:.1f} s after the crowd stopped")


async def fill(data):
    game = dorehami.new_game("clue", players=4, seed=1)
    record = play_match(game, [dorehami.new_bot("clue", seed=seat) for seat in range(4)]).game.record()
    content = keep("", MatchInfo(1, "clue", (), lesson=False, review=None), record, []).content

    async def use_table(store, code):
        await store.create(Change(code, state=bytes(600)))
        _, lease = await store.take(code)
        for number in range(FINISHED_GAMES // STORED_TABLES):
            await store.commit(lease, Change(code, finished=(FinishedGame(f"{code}-{number}", content),)))

    async with await open_store(data) as store:
        await asyncio.gather(*(use_table(store, str(100_000 + number)) for number in range(STORED_TABLES)))


def size_of(folder):
    return sum(file.stat().st_size for file in folder.iterdir())


async def start(seconds):
    with TemporaryDirectory() as empty, TemporaryDirectory() as full:
        await fill(Path(full))
        runs = {empty: [], full: []}
        for _ in range(5):
            for folder, figures in runs.items():
                began = time.monotonic()
                with own_server(data=Path(folder)) as target:
                    figures.append(
                        (time.monotonic() - began, cpu_seconds(target.process), memory_bytes(target.process))
                    )
        for name, (folder, figures) in zip(("no games", f"{FINISHED_GAMES:,} games"), runs.items(), strict=True):
            wall, cpu, memory = map(statistics.median, zip(*figures, strict=True))
            size = size_of(Path(folder))
            print(f"start with {name} ({size / 1e6:.0f} MB): {wall:.2f} s, {cpu:.2f} CPU-s, {memory / 1e6:.0f} MB")


def level_and_count(text):
    level, _, count = text.partition("=")
    if level not in LEVELS or not count.isdecimal() or not int(count):
        raise argparse.ArgumentTypeError(f"give a level ({', '.join(LEVELS)}) and a number of tables, such as hard=500")
    return level, int(count)


def main():
    names = ["tables", "bots", "overload", "start"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(names)}; by default all")
    parser.add_argument("--seconds", type=float, help=f"by default {SECONDS}, and {SECONDS_WITH_BOTS} with bots")
    parser.add_argument("--bots", type=level_and_count, action="append", metavar="LEVEL=TABLES", help="try this size")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(names):
        parser.error(f"there is no part called {unknown.pop()}")
    allow_many_sockets()
    for name in options.parts or names:
        if name == "bots":
            run_loop(bots(options.seconds or SECONDS_WITH_BOTS, options.bots or TABLES_WITH_BOTS.items()))
        else:
            run_loop({"tables": tables, "overload": overload, "start": start}[name](options.seconds or SECONDS))


if __name__ == "__main__":
    main()
