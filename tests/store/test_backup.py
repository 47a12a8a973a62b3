import asyncio

import pytest

from dorehami.cli import main
from dorehami.store.backup import back_up
from dorehami.store.contract import StoreError
from dorehami.store.sqlite.file import FILE_NAME
from dorehami.table.saved.changes import Change
from tests.store.places import SqlitePlace, pages
from tests.store.writer import running_writer

pytestmark = pytest.mark.anyio


async def test_a_backup_taken_in_play_is_one_private_file_that_a_server_can_start_from(file, tmp_path, stores):
    async with await file.open() as store:
        await store.create(Change("A", state=b"0"))
    copy = SqlitePlace(tmp_path / "پشتیبان #1?", stores)
    copy.data.mkdir()
    async with running_writer(file, "A") as writer:
        await writer.wait_for("saved", 20)
        await asyncio.to_thread(back_up, file.data, copy.path)
        await writer.wait_for("saved")

    assert [(path.name, path.stat().st_mode & 0o777) for path in copy.data.iterdir()] == [(FILE_NAME, 0o600)]
    saved, _ = await (await copy.open()).take("A")
    assert int(saved.state) >= 20
    assert saved.log == pages(int(saved.state))


async def test_a_backup_replaces_nothing(file):
    store = await file.open()
    with pytest.raises(StoreError, match="already exists"):
        back_up(file.data, file.path)
    await store.check_ready()


async def test_a_backup_names_a_missing_store_or_folder(file, tmp_path):
    with pytest.raises(StoreError, match="There is no store"):
        back_up(file.data, tmp_path / "copy")
    await file.open()
    with pytest.raises(StoreError, match=r"Cannot write .*nowhere"):
        back_up(file.data, tmp_path / "nowhere" / "copy")


async def test_a_backup_says_that_it_is_not_of_postgresql(file, tmp_path, monkeypatch, capsys):
    await file.open()
    monkeypatch.setenv("DOREHAMI_DATABASE", "postgresql://127.0.0.1/unused")
    assert main(["backup", str(tmp_path / "copy"), "--data", str(file.data)]) == 0
    assert "needs pg_dump" in capsys.readouterr().err


def test_a_backup_that_fails_leaves_no_file(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database " * 100)
    with pytest.raises(StoreError, match="damaged"):
        back_up(tmp_path, tmp_path / "copy")
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
