"""Each released schema has a sample in samples/, which every later release must open."""

import asyncio
import signal
import sys
from pathlib import Path

import pytest

from dorehami.store.contract import CannotOpen
from dorehami.store.postgres import schema as postgres_schema
from dorehami.store.sqlite import schema as sqlite_schema
from dorehami.table.saved.changes import Saved
from tests.store.places import log_of, page

pytestmark = pytest.mark.anyio

SAMPLES = Path(__file__).parent / "samples"
KILLED_IN_UPGRADE = """if True:
    import asyncio, os, pathlib, signal, sqlite3, sys
    import psycopg
    from dorehami.store import open_store

    def die_at_the_last(statement):
        if "PRAGMA user_version =" in statement or "UPDATE dorehami.version" in statement:
            os.kill(os.getpid(), signal.SIGKILL)

    def connect(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(die_at_the_last)
        return connection

    def execute(connection, statement, *values, execute=psycopg.Connection.execute):
        die_at_the_last(statement)
        return execute(connection, statement, *values)

    sqlite3.connect, psycopg.Connection.execute = connect, execute
    asyncio.run(open_store(pathlib.Path(sys.argv[1]), sys.argv[2] or None))
"""


def schema_of(place):
    return postgres_schema if place.url else sqlite_schema


def load_sample(place, version):
    place.script((SAMPLES / f"{'postgres' if place.url else 'sqlite'}-{version}.sql").read_text())


def add_steps(monkeypatch, place, *steps):
    monkeypatch.setattr(schema_of(place), "STEPS", [*schema_of(place).STEPS, *steps])


def tables_in(place):
    return "dorehami.tables" if place.url else "tables"


@pytest.mark.parametrize("version", range(1, max(len(sqlite_schema.STEPS), len(postgres_schema.STEPS)) + 1))
async def test_a_store_of_any_released_schema_opens_and_plays_on(place, version):
    load_sample(place, version)
    store = await place.open()
    saved, lease = await store.take("SAMPLE")
    assert saved == Saved("SAMPLE", b"state", [b"deal", b"move"])
    assert await store.finished_game("sample-game") == b"record"
    await store.commit(lease, page("SAMPLE", 2))
    assert await log_of(store, "SAMPLE") == [b"deal", b"move", b"2"]
    assert place.version() == len(schema_of(place).STEPS)


async def test_a_later_release_runs_the_missing_steps_once(place, monkeypatch):
    load_sample(place, 1)
    tables = tables_in(place)
    add_steps(monkeypatch, place, f"ALTER TABLE {tables} ADD n integer DEFAULT 0", f"UPDATE {tables} SET n = n + 1")
    for _ in range(2):
        async with await place.open() as store:
            assert await log_of(store, "SAMPLE") == [b"deal", b"move"]
    assert place.sql("SELECT n FROM tables") == [(1,)]
    assert place.version() == len(schema_of(place).STEPS)


async def test_an_upgrade_that_fails_leaves_the_store_as_it_was(place, monkeypatch):
    load_sample(place, 1)
    add_steps(monkeypatch, place, f"DELETE FROM {tables_in(place)}", "DROP TABLE missing")
    with pytest.raises(CannotOpen, match="missing"):
        await place.open()
    assert place.version() == 1
    assert place.sql("SELECT code FROM tables") == [("SAMPLE",)]


async def test_a_kill_at_the_end_of_an_upgrade_loses_nothing(place):
    load_sample(place, 1)
    before = place.sql("SELECT * FROM games")
    year = "interval '1 year'" if place.url else "3e7"
    place.sql(f"INSERT INTO tables (code, changed_at, state) SELECT 'LATE', changed_at + {year}, state FROM tables")
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", KILLED_IN_UPGRADE, place.data, place.url or "")
    assert await process.wait() == -signal.SIGKILL
    assert (place.version(), place.sql("SELECT * FROM games")) == (1, before)

    store = await place.open()
    assert await log_of(store, "SAMPLE") == [b"deal", b"move"]
    assert await store.finished_game("sample-game") == b"record"
    assert place.sql("SELECT * FROM games") != before, "The upgrade has rows to change."


async def test_a_newer_schema_is_refused_and_left_alone(place):
    load_sample(place, 1)
    place.set_version(99)
    with pytest.raises(CannotOpen, match=r"newer Dorehami \(schema 99"):
        await place.open()
    assert place.version() == 99


async def test_servers_may_start_together_on_an_empty_database(database):
    stores = await asyncio.gather(*(database.open() for _ in range(3)))
    assert [await store.check_ready() for store in stores] == [None] * 3
    assert database.sql("SELECT number FROM version") == [(len(postgres_schema.STEPS),)]
