import msgspec
import pytest

from dorehami import GAMES, to_json
from dorehami.protocol import limits
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.changes import Saved
from dorehami.table.saved.state import STATE_VERSION
from dorehami.table.table import Table
from tests.games.registered import LONG_GAMES
from tests.table.evening import CODE, Evening

DRAW = {"type": "draw", "count": 1}


def test_a_repeat_is_acknowledged_and_not_made_again_even_after_a_restart():
    evening, mina, omid = Evening.playing("life", "Omid")
    first = {"id": "mine", "prompt": mina.prompts["draw"]}
    assert mina.move(DRAW, **first) == "done"
    omid.move(DRAW)
    assert mina.move(DRAW, **first) == "done"
    evening.restart()
    assert mina.connect().move(DRAW, again=True, **first) == "done"
    assert len(mina.view["hand"]) == 4


def test_an_answer_to_a_prompt_that_has_passed_is_refused_aloud():
    _, mina, omid = Evening.playing("life", "Omid")
    prompt = mina.prompts["draw"]
    mina.move(DRAW)
    omid.move(DRAW)
    assert mina.move(DRAW, prompt=prompt) == "too_late"
    assert len(mina.view["hand"]) == 4


def test_a_prompt_does_not_carry_over_into_the_next_game():
    _, mina, _ = Evening.playing("life", "Omid")
    prompt = mina.prompts["draw"]
    mina.send("end_game")
    mina.send("start")
    assert mina.move(DRAW, prompt=prompt) == "too_late"


def test_simultaneous_moves_do_not_make_one_another_stale():
    _, mina, omid, sara = Evening.playing("clue", "Omid", "Sara")
    mina.move({"type": "announce"})
    prompt = sara.prompts["join"]
    omid.move({"type": "join", "joins": True})
    assert sara.move({"type": "join", "joins": True}, prompt=prompt) == "done"


def test_questions_that_are_open_together_have_different_prompts():
    _, guard, _, _ = Evening.playing("moth", "Omid", "Sara")
    assert len(set(guard.prompts.values())) == len(guard.prompts) == 3


def test_a_move_that_was_not_offered_gets_the_rules_own_reason():
    evening, _, omid = Evening.playing("life", "Omid")
    assert omid.move(DRAW) in evening.game.refusals
    assert omid.move({"type": "dance"}) == "malformed_move"


def test_a_hurried_move_sent_again_is_refused_and_stays_refused():
    _, mina, _, _ = Evening.playing("moth", "Omid", "Sara")
    watch = {"type": "watch", "seat": 1}
    assert mina.move(watch, id="mine", again=True) == "too_late"
    assert mina.move(watch, id="mine") == "too_late"
    assert mina.move(watch) == "done"


def test_one_seat_cannot_make_a_game_grow_without_end_even_across_restarts(monkeypatch):
    monkeypatch.setattr(limits, "MOVES_PER_SEAT", 3)
    evening, mina, omid, _ = Evening.playing("moth", "Omid", "Sara")
    answers = [mina.move({"type": "watch", "seat": seat}) for seat in (1, 2, 1, 2)]
    assert answers == ["done", "done", "done", "too_large"]
    evening.restart()
    assert mina.connect().move({"type": "watch", "seat": 2}) == "too_large"
    assert omid.connect().move({"type": "feint"}) == "done"


def test_two_tabs_on_one_seat_agree():
    evening, mina, _ = Evening.playing("life", "Omid")
    tab, prompt = evening.phone("Mina"), mina.prompts["draw"]
    tab.move(DRAW)
    assert mina.move(DRAW, prompt=prompt) == "too_late"
    assert (mina.view, mina.legal) == (tab.view, tab.legal)


def test_on_a_full_disk_a_move_is_refused_and_unheard_of_and_can_be_made_later():
    evening, mina, omid = Evening.playing("life", "Omid")
    view, heard = mina.view, len(omid.heard)
    evening.disk.full = True
    assert mina.move(DRAW) == "not_saved"
    assert mina.send("say", text="hello") == "not_saved"
    assert mina.send("end_game") == "not_saved"
    assert (mina.view, mina.chat, omid.room["phase"]) == (view, [], "playing")
    assert not any("events" in message for message in omid.heard[heard:])
    evening.disk.full = False
    assert mina.move(DRAW) == "done"
    assert len(mina.view["hand"]) == 4


def test_the_coach_does_not_tell_of_a_move_that_could_not_be_stored():
    evening, mina, _ = Evening.playing("life", "Omid", settings={"coach": True})
    evening.disk.full = True
    with evening.together():
        mina.move(DRAW)
        mina.send("advice", id="advice")
    assert (mina.answers["advice"], evening.jobs) == ("not_saved", [])


def test_no_ticket_is_given_on_the_strength_of_a_change_that_could_not_be_stored():
    evening, mina, omid, sara = Evening.playing("clue", "Omid", "Sara")
    sara.drop()
    evening.disk.full = True
    with evening.together():
        mina.send("make_host", member=omid.id)
        omid.send("handover", id="ticket", member=sara.id)
    assert omid.answers["ticket"] == "not_saved"
    assert not any(message["type"] == "ticket" for message in omid.heard)


def test_a_request_that_needs_no_storing_is_not_refused_for_anothers_failed_write():
    evening, mina, omid = Evening.playing("life", "Omid")
    evening.disk.full = True
    with evening.together():
        mina.move(DRAW)
        omid.send("hold", id="hold", seat=None)
        omid.send("false_start", id="tap", move_type="slap")
    assert (omid.answers["hold"], omid.answers["tap"], omid.view["seat"]) == ("done", "done", None)


@pytest.mark.parametrize("game", GAMES)
def test_bots_and_timers_go_on_by_themselves_when_the_disk_clears(game):
    evening, mina = Evening.playing(game, bots=["normal"], starter=1, pace=0.0)
    evening.disk.full = True
    pages = len(evening.disk.log)
    evening.wait(60)
    evening.disk.full = False
    evening.wait(5)
    assert len(evening.disk.log) > pages
    assert mina.view == to_json(evening.game.view(0))


@pytest.mark.parametrize("game", LONG_GAMES)
def test_after_a_restart_each_game_goes_on_from_the_same_views(game):
    evening, mina, omid = Evening.playing(game, "Omid", settings={"turn_seconds": 2})
    evening.wait(9)
    before = [(phone.view, phone.legal, phone.prompts) for phone in (mina, omid)]
    evening.now += 86_400
    evening.restart()
    assert [(phone.view, phone.legal, phone.prompts) for phone in (evening.phone("Mina"), omid.connect())] == before
    evening.let_bots_finish(mina.connect(), omid)


def test_after_a_restart_the_clock_waits_a_little_for_those_not_back_yet():
    evening, mina, omid = Evening.playing("life", "Omid", starter=1, settings={"turn_seconds": 10})
    evening.wait(9)
    evening.restart()
    mina.connect()
    evening.wait(4)
    assert omid.connect().clock_ms == 10_000


def test_time_that_the_server_spent_frozen_costs_nobody_a_turn():
    evening, mina, _ = Evening.playing("life", "Omid", settings={"turn_seconds": 10})
    evening.now += 300
    evening.wait(1)
    assert (mina.view["turn"], mina.clock_ms) == (0, 10_000)


def spoiled(stored, **fields):
    return msgspec.json.encode(msgspec.json.decode(stored) | fields)


@pytest.mark.parametrize(
    "damage",
    [
        lambda state, log: (state[:-9], log),
        lambda state, log: (b"\xff", log),
        lambda state, log: (spoiled(state, version=STATE_VERSION + 1), log),
        lambda state, log: (spoiled(state, game="chess"), log),
        lambda state, log: (spoiled(state, seats=[0, 9]), log),
        lambda state, log: (spoiled(state, seats=[0]), log),
        lambda state, log: (state, []),
        lambda state, log: (state, log[1:]),
        lambda state, log: (state, [*log, log[-1]]),
    ],
)
def test_a_damaged_table_is_refused_as_such(damage):
    evening, mina, _ = Evening.playing("life", "Omid")
    mina.move(DRAW)
    with pytest.raises(Refusal) as refusal:
        Table.restore(Saved(CODE, *damage(evening.disk.state, evening.disk.log)), evening.conditions, 0.0)
    assert refusal.value.reason == "damaged_table"


def event_against_omid(**table):
    """A game of Life in which Mina has just played an event that Omid is asked about."""
    for seed in range(200):
        evening, mina, omid = Evening.playing("life", "Omid", seed=seed, **table)
        for move in mina.offered("play"):
            trial = evening.game.copy()
            trial.play(0, move)
            if trial.timers():
                mina.move(move)
                return evening, omid
    raise AssertionError("no deal has such an event")


@pytest.mark.parametrize("answers", [True, False])
def test_the_question_of_insurance_stays_open_for_four_seconds_whatever_the_answer(answers):
    evening, omid = event_against_omid()
    if answers:
        assert omid.move({"type": "allow"}) == "done"
    evening.wait(3.99)
    assert evening.game.timers()
    evening.wait(0.02)
    assert not evening.game.timers()


def test_at_pace_zero_the_question_of_insurance_closes_with_its_last_answer():
    evening, omid = event_against_omid(pace=0.0)
    evening.wait(1)
    omid.move({"type": "allow"})
    evening.wait(0)
    assert not evening.game.timers()


def test_the_question_of_insurance_waits_for_a_phone_that_is_being_passed():
    evening, omid = event_against_omid()
    evening.table.state.members[omid.id].guest_of = 0
    mina = evening.phone("Mina")
    evening.wait(60)
    mina.send("hold", seat=1)
    assert mina.move({"type": "allow"}) == "done"
    evening.wait(0)
    assert not evening.game.timers()
