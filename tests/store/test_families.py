"""What a database adds to the contract of family_contract.py: fencing, rivals, expiry, and work in small steps."""

import asyncio

import pytest

from dorehami.store.contract import CodeTaken, LeaseLost, NotSaved, Removed, Unavailable
from dorehami.store.postgres import families as postgres_families
from dorehami.table.saved.changes import Change, Letter
from tests.store.family_contract import edit, games, keys, readable
from tests.store.places import DAY, new_table, page

pytestmark = pytest.mark.anyio

MANY = [f"g{number}" for number in range(450)]


def ending(code, family="F", *, founds=False, **parts):
    """A change that finishes two games, named for the table, and tells the family."""
    ids = (f"{code}1", f"{code}2")
    letters = (Letter(family, f"letter/{code}", b"", ids, founds),)
    return Change(code, **{"state": b"ended", "finished": games(*ids), "letters": letters} | parts)


async def expire(store):
    return await store.expire(tables_after=30 * DAY, games_after=365 * DAY, families_after=1000 * DAY)


def rows(place):
    return [place.sql(f"SELECT count(*) FROM {table}")[0][0] for table in ("papers", "family_games", "scrap")]


def break_off(monkeypatch, store, step):
    async def fail(*arguments, **options):
        raise Unavailable("The server died here.")

    monkeypatch.setattr(store.families, step, fail)


async def test_letters_and_games_are_stored_only_with_their_change(store):
    await store.create(ending("A", founds=True))
    old, good, bad = [await new_table(store, code) for code in "BCD"]
    await store.take("B")
    outcomes = await asyncio.gather(
        store.create(ending("A", "G", founds=True)),
        store.commit(old, ending("B")),
        store.commit(good, ending("C")),
        store.commit(bad, ending("D", page=b"", page_number=-1)),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [CodeTaken, LeaseLost, type(None), NotSaved]
    assert (await keys(store), await store.families.find("G")) == (["letter/A", "letter/C"], None)
    assert await readable(store, *(code + number for code in "ABCD" for number in "12")) == ["A1", "A2", "C1", "C2"]


async def test_a_letter_that_cannot_be_stored_takes_its_move_with_it(store):
    await store.families.write(edit(0))
    with pytest.raises(NotSaved):
        await store.commit(await new_table(store), ending("A", letters=(Letter("F", "\ud800", b""),)))
    assert (await store.state("A"), await readable(store, "A1", "A2")) == (b"new", [])


async def test_of_rivals_who_write_one_version_one_wins_whole(place, store):
    other = await place.open() if place.url else store
    for version in range(2):
        changes = [
            edit(version, head=b"%d" % n, put={f"{version}/{n}": b""}, games=games(*MANY[:150])) for n in range(4)
        ]
        won = await asyncio.gather(*((store, other)[n % 2].families.write(changes[n]) for n in range(4)))
        assert sum(won) == 1
        assert (await store.families.find("F")).head == b"%d" % won.index(True)
        assert await keys(store, prefix=f"{version}/") == [f"{version}/{won.index(True)}"]
        assert rows(place)[:2] == [version + 1, 150]


async def test_a_family_in_use_outlives_its_tables_and_keeps_its_games(place, store):
    for family in ("found", "written", "told", "unused"):
        await store.create(ending(family, family, founds=True))
    place.pass_days(999)
    assert await expire(store) == Removed(tables=4, games=0, families=0)
    await store.families.find("found")
    await store.families.write(edit(1, "written"))
    await store.create(ending("late", "told"))
    await store.create(ending("orphan", "gone"))
    place.pass_days(999)
    assert await expire(store) == Removed(tables=2, games=2, families=1)
    assert await readable(store, "found1", "written2", "told1", "unused1", "orphan1") == ["found1", "written2", "told1"]
    assert (await store.families.find("unused"), rows(place)) == (None, [4, 8, 1])


async def test_a_use_is_noted_once_a_day_and_expiry_allows_for_that(place, store):
    await store.families.write(edit(0))
    place.pass_days(0.9)
    noted = place.sql("SELECT used_at FROM families")
    await store.families.find("F")
    assert place.sql("SELECT used_at FROM families") == noted
    place.pass_days(999.9)
    assert (await expire(store)).families == 0


async def test_a_table_is_kept_as_long_as_a_family_while_its_last_state_says_so(place, store):
    for code in ("waits", "over"):
        await store.create(Change(code, state=b"", lasting=True))
    for change in (page("waits", 0), Change("over", state=b""), Change("begun", state=b"", lasting=True)):
        lease = await new_table(store, "begun") if change.code == "begun" else (await store.take(change.code))[1]
        await store.commit(lease, change)
        await store.release(lease)
    place.pass_days(999)
    assert (await expire(store)).tables == 1
    assert await store.state("over") is None
    place.pass_days(2)
    assert (await expire(store)).tables == 2


async def test_moves_are_committed_between_the_steps_of_a_big_write_and_of_a_deletion(store):
    lease = await new_table(store)
    big = edit(0, put=dict.fromkeys(MANY, b""), games=games(*MANY))
    for work in (store.families.write(big), store.families.delete("F", 1)):
        task, moves = asyncio.create_task(work), 0
        while not task.done():
            await store.commit(lease, page("A", 0))
            moves += 1
        assert task.result()
        assert moves >= 3


async def test_a_big_write_that_breaks_off_shows_nothing_blocks_no_id_and_is_cleared_away(place, store, monkeypatch):
    await store.families.write(edit(0))
    with monkeypatch.context() as patch:
        break_off(patch, store, "_write")
        with pytest.raises(Unavailable):
            await store.families.write(edit(1, put={"a": b"lost"}, games=games(*MANY)))
    await expire(store)
    assert (await readable(store, "g0"), await keys(store)) == ([], [])
    assert rows(place) == [1, 400, 1], "It may be another server's, under way."
    assert await store.families.write(edit(1, put={"a": b"kept"}, games=games("g0")))
    place.pass_days(2)
    await expire(store)
    assert (await readable(store, "g0", "g1"), rows(place)) == (["g0"], [1, 1, 0])
    assert await store.families.scan("F", "", 9) == [("a", b"kept")]


async def test_a_big_write_whose_games_were_cleared_away_meanwhile_fails(place, store, monkeypatch):
    async def after_a_long_sleep(*arguments, write=store.families._write, **options):
        place.pass_days(0.1)
        await expire(store)
        return await write(*arguments, **options)

    monkeypatch.setattr(store.families, "_write", after_a_long_sleep)
    with pytest.raises(Unavailable, match="too long"):
        await store.families.write(edit(0, games=games(*MANY)))
    assert await store.families.find("F") is None


async def test_a_deletion_that_breaks_off_hides_everything_and_is_finished_by_expiry(place, store, monkeypatch):
    await store.create(ending("A", founds=True))
    with monkeypatch.context() as patch:
        break_off(patch, store, "_clear_games")
        assert await store.families.delete("F", 1)
    assert (await keys(store), await store.families.papers("F", ["letter/A"])) == ([], {})
    assert (await readable(store, "A1"), rows(place)) == ([], [1, 2, 1])
    assert await store.families.write(edit(0, "G", games=games("A1")))
    await expire(store)
    assert (await readable(store, "A1", "A2"), rows(place)) == (["A1"], [0, 1, 1])


@pytest.mark.parametrize("rival", ["UPDATE families SET version = 9", "DELETE FROM families"])
async def test_a_letter_does_not_wait_for_another_server_that_is_busy_with_its_family(database, rival):
    store = await database.open()
    await store.create(ending("A", founds=True))
    await store.create(Change("B", state=b"", finished=games("old")))
    (_, lease), (_, again) = await store.take("B"), await store.take("A")
    database.pass_days(2)
    with database.connect() as busy:
        # Any wait for these locks would end in `NotSaved`, as they are held to the end.
        busy.execute(f"{rival}; DELETE FROM papers; DELETE FROM family_games; DELETE FROM games")
        await store.commit(lease, ending("B", letters=(Letter("F", "letter/B", b"", ("B1", "old")),)))
        await store.commit(again, Change("A", letters=(Letter("F", "letter/A", b"", founds=True),)))
        await store.commit(again, Change("A", letters=(Letter("F", "letter/A", b""),)))
        busy.rollback()
    assert await keys(store) == ["letter/A", "letter/B"]


async def test_a_scan_in_sqlite_takes_as_many_steps_in_a_big_family_as_in_a_small_one(file):
    store, steps = await file.open(), []
    for family, size in (("small", 20), ("big", 3000)):
        await store.families.write(edit(0, family, put={f"{k}/{n:04}": b"" for n in range(size) for k in "abc"}))
    await store._read(lambda connection: connection.set_progress_handler(lambda: steps.append(1), 1))

    async def cost(family):
        steps.clear()
        for options in ({}, {"backwards": True}, {"past": "b/0009"}, {"past": "b/0009", "backwards": True}):
            assert len(await keys(store, family, "b/", 5, **options)) == 5
        assert len(await store.families.papers(family, ["b/0001"])) == 1
        return len(steps)

    await cost("small")
    assert await cost("big") < 1.2 * await cost("small")


async def test_a_scan_in_postgresql_reads_only_the_papers_that_it_gives(database):
    store = await database.open()
    await store.families.write(edit(0, put={f"{kind}/{number:04}": b"" for number in range(2000) for kind in "abc"}))
    values = {"family": "F", "start": "b/", "end": "b/~", "limit": 5}

    def most_rows(plan):
        own = plan["Actual Rows"] + plan.get("Rows Removed by Filter", 0)
        return max([own, *map(most_rows, plan.get("Plans", []))])

    for scan in (postgres_families.SCAN_FORWARDS, postgres_families.SCAN_BACKWARDS):
        [([explained],)] = await store.families._run(f"EXPLAIN (ANALYZE, FORMAT JSON) {scan}", values)
        assert most_rows(explained["Plan"]) == 5
