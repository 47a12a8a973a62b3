"""A SQLite file with a page that has gone bad."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from dorehami.cli import main
from dorehami.store.backup import back_up
from dorehami.store.contract import CannotOpen, Damaged, LeaseLost, NotSaved
from dorehami.store.sqlite import database
from dorehami.store.sqlite.statements import UNREADABLE
from dorehami.table.saved.changes import Change, FinishedGame
from tests.store.places import AGES, DAY, PAGE_BYTES, SqlitePlace, log_of, new_table, page, spoil_page, spoil_page_with
from tests.store.test_schemas import load_sample

pytestmark = pytest.mark.anyio

CODES = [f"T{number:02}" for number in range(12)]
SIGNPOSTS = (2, 5)
"""The first byte of a page that leads to others, which cannot be found without it."""


def content(kind, code):
    return f"<{kind} of {code}>".encode() * 50


def log(code):
    return [content(f"page {number}", code) for number in range(3)]


@pytest.fixture
async def full(file):
    """A stopped store whose tables, logs and games each take up several pages."""
    async with await file.open() as store:
        for code in CODES:
            game = FinishedGame(code, content("game", code))
            await store.create(Change(code, state=content("state", code), finished=(game,)))
            _, lease = await store.take(code)
            for number, moves in enumerate(log(code)):
                await store.commit(lease, page(code, number, moves))
        await store.expire(tables_after=DAY, games_after=DAY, families_after=AGES)
    return file


async def losses(store):
    """The tables and the games that the store says are damaged. All others must be exactly as they were stored."""
    tables, games = [], []
    for code in CODES:
        try:
            saved, _ = await store.take(code)
            assert (saved.state, saved.log in (log(code), [UNREADABLE])) == (content("state", code), True)
            tables += [code] * (saved.log == [UNREADABLE])
        except Damaged:
            tables.append(code)
        try:
            assert await store.finished_game(code) == content("game", code)
        except Damaged:
            games.append(code)
    return tables, games


async def test_whichever_page_is_bad_the_rest_is_backed_up_and_plays_on(full, tmp_path, stores):
    first_bytes = full.path.read_bytes()[::PAGE_BYTES]
    for number in range(1, len(first_bytes)):
        broken = SqlitePlace(shutil.copytree(full.data, tmp_path / f"broken {number}"), stores)
        restored = SqlitePlace(tmp_path / f"restored {number}", stores)
        restored.data.mkdir()
        spoil_page(broken.path, number, (b"\0", b"\xff")[number % 2] * PAGE_BYTES)
        unread = back_up(broken.data, restored.path)
        assert restored.sql("PRAGMA integrity_check") == [("ok",)]
        assert not unread.perhaps_more
        if first_bytes[number] not in SIGNPOSTS:
            assert len(unread.tables) + len(unread.games) <= 6, "A page holds five rows."
        for place in (restored, broken):
            async with await place.open() as store:
                assert await losses(store) == (unread.tables, unread.games)
                lease = await new_table(store, "new")
                await store.commit(lease, Change("new", page=b"0", finished=(FinishedGame("new", b""),)))
                assert (await store.expire(tables_after=-DAY, games_after=-DAY, families_after=AGES)).games == len(
                    CODES
                ) + 1


async def test_healthy_tables_are_committed_in_the_batch_that_meets_the_damage(full, caplog):
    store = await full.open()
    leases = [(await store.take(code))[1] for code in CODES]
    spoil_page_with(full.path, content("page 1", "T05"))
    os.utime(full.path, (0, 0))  # Two writes in one tick of the clock have the same date.
    commits = [store.commit(lease, Change(lease.code, state=content("state", lease.code))) for lease in leases]
    outcomes = dict(zip(CODES, await asyncio.gather(*commits, return_exceptions=True), strict=True))
    lost = [code for code in CODES if outcomes[code]]
    assert {type(outcomes[code]) for code in lost} == {LeaseLost}
    assert "T05" in lost
    assert len(lost) <= 3
    assert await losses(store) == (lost, [])
    [fields] = [record.fields for record in caplog.records if record.msg == "store_rewritten"]
    assert (fields["tables_lost"], fields["games_lost"]) == (len(lost), 0)


def spoil_index(place, name):
    [(root,)] = place.sql(f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    spoil_page(place.path, root - 1)


async def test_a_write_that_meets_a_bad_index_goes_through_and_the_damaged_file_is_kept(full):
    spoil_index(full, "games_by_age")
    store = await full.open()
    _, lease = await store.take("T00")
    await store.commit(lease, Change("T00", finished=(FinishedGame("new", b"record"),)))
    assert (await losses(store), await store.finished_game("new")) == (([], []), b"record")
    [kept] = full.data.glob("set-aside-*/dorehami.sqlite3")
    assert b"\xff" * PAGE_BYTES in kept.read_bytes()


async def test_with_no_room_for_a_repair_damage_fails_only_the_changes_that_meet_it(full, monkeypatch, caplog):
    def no_room(source, target):
        raise OSError("No space left on device")

    monkeypatch.setattr(database, "copy_store", no_room)
    spoil_index(full, "games_by_age")
    spoil_page_with(full.path, content("page 1", "T05"))
    store = await full.open()
    with pytest.raises(Damaged):
        await store.take("T05")
    (_, ending), (_, moving) = await store.take("T00"), await store.take("T11")
    game = FinishedGame("new", b"")
    changes = (
        store.commit(ending, Change("T00", finished=(game,))),
        store.commit(moving, page("T11", 3)),
        store.create(Change("new", state=b"", finished=(game,))),
    )
    outcomes = await asyncio.gather(*changes, return_exceptions=True)
    assert [getattr(outcome, "reason", type(outcome)) for outcome in outcomes] == [
        "damaged_table",
        type(None),
        NotSaved,
    ]
    assert await log_of(store, "T11") == [*log("T11"), b"3"]
    assert caplog.messages == ["repair_failed"]


async def test_a_released_store_with_a_bad_page_is_still_upgraded(file):
    load_sample(file, 1)
    spoil_index(file, "tables_by_age")
    assert await log_of(await file.open(), "SAMPLE") == [b"deal", b"move"]


async def test_a_store_whose_schema_cannot_be_read_is_refused_and_left_alone(full):
    damaged = bytearray(full.path.read_bytes())
    damaged[100:PAGE_BYTES] = bytes(PAGE_BYTES - 100)
    full.path.write_bytes(damaged)
    with pytest.raises(CannotOpen, match="is damaged"):
        await full.open()
    assert full.path.read_bytes() == damaged


async def test_the_command_names_what_it_could_not_read_and_has_an_exit_code_for_that(full, tmp_path, capsys):
    spoil_page_with(full.path, content("state", "T06"))
    spoil_page_with(full.path, content("game", "T11"))
    before = full.path.read_bytes()
    assert main(["backup", str(tmp_path / "copy"), "--data", str(full.data)]) == 3
    said = capsys.readouterr()
    _, tables, games = said.err.splitlines()
    assert ("Backed up" in said.out, "T06" in tables, "T00" in tables, "T11" in games) == (True, True, False, True)
    assert full.path.read_bytes() == before

    await losses(await full.open())
    assert main(["backup", str(tmp_path / "repaired"), "--data", str(full.data)]) == 0
    assert capsys.readouterr().err.splitlines() == [tables, games]


async def test_a_backup_saves_the_start_of_a_file_that_was_cut_short(full, tmp_path):
    os.truncate(full.path, full.path.stat().st_size - 2 * PAGE_BYTES)
    with pytest.raises(CannotOpen, match="`dorehami backup` saves"):
        await full.open()
    unread = back_up(full.data, tmp_path / "copy")
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("SELECT content FROM games WHERE id = 'T00'").fetchall() == [(content("game", "T00"),)]
    assert "T11" in unread.tables + unread.games


async def test_a_backup_admits_that_there_may_be_losses_which_it_cannot_name(full, tmp_path, capsys):
    spoil_index(full, "sqlite_autoindex_games_1")
    spoil_page_with(full.path, content("game", "T06"))
    assert main(["backup", str(tmp_path / "copy"), "--data", str(full.data)]) == 3
    assert "There may be more" in capsys.readouterr().err
