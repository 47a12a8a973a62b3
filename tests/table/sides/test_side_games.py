"""What people do while side games are played."""

import pytest

from dorehami.protocol.refusals import Refusal
from dorehami.runner.races import COUNTDOWN_SECONDS
from dorehami.table.hall import Hall
from dorehami.table.people.post import SEEN_SECONDS
from dorehami.table.saved.changes import Saved
from tests.table.evening import CODE
from tests.table.network import SlowEvening
from tests.table.sides.party import apart, assert_true_screen, dealt, finish, game_at


def in_turn(phones):
    return next(phone for phone in phones if phone.owing)


def test_a_move_reaches_only_its_own_table_and_stores_no_state():
    evening, phones = dealt("clue", 8)
    near, far = apart(phones)
    for phone in phones:
        phone.heard.clear()
    state, mover = evening.disk.state, in_turn(near)
    assert mover.move(mover.offered("ask")[0]) == "done"
    assert all(phone.heard for phone in near)
    assert not any(phone.heard for phone in far)
    assert evening.disk.state is state


def test_a_player_stays_at_their_own_game_whatever_they_ask_for():
    evening, phones = dealt("clue", 8)
    (player, *_), (other, *_) = apart(phones)
    own, elsewhere = player.room["side"], other.room["side"]
    assert (player.send("watch", side=elsewhere), player.send("watch", side=99)) == ("game_running", "no_such_side")
    assert player.connect(side=elsewhere).room["side"] == own
    screen = evening.phone(side=elsewhere)
    assert (screen.room["side"], screen.view["seat"], screen.room["watchers"]) == (elsewhere, None, 0)
    assert screen.send("hold", seat=0) == "not_joined"
    assert_true_screen(evening, screen)


def test_someone_who_is_done_or_late_watches_another_table_and_guesses():
    evening, phones = dealt("clue", 7)
    near, far = apart(phones)
    host, side, late = evening.host, far[0].room["side"], evening.guest("Late")
    assert (late.send("guess", answer="plum"), late.send("pause", paused=True)) == ("no_game", "no_game")
    finish(evening, near)
    assert sorted(side["phase"] for side in late.room["sides"]) == ["finished", "playing"]
    for watcher in (host, late):
        assert watcher.send("watch", side=side) == "done"
        assert (watcher.you["seats"], watcher.view["seat"]) == ([], None)
        assert_true_screen(evening, watcher)
    assert late.send("hold", seat=0) == "not_seated"
    for watcher, answer in zip([*near[:2], late], ("plum", "green", "white"), strict=True):
        assert watcher.send("watch", side=side) == watcher.send("guess", answer=answer) == "done"
    assert (late.you["guess"]["answer"], far[0].room["guesses"]) == ("white", [])

    evening.restart()
    for phone in (*phones, late):
        phone.connect(side=phone.room["side"])
    assert late.you["guess"]["answer"] == "white"
    finish(evening, far)
    earned = {guess["member"]: guess["stake"] * guess["right"] for guess in late.room["guesses"]}
    assert {member: late.member(member)["guess_points"] for member in earned} == earned
    assert (len(earned), len(late.you["past_games"])) == (3, 2)
    assert host.send("watch", side=None) == "done"
    assert host.room["side"] != side


def test_there_is_one_chat_and_a_new_name_shows_at_the_side_table():
    _, phones = dealt("life", 5)
    _, (far, *_) = apart(phones)
    assert far.send("say", text="Tea?") == far.send("join", name="Bibi") == "done"
    assert [[line["text"] for line in phone.chat] for phone in phones] == [["Tea?"]] * 5
    assert far.room["match"]["players"][far.you["seats"][0]]["name"] == "Bibi"
    assert far.send("sit", wanted=False) == "game_running"


def test_a_bot_takes_over_from_someone_who_leaves_or_is_removed_from_another_table():
    evening, phones = dealt("life", 8)
    host, (near, (removed, leaver, *staying)) = evening.host, apart(phones)
    assert near[1].send("remove", member=removed.id) == "not_host"
    assert host.send("remove", member=removed.id) == leaver.send("remove", member=leaver.id) == "done"
    assert [line["notice"] for line in near[1].chat] == ["removed", "left"]
    assert (removed.you["member"], removed.you["seats"], removed.room["match"]) == (None, [], None)
    assert sum(player["left"] for player in staying[0].room["match"]["players"]) == 2
    finish(evening, staying)
    assert len(host.room["members"]) == 6


@pytest.mark.parametrize("way", ["ticket", "claim"])
def test_a_seat_at_a_side_table_moves_to_a_new_phone(way):
    evening, phones = dealt("clue", 7)
    (_, neighbour, *_), (old, *_) = apart(phones)
    member, view = old.id, old.view
    if way == "ticket":
        assert old.send("handover", member=member) == "done"
        new = evening.phone("New", ticket=old.last("ticket")["ticket"])
    else:
        old.drop()
        new = evening.phone("New")
        assert new.send("claim", member=member) == "done"
        assert neighbour.send("let_in", claim=new.you["claim"], wanted=True) == "done"
        old.connect()
    assert (new.id, new.view) == (member, view)
    assert (old.you["seat_moved"], old.room["match"]) == (True, None)


def test_the_role_of_a_host_who_has_gone_passes_once_and_a_stand_in_plays_for_them():
    evening, phones = dealt("life", 5)
    host, *others = phones
    evening.wait(60)
    assert host.room["host"] == host.id
    host.drop()
    evening.wait(46)
    (heir,) = {phone.room["host"] for phone in others}
    assert heir != host.id
    assert [line["notice"] for line in others[0].chat] == ["new_host"]
    assert all(phone.member(host.id)["stand_in"] for phone in others)
    assert not host.connect().member(host.id)["stand_in"]


def test_a_host_who_holds_up_their_own_table_loses_the_role_at_every_table():
    evening, phones = dealt("life", 5, settings={"starter": 0})
    near, (far, *_) = apart(phones)
    evening.wait(181)
    assert far.room["host"] in [phone.id for phone in near[1:]]
    assert [[line["notice"] for line in phone.chat] for phone in phones] == [["new_host"]] * 5


def test_the_host_calls_a_stand_in_at_another_table():
    evening, phones = dealt("life", 5)
    near, far = apart(phones)
    slow = in_turn(far)
    assert near[1].send("stand_in", member=slow.id, wanted=True) == "not_seated"
    assert evening.host.send("stand_in", member=slow.id, wanted=True) == "done"
    evening.wait_until(lambda: not slow.owing, seconds=60)


def test_a_game_against_the_clock_waits_at_each_table_until_its_people_have_sat_down():
    evening, phones = dealt("moth", 6)
    near, far = apart(phones)
    assert [side["paused"] for side in near[0].room["sides"]] == [True, True]
    far[0].send("pause", id="go", paused=False)
    assert (far[1].room["counting_down"], near[0].room["counting_down"]) == (True, False)
    evening.wait(COUNTDOWN_SECONDS + 20)
    assert (far[0].answers["go"], far[1].room["paused_by"], near[0].room["paused_by"]) == ("done", None, 0)
    assert len(game_at(evening, far[0].room["side"]).history) > len(game_at(evening, near[0].room["side"]).history)


def test_a_race_at_a_side_table_knows_how_slow_each_link_is():
    evening, phones = dealt("moth", 6, evening_class=SlowEvening)
    slow = phones[3]
    slow.round_trip, slow.jitter = 0.6, 0.0
    slow.connect()
    evening.wait(5)
    lags = evening.loop.hall.sides.tables[slow.room["side"]]._play.runner.lags
    assert lags == pytest.approx({seat: 0.6 * (seat in slow.you["seats"]) for seat in range(3)})
    numbers = [message["number"] for message in slow.heard if message["type"] == "probe"]
    assert numbers[-4:] == [1, 2, 3, 4]


def test_a_hint_does_not_follow_a_phone_that_has_lost_its_seat():
    evening, phones = dealt("life", 5)
    old = in_turn(phones)
    assert old.send("hint") == old.send("handover", member=old.id) == "done"
    evening.phone("New", ticket=old.last("ticket")["ticket"])
    evening.wait(0)
    assert "hint" not in [message["type"] for message in old.heard]


def test_going_from_table_to_table_does_not_pile_up_letters_to_the_family():
    evening, (host, *_) = dealt("life", 5)
    watcher = evening.guest("Late")
    assert host.send("found_family", name="Ours") == "done"
    evening.wait(SEEN_SECONDS + 1)
    before = len(evening.disk.letters)
    for side in host.room["sides"] * 3:
        assert watcher.send("watch", side=side["id"]) == "done"
    assert len(evening.disk.letters) <= before + 1


def test_a_hint_comes_back_to_the_table_that_asked():
    evening, phones = dealt("life", 5)
    askers = [in_turn(table) for table in apart(phones)]
    assert [asker.send("hint") for asker in askers] == ["done", "done"]
    evening.wait(0)
    assert [phone for phone in phones if any(message["type"] == "hint" for message in phone.heard)] == sorted(
        askers, key=phones.index
    )
    assert [asker.move(asker.last("hint")["move"]) for asker in askers] == ["done", "done"]


@pytest.mark.parametrize("page", [b"{", b"{}", b'{"sides": {}}', b'{"sides": {"1": {}, "2": 5}}'])
def test_a_damaged_log_of_side_tables_is_refused(page):
    evening, _ = dealt("life", 5)
    with pytest.raises(Refusal, match="cannot be read"):
        Hall.restore(Saved(CODE, evening.disk.state, [page]), evening.conditions, 0.0)


def last_moves(evening, phones):
    """Everyone joins an accusation, and all but one at each table name their cards."""
    for table in apart(phones):
        announcer = in_turn(table)
        assert announcer.move({"type": "announce"}) == "done"
        while joining := [phone for phone in table if phone.offered("join")]:
            assert joining[0].move({"type": "join", "joins": True}) == "done"
        *others, last = table
        for phone in others:
            assert phone.move(phone.offered("accuse")[0]) == "done"
        yield last


@pytest.mark.parametrize("first_write_fails", [False, True])
def test_two_results_and_the_next_deal_can_share_one_commit(first_write_fails):
    evening, phones = dealt("clue", 7)
    last = list(last_moves(evening, phones))
    for evening.disk.full in [True] * first_write_fails + [False]:
        assert (evening.disk.games, [side["id"] for side in evening.host.room["sides"]]) == ({}, [1, 2])
        with evening.together():
            for phone in last:
                phone.move(phone.offered("accuse")[0], id="last")
            evening.host.send("deal_everyone", id="deal")
        answers = {evening.host.answers["deal"], *(phone.answers["last"] for phone in last)}
        assert answers == {"not_saved" if evening.disk.full else "done"}
    assert len(evening.disk.games) == 2
    evening.restart()
    for phone in phones:
        assert (phone.connect().member(phone.id)["games"], phone.room["side"] in (3, 4)) == (1, True)
        assert_true_screen(evening, phone)
