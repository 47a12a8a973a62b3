"""Whoever is present can always go on: the host's role, claims and the queue."""

import pytest

from dorehami import to_json
from dorehami.protocol import limits
from tests.table.evening import Evening
from tests.table.test_seats import FRIENDS, names

GRACE = 45


@pytest.mark.parametrize("restart", [False, True])
def test_when_all_the_players_have_gone_someone_who_was_there_with_them_takes_over(restart):
    evening, *players = Evening.playing("clue", *FRIENDS)
    bibi = evening.guest("Bibi")
    for player in players:
        player.drop()
    if restart:
        evening.restart()
        bibi.connect()
    evening.wait(GRACE - 1)
    assert bibi.send("end_game") == "not_host"
    evening.wait(2)
    assert (bibi.send("end_game"), bibi.send("start")) == ("done", "done")
    assert bibi.you["seats"]


def test_a_watcher_waits_for_the_last_player_as_long_as_for_the_host():
    evening, mina, omid = Evening.playing("clue", "Omid")
    bibi = evening.guest("Bibi")
    mina.drop()
    evening.wait(GRACE - 1)
    omid.drop()
    evening.wait(GRACE - 1)
    assert bibi.room["host"] == mina.id
    assert omid.connect().room["host"] == omid.id


def test_a_stranger_who_comes_later_can_neither_end_the_game_nor_see_a_hand():
    evening, mina = Evening.playing("clue")
    mina.drop()
    stranger, accomplice = evening.guest("Stranger"), evening.phone("Accomplice")
    evening.wait(3600)
    assert [stranger.send("end_game"), stranger.send("handover", member=0)] == ["not_host"] * 2
    accomplice.send("claim", member=0)
    for phone in (stranger, accomplice):
        assert phone.send("let_in", claim=accomplice.you["claim"], wanted=True) == "not_seated"
    evening.wait(3600)
    assert stranger.view == accomplice.view == to_json(evening.game.view(None))
    assert mina.connect().you["seats"] == [0]


def test_a_host_who_is_gone_is_replaced_in_a_pause_too():
    evening, mina, omid = Evening.playing("life", "Omid")
    mina.send("pause", paused=True)
    mina.drop()
    evening.wait(GRACE + 1)
    assert (omid.room["host"], omid.room["paused_by"]) == (omid.id, mina.id)
    assert not omid.member(mina.id)["stand_in"]


def test_time_in_which_every_phone_slept_does_not_count_against_the_host():
    evening, mina, omid = Evening.playing("life", "Omid")
    evening.phone()
    mina.drop()
    omid.drop()
    evening.wait(600)
    assert omid.connect().room["host"] == mina.id


def claimed(evening, member, name="another browser"):
    phone = evening.phone(name)
    assert phone.send("claim", member=member) == "done"
    return phone, phone.you["claim"]


def test_a_player_in_another_browser_is_let_in_by_someone_at_the_table():
    evening, mina, omid, sara = Evening.playing("clue", "Omid", "Sara", settings={"locked": False})
    mina.send("configure", settings={"locked": True})
    omid.drop()
    new, number = claimed(evening, omid.id)
    assert sara.room["claims"] == [{"number": number, "member": 1, "agreed": False}]
    assert new.view == to_json(evening.game.view(None))
    assert sara.send("let_in", claim=number, wanted=True) == "done"
    assert (new.view, mina.room["claims"]) == (to_json(evening.game.view(1)), [])
    assert mina.chat[-1]["notice"] == "seat_moved"
    assert omid.connect().you == {"type": "you", "member": None, "seats": [], "seat_moved": True}


def test_a_claim_ends_when_it_is_turned_down_taken_back_or_its_link_closes():
    evening, mina, omid = Evening.playing("clue", "Omid")
    omid.drop()
    endings = [
        lambda phone, number: mina.send("let_in", claim=number, wanted=False),
        lambda phone, number: phone.send("claim", member=None),
        lambda phone, number: phone.drop(),
    ]
    for end in endings:
        phone, number = claimed(evening, 1)
        end(phone, number)
        assert mina.send("let_in", claim=number, wanted=True) == "too_late"
        assert (phone.id, mina.room["claims"]) == (None, [])


def test_of_two_browsers_that_claim_one_seat_only_the_one_with_that_number_gets_it():
    evening, mina, omid = Evening.playing("clue", "Omid")
    omid.drop()
    (thief, _), (true, number) = claimed(evening, 1, "thief"), claimed(evening, 1)
    mina.send("let_in", claim=number, wanted=True)
    assert (thief.id, true.id, mina.room["claims"]) == (None, 1, [])


@pytest.mark.parametrize("objects", [True, False])
def test_a_player_who_is_still_connected_has_time_to_say_no(objects):
    evening, mina, omid = Evening.playing("clue", "Omid")
    new, number = claimed(evening, 1)
    mina.send("let_in", claim=number, wanted=True)
    evening.wait(limits.OBJECTION_SECONDS - 1)
    assert (new.id, omid.id) == (None, 1)
    if objects:
        omid.send("let_in", claim=number, wanted=False)
    evening.wait(2)
    assert (new.id, omid.id) == ((None, 1) if objects else (1, None))


def test_one_alone_with_bots_lets_their_own_new_browser_in_from_the_old():
    evening, mina = Evening.playing("clue")
    new, number = claimed(evening, 0)
    mina.send("let_in", claim=number, wanted=True)
    assert new.you["seats"] == [0]


def test_a_seat_that_could_not_be_stored_as_moved_stays_where_it_was():
    evening, mina, omid = Evening.playing("clue", "Omid")
    omid.drop()
    new, number = claimed(evening, 1)
    evening.disk.full = True
    assert mina.send("let_in", claim=number, wanted=True) == "not_saved"
    assert new.view == to_json(evening.game.view(None))


def test_a_bot_cannot_be_claimed_and_claims_are_limited():
    evening, mina = Evening.playing("clue")
    assert evening.phone("new").send("claim", member=1) == "no_such_member"
    assert mina.send("claim", member=0) == "already_seated"
    for number in range(limits.CLAIMS):
        claimed(evening, 0, f"browser {number}")
    assert evening.phone("one more").send("claim", member=0) == "table_full"


def test_someone_whose_phone_slept_as_the_game_ended_sits_down_on_waking():
    evening, *players = Evening.playing("clue", *FRIENDS)
    bibi, mina = evening.guest("Bibi"), evening.host
    bibi.drop()
    evening.let_bots_finish(*players)
    assert mina.member(bibi.id)["sat_out"]
    bibi.connect()
    assert (names(mina), names(mina, "queue")) == (["Bibi", *FRIENDS], ["Mina"])
    assert mina.room["seat_changes"] == [{"comes": bibi.id, "goes": mina.id}]


def test_someone_who_sleeps_through_a_deal_keeps_their_place_in_the_queue():
    evening, *players = Evening.playing("clue", *FRIENDS)
    bibi, _, mina = evening.guest("Bibi"), evening.guest("Baba"), evening.host
    bibi.drop()
    evening.let_bots_finish(*players)
    mina.send("start")
    assert (names(mina), names(mina, "queue"), mina.room["seat_changes"]) == (["Baba", *FRIENDS], ["Bibi", "Mina"], [])


def test_the_queue_moves_once_when_a_game_is_given_up_and_everyone_is_told():
    evening, mina, omid, *_ = Evening.playing("clue", *FRIENDS)
    evening.guest("Bibi")
    omid.drop()
    for _ in range(2):
        mina.send("end_game")
    assert names(mina) == ["Mina", "Bibi", *FRIENDS[1:]]
    assert omid.connect().room["given_up_by"]["name"] == "Mina"
    mina.send("start")
    assert omid.room["given_up_by"] is None


def test_at_a_deal_those_who_are_long_gone_make_way_for_anyone_who_is_here():
    evening = Evening("clue")
    for phone in [evening.host, *map(evening.guest, FRIENDS)]:
        phone.drop()
    bibi = evening.guest("Bibi")
    evening.wait(GRACE + 1)
    assert bibi.send("start") == "done"
    assert bibi.you["seats"] == [0]


def test_a_player_is_told_when_the_turn_clock_has_moved_for_them_even_if_they_were_away():
    evening, mina, omid = Evening.playing("life", "Omid", settings={"turn_seconds": 20})
    evening.wait(20.1)
    assert mina.last("stood_in") == {"type": "stood_in", "seat": 0, "why": "turn_clock"}
    assert not any(message["type"] == "stood_in" for message in omid.heard)
    omid.drop()
    evening.wait(41)
    assert omid.connect().last("stood_in") == {"type": "stood_in", "seat": 1, "why": "away"}


def test_a_table_takes_up_a_game_with_its_options_for_tables_and_the_host_may_drop_them():
    assert Evening("moth", options={"rounds": 1}).host.room["options"] == {"counting": True, "rounds": 1}
    assert Evening("moth", options={"counting": False}).host.room["options"] == {"counting": False}
    evening = Evening("clue")
    mina = evening.host
    mina.send("configure", game="moth")
    mina.send("start")
    assert mina.view["options"]["counting"]
    mina.send("end_game")
    mina.send("configure", options={})
    mina.send("configure", game="moth")
    assert mina.room["options"] == {}
