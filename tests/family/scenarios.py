"""A family's life from end to end. Each scenario takes a host of `driver.py`, and runs on every kind."""

import gzip
import json

from tests.family.driver import Person, family_of, found, play, play_out, sit_down, walk_in
from tests.table.evening import token_of


async def an_evening_becomes_a_family_that_plays_again(host):
    at_table, reza_at_table = await sit_down(host, "Mina", "Reza")
    await play(at_table)
    mina, reza = await found(host, at_table, "Mina", "Reza")
    home = await reza.home()
    assert (home["name"], home["games"], home["keeper"]) == ("Rahimi", 1, await mina.id_of("Mina"))
    assert [table["code"] for table in home["tables"]] == [at_table.room["code"]]
    assert await at_table.send("configure", settings={"hints": False, "locked": True}) == "done"

    sara = Person(host, "Sara", home["link"])
    assert (await sara.ask("join_family", name="Sara", portrait=21))["you"]
    await sara.ask("add_relative", name="Bibi", portrait=22)
    table = await sara.start_table()
    assert (table.room["settings"]["hints"], table.room["settings"]["locked"]) == (False, False)
    assert await table.send("add_guest", voucher=await sara.voucher(table, await sara.id_of("Bibi"))) == "done"
    await reza.come_to(table.room["code"])
    await table.until(lambda: len(table.room["seats"]) == 3)
    faces = [(member["name"], member["portrait"]) for member in table.room["members"]]
    assert faces == [("Sara", 21), ("Bibi", 22), ("Reza", reza_at_table.room["members"][1]["portrait"])]
    shown = (await Person(host, "A cousin", home["link"]).home())["tables"][0]
    assert [(face["name"], face["portrait"]) for face in shown["faces"]] == faces

    await play(table)
    assert [list(game) for game in await mina.games()] == [["Sara", "Bibi", "Reza"], ["Mina", "Reza"]]
    assert (await mina.home())["games"] == 2


async def leaving_a_game_does_not_erase_it(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    table = await mina.start_table()
    leaver = await reza.come_to(table.room["code"])
    await walk_in(host, table.room["code"], "A neighbour")
    assert await table.send("start") == "done"
    assert await leaver.send("remove", member=leaver.id) == "done"
    await table.until(lambda: any(player["left"] for player in table.room["match"]["players"]))
    await play_out(table)
    assert [list(game) for game in await mina.games()] == [["Mina", "Reza"]]


async def a_new_phone_comes_back_and_a_removed_member_is_shut_out(host):
    mina, reza, sara = await family_of(host, "Mina", "Reza", "Sara")
    old_link, rezas_id = (await mina.home())["link"], await mina.id_of("Reza")
    new_phone = Person(host, "Reza's new phone", old_link)
    claim = (await new_phone.ask("claim_relative", member=rezas_id))["your_claim"]
    assert await new_phone.refused("start_table", table_token=token_of("early")) == "not_in_family"
    assert (await sara.home())["claims"] == [claim]
    await sara.ask("answer_claim", number=claim["number"], member=rezas_id, wanted=True)
    assert (await new_phone.home())["you"] == rezas_id

    await mina.ask("remove_relative", member=await mina.id_of("Sara"))
    new_link = (await mina.ask("change_link", old=old_link))["link"]
    unknown = await Person(host, "Sara", token_of("no such link")).ask("open")
    assert unknown["reason"] == "no_such_family"
    assert await sara.ask("open") == await Person(host, "Sara", old_link).ask("open") == unknown
    assert (await reza.home())["link"] == new_link != old_link

    assert await mina.ask("delete_family") == {"type": "farewell"}
    assert await reza.ask("open") == await Person(host, "Reza", new_link).ask("open") == unknown


async def a_family_moves_by_its_file(host):
    at_table, _ = await sit_down(host, "Mina", "Reza")
    await play(at_table)
    mina, reza = await found(host, at_table, "Mina", "Reza")
    assert await at_table.send("configure", settings={"coach": True}) == "done"
    content, home = await host.export_file(reza.family, reza.token), await mina.home()
    assert await host.export_file(home["link"], token_of("A stranger")) == "not_in_family"
    assert await host.import_file(content, token_of("Reza again"), [(reza.family, reza.token)]) == "not_keeper"
    assert await host.import_file(content, token_of("Mina again"), [(mina.family, mina.token)]) == home["link"]
    assert (await mina.home())["games"] == 1

    link = await host.import_file(content, token_of("Reza abroad"))
    assert await host.import_file(content, token_of("Reza abroad")) == link != home["link"]
    abroad, rezas_id = Person(host, "Reza abroad", link), await mina.id_of("Reza")
    copy = await abroad.home()
    assert (copy["imported_by_you"], copy["you"], copy["keeper"], copy["games"]) == (True, None, None, 1)
    assert (await Person(host, "Mina", link).home())["you"] is None
    copy = await abroad.ask("claim_relative", member=rezas_id)
    assert (copy["imported_by_you"], copy["you"], copy["keeper"]) == (False, rezas_id, rezas_id)
    assert await abroad.games() == await mina.games()
    assert (await abroad.start_table()).room["settings"]["coach"]


async def a_life_is_remembered_and_a_bad_file_is_named(host):
    at_table, _ = await sit_down(host, "Mina", "Reza", game="life")
    await play(at_table)
    mina, _ = await found(host, at_table, "Mina", "Reza")
    memory = await mina.ask("memory")
    assert [seat["stood_in"] for seat in memory["games"]["games"][0]["seats"]] == [True, True]
    assert (memory["records"], memory["album_entries"]) == ([], 2)

    # Only by its file can a scenario come by a game that no stand-in played.
    heading, game = map(json.loads, gzip.decompress(await host.export_file(mina.family, mina.token)).splitlines())

    async def imported(**changes):
        content = gzip.compress(f"{json.dumps(heading)}\n{json.dumps(game | changes)}\n".encode())
        return await host.import_file(content, token_of("Mina abroad"))

    assert await imported(record=game["record"] | {"history": game["record"]["history"][:-1]}) == "bad_family_file"
    abroad = Person(host, "Mina abroad", await imported(stood_in=[]))
    memory = await abroad.ask("memory")
    first, second = (await abroad.ask("standings", game="life", season=memory["standings"]["this_season"]))["rows"]
    assert [(row["wins"], row["rating"]) for row in (first, second)] == [(1, 111), (0, 89)]
    (life,) = (await abroad.ask("album", member=first["member"]))["entries"]
    tally = (await abroad.ask("ending", review=life["review"]))["view"]["tallies"][life["seat"]]
    richest = next(record for record in memory["records"] if record["name"] == "richest_life")
    assert richest["value"] == life["card"]["points"] == tally["total"]


SCENARIOS = [
    an_evening_becomes_a_family_that_plays_again,
    leaving_a_game_does_not_erase_it,
    a_new_phone_comes_back_and_a_removed_member_is_shut_out,
    a_family_moves_by_its_file,
    a_life_is_remembered_and_a_bad_file_is_named,
]
