import gzip

import pytest

from dorehami.family import letters, service
from dorehami.protocol.refusals import Refusal
from dorehami.store.contract import Unavailable
from dorehami.table.saved.letters import FOUNDING_KEY, LETTERS
from tests.family.driver import Person, family_of, found, play, sit_down, walk_in
from tests.family.in_memory import in_memory
from tests.family.memory_store import finish


def keys(host, person, prefix):
    return [key for key in host.store.papers_of[person.family] if key.startswith(prefix)]


async def with_games_unread(host, games):
    (mina,) = await family_of(host, "Mina")
    table = await mina.start_table()
    for _ in range(games):
        await play(table)
    return mina


@pytest.mark.parametrize("moment", ["before", "after"])
@in_memory
async def test_a_write_that_fails_loses_no_game_and_doubles_none(host, moment):
    mina = await with_games_unread(host, 2)
    host.store.fail_next = moment
    with pytest.raises(Unavailable):
        await mina.home()
    assert (len(await mina.games()), (await mina.home())["games"], keys(host, mina, LETTERS)) == (2, 2, [])


@pytest.mark.parametrize("overtaken_at", ["find", "papers", "scan", "write"])
@in_memory
async def test_two_servers_that_open_a_new_family_at_once_agree(host, monkeypatch, overtaken_at):
    (table,) = await sit_down(host, "Mina")
    await play(table)
    (mina,) = await found(host, table, "Mina")
    usual, others = getattr(host.store, overtaken_at), []

    async def after_the_other_server(*arguments):
        monkeypatch.undo()
        found_before = await usual(*arguments) if overtaken_at == "find" else None
        others.append(finish(mina.home()))
        return found_before or await usual(*arguments)

    monkeypatch.setattr(host.store, overtaken_at, after_the_other_server)
    home = await mina.home()
    assert (home["link"], home["games"], len(await mina.games())) == (others[0]["link"], 1, 1)


@in_memory
async def test_a_request_that_is_always_overtaken_gives_up(host, monkeypatch):
    (mina,), tries = await family_of(host, "Mina"), []

    async def overtaken(change):
        tries.append(change)
        return False

    monkeypatch.setattr(host.store, "write", overtaken)
    assert (await mina.refused("open"), len(tries)) == ("unavailable", service.ATTEMPTS)


@in_memory
async def test_one_request_reads_only_so_many_and_the_next_reads_on(host, monkeypatch):
    mina = await with_games_unread(host, 5)
    monkeypatch.setattr(letters, "BATCH", 4)  # Two for each game.
    monkeypatch.setattr(letters, "BATCHES", 2)
    assert [(await mina.home())["games"] for _ in range(3)] == [3, 5, 5]


@in_memory
async def test_unreadable_letters_are_kept_aside_and_hold_up_nothing(host, caplog, monkeypatch):
    monkeypatch.setattr(letters, "BATCH", 2)
    mina = await with_games_unread(host, 1)
    bad = [b"\xff", b'{"type": "from_a_later_release"}', b'{"type": "game_ended", "id": "SECRET"}']
    host.store.papers_of[mina.family] |= {f"{LETTERS}00{number}": content for number, content in enumerate(bad)}
    assert [(await mina.home())["games"] for _ in range(3)] == [1, 1, 1]
    writes = host.store.writes
    await mina.home()
    assert (host.store.writes, len(keys(host, mina, letters.SET_ASIDE))) == (writes, 3)
    assert {record.getMessage() for record in caplog.records} == {"letter_set_aside"}
    assert "SECRET" not in str([record.fields for record in caplog.records])


@in_memory
async def test_a_game_whose_counting_broke_half_way_is_counted_later_and_once(host, monkeypatch):
    mina, count = await with_games_unread(host, 1), letters.count

    async def breaking(visit, letter):
        await count(visit, letter)
        raise RuntimeError("The worker is busy.")

    monkeypatch.setattr(letters, "count", breaking)
    assert [(await mina.home())["games"] for _ in range(2)] == [0, 0]
    monkeypatch.undo()
    host.date += 60
    assert ((await mina.home())["games"], len(await mina.games()), keys(host, mina, letters.SET_ASIDE)) == (1, 1, [])


@in_memory
async def test_a_family_that_cannot_be_read_says_so_and_is_left_as_it_is(host):
    (mina,) = await family_of(host, "Mina")
    papers = host.store.papers_of[mina.family]
    founding, papers[FOUNDING_KEY] = papers[FOUNDING_KEY], b"{"
    assert await mina.refused("open") == "damaged_family"
    papers[FOUNDING_KEY] = founding
    await mina.home()
    stored = host.store.families[mina.family]
    for head in (b"[]", stored.head.replace(b'"version":1', b'"version":2')):
        host.store.families[mina.family] = damaged = type(stored)(stored.id, stored.version, head)
        assert await mina.refused("rename_family", name="X") == "damaged_family"
        assert host.store.families[mina.family] == damaged


@in_memory
async def test_opening_reads_and_writes_no_more_as_the_games_grow(host, monkeypatch):
    costs = []
    for games in (1, 8):
        mina = await with_games_unread(host, games)
        await mina.home()
        calls = []
        for name in ("find", "papers", "scan", "write"):
            usual = getattr(host.store, name)
            monkeypatch.setattr(host.store, name, lambda *a, n=name, u=usual, c=calls: c.append(n) or u(*a))
        await mina.home()
        monkeypatch.undo()
        costs.append((calls, len(host.store.families[mina.family].head)))
    assert costs[0] == costs[1]
    assert costs[0][0] == ["find", "scan", "find"]


@in_memory
async def test_a_pile_of_letters_neither_shortens_an_export_nor_shuts_a_new_member_out(host, monkeypatch):
    monkeypatch.setattr(letters, "BATCH", 2)
    monkeypatch.setattr(letters, "BATCHES", 1)
    (mina,) = await family_of(host, "Mina")
    table = await mina.start_table()
    for _ in range(2):
        await play(table)
    assert len(gzip.decompress(await host.export_file(mina.family, mina.token)).splitlines()) == 1 + 2
    await play(table)
    await table.send("adopt", member=(await walk_in(host, table.room["code"], "Reza")).id)
    assert (await Person(host, "Reza", mina.family).home())["you"]


@in_memory
async def test_a_store_that_fails_for_a_moment_does_not_make_an_import_a_second_family(host, monkeypatch):
    (mina,) = await family_of(host, "Mina")
    content = await host.export_file(mina.family, mina.token)

    async def busy(*arguments):
        monkeypatch.undo()
        raise Refusal("unavailable")

    monkeypatch.setattr(host.store, "find", busy)
    assert await host.import_file(content, mina.new_table_token(), [(mina.family, mina.token)]) == "unavailable"
    assert len(host.store.families) == 1
