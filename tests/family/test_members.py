import pytest

from dorehami.family import members
from tests.family.driver import Person, family_of, play, walk_in
from tests.family.in_memory import in_memory
from tests.table.evening import token_of


async def keepers_requests(mina):
    reza, sara = await mina.id_of("Reza"), await mina.id_of("Sara")
    return {
        "rename_family": {"name": "Karimi"},
        "edit_relative": {"member": sara, "name": "Sarah", "portrait": 9},
        "drop_phones": {"member": sara},
        "remove_relative": {"member": sara},
        "merge_relatives": {"member": sara, "into": reza},
        "make_keeper": {"member": sara},
        "change_link": {"old": (await mina.home())["link"]},
        "delete_family": {},
    }


@in_memory
async def test_what_is_the_keepers_is_refused_to_a_member_and_to_a_stranger_with_the_link(host):
    mina, reza, _ = await family_of(host, "Mina", "Reza", "Sara")
    before = await mina.home()
    stranger = Person(host, "Stranger", before["link"])
    for type, fields in (await keepers_requests(mina)).items():
        assert await reza.refused(type, **fields) == "not_keeper", type
        assert await stranger.refused(type, **fields) == "not_in_family", type
    for type, fields in {
        "add_relative": {"name": "Bibi", "portrait": 0},
        "answer_claim": {"number": 10, "member": before["you"], "wanted": True},
        "drop_deck": {"game": "life"},
        "ask_voucher": {"code": "100001", "table_token": token_of("table")},
    }.items():
        assert await stranger.refused(type, **fields) == "not_in_family", type
    assert await mina.home() == before


@pytest.mark.parametrize(
    "type",
    [
        *("rename_family", "edit_relative", "drop_phones", "remove_relative", "merge_relatives", "make_keeper"),
        *("change_link", "add_relative", "join_family", "claim_relative", "answer_claim"),
    ],
)
@in_memory
async def test_a_request_whose_answer_was_lost_can_be_sent_again(host, type):
    mina, *_ = await family_of(host, "Mina", "Reza", "Sara")
    link, reza = (await mina.home())["link"], await mina.id_of("Reza")
    claim = (await Person(host, "Waiting", link).ask("claim_relative", member=reza))["your_claim"]
    requests = await keepers_requests(mina) | {
        "add_relative": {"name": "Bibi", "portrait": 3},
        "join_family": {"name": "Omid", "portrait": 3},
        "claim_relative": {"member": reza},
        "answer_claim": {"number": claim["number"], "member": reza, "wanted": True},
    }
    sender = Person(host, "New", link) if type in ("join_family", "claim_relative") else mina
    before = await sender.home()
    first = await sender.ask(type, **requests[type])
    assert first["edition"] == before["edition"] + 1
    assert await sender.ask(type, **requests[type]) == first


@in_memory
async def test_names_are_cleaned_needed_and_unlike_each_other(host):
    mina, reza = await family_of(host, "Mina", "علی")
    new = Person(host, "New", (await mina.home())["link"])
    for name, reason in {"علي": "relative_has_name", "\u202e ": "needs_name", "n" * 31: "name_too_long"}.items():
        assert await new.refused("join_family", name=name, portrait=0) == reason
        assert await mina.refused("add_relative", name=name, portrait=0) == reason
        assert await mina.refused("edit_relative", member=await mina.id_of("Mina"), name=name, portrait=7) == reason
    assert await mina.refused("rename_family", name="") == "needs_name"
    assert await mina.refused("join_family", name="Twice", portrait=0) == "already_in_family"
    assert await mina.refused("edit_relative", member="nobody", name="X") == "no_such_relative"
    assert await new.refused("join_family", name="No token", portrait=0, token=None) == "bad_message"
    await mina.ask("add_relative", name=" Bi\u202ebi ", portrait=4)
    await reza.ask("edit_relative", member=await mina.id_of("Bibi"), portrait=5)
    await reza.ask("edit_relative", member=await mina.id_of("علی"), name="Ali")
    shown = [(member["name"], member["portrait"]) for member in (await mina.home())["members"]]
    assert shown == [("Mina", 0), ("Ali", 1), ("Bibi", 5)]


@in_memory
async def test_a_full_family_takes_nobody_more(host, monkeypatch):
    monkeypatch.setattr(members, "MEMBERS", 2)
    monkeypatch.setattr(members, "MEMBERS_EVER", 3)
    mina, _ = await family_of(host, "Mina", "Reza")
    assert await mina.refused("add_relative", name="Bibi", portrait=0) == "family_full"
    await mina.ask("remove_relative", member=await mina.id_of("Reza"))
    await mina.ask("add_relative", name="Bibi", portrait=0)
    await mina.ask("remove_relative", member=await mina.id_of("Bibi"))
    assert await mina.refused("add_relative", name="Baba", portrait=0) == "family_full"


@in_memory
async def test_the_role_passes_on_when_the_keeper_leaves(host):
    (mina,) = await family_of(host, "Mina")
    link = (await mina.ask("add_relative", name="Bibi", portrait=3))["link"]
    assert await mina.refused("make_keeper", member=await mina.id_of("Bibi")) == "keeper_needs_phone"
    reza, sara = Person(host, "Reza", link), Person(host, "Sara", link)
    rezas_id = (await reza.ask("join_family", name="Reza", portrait=1))["you"]
    assert await mina.ask("remove_relative", member=await mina.id_of("Mina")) == {"type": "farewell"}
    assert ((await reza.home())["keeper"], await mina.refused("open")) == (rezas_id, "no_such_family")
    await reza.ask("remove_relative", member=rezas_id)
    assert (await sara.home())["keeper"] is None
    home = await sara.ask("join_family", name="Sara", portrait=2)
    assert home["keeper"] == home["you"]


@in_memory
async def test_a_merge_joins_phones_games_and_the_role_even_while_they_play(host):
    mina, twin, third = await family_of(host, "Mina", "Mina R", "M")
    ids = [await mina.id_of(name) for name in ("Mina", "Mina R", "M")]
    table = await mina.start_table()
    await play(table)
    await mina.ask("merge_relatives", member=ids[0], into=ids[1])
    await twin.ask("merge_relatives", member=ids[1], into=ids[2])
    await play(table)
    for phone in (mina, twin, third):
        home = await phone.home()
        assert (home["you"], home["keeper"], len(home["members"])) == (ids[2], ids[2], 1)
    assert [list(game) for game in await mina.games()] == [["M"], ["M"]]
    seat = table.id
    moved = await third.come_to(table.room["code"])
    assert (moved.id, moved.phone.member(seat)["name"], table.you["seat_moved"]) == (seat, "M", True)


@in_memory
async def test_a_full_family_refuses_an_adoption_until_the_table_hears_of_a_free_place(host, monkeypatch):
    monkeypatch.setattr(members, "MEMBERS", 3)
    mina, reza = await family_of(host, "Mina", "Reza")
    table = await mina.start_table()
    first, second = [await walk_in(host, table.room["code"], name) for name in ("First", "Second")]
    answers = [await table.send("adopt", member=guest.id) for guest in (first, first, second)]
    assert (answers, table.you["family"]["guests"]) == (["done", "done", "family_full"], [second.id])
    await mina.ask("remove_relative", member=await reza.id_of("Reza"))
    await table.send("join", voucher=await mina.voucher(table))
    assert await table.send("adopt", member=second.id) == "done"
    assert await mina.names() == ["Mina", "First", "Second"]
