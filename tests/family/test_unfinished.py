"""Games whose players all just close the page."""

from dorehami.family import letters, unfinished
from dorehami.table.people import results
from tests.family.driver import family_of, found, play_out, sit_down
from tests.family.in_memory import in_memory
from tests.family.test_results import quitters, under_way
from tests.table.evening import token_of


def expire_tables(host):
    host.storage.states.clear()
    host.date += unfinished.CHECK_SECONDS


def notes(host, person):
    return [key for key in host.store.papers_of[person.family] if "unfinished" in key or key.startswith("letter/0-")]


@in_memory
async def test_a_game_that_nobody_comes_back_to_is_given_up_when_its_table_is_gone(host):
    mina, links = await under_way(host, "Mina", "Reza")
    left_at = host.date
    for link in links:
        await link.close()
    for _ in range(2):
        assert await quitters(mina) == []
        host.date += unfinished.CHECK_SECONDS
    expire_tables(host)
    for _ in range(2):
        assert await quitters(mina) == [["Mina", "Reza"]]
        host.date += unfinished.CHECK_SECONDS
    assert [(row["games"], row["wins"], row["change"]) for row in (await mina.ask("standings"))["rows"]] == [
        (1, 0, 0)
    ] * 2
    assert ((await mina.ask("games"))["games"][0]["date"], notes(host, mina)) == (left_at, [])


@in_memory
async def test_so_is_one_whose_host_is_switched_off_and_the_moves_write_only_one_letter(host):
    mina, (link,) = await under_way(host, "Mina")
    letters_before = len(link.table.disk.letters)
    for _ in range(8):
        link.table.wait_until(lambda: link.phone.owing)
        link.phone.move(link.phone.legal[0])
    assert len(link.table.disk.letters) <= letters_before + 1
    await host.flush()
    expire_tables(host)
    assert await quitters(mina) == [["Mina"]]


@in_memory
async def test_one_that_is_finished_after_all_counts_once_however_late_the_family_hears(host, monkeypatch):
    monkeypatch.setattr(letters, "BATCH", 1)
    monkeypatch.setattr(letters, "BATCHES", 1)
    for looks_meanwhile in (True, False):
        mina, (link,) = await under_way(host, "Mina", game="clue")
        code = link.room["code"]
        for _ in range(3):
            await link.close()
            link = await host.connect(code, token_of("Mina at 0"))
        assert len(notes(host, mina)) == 1
        if looks_meanwhile:
            await mina.home()
        await play_out(link)
        expire_tables(host)
        for _ in range(10):
            await mina.home()
        assert (await quitters(mina), notes(host, mina)) == ([[]], [])


@in_memory
async def test_one_that_is_then_ended_at_nobodys_cost_is_not_remembered(host):
    mina, links = await under_way(host, "Mina", "Reza", grace_seconds=5)
    await links[0].send("pause", paused=True)
    code = links[0].room["code"]
    for link in links:
        await link.close()
    table = await host.connect(code, token_of("Mina at 0"))
    table.table.wait(6)
    assert await table.send("end_game") == "done"
    expire_tables(host)
    assert await quitters(mina) == []


@in_memory
async def test_whoever_left_the_table_first_bears_the_loss_alone(host):
    mina, (table, reza) = await under_way(host, "Mina", "Reza")
    await table.close()
    await reza.close()
    await host.connect(table.room["code"], table.token)
    reza = await host.connect(table.room["code"], reza.token)
    await reza.send("remove", member=reza.id)
    expire_tables(host)
    assert await quitters(mina) == [["Reza"]]


@in_memory
async def test_a_false_start_is_forgotten_and_a_table_that_cannot_be_read_is_waited_for(host):
    (mina,) = await family_of(host, "Mina")
    table = await mina.start_table()
    await table.send("start")
    await table.close()
    expire_tables(host)
    assert await quitters(mina) == []
    mina, (table,) = await under_way(host, "Mina")
    code = table.room["code"]
    await table.close()
    host.storage.states[code] = b"of a later release"
    assert await quitters(mina) == []
    host.storage.states[code] = host.storage.states[await host.new_table(token_of("Stranger"), "clue")]
    host.date += unfinished.CHECK_SECONDS
    assert await quitters(mina) == [["Mina"]]


@in_memory
async def test_each_side_game_is_waited_for_by_itself(host, monkeypatch):
    monkeypatch.setattr(results, "FALSE_START_MOVES", 0)
    names = [f"Cousin {number}" for number in range(8)]
    links = await sit_down(host, *names)
    (keeper,) = await found(host, links[0], names[0])
    await links[0].send("deal_everyone")
    await links[0].send("end_game")
    for link in links:
        await link.close()
    expire_tables(host)
    ended, left_open = sorted(await quitters(keeper), key=len)
    assert (ended, len(left_open), names[0] in left_open) == (names[:1], 4, False)
