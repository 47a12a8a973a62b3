"""What SQLite and PostgreSQL must both do."""

import asyncio

import pytest

from dorehami.store.contract import CodeTaken, LeaseLost, NoSuchTable, NotSaved, Removed, Unavailable
from dorehami.table.saved.changes import Change, FinishedGame, Saved
from tests.store.places import AGES, DAY, log_of, new_table, page, pages
from tests.store.writer import running_writer

pytestmark = pytest.mark.anyio


async def test_a_table_comes_back_byte_for_byte_after_a_restart(place):
    every_byte = bytes(range(256))
    store = await place.open()
    await store.create(Change("میز", state=every_byte, page=b"", finished=(FinishedGame("g", b"\0"),)))
    _, lease = await store.take("میز")
    for number in range(1, 12):
        await store.commit(lease, page("میز", number, every_byte * 40 * number))
    await store.close()

    store = await place.open()
    saved, _ = await store.take("میز")
    assert saved == Saved("میز", every_byte, [every_byte * 40 * number for number in range(12)])
    assert await store.finished_game("g") == b"\0"


async def test_a_taken_code_is_refused_and_its_table_is_untouched(store):
    await store.create(Change("A", state=b"first"))
    with pytest.raises(CodeTaken):
        await store.create(Change("A", state=b"second", page=b"x", finished=(FinishedGame("g", b"x"),)))
    assert (await store.take("A"))[0] == Saved("A", b"first", [])
    assert await store.finished_game("g") is None


async def test_of_many_who_want_one_code_one_gets_it(store):
    attempts = [store.create(Change("A", state=b"%d" % number)) for number in range(9)]
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    assert sum(isinstance(outcome, CodeTaken) for outcome in outcomes) == 8
    assert await store.state("A") == b"%d" % outcomes.index(None)


async def test_what_was_never_stored_is_missing_however_odd_its_name(store):
    await new_table(store, "A")
    for name in ["B", "a", "", "A\0", "\ud800", "%", "' OR ''='", "A" * 10_000]:
        assert await store.state(name) is None
        assert await store.finished_game(name) is None
        with pytest.raises(NoSuchTable):
            await store.take(name)


async def test_a_new_game_empties_the_log_and_the_finished_one_is_kept(store):
    lease, other = await new_table(store), await new_table(store, "B")
    await store.commit(other, page("B", 0))
    for number in range(3):
        await store.commit(lease, page("A", number))
    ending = FinishedGame("g", b"record")
    await store.commit(lease, Change("A", state=b"next", clear_log=True, page=b"deal", finished=(ending,)))
    saved, lease = await store.take("A")
    assert saved == Saved("A", b"next", [b"deal"])
    assert await store.finished_game("g") == b"record"

    await store.commit(lease, Change("A", clear_log=True))
    assert (await store.take("A"))[0] == Saved("A", b"next", [])
    assert await log_of(store, "B") == pages(1)


async def test_reading_the_state_leaves_the_lease_standing(store):
    lease = await new_table(store)
    assert await store.state("A") == b"new"
    await store.commit(lease, Change("A", state=b""))
    assert await store.state("A") == b""


async def test_only_the_newest_lease_can_write_or_release(store):
    old = await new_table(store)
    _, new = await store.take("A")
    assert new.fence > old.fence
    with pytest.raises(LeaseLost):
        await store.commit(old, page("A", 0, b"stale"))
    await store.release(old)
    await store.commit(new, page("A", 0))
    await store.release(new)
    with pytest.raises(LeaseLost):
        await store.commit(new, page("A", 1))
    assert await log_of(store) == pages(1)


async def test_a_callers_mistakes_are_errors(store):
    lease = await new_table(store)
    with pytest.raises(ValueError, match="another table"):
        await store.commit(lease, page("B", 0))
    with pytest.raises(ValueError, match="needs a state"):
        await store.create(page("B", 0))


async def test_more_tables_than_fit_in_a_batch_commit_at_once(store):
    leases = [await new_table(store, f"T{number}") for number in range(530)]
    await asyncio.gather(*(store.commit(lease, page(lease.code, 0, lease.code.encode())) for lease in leases))
    assert [await log_of(store, lease.code) for lease in leases] == [[lease.code.encode()] for lease in leases]


@pytest.mark.parametrize(
    "fault", [{"page_number": -1}, {"page_number": 2**70}, {"finished": (FinishedGame("\ud800", b""),)}]
)
async def test_a_bad_change_fails_alone_and_whole(store, fault):
    leases = [await new_table(store, code) for code in "ABCDE"]
    changes = [Change(code, state=b"moved", page=b"secret", **(fault if code == "C" else {})) for code in "ABCDE"]
    outcomes = await asyncio.gather(*map(store.commit, leases, changes), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None)] * 2 + [NotSaved] + [type(None)] * 2
    assert "secret" not in str(outcomes[2])
    assert [await store.state(code) for code in "ABCDE"] == [b"moved", b"moved", b"new", b"moved", b"moved"]
    await store.commit(leases[2], page("C", 0))
    assert await log_of(store, "C") == pages(1)


async def test_a_cancelled_commit_never_lands_behind_the_next_owners_back(store):
    lease = await new_table(store)
    for turns in range(1, 5):
        commit = asyncio.ensure_future(store.commit(lease, Change("A", state=b"%d" % turns)))
        for _ in range(turns):
            await asyncio.sleep(0)
        commit.cancel()
        await store.release(lease)
        saved, lease = await store.take("A")
        await store.commit(lease, page("A", 0))
        assert await store.state("A") == saved.state


async def test_a_locked_database_refuses_moves_until_it_clears(place, store):
    leases = [await new_table(store, code) for code in "ABC"]
    with place.locked():
        commits = [store.commit(lease, page(lease.code, 0, b"refused")) for lease in leases]
        for outcome in await asyncio.gather(*commits, return_exceptions=True):
            assert isinstance(outcome, NotSaved)
            assert "lock" in str(outcome)
        assert await store.state("A") == b"new"
    await store.commit(leases[0], page("A", 0))
    assert [await log_of(store, code) for code in "ABC"] == [pages(1), [], []]


async def test_every_acknowledged_change_outlasts_a_kill_and_none_is_torn(place):
    async with await place.open() as store:
        for code in "ABC":
            await store.create(Change(code, state=b"0"))
    for commits in (7, 100):
        async with running_writer(place, "ABC") as writer:
            await writer.wait_for("saved", commits)
        async with await place.open() as store:
            for code, count in writer.acknowledged.items():
                log = await log_of(store, code)
                assert log in (pages(count), pages(count + 1))
                assert await store.state(code) == b"%d" % len(log)


async def test_idle_tables_expire_unless_held_or_changed(place, store):
    leases = {code: await new_table(store, code) for code in ("idle", "held", "moved")}
    await store.commit(leases["idle"], Change("idle", page=b"old", finished=(FinishedGame("g", b"record"),)))
    place.pass_days(31)
    await store.commit(leases["moved"], page("moved", 0))
    await store.release(leases["idle"])
    await store.release(leases["moved"])

    assert await store.expire(tables_after=30 * DAY, games_after=365 * DAY, families_after=AGES) == Removed(
        tables=1, games=0
    )
    assert [await store.state(code) for code in leases] == [None, b"new", b"new"]
    assert await store.finished_game("g") == b"record"
    await new_table(store, "idle")
    assert await log_of(store, "idle") == []
    with pytest.raises(LeaseLost):
        await store.commit(leases["idle"], page("idle", 0))


async def test_expiry_goes_on_until_all_that_is_old_is_gone(place, store):
    changes = [Change(f"T{number}", state=b"", finished=(FinishedGame(f"g{number}", b""),)) for number in range(131)]
    for change in changes[:130]:
        await store.create(change)
    place.pass_days(2)
    await store.create(changes[130])
    assert await store.expire(tables_after=DAY, games_after=DAY, families_after=AGES) == Removed(tables=130, games=130)
    assert await store.finished_game("g130") == await store.state("T130") == b""


async def test_closing_finishes_what_waits_and_refuses_the_rest(place, store):
    lease = await new_table(store)
    await store.check_ready()
    waiting = asyncio.ensure_future(store.commit(lease, page("A", 0)))
    await asyncio.sleep(0)
    await store.close()
    await waiting

    with pytest.raises(Unavailable):
        await store.check_ready()
    with pytest.raises(NotSaved):
        await store.commit(lease, page("A", 1))
    with pytest.raises(Unavailable):
        await store.take("A")
    await store.release(lease)
    assert await log_of(await place.open()) == pages(1)
