import pytest

from dorehami.family import setup
from dorehami.family.tables import IDLE_SECONDS, PLAYING_SECONDS, TABLES
from dorehami.protocol.refusals import Refusal
from dorehami.table.people import post
from dorehami.table.saved.vouchers import VOUCHER_SECONDS
from tests.family.driver import family_of, found, sit_down, walk_in
from tests.family.in_memory import in_memory
from tests.table.evening import token_of
from tests.table.test_decks import OURS


def people(link):
    return [(member["name"], member["portrait"]) for member in link.room["members"] if not member["bot"]]


async def codes(person):
    return [table["code"] for table in (await person.home())["tables"]]


@in_memory
async def test_a_relative_passes_the_lock_and_a_guest_gives_up_their_name_and_face(host):
    mina, ali = await family_of(host, "Mina", "علی")
    table = await mina.start_table()
    await walk_in(host, table.room["code"], "علي", portrait=1)
    await table.send("configure", settings={"locked": True})
    link = await ali.come_to(table.room["code"])
    assert people(table) == [("Mina", 0), ("علي ۲", 2), ("علی", 1)]
    assert await link.send("join", voucher=await ali.voucher(link)) == "done"
    assert (len(table.room["members"]), table.room["seats"]) == (3, [0, 1, 2])


@in_memory
async def test_a_voucher_moves_a_seat_with_its_cards_to_a_new_phone_that_came_in_by_the_code(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    table = await mina.start_table()
    old = await reza.come_to(table.room["code"])
    await table.send("start")
    hand, new = old.phone.view["hand"], await walk_in(host, table.room["code"], "Reza again")
    assert await new.send("join", voucher=await reza.voucher(new)) == "done"
    assert (new.id, new.phone.view["hand"], old.you["seat_moved"]) == (1, hand, True)
    assert (people(table), table.room["queue"]) == ([("Mina", 0), ("Reza", 1)], [])


@in_memory
async def test_a_guest_who_turns_out_to_be_a_relative_keeps_the_seat_but_a_player_cannot_become_another(host):
    mina, reza, sara = await family_of(host, "Mina", "Reza", "Sara")
    table = await mina.start_table()
    guest = await walk_in(host, table.room["code"], "R")
    await table.send("start")
    assert await guest.send("join", voucher=await reza.voucher(guest)) == "done"
    assert table.room["match"]["players"][1]["name"] == "Reza"
    assert await guest.send("join", voucher=await sara.voucher(guest)) == "game_running"
    assert await guest.send("join", voucher=await mina.voucher(guest)) == "already_seated"


@in_memory
async def test_a_voucher_is_good_only_for_its_table_its_token_its_use_and_ten_minutes(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    table, other_table, (plain,) = await mina.start_table(), await mina.start_table(), await sit_down(host, "Omid")
    link = await walk_in(host, table.room["code"], "Guest")
    voucher, for_a_guest = await reza.voucher(link), await reza.voucher(link, await mina.id_of("Mina"))
    elsewhere = await host.connect(other_table.room["code"], link.token)
    for sender in (table, elsewhere, plain):
        assert await sender.send("join", voucher=voucher) == "bad_voucher"
    for wrong in (for_a_guest, for_a_guest.split(".")[0] + voucher[-65:], voucher[:-1], "", ".", "سلام.سلام"):
        assert await link.send("join", voucher=wrong) == "bad_voucher"
    assert await link.send("add_guest", voucher=voucher) == "bad_voucher"
    host.date += VOUCHER_SECONDS
    assert await link.send("join", voucher=voucher) == "bad_voucher"
    for code in (plain.room["code"], "999999"):
        assert await reza.refused("ask_voucher", code=code, table_token=link.token) == "no_such_table"


@in_memory
async def test_a_relative_whose_battery_died_shares_a_phone_but_not_in_a_game(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    rezas = await reza.start_table()
    minas = await mina.come_to(rezas.room["code"])
    voucher = await mina.voucher(minas, await mina.id_of("Reza"))
    assert await minas.send("add_guest", voucher=voucher) == "still_here"
    await rezas.send("start")
    await rezas.close()
    assert await minas.send("add_guest", voucher=voucher) == "game_running"
    await minas.until(lambda: minas.room["phase"] == "finished" or minas.room["host"] == minas.id)
    await minas.send("end_game")
    for _ in range(2):
        assert await minas.send("add_guest", voucher=voucher) == "done"
    assert (minas.phone.member(0)["guest_of"], len(people(minas))) == (minas.id, 2)
    assert (await reza.come_to(minas.room["code"])).phone.member(0)["guest_of"] is None


@in_memory
async def test_a_start_that_is_sent_again_gives_the_same_table(host):
    (mina,) = await family_of(host, "Mina")
    first = await mina.ask("start_table", table_token=token_of("table"))
    assert await mina.ask("start_table", table_token=token_of("table")) == first
    assert await mina.refused("start_table", table_token=token_of("other"), game="chess") == "bad_options"
    assert await codes(mina) == [first["code"]]


@in_memory
async def test_a_new_table_has_the_familys_deck_options_and_settings(host):
    (table,) = await sit_down(host, "Mina", game="life")
    await table.send("configure", deck=OURS, deck_name="ours.csv")
    (mina,) = await found(host, table, "Mina")
    await table.send("configure", game="moth", options={"rounds": 1, "starter": 1})
    await table.send("configure", game="life", deck=None, settings={"over_days": "one_day", "starter": 0})
    home = await mina.home()
    assert (home["last_game"], home["decks"]) == ("life", [{"game": "life", "name": "ours.csv"}])
    next_table = await mina.start_table()
    room = next_table.room
    assert (room["deck_name"], room["settings"]["over_days"], room["settings"]["starter"]) == (
        "ours.csv",
        "one_day",
        None,
    )
    races = (await mina.start_table(game="moth")).room
    await next_table.send("configure", game="moth")
    assert races["options"] == next_table.room["options"] == {"counting": True, "rounds": 1}
    assert "over_days" not in races["settings"]
    assert (await mina.ask("drop_deck", game="life"))["decks"] == []
    assert not (await mina.start_table(game="life")).room["own_deck"]


@in_memory
async def test_a_guest_who_is_host_sets_nothing_and_a_table_cannot_write_without_end(host, monkeypatch):
    monkeypatch.setattr(post, "SETUP_BYTES", 1000)
    (mina,) = await family_of(host, "Mina")
    table = await mina.start_table()
    for seconds in range(50):
        await table.send("configure", settings={"turn_seconds": seconds})
    assert len(table.table.disk.letters) < 10
    other = await mina.start_table()
    guest = await walk_in(host, other.room["code"], "Guest")
    await other.send("make_host", member=guest.id)
    assert await guest.send("configure", game="life") == "done"
    assert (await mina.home())["last_game"] == "clue"


@in_memory
async def test_a_stored_setup_that_is_damaged_does_not_keep_a_table_from_starting(host):
    (mina,) = await family_of(host, "Mina")
    await (await mina.start_table(game="life")).send("configure", deck=OURS)
    await mina.home()
    papers = host.store.papers_of[mina.family]
    papers["deck/life"] = b'{"game": "life", "name": "", "content": {"cards": 3}}'
    for damage in (b'{"game": "chess", "options": {"life": {"wings": 2}}}', b"{"):
        papers["setup"] = damage
        assert not (await mina.start_table(game="life")).room["own_deck"]
        assert (await mina.start_table()).room["game"] == "clue"
        assert len(await host.import_file(await host.export_file(mina.family, mina.token), mina.token)) == 24, "a link"


@pytest.mark.parametrize(
    "customs",
    [
        {"settings": {"grace_seconds": 0}},
        {"options": {"moth": {"rounds": -1}}},
        {"options": {"life": {"deck": OURS}}},
        {"decks": [{"game": "life", "name": "", "content": {"cards": 3}}]},
        {"decks": [{"game": "life", "name": "n" * 256, "content": OURS}]},
        "text",
    ],
)
def test_a_files_setup_is_checked_as_a_hosts_is(customs):
    with pytest.raises(Refusal) as refusal:
        setup.read_customs(customs)
    assert refusal.value.reason == "bad_family_file"


@in_memory
async def test_stale_tables_drop_off_but_a_game_over_days_stays_and_says_whose_turn_it_is(host):
    mina, reza = await family_of(host, "Mina", "Reza")
    slow, live, idle = [await mina.start_table() for _ in range(3)]
    await reza.come_to(slow.room["code"])
    await slow.send("configure", settings={"over_days": "for_ever", "starter": 1})
    for table in (slow, live):
        await table.send("start")
    assert len(await codes(mina)) == 3
    host.date += IDLE_SECONDS
    assert idle.room["code"] not in await codes(mina)
    assert live.room["code"] in await codes(mina)
    host.date += 100 * PLAYING_SECONDS
    (shown,) = (await mina.home())["tables"]
    assert (shown["code"], shown["phase"], shown["over_days"]) == (slow.room["code"], "playing", True)
    assert [face["name"] for face in shown["faces"] if face["has_turn"]] == ["Reza"]
    await idle.send("add_bot")
    assert await codes(mina) == [idle.room["code"], slow.room["code"]]
    host.storage.states[idle.room["code"]] = b"damaged"
    del host.storage.states[slow.room["code"]]
    assert await codes(mina) == []


@in_memory
async def test_new_tables_never_push_a_game_over_days_off_the_list(host):
    (mina,) = await family_of(host, "Mina")

    async def start_a_slow_game():
        table = await mina.start_table()
        await table.send("configure", settings={"over_days": "for_ever"})
        await table.send("start")
        return table.room["code"]

    first = await start_a_slow_game()
    for _ in range(TABLES + 1):
        await mina.start_table()
    assert (len(await codes(mina)), (await codes(mina))[-1]) == (TABLES, first)
    for _ in range(TABLES - 2):
        await start_a_slow_game()
    assert await mina.refused("start_table", table_token=token_of("one more")) == "too_many_tables"
    del host.storage.states[first]
    await start_a_slow_game()
