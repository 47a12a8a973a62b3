"""Two families that differ in all that a guest or a watcher may not know look the same from their table."""

from random import Random

from dorehami.table.table import Conditions
from tests.family.driver import LocalHost, Person, family_of, play_out, walk_in
from tests.family.in_memory import MemoryStorage, in_memory
from tests.family.memory_store import finish
from tests.table.evening import token_of


async def an_evening(seed, family_name, absent):
    """What the guest, the watcher and a member heard."""
    host = LocalHost(MemoryStorage(), seed)
    mina, reza, *_ = await family_of(host, "Mina", "Reza", *absent)
    await mina.ask("rename_family", name=family_name)
    table = await mina.start_table()
    code = table.room["code"]
    # From here on the lots fall alike, so that the two games are the same.
    table.table.conditions = Conditions(0.0, entropy=Random(0), date=lambda: host.date)
    table.table.restart()
    table.phone.connect()
    guest, watcher = await walk_in(host, code, "Guest"), await host.connect(code, None)
    member = await reza.come_to(code)
    await table.send("configure", settings={"hints": False})
    for request, fields in {"adopt": {"member": guest.id}, "join": {"voucher": "a.b"}}.items():
        await guest.send(request, **fields)
    await guest.send("found_family", name="Mine")
    await table.send("start")
    await mina.ask("change_link", old=(await mina.home())["link"])
    if absent:
        await mina.ask("delete_family")
    await play_out(table)
    return guest.phone.heard, watcher.phone.heard, member.phone.heard


def test_a_guest_and_a_watcher_learn_only_that_there_is_a_family():
    one, other = finish(an_evening(1, "Rahimi", [])), finish(an_evening(2, "Karimi", ["Sara", "Bibi"]))
    assert one[:2] == other[:2]
    assert one[2] != other[2]
    assert all(message["has_family"] for message in one[1] if message["type"] == "room")


@in_memory
async def test_without_the_link_every_request_is_answered_as_if_there_were_no_family(host):
    (mina,) = await family_of(host, "Mina")
    you, link = await mina.id_of("Mina"), (await mina.home())["link"]
    await mina.ask("change_link", old=link)
    before = await mina.home()
    requests = {
        "open": {},
        "memory": {},
        "games": {},
        "join_family": {"name": "Mina", "portrait": 0},
        "claim_relative": {"member": you},
        "make_keeper": {"member": you},
        "start_table": {"table_token": token_of("table")},
        "delete_family": {},
    }
    for type, fields in requests.items():
        for token in (None, token_of("Stranger")):
            asked = [Person(host, "Stranger", family) for family in (token_of("nothing"), mina.family, link)]
            nothing, *answers = [await person.ask(type, **fields, token=token) for person in asked]
            assert (nothing["reason"], answers) == ("no_such_family", [nothing, nothing])
    assert await host.export_file(mina.family, token_of("Stranger")) == "no_such_family"
    assert await mina.home() == before
