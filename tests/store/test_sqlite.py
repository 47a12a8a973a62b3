import asyncio
import resource
import sqlite3
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from dorehami.store import open_store
from dorehami.store.contract import CannotOpen, LeaseLost, NotSaved
from dorehami.store.sqlite import statements
from dorehami.store.sqlite.file import FILE_NAME, sole_connection
from dorehami.table.saved.changes import Change
from tests.store.places import log_of, new_table, page, pages
from tests.store.writer import running_writer

pytestmark = pytest.mark.anyio


def test_every_commit_is_flushed_to_a_write_ahead_log(tmp_path):
    with sole_connection(tmp_path) as connection:
        settings = [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]
    assert settings == ["wal", 2]


async def test_only_the_user_can_read_the_folder_and_its_files(file):
    await new_table(await file.open())
    modes = {path.name: path.stat().st_mode & 0o777 for path in [file.data, *file.data.iterdir()]}
    assert modes == {"data": 0o700} | {FILE_NAME + ending: 0o600 for ending in ("", "-wal", "-shm", ".lock")}


async def test_a_file_that_others_could_read_is_made_private(file):
    await (await file.open()).close()
    file.path.chmod(0o644)
    await file.open()
    assert file.path.stat().st_mode & 0o777 == 0o600


async def test_a_second_server_is_refused_even_through_a_link_until_the_first_is_gone(file, tmp_path):
    async with await file.open() as store:
        await new_table(store)
    (tmp_path / FILE_NAME).symlink_to(file.path)
    async with running_writer(file, "A") as writer:
        await writer.wait_for("saved")
        for data in (file.data, tmp_path):
            with pytest.raises(CannotOpen, match="Another Dorehami server"):
                await open_store(data)
    await (await file.open()).check_ready()


async def test_a_file_that_is_no_database_is_refused_and_left_alone(file):
    file.data.mkdir()
    file.path.write_text("a letter to grandmother " * 100)
    with pytest.raises(CannotOpen, match=f"{FILE_NAME} is damaged, or is not a database"):
        await file.open()
    assert file.path.read_text() == "a letter to grandmother " * 100


async def test_another_programs_database_is_refused_and_left_alone(file):
    file.script("CREATE TABLE recipes (name)")
    before = file.path.read_bytes()
    with pytest.raises(CannotOpen, match="another program's database"):
        await file.open()
    assert file.path.read_bytes() == before


async def test_a_file_in_place_of_the_folder_is_refused(file):
    file.data.touch()
    with pytest.raises(CannotOpen, match="is not a folder"):
        await file.open()


def test_a_folder_that_cannot_be_written_is_named():
    # Root may write anywhere, so the opening is done as nobody.
    script = """if True:
        import os, pathlib, sys
        from dorehami.store.sqlite.file import sole_connection
        if os.geteuid() == 0:
            os.setuid(65534)
        sole_connection(pathlib.Path(sys.argv[1])).__enter__()
    """
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o555)
        complaint = subprocess.run([sys.executable, "-c", script, folder], capture_output=True, text=True).stderr
    assert f"CannotOpen: Cannot write in {folder}: Permission denied." in complaint


async def test_a_locked_file_is_not_ready_and_never_blocks_the_event_loop(file):
    store = await file.open()
    with file.locked():
        ready, turns = asyncio.create_task(store.check_ready()), 0
        while not ready.done():
            turns += 1
            await asyncio.sleep(0.001)
    assert repr(ready.exception()) == "Unavailable('SQLite: database is locked.')"
    assert turns > 5
    await store.check_ready()


async def test_a_disk_that_takes_no_more_refuses_moves_until_it_does(file):
    async with await file.open() as store:
        await new_table(store)
    async with running_writer(file, "A") as writer:
        await writer.wait_for("saved")
        soft, hard = resource.prlimit(writer.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(writer.process.pid, resource.RLIMIT_FSIZE, (50_000, hard))
        await writer.wait_for("refused", 3)
        resource.prlimit(writer.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
        await writer.wait_for("saved", 3)
    count = writer.acknowledged["A"]
    assert await log_of(await file.open()) in (pages(count), pages(count + 1))


async def test_a_change_too_big_for_the_room_that_is_left_fails_alone(file, monkeypatch):
    prepare = statements.prepare

    def with_little_room(connection):
        connection.execute("PRAGMA max_page_count = 30")
        return prepare(connection)

    monkeypatch.setattr(statements, "prepare", with_little_room)
    store = await file.open()
    big, small = await new_table(store, "A"), await new_table(store, "B")
    commits = store.commit(big, page("A", 0, bytes(500_000))), store.commit(small, page("B", 0))
    refusal, outcome = await asyncio.gather(*commits, return_exceptions=True)
    assert (type(refusal), str(refusal), outcome) == (NotSaved, "SQLite: database or disk is full.", None)
    assert [await log_of(store, code) for code in "AB"] == [[], pages(1)]


async def test_a_failed_flush_ends_the_lease_because_the_change_may_be_there(file, monkeypatch):
    def fail(connection, changes, now):
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorcode = sqlite3.SQLITE_IOERR_FSYNC
        raise error

    store = await file.open()
    lease = await new_table(store)
    with monkeypatch.context() as patch:
        patch.setattr(statements, "write", fail)
        with pytest.raises(LeaseLost, match="I/O"):
            await store.commit(lease, page("A", 0))
        with pytest.raises(NotSaved):
            await store.create(Change("B", state=b""))
    with pytest.raises(LeaseLost, match="over"):
        await store.commit(lease, page("A", 0))
