"""What the stores cost, and how soon PostgreSQL's recovers from a fault.

Run `python -m benchmarks.storage` from the project's root. It starts a PostgreSQL of its own on loopback.
"""

import asyncio
import secrets
import signal
import sqlite3
import statistics
import time
from collections.abc import Awaitable
from contextlib import AsyncExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from dorehami.family.store import FamilyChange
from dorehami.store.contract import NotSaved, Store
from dorehami.store.postgres.leases import LONGEST_KEEP
from dorehami.table.saved.changes import FinishedGame
from tests.postgres import Postgres, running_postgres
from tests.store.places import Place, PostgresPlace, SqlitePlace, new_table, page, take_patiently
from tests.store.writer import running_writer

MOVE = bytes(120)
MOVES = 4000
OUTAGE = 20


def plain_commit_cost(folder: Path) -> float:
    """The peer: an equally durable SQLite transaction for each move, with no thread and no event loop."""
    with closing(sqlite3.connect(folder / "plain", isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE pages (code, number, content, PRIMARY KEY (code, number)) WITHOUT ROWID"
        )
        start = time.process_time()
        for move in range(MOVES):
            connection.execute("INSERT INTO pages VALUES (?, ?, ?)", (move % 200, move, MOVE))
        return (time.process_time() - start) / MOVES


async def commit_cost(store: Store, tables: int) -> float:
    """This process's CPU seconds for a move, when so many tables play flat out."""
    leases = [await new_table(store, f"{tables}-{number}") for number in range(tables)]
    start = time.process_time()
    for number in range(MOVES // tables):
        await asyncio.gather(*(store.commit(lease, page(lease.code, number, MOVE)) for lease in leases))
    return (time.process_time() - start) / MOVES


async def start_up(place: Place) -> float:
    """The median time to open the store and run the expiry that a server starts with."""
    times = []
    for _ in range(15):
        start = time.perf_counter()
        async with await place.open() as store:
            await store.expire(tables_after=1e9, games_after=1e9, families_after=1e9)
            times.append(time.perf_counter() - start)
    return statistics.median(times)


async def report_costs(name: str, place: Place, peer: float, add_games: str) -> None:
    async with await place.open() as store:
        for tables in (1, 20, 200):
            cost = await commit_cost(store, tables)
            print(f"{name}, {tables} tables at once: {cost * 1e6:.0f} us of CPU a move, {cost / peer:.2f} of the peer")
    before = await start_up(place)
    place.script(add_games)
    after = await start_up(place)
    print(f"{name}, start-up with 100,000 games: {after * 1e3:.1f} ms, {after / before:.2f} of that with none")


async def longest_move(store: Store, work: Awaitable[object]) -> tuple[float, float]:
    """The seconds that some work takes, and the longest that a table playing flat out waits for a move meanwhile."""
    lease = await new_table(store, secrets.token_hex())
    start, task, longest = time.perf_counter(), asyncio.ensure_future(work), 0.0
    while not task.done():
        sent = time.perf_counter()
        await store.commit(lease, page(lease.code, 0, MOVE))
        longest = max(longest, time.perf_counter() - sent)
    task.result()
    return time.perf_counter() - start, longest


async def report_big_family(name: str, place: Place) -> None:
    games = tuple(FinishedGame(secrets.token_hex(8), secrets.token_hex(5000).encode()) for _ in range(10_000))
    papers = {f"{kind}/{game.id}": bytes(300) for game in games for kind in range(10)}
    async with await place.open() as store:
        writing = store.families.write(FamilyChange("F", 0, "link", b"", papers, (), games))
        for verb, work in (("writing", writing), ("deleting", store.families.delete("F", 1))):
            seconds, longest = await longest_move(store, work)
            print(
                f"{name}, {verb} a family of 10,000 games: {seconds:.1f} s; a move waits {longest * 1e3:.0f} ms at most"
            )


async def report_takeover(place: PostgresPlace, fault: signal.Signals) -> None:
    """The worst case: the owner has just won the table in a long fight."""
    async with await place.open() as store:
        await new_table(store, fault.name)
        async with running_writer(place, [fault.name]) as writer:
            await writer.wait_for("saved")
            place.sql(f"UPDATE tables SET kept_until = now() + '{LONGEST_KEEP}' WHERE code = '{fault.name}'")
            writer.process.send_signal(fault)
            start = time.perf_counter()
            saved, lease = await take_patiently(store, fault.name)
            await store.commit(lease, page(fault.name, len(saved.log)))
            print(f"Another server commits {time.perf_counter() - start:.1f} s after the owner's {fault.name}")


async def report_return(place: PostgresPlace, postgres: Postgres) -> None:
    async with await place.open() as store:
        lease = await new_table(store, "outage")
        postgres.stop(crash=True)
        await asyncio.sleep(OUTAGE)
        await asyncio.to_thread(postgres.start)
        start = time.perf_counter()
        async with asyncio.timeout(60):
            while True:
                try:
                    await store.commit(lease, page(lease.code, 0))
                    break
                except NotSaved:
                    await asyncio.sleep(0.05)
        print(f"A server commits {time.perf_counter() - start:.1f} s after the database returns from {OUTAGE} s away")


async def main(folder: Path, postgres: Postgres) -> None:
    peer = plain_commit_cost(folder)
    print(f"The peer, a SQLite transaction for each move: {peer * 1e6:.0f} us of CPU a move")
    async with AsyncExitStack() as stores:
        await report_costs(
            "SQLite",
            SqlitePlace(folder, stores),
            peer,
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 100000)"
            "INSERT INTO games SELECT i, strftime('%s'), zeroblob(2000) FROM n",
        )
        database = PostgresPlace(folder, stores, postgres.url())
        await report_costs(
            "PostgreSQL",
            database,
            peer,
            "INSERT INTO games SELECT i, now(), repeat('x', 2000)::bytea FROM generate_series(1, 100000) i",
        )
        await report_big_family("SQLite", SqlitePlace(folder, stores))
        await report_big_family("PostgreSQL", database)
        for fault in (signal.SIGKILL, signal.SIGSTOP):
            await report_takeover(database, fault)
        await report_return(database, postgres)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, running_postgres() as postgres:
        asyncio.run(main(Path(folder), postgres))
