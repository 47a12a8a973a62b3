import pytest

from dorehami import GAMES, replay, to_json
from dorehami.games.registry import game_class
from dorehami.protocol import limits
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.finished import record_json
from tests.games.registered import WITH_LESSON, usual_players
from tests.table.evening import Evening

FRIENDS = ("Omid", "Sara", "Reza", "Nima", "Leila")
"""With the host, they fill a table of Clue."""


def names(phone, line="seats"):
    return [(member := phone.member(member_id))["bot"] or member["name"] for member_id in phone.room[line]]


@pytest.mark.parametrize("game", GAMES)
def test_a_table_plays_to_a_result_that_all_see_and_keeps_its_record(game):
    evening, mina, omid = Evening.playing(game, "Omid", bots=["normal"] * (usual_players(game) - 2))
    watcher = evening.phone()
    evening.let_bots_finish(mina, omid)
    kept = replay(record_json(evening.disk.games[watcher.room["match"]["review"]]))
    assert kept.is_over
    assert [mina.view, omid.view, watcher.view] == [to_json(kept.view(seat)) for seat in (0, 1, None)]


@pytest.mark.parametrize("game", GAMES)
def test_bots_fill_the_seats_that_the_game_needs(game):
    _, mina = Evening.playing(game)
    assert names(mina) == ["Mina"] + ["normal"] * (game_class(game).player_counts[0] - 1)


@pytest.mark.parametrize("game", WITH_LESSON)
def test_a_lesson_starts_at_once_with_no_clock_and_is_not_tallied(game):
    evening = Evening(game, lesson=True, settings={"turn_seconds": 10})
    assert evening.host.room["match"]["lesson"]
    assert evening.host.clock_ms == 0
    evening.let_bots_finish(evening.host)
    assert evening.host.member(0)["games"] == 0


def test_an_unknown_game_or_option_is_refused_by_name():
    with pytest.raises(Refusal, match="chess"):
        Evening("chess")
    mina = Evening("clue").host
    assert mina.send("configure", options={"colour": 1}) == "bad_options"
    assert "colour" in mina.last("refused")["message"]
    assert mina.room["options"] == {}


def test_a_friend_takes_the_seat_of_a_bot_and_the_next_one_queues():
    evening = Evening("clue", bots=["easy"])
    for name in (*FRIENDS, "Bibi"):
        evening.guest(name)
    assert names(evening.host) == ["Mina", *FRIENDS]
    assert names(evening.host, "queue") == ["Bibi"]
    assert evening.host.send("add_bot") == "no_free_seat"


def test_those_seated_have_different_portraits():
    evening = Evening("moth", portrait=2, bots=["easy", "easy"])
    omid = evening.phone("Omid")
    omid.send("join", name="Omid", portrait=2)
    assert len({member["portrait"] for member in omid.room["members"]}) == 4
    wanted = omid.member(1)["portrait"]
    omid.send("join", name="Omid", portrait=wanted)
    assert omid.member(omid.id)["portrait"] == wanted
    assert len({member["portrait"] for member in omid.room["members"]}) == 4


def test_a_smaller_game_sends_bots_away_before_people():
    evening = Evening("moth", bots=["easy"])
    for name in ("Omid", "Sara", "Reza"):
        evening.guest(name)
    evening.host.send("configure", game="life")
    assert names(evening.host) == ["Mina", "Omid", "Sara", "Reza"]


def test_the_host_orders_the_seats_and_picks_who_starts():
    evening = Evening("clue", bots=["easy"])
    omid = evening.guest("Omid")
    evening.host.send("arrange", member=omid.id, place=1)
    evening.host.send("configure", settings={"starter": omid.id})
    evening.host.send("start")
    assert omid.view["seat"] == omid.view["turn"] == 1


@pytest.mark.parametrize(
    ("request_type", "fields"),
    [
        ("start", {}),
        ("end_game", {}),
        ("add_bot", {}),
        ("configure", {"game": "life"}),
        ("remove", {"member": 0}),
        ("arrange", {"member": 0, "place": 1}),
        ("make_host", {"member": 1}),
        ("handover", {"member": 0}),
    ],
)
def test_only_the_host_runs_the_table(request_type, fields):
    evening = Evening("clue")
    omid, stranger = evening.guest("Omid"), evening.phone()
    before = evening.disk.state
    assert omid.send(request_type, **fields) == "not_host"
    assert stranger.send(request_type, **fields) == "not_joined"
    assert evening.disk.state == before


def test_a_locked_table_takes_nobody_new_but_lets_its_own_return():
    evening = Evening("clue")
    omid = evening.guest("Omid")
    evening.host.send("configure", settings={"locked": True})
    omid.drop()
    assert evening.phone("Sara").send("join", name="Sara") == "table_locked"
    assert evening.phone("Omid").id == 1


def test_a_removed_player_loses_the_view_and_a_bot_plays_on():
    evening, mina, omid = Evening.playing("clue", "Omid")
    assert mina.send("remove", member=omid.id) == "done"
    assert omid.you == {"type": "you", "member": None, "seats": []}
    assert omid.view == to_json(evening.game.view(None))
    assert mina.room["match"]["players"][1]["bot"] == "normal"
    evening.let_bots_finish(mina)


def test_the_tally_lasts_from_game_to_game_and_the_queue_gets_its_turn():
    evening, *players = Evening.playing("clue", *FRIENDS)
    bibi, mina = evening.guest("Bibi"), evening.host
    assert bibi.view["seat"] is None
    evening.let_bots_finish(*players)
    winners = list(mina.view["result"]["winners"])
    assert [member["id"] for member in mina.room["members"] if member["wins"]] == winners
    assert names(mina) == ["Bibi", *FRIENDS]
    assert mina.send("start") == "done"
    assert (bibi.view["seat"], mina.view["seat"]) == (0, None)
    evening.let_bots_finish(bibi, *players[1:])
    assert names(mina) == ["Bibi", "Mina", *FRIENDS[1:]]
    assert [member["games"] for member in mina.room["members"]] == [1, 2, 2, 2, 2, 2, 1]


def test_someone_who_has_gone_makes_way_for_the_queue_before_anyone_who_is_here():
    evening, *players, leila = Evening.playing("clue", *FRIENDS)
    evening.guest("Bibi")
    leila.drop()
    evening.let_bots_finish(*players)
    assert names(evening.host) == ["Mina", *FRIENDS[:-1], "Bibi"]


def test_a_game_that_is_given_up_leaves_no_record():
    evening, mina = Evening.playing("life")
    assert mina.send("configure", game="clue") == "game_running"
    mina.send("end_game")
    assert (mina.room["phase"], evening.disk.log, evening.disk.games) == ("lobby", [], {})


def test_a_shared_phone_is_covered_until_it_is_held_and_shows_only_its_own_seats():
    evening = Evening("clue", settings={"starter": 1})
    mina = evening.host
    mina.send("add_guest", name="Bibi")
    evening.guest("Omid")
    mina.send("start")
    assert (mina.you["seats"], mina.view["seat"], mina.owing) == ([0, 1], None, [1])
    assert mina.send("hold", seat=2) == "not_seated"
    mina.send("hold", seat=1)
    assert mina.view == to_json(evening.game.view(1))
    assert mina.move(mina.offered("ask")[0]) == "done"


def test_a_game_with_races_needs_a_phone_each():
    mina = Evening("life").host
    mina.send("add_guest", name="Bibi")
    mina.send("configure", game="moth")
    assert (names(mina), names(mina, "queue")) == (["Mina"], ["Bibi"])
    assert mina.send("add_guest", name="Baba") == "needs_own_phone"
    mina.send("configure", game="clue")
    assert names(mina) == ["Mina", "Bibi"]


def test_chat_reaches_everyone_and_waits_for_those_who_come_later():
    evening = Evening("clue")
    omid = evening.guest("Omid")
    omid.send("say", text="<b>می‌آیم</b> 👨‍👩‍👧")
    omid.send("react", reaction="tea")
    assert evening.host.last("reacted") == {"type": "reacted", "member": omid.id, "reaction": "tea"}
    assert [line["text"] for line in evening.host.chat] == ["<b>می‌آیم</b> 👨‍👩‍👧"]
    evening.restart()
    assert evening.phone().chat == omid.chat


def test_a_name_cannot_be_taken_twice():
    assert Evening("clue").phone("other").send("join", name=" mina ") == "name_taken"


def test_spectators_are_limited_but_never_keep_a_member_out():
    evening = Evening("clue")
    evening.host.drop()
    for _ in range(limits.SPECTATORS):
        evening.phone()
    assert evening.phone().last("bye")["reason"] == "table_full"
    assert evening.phone("Mina").id == 0


def test_a_full_table_forgets_a_watcher_who_is_gone_to_make_room():
    evening = Evening("clue")
    guests = [evening.guest(f"guest {number}") for number in range(limits.MEMBERS - 1)]
    late = evening.phone("late")
    assert late.send("join", name="late") == "table_full"
    guests[-1].drop()
    assert late.send("join", name="late") == "done"


def test_one_tab_too_many_closes_the_oldest():
    evening = Evening("clue")
    tabs = [evening.phone("Mina") for _ in range(limits.LINKS_PER_MEMBER)]
    assert evening.host.last("bye")["reason"] == "too_many_tabs"
    assert tabs[0].send("say", text="hello") == "done"


def test_another_protocol_version_is_told_so():
    assert Evening("clue").phone(version=2).last("bye")["reason"] == "bad_version"


def test_a_hint_has_a_reason_only_in_a_game_that_gives_one():
    hints = {}
    for game in ("clue", "life"):
        evening, *phones = Evening.playing(game, "Omid")
        asker = next(phone for phone in phones if phone.legal)
        asker.send("hint")
        evening.wait(0)
        hints[game] = asker.last("hint")
    assert hints["clue"]["reason"]["why"] in ("question", "bluff")
    assert "reason" not in hints["life"]


def test_a_hint_is_a_legal_move_and_only_where_the_table_allows_it():
    evening, mina, omid = Evening.playing("clue", "Omid")
    mina.send("hint")
    evening.wait(0)
    assert mina.last("hint")["move"] in mina.legal
    assert omid.send("hint") == "no_hint"
    assert mina.send("advice") == "not_allowed_here"
    mina.send("configure", settings={"hints": False, "coach": True})
    assert mina.send("hint") == "not_allowed_here"
    mina.send("advice")
    evening.wait(0)
    assert mina.last("advice")["advice"]
    assert not any(message["type"] in ("hint", "advice") for message in omid.heard)
