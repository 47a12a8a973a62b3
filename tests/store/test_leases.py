"""Several servers on one PostgreSQL."""

import asyncio
import signal
from datetime import timedelta

import pytest

from dorehami.store.contract import HeldElsewhere, LeaseLost, NotSaved
from dorehami.store.postgres import leases
from dorehami.table.saved.changes import Change
from tests.store.places import AGES, DAY, log_of, new_table, page, pages, take_patiently, until
from tests.store.writer import running_writer

pytestmark = pytest.mark.anyio


@pytest.fixture
def slow_clock(monkeypatch):
    """Nothing lapses unless the test says so, however busy the machine."""
    monkeypatch.setattr(leases, "ALIVE_FOR", timedelta(hours=1))
    monkeypatch.setattr(leases, "SHORTEST_KEEP", timedelta(hours=1))
    monkeypatch.setattr(leases, "LONGEST_KEEP", timedelta(hours=8))


async def hours_kept_from(store):
    with pytest.raises(HeldElsewhere) as refusal:
        await store.take("A")
    return round(refusal.value.retry_after / 3600)


async def test_a_new_table_is_free_for_any_server(database):
    await (await database.open()).create(Change("A", state=b"new"))
    assert database.sql("SELECT owner FROM tables") == [(None,)]


async def test_a_table_follows_a_socket_to_another_server_and_the_idle_owner_is_told(database):
    lost = []
    first, second = await database.open(on_lost=lost.append), await database.open()
    lease, other = await new_table(first), await new_table(first, "B")
    await first.commit(lease, page("A", 0))

    assert (await second.take("A"))[0].log == pages(1)
    await until(lambda: lost)
    await until(lambda: not database.sql("SELECT * FROM handovers"))
    assert lost == [lease]
    await first.commit(other, page("B", 0))


async def test_the_fence_stops_a_server_that_has_not_heard_yet(database, monkeypatch):
    monkeypatch.setattr(leases, "HEARTBEAT", 3600)
    first, second = await database.open(), await database.open()
    old, other = await new_table(first), await new_table(first, "B")
    await second.take("A")
    commits = first.commit(old, Change("A", state=b"stale", page=b"stale")), first.commit(other, page("B", 0))
    refusal, outcome = await asyncio.gather(*commits, return_exceptions=True)
    assert (type(refusal), outcome) == (LeaseLost, None)
    assert (await log_of(second), await second.state("A")) == ([], b"new")


async def test_a_table_that_is_fought_over_is_kept_longer_each_time_until_there_is_peace(database, slow_clock):
    loser, winner = await database.open(), await database.open()
    await new_table(loser)
    kept = []
    for pause in [8, 8, 8, 8, 100, 8]:
        await winner.take("A")
        kept.append(await hours_kept_from(loser))
        database.sql(f"UPDATE tables SET kept_until = kept_until - interval '{pause} hours'")
        loser, winner = winner, loser
    assert kept == [1, 2, 4, 8, 8, 1]


async def test_a_kept_table_is_not_kept_for_a_year_when_the_clock_is_set_back(database, slow_clock):
    first, second = await database.open(), await database.open()
    await new_table(first)
    await second.take("A")
    database.sql("UPDATE tables SET kept_until = kept_until + interval '1 year'")
    assert (await first.take("A"))[0].state == b"new"


@pytest.mark.parametrize("way", ["releases", "closes", "falls silent"])
async def test_a_kept_table_is_free_once_its_owner(way, database, slow_clock, monkeypatch):
    monkeypatch.setattr(leases, "HEARTBEAT", 3600)
    first, second = await database.open(), await database.open()
    await new_table(first)
    await second.take("A")
    _, lease = await second.take("A")
    assert await hours_kept_from(first) == 1

    if way == "releases":
        await second.release(lease)
    elif way == "closes":
        await second.close()
    else:
        database.sql("UPDATE servers SET alive_until = now()")
    assert (await first.take("A"))[1].fence > lease.fence


async def test_a_heartbeat_keeps_a_server_alive_without_touching_its_tables(database):
    await new_table(await database.open())
    row_version = database.sql("SELECT xmin::text FROM tables")
    database.sql("UPDATE servers SET alive_until = now()")
    await until(lambda: database.sql("SELECT 1 FROM servers WHERE alive_until > now()"))
    assert database.sql("SELECT xmin::text FROM tables") == row_version


async def test_a_server_that_was_struck_off_loses_its_tables_and_joins_again(database):
    lost = []
    store = await database.open(on_lost=lost.append)
    lease = await new_table(store)
    database.sql("DELETE FROM servers")
    await until(lambda: lost and database.sql("SELECT 1 FROM servers"))
    assert lost == [lease]


async def test_what_a_long_dead_server_left_behind_expires(database):
    store = await database.open()
    await store.create(Change("A", state=b"new"))
    database.sql("""INSERT INTO servers VALUES (gen_random_uuid(), now() - interval '2 days');
                    UPDATE tables SET owner = (SELECT id FROM servers WHERE alive_until < now() - interval '1 day');
                    INSERT INTO handovers SELECT owner, 1, 'B' FROM tables""")
    database.pass_days(2)
    for _ in range(2):
        await store.expire(tables_after=DAY, games_after=DAY, families_after=AGES)
    counts = [database.sql(f"SELECT count(*) FROM {name}")[0][0] for name in ("tables", "handovers", "servers")]
    assert counts == [0, 0, 1]


async def test_servers_that_snatch_a_table_to_and_fro_never_write_over_one_another(database, monkeypatch):
    monkeypatch.setattr(leases, "SHORTEST_KEEP", timedelta())
    monkeypatch.setattr(leases, "LONGEST_KEEP", timedelta())
    stores = [await database.open() for _ in range(3)]
    await stores[0].create(Change("A", state=b""))
    acknowledged = []

    async def play(store):
        while len(acknowledged) < 60:
            saved, lease = await take_patiently(store)
            try:
                for number in range(len(saved.log), len(saved.log) + 5):
                    content = b"%d under %d" % (number, lease.fence)
                    await store.commit(lease, page("A", number, content))
                    acknowledged.append(content)
            except (LeaseLost, NotSaved):
                await asyncio.sleep(0.005)

    await asyncio.gather(*map(play, stores))
    assert sorted(await log_of(stores[0])) == sorted(acknowledged)


async def test_a_server_frozen_while_its_commit_holds_locks_is_replaced_and_fenced_when_it_wakes(database):
    store = await database.open()
    await store.create(Change("A", state=b"0"))
    database.sql("""CREATE FUNCTION linger() RETURNS trigger LANGUAGE plpgsql
                    AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN new; END';
                    CREATE TRIGGER linger BEFORE INSERT ON pages FOR EACH ROW EXECUTE FUNCTION linger()""")
    async with running_writer(database, "A") as writer:
        await writer.wait_for("saved")
        with database.connect() as gate:
            gate.execute("SELECT pg_advisory_xact_lock(1)")
            await until(lambda: gate.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchall())
            writer.process.send_signal(signal.SIGSTOP)

        saved, lease = await take_patiently(store)
        await store.commit(lease, page("A", len(saved.log), b"successor"))
        writer.process.send_signal(signal.SIGCONT)
        await writer.wait_for("lost")
    assert writer.acknowledged["A"] <= len(saved.log)
    assert await log_of(store) == [*pages(len(saved.log)), b"successor"]
