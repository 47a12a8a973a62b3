"""The games of side tables reach the family, whenever it is founded."""

import pytest

from tests.family.driver import Person, sit_down
from tests.family.in_memory import in_memory

NAMES = ["Mina", "Omid", "Sara", "Reza", "Bibi", "Baba", "Kian"]


async def found(host, link):
    assert await link.send("found_family", name="Ours") == "done"
    return Person(host, "Mina", link.you["family"]["id"])


async def finish(*links):
    for link in links:
        assert await link.send("stand_in", member=link.id, wanted=True) == "done"
    await links[0].until(lambda: links[0].room["phase"] == "finished")


def by_table(links):
    near = [link for link in links if link.room["side"] == links[0].room["side"]]
    return near, [link for link in links if link not in near]


@pytest.mark.parametrize("founded", ["before", "between", "after"])
@in_memory
async def test_each_side_game_counts_once(host, founded):
    links = await sit_down(host, *NAMES)
    mina = await found(host, links[0]) if founded == "before" else None
    assert await links[0].send("deal_everyone") == "done"
    near, far = by_table(links)
    await finish(*near)
    mina = await found(host, links[0]) if founded == "between" else mina
    await finish(*far)
    games = await (mina or await found(host, links[0])).games()
    assert sorted(map(len, games)) == [3, 4]
    won = {member["name"]: member["wins"] == 1 for member in links[0].room["members"]}
    assert games[0] | games[1] == won


@in_memory
async def test_someone_who_left_a_side_game_before_the_founding_is_still_in_it(host):
    links = await sit_down(host, *NAMES)
    assert await links[0].send("deal_everyone") == "done"
    _, (leaver, *staying) = by_table(links)
    name = NAMES[leaver.id]
    assert await leaver.send("remove", member=leaver.id) == "done"
    mina = await found(host, links[0])
    await finish(*staying)
    (game,) = await mina.games()
    assert name in game


@in_memory
async def test_a_member_comes_back_to_their_side_table_with_a_voucher(host):
    links = await sit_down(host, *NAMES)
    mina = await found(host, links[0])
    assert await links[0].send("deal_everyone") == "done"
    again = await mina.come_to(links[0].room["code"])
    assert (again.id, again.phone.view, again.room["phase"]) == (0, links[0].phone.view, "playing")
    assert links[0].room["match"] is None
