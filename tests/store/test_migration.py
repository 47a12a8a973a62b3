"""`dorehami migrate`."""

import psycopg
import pytest

from dorehami.cli import main
from dorehami.store.contract import Removed
from dorehami.table.saved.changes import Change, FinishedGame, Saved
from tests.store.places import AGES, DAY, new_table, page

pytestmark = pytest.mark.anyio

EVERY_BYTE = bytes(range(256))


@pytest.fixture
async def played(file):
    async with await file.open() as store:
        await store.create(Change("OLD", state=b"", finished=(FinishedGame("old", b""),)))
        file.pass_days(10)
        await store.create(Change("A", state=EVERY_BYTE, page=EVERY_BYTE, finished=(FinishedGame("g", EVERY_BYTE),)))
        await store.commit((await store.take("A"))[1], page("A", 1))
    return file


def migrate(source, target):
    return main(["migrate", "--data", str(source.data), "--database", target.url])


async def test_tables_and_games_arrive_whole_with_their_ages_and_the_source_is_kept(played, database, capsys):
    assert migrate(played, database) == 0
    assert "Tables copied: 2. Finished games copied: 2." in capsys.readouterr().out
    for place in (database, played):
        store = await place.open()
        assert await store.expire(tables_after=9 * DAY, games_after=9 * DAY, families_after=AGES) == Removed(
            tables=1, games=1
        )
        saved, lease = await store.take("A")
        assert saved == Saved("A", EVERY_BYTE, [EVERY_BYTE, b"1"])
        assert await store.finished_game("g") == EVERY_BYTE
        await store.commit(lease, page("A", 2))


async def test_ages_are_kept_between_stores_whose_clocks_have_jumped(played, database):
    await (await database.open()).check_ready()
    database.sql(f"UPDATE clock SET skipped = {-400 * DAY}")
    played.sql(f"INSERT INTO clock VALUES (1, strftime('%s'), {900 * DAY})")
    played.pass_days(900)
    assert migrate(played, database) == 0
    assert await (await database.open()).expire(
        tables_after=9 * DAY, games_after=9 * DAY, families_after=AGES
    ) == Removed(tables=1, games=1)


async def test_it_does_without_the_asynchronous_driver_which_windows_usual_loop_cannot_run(
    played, database, monkeypatch
):
    monkeypatch.delattr(psycopg.AsyncConnection, "connect")
    assert migrate(played, database) == 0


async def test_a_clash_copies_nothing(played, database, capsys):
    store = await database.open()
    await store.create(Change("B", state=b"", finished=(FinishedGame("g", b"another"),)))
    assert migrate(played, database) == 1
    assert "Nothing was copied" in capsys.readouterr().err
    assert (await store.state("A"), await store.finished_game("g")) == (None, b"another")


async def test_a_running_servers_store_is_refused(file, database, capsys):
    await new_table(await file.open())
    assert migrate(file, database) == 1
    assert "Another Dorehami server is using" in capsys.readouterr().err


async def test_a_missing_store_is_refused_and_not_created(file, database, capsys):
    assert migrate(file, database) == 1
    assert "There is no store" in capsys.readouterr().err
    assert not file.data.exists()
