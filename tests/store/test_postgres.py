"""One server, and a PostgreSQL that fails it."""

import asyncio
import logging
import sys
import traceback
from pathlib import Path

import pytest

import dorehami.store
from dorehami.store import open_store
from dorehami.store.contract import CannotOpen, Damaged, LeaseLost, NotSaved, Unavailable
from dorehami.store.postgres import connections, leases
from dorehami.table.saved.changes import Change
from tests.postgres import PASSWORD, free_port
from tests.store.places import log_of, new_table, page, pages, spoil_page, until

pytestmark = pytest.mark.anyio


async def committed(store, lease, change):
    try:
        await store.commit(lease, change)
    except NotSaved:
        return False
    return True


@pytest.mark.parametrize("crash", [False, True])
async def test_moves_are_refused_while_the_database_is_away_and_leases_outlast_it(database, postgres, caplog, crash):
    caplog.set_level(logging.DEBUG)
    lost = []
    store = await database.open(on_lost=lost.append)
    lease = await new_table(store)
    await store.commit(lease, page("A", 0))
    with postgres.stopped(crash=crash):
        writes = store.commit(lease, page("A", 1)), store.create(Change("B", state=b""))
        errors = await asyncio.gather(*writes, store.state("A"), store.check_ready(), return_exceptions=True)
        await until(lambda: "database_away" in caplog.text)
    assert [type(error) for error in errors] == [NotSaved, NotSaved, Unavailable, Unavailable]

    await until(lambda: committed(store, lease, page("A", 1)))
    assert (await log_of(store), lost) == (pages(2), [])
    assert PASSWORD not in caplog.text + str(errors) + str([vars(record) for record in caplog.records])


async def test_a_server_that_stays_cut_off_gives_up_its_tables(database, postgres, monkeypatch):
    monkeypatch.setattr(leases, "CUT_OFF_AFTER", 0)
    lost = []
    store = await database.open(on_lost=lost.append)
    lease = await new_table(store)
    with postgres.stopped():
        await until(lambda: lost)
    assert lost == [lease]
    await until(lambda: database.sql("SELECT owner FROM tables") == [(None,)])


async def test_a_commit_that_gets_no_answer_ends_the_lease(database, postgres, monkeypatch):
    monkeypatch.setattr(leases, "HEARTBEAT", 3600)
    store = await database.open()
    lease = await new_table(store)
    await store.commit(lease, page("A", 0))
    with postgres.frozen(), monkeypatch.context() as patch:
        patch.setattr(connections, "ANSWER_WAIT", 0.1)
        with pytest.raises(LeaseLost):
            await store.commit(lease, page("A", 1))
    assert await log_of(store) in (pages(1), pages(2))


async def test_a_locked_row_holds_up_only_its_own_table(database):
    store = await database.open()
    stuck, free = await new_table(store, "A"), await new_table(store, "B")
    with database.connect() as stranger:
        stranger.execute("SELECT FROM tables WHERE code = 'A' FOR UPDATE")
        outcomes = await asyncio.gather(committed(store, stuck, page("A", 0)), committed(store, free, page("B", 0)))
    assert outcomes == [False, True]
    assert await committed(store, stuck, page("A", 0))


async def test_a_corrupt_page_is_called_damage_and_fails_no_other_table_of_its_batch(database, postgres):
    store = await database.open()
    broken, sound = await new_table(store, "A"), await new_table(store, "B")
    for number in range(400):  # So that new rows go to a later page than the first.
        await store.commit(broken, page("A", number))
    [(folder, name)] = database.sql("SELECT current_setting('data_directory'), pg_relation_filepath('pages')")
    with postgres.stopped():
        spoil_page(Path(folder, name), 0)
    database.sql("ALTER TABLE pages SET (fillfactor = 10)")  # Nor into what room the first has left.

    await until(lambda: committed(store, sound, Change("B", state=b"back")))
    commits = store.commit(broken, Change("A", clear_log=True)), store.commit(sound, page("B", 0))
    assert [type(outcome) for outcome in await asyncio.gather(*commits, return_exceptions=True)] == [
        Damaged,
        type(None),
    ]
    with pytest.raises(Damaged, match="invalid page"):
        await store.take("A")
    assert await log_of(store, "B") == pages(1)


async def test_windows_usual_event_loop_is_refused_by_name(database, monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(asyncio, "ProactorEventLoop", type(asyncio.get_running_loop()), raising=False)
        with pytest.raises(CannotOpen, match="needs asyncio's SelectorEventLoop"):
            await database.open()


async def test_commits_are_flushed_whatever_the_databases_default(database):
    database.url += "?options=-c%20synchronous_commit%3Doff"
    store = await database.open()
    lease = await new_table(store)
    database.url = database.url.partition("?")[0]
    database.sql("ALTER TABLE pages ADD flushing text DEFAULT current_setting('synchronous_commit')")
    await store.commit(lease, page("A", 0))
    assert database.sql("SELECT flushing FROM pages") == [("on",)]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://dorehami:hush-hush@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("postgresql://dorehami@127.0.0.1:{port}/postgres?password=hush-hush", "password authentication failed"),
        ("postgres://dorehami:hush-hush@127.0.0.1:{closed}/postgres", "Connection refused"),
        ("postgresql://dorehami:" + PASSWORD + "@127.0.0.1:{port}/nothing", '"nothing" does not exist'),
        ("postgresql://dorehami:hush@hush@127.0.0.1:{port}/postgres", "%40"),
        ("postgresql://dorehami:hush/hush@127.0.0.1:{port}/postgres", "%2F"),
        ("postgresql://dorehami:hush%zz@127.0.0.1:{port}/postgres", "%25"),
        ("postgresql://127.0.0.1:hush-hush/postgres", "must look like"),
        ("postgresql://dorehami:hush-hush@[::1/postgres", "must look like"),
        ("mysql://dorehami:hush-hush@127.0.0.1:{port}/postgres", "must look like"),
        ("", "must look like"),
    ],
)
async def test_a_bad_url_is_explained_in_one_line_without_its_password(url, cause, postgres, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    with pytest.raises(CannotOpen, match=cause) as refusal:
        await open_store(tmp_path, url.format(port=postgres.port, closed=free_port()))
    assert "\n" not in str(refusal.value)
    everything = "".join(traceback.format_exception(refusal.value)) + caplog.text
    assert "hush" not in everything
    assert PASSWORD not in everything


async def test_a_missing_driver_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(dorehami.store, "find_spec", lambda name: None)
    with pytest.raises(CannotOpen, match=r"dorehami\[postgres\]"):
        await open_store(tmp_path, "postgresql://127.0.0.1/unused")
