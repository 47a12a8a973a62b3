"""Games over days: the setting, the deadlines and the host's role."""

import pytest

from dorehami.games.history import Played
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.waiting import is_behind, next_look
from tests.games.clue.positions import HANDS, WRONG, accuse_alone, position
from tests.table.days import DAY, HOUR, MINUTE, Week
from tests.table.evening import Evening

SLOW_GAMES = ["clue", "life"]
ROPE_OR_KNIFE = {"type": "ask", "cards": ["rope", "knife"]}


def three_at_clue(**table):
    return Week.dealt(position(HANDS[3]), "Omid", "Sara", **table)


def moves_of(week, seat):
    return [entry.move.type for entry in week.game.history if isinstance(entry, Played) and entry.seat == seat]


def waits_for(week, name, seconds):
    """Only for them, and for so long from about now."""
    return list(week.awaited) == [name] and abs(week.awaited[name] - week.date() - seconds) <= 2 * MINUTE


def test_a_table_that_was_not_asked_to_wait_sends_and_stores_no_such_setting():
    evening, mina = Evening.playing("clue")
    assert mina.send("configure", settings={"over_days": None}) == "done"
    assert "over_days" not in mina.room["settings"]
    assert b"over_days" not in evening.disk.state
    assert (mina.room["days"], mina.you.get("days")) == (None, None)


def test_a_game_with_races_refuses_the_setting_and_choosing_one_turns_it_off():
    with pytest.raises(Refusal, match="over days"):
        Evening("moth", settings={"over_days": "one_day"})
    assert Evening("moth").host.send("configure", settings={"over_days": "for_ever"}) == "not_over_days"
    host = Evening("life", settings={"over_days": "one_day"}).host
    assert host.send("configure", game="moth") == "done"
    assert "over_days" not in host.room["settings"]


def test_a_lesson_is_not_played_over_days():
    assert Evening("clue", lesson=True, settings={"over_days": "one_day"}).host.room["days"] is None


@pytest.mark.parametrize(("turn", "seconds"), [("one_day", DAY), ("three_days", 3 * DAY)])
def test_an_absent_player_keeps_the_turn_until_the_deadline_and_then_loses_only_that_turn(turn, seconds):
    week, mina, omid, sara = three_at_clue(turn=turn, settings={"turn_seconds": 15})
    assert waits_for(week, "Mina", seconds)
    week.leave(mina, sara)
    week.wait(seconds - 3 * MINUTE)
    assert (moves_of(week, 0), omid.room["host"], omid.member(0)["stand_in"]) == ([], 0, False)
    week.wait_until(lambda: "Omid" in week.awaited)
    assert moves_of(week, 0) == ["ask"]
    assert waits_for(week, "Omid", seconds)
    assert (omid.room["host"], omid.member(0)["stand_in"]) == (omid.id, False)
    assert len(week.table._play.log.stood_in) == 1
    assert (mina.connect().you["days"]["missed"], omid.you["days"]["missed"]) == ([0], [])


def test_a_turn_that_waits_for_ever_does_and_after_two_weeks_another_player_can_end_the_game():
    week, mina, omid, sara = three_at_clue(turn="for_ever")
    week.leave(mina, omid, sara)
    week.sleep(14 * DAY - HOUR)
    omid.connect()
    week.wait(HOUR / 2)
    assert omid.send("end_game") == "not_host"
    week.wait(400 * DAY)
    assert (week.awaited, moves_of(week, 0), omid.room["host"], week.due) == ({"Mina": None}, [], omid.id, None)
    assert next_look(week.stored) is None
    assert omid.send("end_game") == "done"


def test_a_visit_from_the_host_starts_the_two_weeks_afresh():
    week, mina, omid, sara = three_at_clue(turn="for_ever")
    week.leave(mina, omid, sara)
    week.sleep(20 * DAY)
    week.leave(mina.connect())
    week.sleep(13 * DAY)
    omid.connect()
    week.wait(HOUR)
    assert omid.room["host"] == mina.id


def test_nobody_becomes_the_host_by_keeping_the_game_waiting():
    week, mina, omid, sara = three_at_clue(turn="for_ever")
    assert mina.move(ROPE_OR_KNIFE) == "done"
    week.leave(mina, omid, sara)
    assert week.awaited == {"Omid": None}
    week.sleep(100 * DAY)
    omid.connect()
    week.wait(HOUR)
    assert omid.move(omid.offered("ask")[0]) == "done"
    week.wait(HOUR)
    assert (week.awaited, omid.room["host"]) == ({"Sara": None}, mina.id)


def test_a_watcher_never_becomes_the_host_of_a_game_over_days_since_a_host_can_take_an_absent_players_hand():
    week, mina, omid, sara = three_at_clue()
    watcher = week.guest("Watcher")
    week.leave(mina, omid, sara)
    week.wait(DAY + HOUR)
    assert (moves_of(week, 0), watcher.send("handover", member=omid.id)) == (["ask"], "not_host")
    sara.connect()
    assert watcher.room["host"] == sara.id


def test_a_deadline_outlasts_restarts_and_visits():
    week, mina, omid, sara = three_at_clue()
    deadline = week.awaited
    week.leave(mina, omid, sara)
    for _ in range(3):
        week.sleep(7 * HOUR)
        week.leave(mina.connect())
        assert week.awaited == deadline
    assert next_look(week.stored) == deadline["Mina"]
    week.sleep(4 * HOUR)
    omid.connect()
    week.wait(MINUTE)
    assert moves_of(week, 0) == ["ask"]


@pytest.mark.parametrize("game", SLOW_GAMES)
@pytest.mark.parametrize("friends", [(), ("Omid",)])
def test_an_abandoned_table_plays_one_persons_turn_for_each_look_however_long_it_lay(game, friends):
    week, *phones = Week.dealt(game, *friends, bots=["easy"])
    week.leave(*phones)
    for look in range(2):
        week.sleep(100 * DAY)
        for _ in range(3):
            week.ask_after()
        assert week.stored.playing
        assert waits_for(week, "Omid" if friends and not look else "Mina", DAY)
    assert 2 <= len(week.table._play.log.stood_in) <= 4


def test_the_last_player_in_keeps_the_turn_and_a_stand_in_still_plays_only_one():
    game = position(HANDS[3], starter=1)
    accuse_alone(game, WRONG)
    accuse_alone(game, WRONG)
    week, *phones = Week.dealt(game, "Omid", "Sara")
    week.leave(*phones)
    week.sleep(9 * DAY)
    week.ask_after()
    assert moves_of(week, 0) == ["join", "join", "ask"]
    assert waits_for(week, "Mina", DAY)


def test_a_stand_in_finishes_a_turn_of_several_moves():
    week, *phones = Week.dealt(position(HANDS[3], accuse_after_asking=True), "Omid", "Sara")
    week.leave(*phones)
    week.sleep(2 * DAY)
    week.ask_after()
    assert moves_of(week, 0) == ["ask", "end_turn"]
    assert waits_for(week, "Omid", DAY)


@pytest.mark.parametrize("game", SLOW_GAMES)
def test_bots_go_on_after_the_page_is_closed_and_a_restart_in_mid_run_is_made_good_by_a_look(game):
    week, mina = Week.dealt(game, bots=["easy", "normal"])
    assert mina.move(mina.offered("ask", "draw")[0]) == "done"
    assert (week.awaited, next_look(week.stored), week.table.goes_on_alone) == ({}, 0.0, True)
    week.restart()
    assert [person["name"] for person in week.ask_after()["awaited"]] == ["Mina"]
    assert moves_of(week, 1)
    assert not is_behind(week.stored, week.date())
    week.sleep(HOUR)


def test_a_game_in_which_everyone_has_a_stand_in_does_not_run_unseen():
    week, mina = Week.dealt("life", bots=["easy"])
    assert mina.send("stand_in", member=mina.id, wanted=True) == "done"
    week.leave(mina)
    week.sleep(9 * DAY)
    assert (week.ask_after(), moves_of(week, 1)) == ({"awaited": []}, [])


def test_a_live_game_can_be_finished_next_week_and_a_slow_one_tonight():
    week, mina, omid, sara = three_at_clue(turn=None)
    week.leave(omid)
    assert mina.member(1)["stand_in"]
    assert mina.send("configure", settings={"over_days": "three_days"}) == "done"
    assert mina.move(ROPE_OR_KNIFE) == "done"
    week.wait(HOUR)
    assert (list(week.awaited), mina.member(1)["stand_in"], moves_of(week, 1)) == (["Omid"], False, ["show"])
    assert mina.send("configure", settings={}) == "done"
    week.wait(40)
    assert (sara.room["days"], moves_of(week, 1)) == (None, ["show"])
    week.wait(10)
    assert moves_of(week, 1) == ["show", "ask"]


def test_a_shorter_turn_counts_from_the_change_and_a_pause_stops_the_deadline():
    week, mina, *_ = three_at_clue(turn="three_days")
    week.wait(2 * DAY)
    assert mina.send("configure", settings={"over_days": "one_day"}) == "done"
    assert waits_for(week, "Mina", DAY)
    assert mina.send("pause", paused=True) == "done"
    week.wait(5 * DAY)
    assert week.awaited == {}
    assert mina.send("pause", paused=False) == "done"
    assert waits_for(week, "Mina", DAY)
    assert moves_of(week, 0) == []


def test_a_clock_that_jumps_ahead_costs_one_turn_and_one_that_jumps_back_makes_nobody_wait_for_years():
    week, *phones = three_at_clue()
    week.leave(*phones)
    week.clock_error = 3650 * DAY
    week.ask_after()
    assert (moves_of(week, 0), waits_for(week, "Omid", DAY)) == (["ask"], True)
    week.clock_error = 0.0
    week.ask_after()
    assert waits_for(week, "Omid", DAY)
    assert "ask" not in moves_of(week, 1)


def test_an_open_page_notices_a_deadline_that_passed_while_the_server_slept():
    week, mina, *_ = three_at_clue()
    week.leave(mina)
    week.clock_error = 2 * DAY
    week.wait(6 * MINUTE)
    assert moves_of(week, 0) == ["ask"]


def test_a_deadline_that_cannot_be_saved_is_tried_again_without_spinning():
    week, *phones = three_at_clue()
    week.leave(*phones)
    week.sleep(2 * DAY)
    week.disk.full = True
    week.look()
    assert sum(week.step(week.now + 1) for _ in range(10)) == 10
    assert week.now > 1000 + 2 * DAY + MINUTE + 8
    assert list(week.awaited) == ["Mina"]
    week.disk.full = False
    week.wait(MINUTE)
    assert (moves_of(week, 0), waits_for(week, "Omid", DAY)) == (["ask"], True)


@pytest.mark.parametrize(("turn", "seconds"), [("one_day", DAY), ("for_ever", 3 * DAY)])
def test_between_games_an_absent_host_keeps_the_role_for_a_turns_length(turn, seconds):
    week = Week("life", settings={"over_days": turn})
    week.leave(week.host)
    week.sleep(seconds - HOUR)
    omid = week.guest("Omid")
    week.wait(HOUR / 2)
    assert omid.room["host"] == 0
    week.wait(HOUR)
    assert omid.room["host"] == omid.id


def test_only_a_game_in_play_over_days_is_kept_past_the_usual_time():
    week, mina, *_ = three_at_clue(turn=None)
    lasting, commit = [], week.disk.commit
    week.disk.commit = lambda change: (lasting.append(change.lasting), commit(change))
    for settings in ({"over_days": "one_day"}, {}, {"over_days": "for_ever"}):
        mina.send("configure", settings=settings)
    mina.send("end_game")
    assert lasting == [True, False, True, False]
