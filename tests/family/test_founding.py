import json

import pytest

from dorehami.protocol.limits import PAST_GAMES_KEPT
from dorehami.table.people.relatives import FOUNDINGS
from tests.family.driver import Person, family_of, found, play, play_out, sit_down, walk_in
from tests.family.in_memory import in_memory
from tests.table.evening import token_of
from tests.table.samples import FOLDER


def as_a_release_stored_it(table):
    stored = json.loads(table.disk.state)
    del stored["evening"], stored["family"]
    table.disk.state = json.dumps(stored).encode()
    table.restart()


@in_memory
async def test_the_whole_evening_is_kept_and_the_game_in_play_when_it_ends(host):
    table, _ = await sit_down(host, "Mina", "Reza")
    for _ in range(PAST_GAMES_KEPT + 2):
        await play(table)
    await table.send("start")
    (mina,) = await found(host, table, "Mina")
    assert (await mina.home())["games"] == PAST_GAMES_KEPT + 2
    await play_out(table)
    games = await mina.games()
    assert len(games) == PAST_GAMES_KEPT + 3
    for member in table.room["members"][:2]:
        assert sum(game[member["name"]] for game in games) == member["wins"]
    assert host.store.owners.keys() == host.store.games.keys()


@in_memory
async def test_those_who_share_a_phone_have_left_or_have_no_name_become_members(host):
    table, reza, sara, ali = await sit_down(host, "Mina", "Reza", "Sara", "Ali")
    code = table.room["code"]
    await table.send("add_guest", name="Bibi")
    await play(table)
    for leaver in (reza, sara):
        await leaver.send("remove", member=leaver.id)
    await sara.send("join", name="Sara")
    await (await host.connect(code, token_of("Nameless"))).send("join")
    await table.send("start")
    await ali.send("remove", member=ali.id)
    mina, nameless = await found(host, table, "Mina", "Nameless")
    await play_out(table)
    home = await nameless.home()
    phones = {member["name"]: member["phones"] for member in home["members"]}
    assert (phones, len(home["members"])) == ({"Mina": 1, "Bibi": 0, "Sara": 1, "": 1, "Ali": 0, "Reza": 0}, 6)
    assert [set(game) for game in await mina.games()] == [
        {"Mina", "Ali", "Bibi", "Sara", ""},
        {"Mina", "Reza", "Sara", "Ali", "Bibi"},
    ]


@pytest.mark.parametrize("by_a_release", [False, True])
@pytest.mark.parametrize(("lesson", "games"), [(True, 1), (False, 2)])
@in_memory
async def test_a_lesson_is_no_part_of_the_evening(host, by_a_release, lesson, games):
    (table,) = await sit_down(host, "Mina", lesson=lesson, start=True)
    await play_out(table)
    await play(table)
    if by_a_release:
        as_a_release_stored_it(table.table)
        table.phone.connect()
    (mina,) = await found(host, table, "Mina")
    assert len(await mina.games()) == games


@pytest.mark.parametrize("game", ["clue", "life", "moth"])
@in_memory
async def test_a_table_that_the_release_stored_becomes_a_family(host, game):
    sample = json.loads((FOLDER / f"format-2-{game}.json").read_text(encoding="utf-8"))
    (table,) = await sit_down(host, "Mina")
    table.table.disk.state, table.table.disk.log = sample["state"].encode(), [page.encode() for page in sample["log"]]
    host.store.games[json.loads(sample["state"])["past_games"][0]["id"]] = sample["finished"][0].encode()
    table.table.restart()
    table.phone.connect()
    mina, omid = await found(host, table, "Mina", "Omid")
    assert await omid.names() == ["Mina", "Omid", "بی‌بی"]
    assert await mina.games() == [{name: bool(wins) for name, _, wins in sample["tally"][:2]}]


@in_memory
async def test_the_host_or_someone_who_has_played_may_found_and_a_newcomer_may_not(host):
    table, reza = await sit_down(host, "Mina", "Reza")
    await play(table)
    newcomer = await walk_in(host, table.room["code"], "A passer-by")
    assert await newcomer.send("found_family", name="Mine") == "not_host"
    assert await reza.send("found_family", name=" \u200c") == "needs_name"
    assert await reza.send("found_family", name="R" * 31) == "name_too_long"
    (keeper,) = await found(host, reza, "Reza")
    assert await reza.send("found_family", name="Rahimi") == "done"
    for link in (table, reza):
        assert await link.send("found_family", name="Another") == "has_family"
    assert len(host.store.families) == 1
    assert (await keeper.home())["keeper"] == await keeper.id_of("Reza")


@in_memory
async def test_a_founding_that_is_not_stored_leaves_nothing(host):
    (table,) = await sit_down(host, "Mina")
    await play(table)
    table.table.disk.full = True
    assert await table.send("found_family", name="Rahimi") == "not_saved"
    assert (table.room["has_family"], host.store.families) == (False, {})
    table.table.disk.full = False
    (mina,) = await found(host, table, "Mina")
    assert len(await mina.games()) == 1


@in_memory
async def test_a_table_whose_family_is_deleted_plays_on_and_its_host_can_found_another(host):
    table, reza = await sit_down(host, "Mina", "Reza")
    (mina,) = await found(host, table, "Mina")
    await mina.ask("delete_family")
    await play(table)
    assert (host.store.families, host.store.papers_of) == ({}, {})
    assert await reza.send("found_family", name="New", instead_of=mina.family) == "not_host"
    for _ in range(2):
        assert await table.send("found_family", name="New", instead_of=mina.family) == "done"
    assert await Person(host, "Reza", reza.you["family"]["id"]).names() == ["Mina", "Reza"]
    answers = [await table.send("found_family", name="X", instead_of=table.you["family"]["id"]) for _ in range(9)]
    assert (answers[-1], len(host.store.families)) == ("has_family", FOUNDINGS - 1)


@in_memory
async def test_a_member_adopts_a_guest_whose_game_then_counts(host):
    mina, _ = await family_of(host, "Mina", "Reza")
    table = await mina.start_table()
    guest, other = [await walk_in(host, table.room["code"], name) for name in ("Guest", "Other")]
    await guest.send("join", name="Reza")
    await table.send("start")
    assert table.you["family"]["guests"] == [guest.id, other.id]
    assert await guest.send("adopt", member=guest.id) == "not_in_family"
    for _ in range(2):
        assert await table.send("adopt", member=guest.id) == "done"
    assert (guest.you["family"]["id"], table.you["family"]["guests"]) == (mina.family, [other.id])
    await play_out(table)
    assert await mina.names() == ["Mina", "Reza", "Reza 2"]
    assert [set(game) for game in await mina.games()] == [{"Mina", "Reza 2"}]


@in_memory
async def test_a_guest_is_adopted_as_the_member_that_they_are_and_a_keepers_new_phone_is_on_trial(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    table, minas_id = await reza.start_table(), await reza.id_of("Mina")
    guest, other = [await walk_in(host, table.room["code"], name) for name in ("Maman", "Other")]
    assert await table.send("adopt", member=guest.id, relative=await reza.id_of("Reza")) == "still_here"
    for _ in range(2):
        assert await table.send("adopt", member=guest.id, relative=minas_id) == "done"
    assert await table.send("adopt", member=other.id, relative=minas_id) == "still_here"
    home = await Person(host, "Maman", guest.you["family"]["id"]).home()
    assert (home["you"], await mina.names()) == (minas_id, ["Mina", "Reza"])
    assert home["trusted_at"] > host.date
    await play(table)
    assert [set(game) for game in await mina.games()] == [{"Mina", "Reza"}]


@in_memory
async def test_a_removed_member_adopts_nobody_sets_nothing_and_plays_as_a_guest(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    table = await reza.start_table()
    friend = await walk_in(host, table.room["code"], "Friend")
    await table.send("start")
    await mina.ask("remove_relative", member=await mina.id_of("Reza"))
    await play_out(table)
    await table.send("adopt", member=friend.id)
    await table.send("configure", settings={"hints": False})
    await play(table)
    assert await Person(host, "Friend", mina.family).refused("open") == "no_such_family"
    assert [set(game) for game in await mina.games()] == [{"Reza"}]
    assert (await mina.home())["tables"] == []
    assert (await mina.start_table()).room["settings"]["hints"]


@in_memory
async def test_a_seat_that_moves_to_another_phone_takes_the_family_along_only_on_a_members_word(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    table = await mina.start_table()
    old = await reza.come_to(table.room["code"])
    new = await host.connect(table.room["code"], token_of("Borrowed"))
    await new.send("claim", member=old.id)
    await old.send("let_in", claim=new.you["claim"], wanted=True)
    borrowed = Person(host, "Borrowed", mina.family)
    assert (new.id, "family" in new.you, await borrowed.refused("open")) == (1, False, "no_such_family")
    assert await new.send("adopt", member=new.id) == "not_in_family"
    assert await table.send("adopt", member=new.id) == "done"
    assert (await borrowed.home())["you"] == await mina.id_of("Reza")


@in_memory
async def test_a_member_who_comes_back_by_the_code_and_is_adopted_plays_as_themselves(host):
    table, reza = await sit_down(host, "Mina", "Reza")
    (mina,) = await found(host, table, "Mina")
    await reza.send("remove", member=reza.id)
    await reza.send("join", name="Reza")
    assert await table.send("adopt", member=reza.id) == "done"
    await play(table)
    assert ([set(game) for game in await mina.games()], await mina.names()) == ([{"Mina", "Reza"}], ["Mina", "Reza"])
