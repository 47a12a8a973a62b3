"""Who is dealt to which side table, and the way back to one."""

from collections import Counter
from itertools import combinations
from random import Random

import msgspec
import pytest

from dorehami.table.people.mixing import mix, plan_tables
from dorehami.table.saved.finished import review_json
from tests.table.evening import Evening
from tests.table.sides.party import apart, assert_true_screen, dealt, finish, gather, tables


@pytest.mark.parametrize(
    ("game", "people", "sizes"),
    [("clue", 7, [3, 4]), ("life", 9, [3, 3, 3]), ("moth", 6, [3, 3]), ("moth", 12, [4] * 3), ("life", 40, [4] * 10)],
)
def test_one_request_deals_everyone_onto_as_few_tables_as_will_do(game, people, sizes):
    evening, phones = gather(game, people)
    assert sorted(evening.host.room["everyone"]["tables"]) == sizes
    assert evening.host.send("deal_everyone") == "done"
    assert sorted(map(len, tables(evening.host))) == sizes
    assert sorted(member for table in tables(evening.host) for member in table) == list(range(people))
    assert len({phone.room["match"]["serial"] for phone in phones}) == len(sizes)
    for phone in phones:
        assert (phone.room["phase"], len(phone.you["seats"]), phone.room["queue"]) == ("playing", 1, [])
        assert_true_screen(evening, phone)


def test_it_is_offered_only_when_one_table_will_not_do_and_only_the_host_may_ask():
    evening, (host, friend, *_) = gather("life", 4)
    assert (host.room["everyone"], host.send("deal_everyone")) == (None, "one_table_will_do")
    evening.guest("Fifth")
    assert (friend.send("deal_everyone"), evening.phone().send("deal_everyone")) == ("not_host", "not_joined")
    assert host.send("start") == "done"
    assert (host.room["everyone"], host.send("deal_everyone")) == (None, "game_running")


def test_those_who_only_watch_or_have_long_gone_are_not_dealt_in():
    evening, (host, watcher, gone, blinking, *_) = gather("life", 7)
    assert watcher.send("sit", wanted=False) == "done"
    gone.drop()
    evening.wait(46)
    blinking.drop()
    assert host.room["everyone"] == {"tables": [2, 3], "left_out": [gone.id]}
    assert host.send("deal_everyone") == "done"
    assert sorted(member for table in tables(host) for member in table) == [0, 3, 4, 5, 6]
    assert (watcher.room["side"], watcher.room["match"], watcher.room["phase"]) == (None, None, "lobby")
    assert gone.connect().room["queue"] == [gone.id]
    assert blinking.connect().you["seats"]


def test_people_who_share_a_phone_stay_together_and_a_bot_fills_only_a_table_that_is_too_small():
    evening = Evening("life")
    host = evening.host
    for name in "ABC":
        assert host.send("add_guest", name=name) == "done"
    assert host.send("add_guest", name="D", queue=True) == "no_free_seat"
    alone = evening.guest("Omid")
    assert host.send("deal_everyone") == "done"
    assert sorted(host.you["seats"]) == [0, 1, 2, 3]
    assert [player["bot"] for player in alone.room["match"]["players"]] == [None, "normal"]
    assert host.send("hold", seat=2) == "done"
    assert_true_screen(evening, host)
    finish(evening, [alone])
    assert not any(member["bot"] for member in host.room["members"])


def test_a_child_with_no_phone_can_come_to_a_full_table_and_is_dealt_in():
    evening, (host, parent, *_) = gather("life", 4)
    assert parent.send("add_guest", name="Child") == "no_free_seat"
    assert parent.send("add_guest", name="Child", queue=True) == host.send("deal_everyone") == "done"
    assert (sorted(map(len, tables(host))), len(parent.you["seats"])) == ([2, 3], 2)
    assert_true_screen(evening, parent)


@pytest.mark.parametrize(
    ("sizes", "seats", "loads"),
    [
        ((3, 3, 3, 3), 4, [3, 3, 3, 3]),
        ((2, 2, 2, 3, 3), 6, [6, 6]),
        ((1, 1, 1, 2, 2), 6, [3, 4]),
        ((1, 1, 5), 6, [2, 5]),
    ],
)
def test_parties_are_packed_onto_the_fewest_and_most_even_tables(sizes, seats, loads):
    assert sorted(map(sum, plan_tables(sizes, seats))) == loads


@pytest.mark.parametrize(
    ("people", "seats", "deals", "pairs"), [(9, 3, 4, 36), (12, 4, 3, 45), (12, 6, 4, 63), (16, 4, 3, 72)]
)
def test_each_deal_brings_together_those_who_have_met_least(people, seats, deals, pairs):
    def pairs_met(lots, remembers):
        met = []
        for _ in range(deals):
            met += mix([(person,) for person in range(people)], seats, met if remembers else (), lots)
        return len({pair for table in met for pair in combinations(sorted(table), 2)})

    assert min(pairs_met(Random(seed), remembers=True) for seed in range(5)) >= pairs
    assert max(pairs_met(Random(seed), remembers=False) for seed in range(5)) < pairs


def test_the_table_remembers_who_met_through_a_restart_and_a_return_to_one_table():
    evening, phones = gather("life", 9)
    meetings = Counter()
    for _ in range(2):
        assert evening.host.send("deal_everyone") == "done"
        meetings.update(pair for table in tables(evening.host) for pair in combinations(sorted(table), 2))
        assert evening.host.send("end_game", everywhere=True) == "done"
        evening.restart()
        for phone in phones:
            phone.connect()
    assert (len(meetings), max(meetings.values())) == (18, 1)


def test_every_side_game_is_in_the_one_tally_with_its_review_and_the_next_deal_follows():
    evening, phones = dealt("life", 5)
    host = evening.host
    finish(evening, phones)
    assert [member["games"] for member in host.room["members"]] == [1] * 5
    winners = [player["member"] for side in host.room["sides"] for player in side["winners"]]
    assert [member["id"] for member in host.room["members"] if member["wins"]] == sorted(winners) != []
    assert {game["id"] for game in host.you["past_games"]} == evening.disk.games.keys()
    reviews = [msgspec.json.decode(review_json(content)) for content in evening.disk.games.values()]
    assert sorted(len(review["players"]) for review in reviews) == [2, 3]
    assert host.send("deal_everyone") == "done"
    assert ([side["id"] for side in host.room["sides"]], len(evening.disk.log)) == ([3, 4], 1)
    assert not any(member["stand_in"] for member in host.room["members"])


def test_after_the_side_games_the_host_can_change_the_game_and_play_at_one_table():
    evening, phones = dealt("life", 5)
    host = evening.host
    assert host.send("start") == host.send("configure", game="clue") == "game_running"
    finish(evening, phones)
    assert host.send("configure", game="clue") == "done"
    assert (host.room["everyone"], host.room["match"]["game"]) == (None, "life")
    assert host.send("start") == "done"
    for phone in phones:
        assert (phone.room["sides"], phone.room["side"], phone.room["match"]["game"]) == ([], None, "clue")
        assert phone.you["seats"] == [phone.view["seat"]]
    evening.restart()
    assert evening.game.players == 5


def test_the_host_can_end_one_stuck_game_or_all():
    evening, phones = dealt("life", 9)
    host, (_, (stuck, *_)) = evening.host, apart(phones)
    side = stuck.room["side"]
    assert (stuck.send("end_game", side=side), host.send("end_game", side=99)) == ("not_host", "no_such_side")
    assert (host.send("end_game", side=side), host.send("end_game", side=side)) == ("done", "no_game")
    assert sorted(side["phase"] for side in stuck.room["sides"]) == ["given_up", "playing", "playing"]
    assert (stuck.room["match"], stuck.id in stuck.room["queue"]) == (None, True)
    assert host.send("end_game", everywhere=True) == "done"
    for phone in phones:
        assert (phone.room["phase"], phone.room["sides"], phone.you["seats"]) == ("lobby", [], [])
    assert (len(host.room["seats"]), len(host.room["queue"]), host.room["given_up_by"]["member"]) == (4, 5, 0)
    assert (evening.disk.games, evening.disk.log) == ({}, [])


def test_a_host_whose_client_knows_no_side_tables_ends_only_the_game_on_its_screen():
    evening, phones = dealt("life", 5)
    host, (_, (other, *_)) = evening.host, apart(phones)
    assert host.send("end_game") == "done"
    assert (host.send("end_game"), other.room["phase"]) == ("game_running", "playing")


def test_side_tables_are_not_played_over_days():
    evening, _ = gather("life", 5, settings={"over_days": "one_day"})
    host = evening.host
    assert (host.room["everyone"], host.send("deal_everyone")) == (None, "not_over_days")
    assert host.send("configure", settings={}) == host.send("deal_everyone") == "done"
    assert host.send("configure", settings={"over_days": "one_day"}) == "not_over_days"
    assert "one sitting" in host.last("refused")["message"]


def test_a_table_that_was_never_split_stores_nothing_about_side_tables():
    evening, _ = gather("life", 5)
    assert evening.host.send("start") == evening.host.send("end_game") == evening.host.send("start") == "done"
    assert not {"split", "is_side"} & msgspec.json.decode(evening.disk.state).keys()
    assert "sides" not in msgspec.json.decode(evening.disk.log[0])
    assert evening.loop.hall.sides is None
