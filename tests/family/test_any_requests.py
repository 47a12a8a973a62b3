"""Whatever a family's members and guests do at its table, the table stays whole and no game is told of twice."""

from random import Random

import msgspec
import pytest

from dorehami import GAMES, to_json
from dorehami.table.saved.letters import AnyLetter, GameEnded
from dorehami.table.saved.state import read_state
from tests.family.driver import family_of, walk_in
from tests.family.in_memory import in_memory
from tests.table.test_any_requests import any_request

NAMES = ("Mina", "Omid", "Sara", "Reza", "Bibi", "Baba", "Ali", "Nima")


async def something_happens(host, people, links, random):
    link, person, dice = random.choice(links), random.choice(people), random.random()
    table, home = link.table, await person.ask("open")
    ids = [member["id"] for member in home.get("members", ())]
    if link.phone.link not in table.phones:
        link.phone.connect()
    elif dice < 0.04:
        await link.close()
    elif dice < 0.14:
        table.wait(random.choice((1, 60)))
    elif dice < 0.17 and ids:
        merging = {"member": random.choice(ids[1:] or ids), "into": random.choice(ids)}
        await people[0].ask(random.choice(("merge_relatives", "remove_relative")), **merging)
    elif dice < 0.45 and ids:
        member = random.choice((None, None, random.choice(ids)))
        asked = await person.ask("ask_voucher", code=link.room["code"], table_token=link.token, member=member)
        await link.send("add_guest" if member else "join", voucher=asked.get("voucher", ""))
    else:
        member = random.choice([*table.table.state.members, 99])
        extra = [("adopt", {"member": member}), ("deal_everyone", {}), ("stand_in", {"member": member, "wanted": True})]
        kind, fields = random.choice(extra) if dice < 0.7 else any_request(random, link.phone)
        hosts = [other for other in links if other.phone.link in table.phones and other.id == other.room["host"]]
        await random.choice([link, *hosts * 3]).send(kind, **fields)


@pytest.mark.parametrize("seed", range(3))
@in_memory
async def test_seats_stay_in_order_and_every_letter_is_read(host, seed, caplog):
    random, people = Random(seed), await family_of(host, *NAMES)
    links = [await people[0].start_table(game=GAMES[seed % len(GAMES)])]
    code, table = links[0].room["code"], links[0].table
    links += [await walk_in(host, code, f"Guest {number}") for number in range(7)]
    for _ in range(150):
        kept, before = table.table.state, to_json(table.table.state)
        await something_happens(host, people, links, random)
        await host.flush()
        state = read_state(table.disk.state)
        assert (to_json(kept), state) == (before, table.table.state)
        assert len({*state.seats, *state.queue}) == len(state.seats) + len(state.queue)
        assert all(state.members[member.phone].guest_of is None for member in state.members.values())
        assert state.host is None or state.members[state.host].token_hash
        relatives = [member.relative for member in state.members.values() if member.relative and not member.bot]
        merged = msgspec.json.decode(host.store.families[people[0].family].head)["merged"]
        assert all(relatives.count(one) == 1 or one in (*merged, *merged.values()) for one in relatives)
    letters = [msgspec.json.decode(letter.content, type=AnyLetter) for letter in table.disk.letters]
    ended = [letter.id for letter in letters if isinstance(letter, GameEnded)]
    assert len({letter.key for letter in table.disk.letters}) == len(letters)
    assert len(set(ended)) == len(ended)
    assert not caplog.records
