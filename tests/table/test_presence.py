import logging

import pytest

from dorehami import GAMES, to_json
from dorehami.bots.registry import bots_for
from dorehami.games.history import Played
from dorehami.protocol import limits
from dorehami.table.people.presence import RETRY_SECONDS
from tests.table.evening import Evening


def moves_of(evening, seat):
    return [entry.move for entry in evening.game.history if isinstance(entry, Played) and entry.seat == seat]


def test_a_bot_stands_in_after_the_grace_period_and_hands_the_seat_back():
    evening, mina, omid = Evening.playing("clue", "Omid", starter=1, settings={"grace_seconds": 30})
    omid.drop()
    evening.wait(29)
    assert not mina.member(1)["online"]
    assert not moves_of(evening, 1)
    evening.wait(15)
    assert mina.member(1)["stand_in"]
    assert moves_of(evening, 1)
    omid.connect()
    assert not mina.member(1)["stand_in"]
    assert omid.view == to_json(evening.game.view(1))


def test_a_stand_in_hands_back_to_one_who_returns_before_their_dead_link_is_noticed():
    evening, mina, omid = Evening.playing("clue", "Omid", starter=1)
    mina.send("stand_in", member=omid.id, wanted=True)
    evening.phone("Omid")
    evening.wait(60)
    assert not mina.member(1)["stand_in"]
    assert not moves_of(evening, 1)


def test_the_stand_in_that_the_host_called_outlasts_a_restart_until_the_player_returns():
    evening, mina, omid = Evening.playing("clue", "Omid", starter=1, settings={"grace_seconds": 3600})
    omid.drop()
    mina.send("stand_in", member=omid.id, wanted=True)
    evening.restart()
    assert mina.connect().member(1)["stand_in"]
    evening.wait(20)
    assert moves_of(evening, 1)
    omid.connect()
    evening.restart()
    assert not mina.connect().member(1)["stand_in"]


def test_ones_own_stand_in_outlasts_a_dropped_link_and_a_restart_until_one_says_otherwise():
    evening, _, omid = Evening.playing("clue", "Omid")
    omid.send("stand_in", member=omid.id, wanted=True)
    omid.drop()
    assert omid.connect().member(1)["stand_in"]
    evening.restart()
    assert omid.connect().member(1)["stand_in"]
    omid.send("stand_in", member=omid.id, wanted=False)
    assert not omid.member(1)["stand_in"]


def test_ones_own_stand_in_does_not_follow_the_seat_to_another_phone():
    evening, mina = Evening.playing("clue")
    mina.send("stand_in", member=0, wanted=True)
    mina.send("handover", member=0)
    assert not evening.phone("new phone", ticket=mina.last("ticket")["ticket"]).member(0)["stand_in"]


def test_a_stand_in_is_only_for_a_person_with_a_seat():
    evening, mina = Evening.playing("clue", bots=["easy"])
    for member in (1, evening.guest("Bibi").id):
        assert mina.send("stand_in", member=member, wanted=True) == "no_such_member"


def test_a_stand_in_that_could_not_be_stored_does_not_play():
    evening, mina, _ = Evening.playing("clue", "Omid")
    evening.disk.full = True
    assert mina.send("stand_in", member=0, wanted=True) == "not_saved"
    evening.disk.full = False
    evening.wait(60)
    assert not moves_of(evening, 0)


def test_the_host_can_call_off_the_stand_in_of_someone_long_gone_for_another_grace_period():
    evening, mina, omid = Evening.playing("clue", "Omid", settings={"grace_seconds": 30})
    omid.drop()
    evening.wait(31)
    assert mina.send("stand_in", member=omid.id, wanted=False) == "done"
    evening.wait(29)
    assert not mina.member(1)["stand_in"]
    evening.wait(2)
    assert mina.member(1)["stand_in"]


def test_a_stand_in_stays_when_the_last_move_cannot_be_stored_and_goes_with_the_next_deal():
    evening, mina, omid = Evening.playing("clue", "Omid")
    mina.move({"type": "announce"})
    mina.move(mina.legal[0])
    mina.send("stand_in", member=omid.id, wanted=True)
    evening.disk.full = True
    evening.wait(60)
    evening.disk.full = False
    evening.wait(60)
    assert mina.room["phase"] == "finished"
    mina.send("start")
    assert not mina.member(1)["stand_in"]


def test_at_the_hosts_word_a_bot_stands_in_until_the_player_moves():
    evening, mina, omid = Evening.playing("clue", "Omid", starter=1)
    assert omid.send("stand_in", member=mina.id, wanted=True) == "not_host"
    mina.send("stand_in", member=omid.id, wanted=True)
    assert mina.member(1)["stand_in"]
    omid.move(omid.offered("ask")[0])
    assert not mina.member(1)["stand_in"]
    evening.wait(600)
    assert len(moves_of(evening, 1)) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_table_with_no_people_at_it_pauses(game):
    evening, mina = Evening.playing(game, bots=["normal"], starter=1)
    evening.phone()
    mina.drop()
    before = len(evening.game.history)
    evening.wait(3600)
    assert len(evening.game.history) == before
    mina.connect()
    evening.wait(10)
    assert len(evening.game.history) > before
    assert not mina.member(0)["stand_in"]


def test_anyone_can_pause_and_the_turn_clock_waits():
    evening, mina, omid = Evening.playing("clue", "Omid", settings={"turn_seconds": 20})
    evening.wait(5)
    omid.send("pause", paused=True)
    assert mina.move(mina.legal[0]) == "paused"
    evening.wait(600)
    mina.send("pause", paused=False)
    assert mina.clock_ms == 15_000
    assert not moves_of(evening, 0)


def test_when_the_turn_clock_runs_out_a_stand_in_makes_that_one_move():
    evening, mina, omid = Evening.playing("life", "Omid", settings={"turn_seconds": 20})
    assert (mina.clock_ms, omid.clock_ms) == (20_000, 0)
    evening.wait(19.9)
    assert not moves_of(evening, 0)
    evening.wait(0.2)
    assert len(moves_of(evening, 0)) == 1
    assert not mina.member(0)["stand_in"]


def test_a_turn_clock_does_not_stay_on_a_screen_that_begins_anew():
    _, mina, _ = Evening.playing("life", "Omid", settings={"turn_seconds": 20})
    mina.send("hold", seat=None)
    assert mina.clock_ms == 0
    mina.send("hold", seat=0)
    assert mina.clock_ms == 20_000
    mina.send("end_game")
    mina.send("configure", settings={"turn_seconds": 0})
    mina.send("start")
    assert mina.clock_ms == 0


def test_a_turn_clock_that_runs_out_declines_to_join():
    evening, mina, _, _ = Evening.playing("clue", "Omid", "Sara", settings={"turn_seconds": 20})
    mina.move({"type": "announce"})
    evening.wait(21)
    assert to_json(moves_of(evening, 1)) == [{"type": "join", "joins": False}]


@pytest.mark.parametrize(("turn_seconds", "clock_ms"), [(None, 15_000), (40, 40_000), (0, 0)])
def test_a_turn_of_moth_lasts_15_seconds_unless_the_host_says_otherwise(turn_seconds, clock_ms):
    _, mina = Evening.playing("moth", settings={"turn_seconds": turn_seconds})
    assert mina.clock_ms == clock_ms


def test_the_hosts_role_passes_on_when_the_host_leaves_or_is_long_gone():
    evening = Evening("clue")
    omid, sara = evening.guest("Omid"), evening.guest("Sara")
    evening.host.send("remove", member=0)
    assert sara.room["host"] == omid.id
    omid.drop()
    evening.wait(44)
    assert sara.room["host"] == omid.id
    evening.wait(2)
    assert sara.room["host"] == sara.id


def test_the_hosts_role_passes_on_as_soon_as_that_can_be_stored():
    evening = Evening("clue")
    omid = evening.guest("Omid")
    evening.host.drop()
    evening.disk.full = True
    evening.wait(60)
    assert omid.room["host"] == 0
    evening.disk.full = False
    evening.wait(2)
    assert omid.room["host"] == omid.id


def test_a_host_who_has_wandered_off_in_their_turn_loses_the_role_so_that_a_stand_in_can_be_called():
    evening, mina, omid = Evening.playing("life", "Omid", starter=1)
    evening.wait(600)
    omid.move({"type": "draw", "count": 1})
    evening.wait(limits.HOST_STALL_SECONDS - 1)
    assert omid.room["host"] == mina.id
    evening.wait(2)
    assert omid.send("stand_in", member=mina.id, wanted=True) == "done"
    evening.wait(10)
    assert moves_of(evening, 0)


def test_a_watcher_becomes_host_once_only_bots_are_left_playing():
    evening, mina = Evening.playing("clue")
    bibi = evening.guest("Bibi")
    mina.send("pause", paused=True)
    mina.send("remove", member=mina.id)
    assert bibi.room["host"] == bibi.id
    assert bibi.send("pause", paused=False) == "done"


def test_the_hosts_role_can_pass_to_one_whose_phone_only_guests_play_at():
    evening = Evening("clue")
    omid = evening.guest("Omid")
    omid.send("add_guest", name="Bibi")
    omid.send("sit", wanted=False)
    evening.host.send("start")
    evening.host.drop()
    evening.wait(46)
    assert omid.room["host"] == omid.id


def test_a_seat_moves_to_another_phone_once():
    evening, _, omid = Evening.playing("clue", "Omid")
    omid.send("handover", member=omid.id)
    ticket = omid.last("ticket")["ticket"]
    new = evening.phone("new phone", ticket=ticket)
    assert (new.view, omid.view) == (to_json(evening.game.view(1)), to_json(evening.game.view(None)))
    assert evening.phone("new phone", ticket=ticket).id == 1
    thief = evening.phone("thief", ticket=ticket)
    assert (thief.id, thief.last("refused")["reason"]) == (None, "bad_ticket")


def test_the_host_can_move_the_seat_of_a_dead_phone_and_everyone_is_told():
    evening, mina, omid = Evening.playing("clue", "Omid")
    assert mina.send("handover", member=1) == "still_here"
    omid.drop()
    evening.guest("Omid again")
    mina.send("handover", member=1)
    assert evening.phone("Omid again", ticket=mina.last("ticket")["ticket"]).you["seats"] == [1]
    assert (mina.chat[-1]["name"], mina.chat[-1]["notice"]) == ("Omid", "seat_moved")


def test_the_hosts_ticket_takes_no_seat_from_a_player_who_has_come_back():
    evening, mina, omid = Evening.playing("clue", "Omid")
    omid.drop()
    mina.send("handover", member=1)
    omid.connect()
    other = evening.phone("other phone", ticket=mina.last("ticket")["ticket"])
    assert (other.id, omid.id) == (None, 1)
    assert other.last("refused")["reason"] == "still_here"


def test_a_ticket_is_not_used_up_by_a_move_of_the_seat_that_could_not_be_stored():
    evening, mina = Evening.playing("clue")
    mina.send("handover", member=0)
    ticket = mina.last("ticket")["ticket"]
    evening.disk.full = True
    assert evening.phone("new phone", ticket=ticket).last("refused")["reason"] == "not_saved"
    evening.disk.full = False
    assert evening.phone("new phone", ticket=ticket).id == 0


def test_a_guests_ticket_opened_on_the_phone_that_they_share_costs_nobody_their_place():
    evening = Evening("clue")
    omid = evening.guest("Omid")
    omid.send("add_guest", name="Bibi")
    omid.send("sit", wanted=False)
    evening.host.send("configure", game="moth")
    omid.send("handover", member=2)
    tab = evening.phone("Omid", ticket=omid.last("ticket")["ticket"])
    assert [member["name"] for member in tab.room["members"]] == ["Mina", "Omid", "Bibi"]
    assert tab.last("refused")["reason"] == "already_seated"


def test_a_ticket_lapses():
    evening, mina = Evening.playing("clue")
    mina.send("handover", member=0)
    evening.wait(limits.TICKET_SECONDS + 1)
    assert evening.phone("new phone", ticket=mina.last("ticket")["ticket"]).id is None


def test_a_wrong_token_takes_no_seat_and_locks_nobody_out():
    evening, mina = Evening.playing("clue")
    for number in range(20):
        stranger = evening.phone(f"guess {number}")
        assert stranger.view == to_json(evening.game.view(None))
        assert stranger.move(mina.legal[0], prompt=mina.prompts[mina.legal[0]["type"]]) == "not_seated"
    assert evening.phone("Mina").move(mina.legal[0]) == "done"


def only_bots_still_in():
    evening, mina = Evening.playing("clue", bots=["normal", "normal"])
    assert mina.send("skip") == "still_in"
    mina.move({"type": "announce"})
    evening.wait_until(lambda: mina.offered("accuse"))
    mina.move(next(move for move in mina.legal if set(move.values()) & set(mina.view["hand"])))
    return evening, mina


@pytest.mark.parametrize("restart", [False, True])
def test_when_only_bots_are_still_in_one_can_skip_to_the_result(restart):
    evening, mina = only_bots_still_in()
    assert mina.send("skip") == "done"
    if restart:
        evening.restart()
        mina.connect()
    evening.wait(0.01)
    assert mina.room["phase"] == "finished"


def test_a_skip_that_could_not_be_stored_hurries_nobody():
    evening, mina = only_bots_still_in()
    steps = len(evening.game.history)
    evening.disk.full = True
    assert mina.send("skip") == "not_saved"
    evening.disk.full = False
    evening.wait(RETRY_SECONDS + 0.01)
    assert len(evening.game.history) == steps


def test_the_game_after_a_skipped_one_goes_at_a_human_pace():
    evening, mina = only_bots_still_in()
    mina.send("skip")
    evening.wait(0.01)
    mina.send("configure", settings={"starter": 1})
    assert mina.send("start") == "done"
    evening.wait(0.01)
    assert not moves_of(evening, 1)


def test_bots_keep_a_human_pace_unless_the_pace_is_zero():
    for pace, moved in ((1.0, False), (0.0, True)):
        evening, _ = Evening.playing("life", bots=["normal"], starter=1, pace=pace)
        evening.wait(0.3)
        assert bool(moves_of(evening, 1)) == moved


@pytest.mark.parametrize("game", GAMES)
def test_a_fault_in_a_bot_does_not_stop_the_game_or_put_its_words_in_the_log(game, monkeypatch, caplog):
    def choose(self, view, legal_moves):
        raise RuntimeError("the crime is the rope")

    monkeypatch.setattr(bots_for(game)["normal"], "choose", choose)
    monkeypatch.setattr(bots_for(game)["normal"], "slow", False)
    evening, mina = Evening.playing(game)
    with caplog.at_level(logging.ERROR):
        evening.let_bots_finish(mina)
    fault = caplog.records[0]
    assert (fault.msg, fault.fields["error"]) == ("bot_failed", "RuntimeError")
    assert fault.fields["at"][-1].endswith(" choose")
    assert "rope" not in caplog.text + str([vars(record) for record in caplog.records])


@pytest.mark.parametrize("workers_fail", [False, True])
def test_a_slow_bot_thinks_in_a_job_and_the_game_goes_on_even_if_jobs_fail(workers_fail, monkeypatch):
    monkeypatch.setattr(bots_for("life")["normal"], "slow", True)
    evening, mina = Evening.playing("life", bots=["normal"], starter=1)
    assert [job.view.seat for _, job in evening.jobs] == [1]
    evening.workers_fail = workers_fail
    evening.let_bots_finish(mina)


@pytest.mark.parametrize("game", [game for game in GAMES if bots_for(game)["hard"] is not bots_for(game)["normal"]])
@pytest.mark.parametrize("overloaded", [False, True])
def test_under_overload_a_hard_bot_plays_as_a_normal_one(game, overloaded, monkeypatch):
    hard, hard_choose, thoughts = bots_for(game)["hard"], bots_for(game)["hard"].choose, []
    monkeypatch.setattr(hard, "choose", lambda *arguments: thoughts.append(1) or hard_choose(*arguments))
    evening = Evening(game, settings={"starter": 0})
    evening.overloaded = overloaded
    assert evening.host.send("add_bot", level="hard") == evening.host.send("start") == "done"
    evening.let_bots_finish(evening.host)
    assert bool(thoughts) != overloaded


def test_a_refused_end_to_a_stand_in_does_not_begin_the_grace_period_again():
    evening, mina, omid, _ = Evening.playing("clue", "Omid", "Sara", settings={"grace_seconds": 30})
    omid.drop()
    evening.wait(35)
    evening.disk.full = True
    with evening.together():
        mina.send("stand_in", id="end it", member=omid.id, wanted=False)
        mina.send("say", text="This needs a write.")
    assert (mina.answers["end it"], mina.member(omid.id)["stand_in"]) == ("not_saved", True)
