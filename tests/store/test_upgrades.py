"""From the last release's schema to today's: under a kill, and beside a server of that release."""

import asyncio
import signal
import sqlite3
import sys
import tomllib
from contextlib import closing

import pytest

from dorehami.cli import main
from dorehami.table.saved.changes import Saved
from tests.store.family_contract import edit, games
from tests.store.places import log_of, until
from tests.store.test_schemas import SAMPLES, load_sample

pytestmark = pytest.mark.anyio

RELEASED = tomllib.loads((SAMPLES / "statements-1.toml").read_text())
# Runs a command that opens the store, and dies by SIGKILL as it is about to send a statement that has the given words.
KILLED = """if True:
    import asyncio, os, pathlib, signal, sqlite3, sys
    from dorehami.store import open_store

    words, data, url, command = sys.argv[1:]

    def die_at(statement):
        if words in str(statement):
            os.kill(os.getpid(), signal.SIGKILL)

    def connect(*arguments, connect=sqlite3.connect, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(die_at)
        return connection

    def watched(method):
        def call(self, statement, *values, **options):
            die_at(statement)
            return method(self, statement, *values, **options)
        return call

    sqlite3.connect = connect
    if url:
        import psycopg
        for kind, name in ((psycopg.Cursor, "execute"), (psycopg.Cursor, "copy"), (psycopg.AsyncCursor, "execute")):
            setattr(kind, name, watched(getattr(kind, name)))
    if command == "migrate":
        from dorehami.store.migration import copy_to_postgres
        copy_to_postgres(pathlib.Path(data), url)
    else:
        asyncio.run(open_store(pathlib.Path(data), url or None))
"""


async def start_doomed(words, data, url, command="serve"):
    return await asyncio.create_subprocess_exec(sys.executable, "-c", KILLED, words, data, url or "", command)


async def kill_at(*arguments):
    assert await (await start_doomed(*arguments)).wait() == -signal.SIGKILL


def released_rows(place):
    queries = ("code, changed_at, state FROM tables", "* FROM pages", "* FROM games")
    return [place.sql(f"SELECT {query} ORDER BY 1, 2") for query in queries]


async def assert_opens_whole(place):
    store = await place.open()
    assert (await store.take("SAMPLE"))[0] == Saved("SAMPLE", b"state", [b"deal", b"move"])
    assert await store.finished_game("sample-game") == b"record"
    assert await store.families.find("nobody") is None


async def test_kills_all_through_an_upgrade_of_sqlite_lose_nothing(file):
    load_sample(file, 1)
    before = released_rows(file)
    moments = {"UPDATE games": 1, "TABLE family_games": 1, "user_version =": 1, "COMMIT": 1, "FROM clock": 3}
    for words, version in moments.items():
        await kill_at(words, file.data, None)
        assert (file.version(), released_rows(file)) == (version, before)
        assert file.sql("PRAGMA integrity_check") == [("ok",)]
    await assert_opens_whole(file)


async def test_kills_all_through_an_upgrade_of_postgresql_lose_nothing(database):
    load_sample(database, 1)
    before = released_rows(database)
    with database.connect() as reader:
        reader.execute("SELECT FROM tables")
        waiting = await start_doomed("no statement has this", database.data, database.url)
        await until(lambda: database.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
        waiting.kill()
        await waiting.wait()
    for words, version in {"UPDATE dorehami.version": 1, "dorehami.servers": 3}.items():
        assert database.version() == 1
        await kill_at(words, database.data, database.url)
        assert (database.version(), released_rows(database)) == (version, before)
    await assert_opens_whole(database)


async def test_a_kill_on_the_way_to_postgresql_copies_nothing_and_the_next_try_copies_all(file, database):
    load_sample(file, 1)
    before = released_rows(file)
    await kill_at("COPY dorehami.papers", file.data, database.url, "migrate")
    assert (released_rows(file), database.sql("SELECT code FROM tables")) == (before, [])
    assert main(["migrate", "--data", str(file.data), "--database", database.url]) == 0
    await assert_opens_whole(database)


async def test_the_last_releases_sql_works_on_todays_sqlite(file):
    await (await file.open()).close()
    with closing(sqlite3.connect(file.path, isolation_level=None)) as old:
        old.executescript(RELEASED["sqlite"]["changes"])
        old.execute("INSERT INTO changes VALUES ('A', 1, 0, X'00', 0, ?, 0, 'g', ?)", [b"deal", b"record"])
    store = await file.open()
    assert (await log_of(store), await store.finished_game("g")) == ([b"deal"], b"record")


async def test_the_last_releases_server_plays_on_through_an_upgrade_and_expires_no_game_of_a_family(database):
    load_sample(database, 1)
    with database.connect(autocommit=True) as old:

        def run(name, **values):
            return old.execute(RELEASED["postgres"][name], values, prepare=True).fetchall()

        def play(code):
            assert run("create", code=code, state=b"new", page=b"deal", number=0, game_id=None, game=None) == [(code,)]
            change = {"codes": [code], "fences": [0], "states": [b"moved"], "clears": [False], "pages": [b"move"]}
            assert run("commit", **change, numbers=[1], game_ids=[code], games=[b"record"]) == [([0], [])]

        play("BEFORE")
        store = await database.open()
        play("AFTER")
        assert (await log_of(store, "AFTER"), await store.finished_game("AFTER")) == ([b"deal", b"move"], b"record")
        await store.families.write(edit(0, games=games("kept")))
        assert len(run("expire_tables", age=-1e9, step=9)) == 2
        assert len(run("expire_games", age=-1e9, step=9)) == 3
    assert await store.finished_game("kept") == b"kept"
