"""SQLite's files, deleted, emptied or replaced from outside."""

import asyncio
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from dorehami.cli import main
from dorehami.store import open_store
from dorehami.store.backup import back_up
from dorehami.store.contract import CannotOpen, FilesLost, LeaseLost, NotSaved
from dorehami.store.sqlite import statements
from dorehami.store.sqlite.file import FILE_NAME, Files
from dorehami.table.saved.changes import Change, FinishedGame
from tests.store.places import SqlitePlace, log_of, new_table, page, pages
from tests.store.writer import running_writer

pytestmark = pytest.mark.anyio


def delete_folder(files):
    # By way of a bin, as the store may write in the folder while it is being emptied.
    shutil.rmtree(files.data.rename(files.data.with_name("bin")))


def put_an_empty_file(files):
    empty = files.data / "empty"
    empty.touch()
    empty.replace(files.path)


DELETIONS = {
    "folder": delete_folder,
    "database": lambda files: files.path.unlink(),
    "wal": lambda files: files.wal.unlink(),
    "wal and its index": lambda files: (files.wal_index.unlink(), files.wal.unlink()),
    "database, for an empty file": put_an_empty_file,
    "wal, for a copy": lambda files: Path(shutil.copy(files.wal, files.data / "copy")).replace(files.wal),
}
EMPTYINGS = {
    "database emptied": lambda files: os.truncate(files.path, 0),
    "wal emptied": lambda files: os.truncate(files.wal, 0),
    "wal cut": lambda files: os.truncate(files.wal, 100),
}


@pytest.fixture
async def playing(file):
    """A store with one table that is held, and has a page in the database and another in the WAL."""
    async with await file.open() as store:
        await store.commit(await new_table(store), Change("A", page=b"0", finished=(FinishedGame("g", b"record"),)))
    store = await file.open()
    _, lease = await store.take("A")
    await store.commit(lease, page("A", 1))
    return store, lease


@pytest.fixture
def after_a_kill(file, tmp_path, stores):
    """Opens the files as a kill would leave them now."""

    async def open_copy():
        copy = shutil.copytree(file.data, Path(tempfile.mkdtemp(dir=tmp_path), "data"))
        return await SqlitePlace(copy, stores).open()

    return open_copy


def rewrites(caplog):
    return [record.fields for record in caplog.records if record.msg == "store_rewritten"]


@pytest.mark.parametrize("what", DELETIONS)
async def test_play_goes_on_after_a_deletion_and_nothing_is_lost(file, playing, after_a_kill, caplog, what):
    store, lease = playing
    DELETIONS[what](Files(file.data))
    for number in (2, 3):
        await store.commit(lease, page("A", number))
        restarted = await after_a_kill()
        assert (await log_of(restarted), await restarted.finished_game("g")) == (pages(number + 1), b"record")
    await store.check_ready()
    assert len(rewrites(caplog)) == 1
    assert {path.stat().st_mode & 0o077 for path in (file.data, *file.data.iterdir())} == {0}
    with pytest.raises(CannotOpen, match="Another Dorehami server"):
        await file.open()


@pytest.mark.parametrize("what", DELETIONS)
async def test_every_move_acknowledged_around_a_deletion_outlasts_a_kill(file, what):
    async with await file.open() as store:
        for code in "ABC":
            await store.create(Change(code, state=b"0"))
    async with running_writer(file, "ABC") as writer:
        await writer.wait_for("saved", 20)
        DELETIONS[what](Files(file.data))
        while not list(file.data.glob("set-aside-*" if what != "folder" else "*-wal")):
            await writer.wait_for("saved")
        await writer.wait_for("saved", 30)
    store = await file.open()
    for code, count in writer.acknowledged.items():
        assert await log_of(store, code) in (pages(count), pages(count + 1))


@pytest.mark.parametrize("when", ["before", "during"])
@pytest.mark.parametrize("what", [*EMPTYINGS, "folder", "wal"])
async def test_a_move_is_acknowledged_only_if_the_next_start_has_it(
    file, playing, after_a_kill, monkeypatch, what, when
):
    store, lease = playing
    harm, write = (DELETIONS | EMPTYINGS)[what], statements.write
    if when == "before":
        harm(Files(file.data))
    else:
        monkeypatch.setattr(statements, "write", lambda *given: (harm(Files(file.data)), write(*given)))
    [outcome] = await asyncio.gather(store.commit(lease, page("A", 2)), return_exceptions=True)
    if outcome is None:
        assert await log_of(await after_a_kill()) == pages(3)
    else:
        assert isinstance(outcome, NotSaved | LeaseLost)
        assert what in EMPTYINGS


@pytest.mark.parametrize("way", ["tend", "check_ready", "close"])
async def test_a_deleted_store_is_written_again_without_a_move(file, playing, after_a_kill, way):
    shutil.rmtree(file.data)
    await getattr(playing[0], way)()
    assert await log_of(await after_a_kill()) == pages(2)


async def test_while_the_store_cannot_be_written_again_moves_are_refused_with_the_reason(file, playing, after_a_kill):
    store, lease = playing
    shutil.rmtree(file.data)
    file.data.touch()
    with pytest.raises(NotSaved, match=r"deleted.* again in .* failed"):
        await store.commit(lease, page("A", 2, b"refused"))
    with pytest.raises(FilesLost, match="deleted"):
        await store.check_ready()
    file.data.unlink()
    await store.commit(lease, page("A", 2))
    assert await log_of(await after_a_kill()) == pages(3)


async def test_a_store_is_not_written_again_on_another_disk_than_its_own(tmp_path, stores):
    with tempfile.TemporaryDirectory(dir="/dev/shm") as disk:
        (tmp_path / "mount").symlink_to(disk)
        store = await SqlitePlace(tmp_path / "mount" / "data", stores).open()
        lease = await new_table(store)
        (tmp_path / "mount").unlink()
        with pytest.raises(NotSaved, match="its disk is gone"):
            await store.commit(lease, page("A", 0))
        assert not (tmp_path / "mount").exists()
        (tmp_path / "mount").symlink_to(disk)
        await store.commit(lease, page("A", 0))
        await store.close()


async def test_a_deleted_lock_is_taken_again(file, playing, caplog):
    Files(file.data).lock.unlink()
    await playing[0].tend()
    with pytest.raises(CannotOpen, match="Another Dorehami server"):
        await file.open()
    assert not rewrites(caplog)


async def test_a_server_that_began_in_the_deleted_folder_is_left_alone_and_the_old_store_is_saved(
    file, playing, stores
):
    store, lease = playing
    shutil.rmtree(file.data)
    newcomer = await file.open()
    its_lease = await new_table(newcomer, "B")
    with pytest.raises(NotSaved, match="replaced"):
        await store.commit(lease, page("A", 2))
    await store.close()
    await newcomer.commit(its_lease, page("B", 0))
    await newcomer.close()
    [aside] = file.data.glob("set-aside-*")
    assert await log_of(await file.open(), "B") == pages(1)
    assert await log_of(await SqlitePlace(aside, stores).open()) == pages(2)


@pytest.mark.parametrize("put", [shutil.move, shutil.copy])
async def test_a_backup_put_in_place_of_a_running_store_stops_play_and_is_unharmed(
    file, playing, after_a_kill, tmp_path, stores, put
):
    store, lease = playing
    back_up(file.data, tmp_path / "backup")
    backup = (tmp_path / "backup").read_bytes()
    await store.commit(lease, page("A", 2))
    put(tmp_path / "backup", file.path)
    with pytest.raises(NotSaved, match=r"replaced while the server ran\. Start the server again"):
        await store.commit(lease, page("A", 3))
    with pytest.raises(FilesLost, match="replaced"):
        await store.check_ready()
    assert await log_of(await after_a_kill()) == pages(2)
    await store.close()
    assert file.path.read_bytes() == backup
    [aside] = file.data.glob("set-aside-*")
    assert await log_of(await SqlitePlace(aside, stores).open()) == pages(3)


async def test_a_table_is_reloaded_when_an_older_file_is_written_over_its_moves(file):
    async with await file.open() as store:
        await new_table(store)
    older = file.path.read_bytes()
    async with await file.open() as store:
        await store.commit((await store.take("A"))[1], page("A", 0))
    store = await file.open()
    _, lease = await store.take("A")
    file.path.write_bytes(older + bytes(4096))  # Longer, as two writes in one tick of the clock have the same date.
    with pytest.raises(LeaseLost):
        await store.commit(lease, page("A", 1))


async def test_checkpoints_and_another_programs_commits_disturb_nothing(file, playing, caplog):
    store, lease = playing
    for number, statement in enumerate(["DELETE FROM games", "PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM"], 2):
        file.sql(statement)
        await store.commit(lease, page("A", number))
    for number, size in enumerate([5_000_000, 20_000_000, 1, 1], 5):
        await store.commit(lease, page("A", number, bytes(size)))
        await store.tend()
    assert (len(await log_of(store)), rewrites(caplog)) == (9, [])


KILLED_IN_REWRITE = """if True:
    import asyncio, itertools, os, pathlib, signal, sys
    from dorehami.store import open_store
    from dorehami.table.saved.changes import Change

    async def main(data, fatal, renames=itertools.count()):
        store = await open_store(data)
        await store.create(Change("A", state=b"only in the WAL"))
        (data / "dorehami.sqlite3-shm").unlink()
        sys.addaudithook(lambda event, _: event == "os.rename" and next(renames) == fatal and os.kill(os.getpid(), 9))
        await store.tend()

    asyncio.run(main(pathlib.Path(sys.argv[1]), int(sys.argv[2])))
"""


@pytest.mark.parametrize("rename", range(4))
async def test_a_kill_at_any_step_of_a_rewrite_loses_nothing(file, tmp_path, stores, rename):
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", KILLED_IN_REWRITE, file.data, str(rename))
    assert await process.wait() == -9
    back_up(file.data, tmp_path / FILE_NAME)
    for place in (file, SqlitePlace(tmp_path, stores)):
        assert await (await place.open()).state("A") == b"only in the WAL"


@pytest.fixture
async def killed(file, playing, tmp_path, stores):
    return SqlitePlace(shutil.copytree(file.data, tmp_path / "killed"), stores)


@pytest.mark.parametrize("fault", ["is empty", "is missing", "has been replaced"])
async def test_a_wal_without_its_database_is_refused_untouched_and_both_cures_work(
    file, killed, tmp_path, stores, capsys, fault
):
    original = killed.path.read_bytes()
    killed.path.unlink()
    Files(killed.data).lock.unlink()
    if fault == "is empty":
        killed.path.touch()
    elif fault == "has been replaced":
        back_up(file.data, killed.path)
    before = killed.contents()
    with pytest.raises(CannotOpen, match=f"{FILE_NAME} {fault}.*-wal, is still there.*move the log away"):
        await killed.open()
    for command in (["backup", str(tmp_path / "copy")], ["migrate", "--database", "postgresql://127.0.0.1/unused"]):
        assert main([*command, "--data", str(killed.data)]) == 1
        assert fault in capsys.readouterr().err
    assert killed.contents() == before

    without_wal = shutil.copytree(killed.data, tmp_path / "cured", ignore=shutil.ignore_patterns("*-wal"))
    async with await open_store(without_wal) as store:
        await store.check_ready()
    killed.path.write_bytes(original)
    assert await log_of(await killed.open()) == pages(2)


@pytest.mark.parametrize("emptied", [False, True])
async def test_a_start_that_finds_something_gone_for_good_says_so(killed, caplog, emptied):
    Files(killed.data).wal.unlink()
    if emptied:
        os.truncate(killed.path, 0)
    await killed.open()
    [cause] = [record.fields["cause"] for record in caplog.records if record.msg == "store_incomplete"]
    assert ("is empty" if emptied else "-wal is missing") in cause
