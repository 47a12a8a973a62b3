"""Expiry under a machine's clock that is wrong."""

import time

import pytest

from dorehami.store.contract import Removed
from dorehami.table.saved.changes import Change, FinishedGame, Letter
from tests.store.places import AGES, DAY, page
from tests.store.test_schemas import load_sample

pytestmark = pytest.mark.anyio

NOTHING = Removed(tables=0, games=0)
YEAR, DEAD_BATTERY = 366, -27 * 365


@pytest.fixture
def move_clock(place, monkeypatch):
    """Moves the machine's clock by so many days. PostgreSQL's cannot be set, so all its dates move the other way."""

    def move(days):
        if not place.url:
            monkeypatch.setattr(time, "time", lambda before=time.time: before() + days * DAY)
            return
        place.pass_days(days)
        if place.version() > 1:
            place.sql(f"UPDATE clock SET seen = seen - interval '{days} days'")

    return move


async def play(store, name):
    await store.create(Change(name, state=b"", finished=(FinishedGame(name, b""),)))


async def expire(store):
    return await store.expire(tables_after=30 * DAY, games_after=365 * DAY, families_after=AGES)


async def start(place, playing=None):
    """One run of a server; returns what expired."""
    async with await place.open() as store:
        gone = await expire(store)
        if playing:
            await play(store, playing)
        return gone


def jumps(caplog):
    return [record.fields["days"] for record in caplog.records if record.msg == "clock_jumped"]


@pytest.mark.parametrize("error", [YEAR, 31, DEAD_BATTERY])
async def test_starts_with_a_wrong_clock_erase_nothing_and_are_logged(place, move_clock, caplog, error):
    await start(place, playing="before")
    for evening in range(2):
        move_clock(error)
        assert await start(place, playing=f"wrong {evening}") == NOTHING
        assert await start(place) == NOTHING
        move_clock(-error)
        assert await start(place, playing=f"right {evening}") == NOTHING
    assert jumps(caplog) == [error, -error] * 2


@pytest.mark.parametrize("error", [YEAR, DEAD_BATTERY])
async def test_a_clock_that_jumps_while_the_server_runs_erases_nothing_and_spares_nothing(store, move_clock, error):
    await play(store, "before")
    await expire(store)
    move_clock(error)
    await play(store, "unnoticed")
    assert await expire(store) == NOTHING
    await play(store, "noticed")
    _, lease = await store.take("before")
    await store.commit(lease, Change("before", state=b"", finished=(FinishedGame("committed", b""),)))
    await store.release(lease)
    move_clock(-error)
    assert await expire(store) == NOTHING

    move_clock(2)
    assert await store.expire(tables_after=3 * DAY, games_after=3 * DAY, families_after=AGES) == NOTHING
    assert await store.expire(tables_after=DAY, games_after=DAY, families_after=AGES) == Removed(tables=3, games=4)


async def test_a_store_that_was_begun_with_a_dead_battery_is_kept(place, move_clock):
    await start(place)
    move_clock(DEAD_BATTERY)
    await start(place, playing="A")
    move_clock(-DEAD_BATTERY)
    assert await start(place) == NOTHING


async def test_on_a_laptop_that_is_started_once_a_week_a_table_expires_in_the_fifth(place, move_clock, caplog):
    await start(place, playing="A")
    gone = []
    for _ in range(5):
        move_clock(7)
        gone.append((await start(place)).tables)
    assert (gone, jumps(caplog)) == ([0, 0, 0, 0, 1], [])


async def test_on_a_server_that_keeps_running_each_thing_expires_in_its_time(store, move_clock):
    await play(store, "A")
    await expire(store)
    gone = {}
    for day in range(1, 9):
        move_clock(1)
        gone[day] = await store.expire(tables_after=2.5 * DAY, games_after=6.5 * DAY, families_after=AGES)
    assert {day: lot for day, lot in gone.items() if lot != NOTHING} == {3: Removed(1, 0), 7: Removed(0, 1)}


async def test_a_move_after_a_jump_makes_its_table_young_again(store, move_clock):
    await play(store, "A")
    await expire(store)
    move_clock(DEAD_BATTERY)
    await expire(store)
    move_clock(5)
    _, lease = await store.take("A")
    await store.commit(lease, page("A", 0))
    await store.release(lease)
    assert await store.expire(tables_after=DAY, games_after=YEAR * DAY, families_after=AGES) == NOTHING


def released_store(place, *ages):
    """A store of schema 1, with a table and a game of each of these ages in days, named by it."""
    load_sample(place, 1)
    place.sql("DELETE FROM pages")
    for table, columns in (("tables", "code, changed_at, state"), ("games", "id, ended_at, content")):
        place.sql(f"DELETE FROM {table}")
        for age in ages:
            date = f"now() - interval '{age} days'" if place.url else time.time() - age * DAY
            place.sql(f"INSERT INTO {table} ({columns}) VALUES ('{age}', {date}, '')")


@pytest.mark.parametrize(
    "ages", [(YEAR, YEAR + 1), (-DEAD_BATTERY,), (0, -DEAD_BATTERY), (-YEAR, 0), (-YEAR, 3, -DEAD_BATTERY)]
)
async def test_a_released_store_that_met_a_wrong_clock_opens_whole_and_then_ages(place, move_clock, ages):
    released_store(place, *ages)
    store = await place.open()
    assert await expire(store) == NOTHING
    move_clock(2)
    assert await store.expire(tables_after=DAY, games_after=DAY, families_after=AGES) == Removed(len(ages), len(ages))


async def test_a_released_store_in_steady_use_keeps_its_ages(place):
    released_store(place, 1, 8, 15, 22, 29, 31)
    assert await start(place) == Removed(tables=1, games=0)
    assert ("31",) not in place.sql("SELECT code FROM tables")


async def test_a_clock_that_is_years_ahead_erases_no_family_and_no_game_over_days(store, move_clock):
    await store.create(Change("A", state=b"", letters=(Letter("F", "letter/1", b"", founds=True),), lasting=True))
    await expire(store)
    move_clock(9 * YEAR)
    assert await store.expire(tables_after=DAY, games_after=DAY, families_after=3 * DAY) == NOTHING
    move_clock(5)
    assert await store.expire(tables_after=DAY, games_after=DAY, families_after=3 * DAY) == Removed(1, 0, families=1)
