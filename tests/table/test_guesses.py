"""Watchers guess the culprit or the winner, for points of their own."""

from itertools import pairwise

import pytest

from dorehami.coaching.registry import riddle_for
from dorehami.coaching.riddles import Riddle
from tests.table.evening import Evening


def watched(game="clue", *watchers, seed=1):
    options = {"rounds": 1} if game == "moth" else {}
    evening, mina, omid = Evening.playing(game, "Omid", bots=["normal"], seed=seed, options=options)
    return evening, mina, omid, *map(evening.guest, watchers or ["Sara"])


def innocents(game):
    return [suspect for suspect in game.options.kinds[0] if suspect != game.crime.suspect]


def test_a_right_guess_at_the_culprit_earns_its_stake_and_a_wrong_one_nothing():
    evening, mina, omid, sara, ali = watched("clue", "Sara", "Ali")
    culprit, innocent = evening.game.crime.suspect, innocents(evening.game)[0]
    assert sara.send("guess", answer=culprit) == ali.send("guess", answer=innocent) == "done"
    evening.let_bots_finish(mina, omid)
    assert mina.room["guesses"] == [
        {"member": sara.id, "answer": culprit, "stake": 3, "right": True},
        {"member": ali.id, "answer": innocent, "stake": 3, "right": False},
    ]
    assert [(mina.member(phone.id)["guess_points"], mina.member(phone.id)["wins"]) for phone in (sara, ali)] == [
        (3, 0),
        (0, 0),
    ]


@pytest.mark.parametrize("game", ["life", "moth"])
def test_in_the_other_games_watchers_guess_the_winner(game):
    evening, mina, omid, *watchers = watched(game, "Sara", "Ali", "Nika")
    for seat, watcher in enumerate(watchers):
        assert watcher.send("guess", answer=str(seat)) == "done"
    evening.let_bots_finish(mina, omid)
    winners = evening.game.result.winners
    assert [mina.member(watcher.id)["guess_points"] for watcher in watchers] == [3 * (n in winners) for n in range(3)]


def test_until_the_end_nobody_else_hears_anything_of_a_guess():
    evening, mina, omid, sara, ali = watched("clue", "Sara", "Ali")
    others = [mina, omid, ali, evening.phone()]
    heard = [len(phone.heard) for phone in others]
    assert sara.send("guess", answer="plum") == "done"
    assert sara.you["guess"] == {"member": sara.id, "answer": "plum", "stake": 3, "right": None}
    assert [len(phone.heard) for phone in others] == heard
    latecomer = evening.phone()
    assert (latecomer.room["guesses"], "guess" in latecomer.you) == ([], False)


def test_a_guess_is_taken_alike_whoever_holds_that_card():
    evening, *_, sara = watched()
    assert {sara.send("guess", answer=suspect) for suspect in evening.game.options.kinds[0]} == {"done"}
    assert (sara.you["guess"]["stake"], sara.you["guess"]["right"]) == (3, None)


def test_a_changed_guess_has_the_later_stake_and_a_repeated_one_keeps_its_own():
    evening, mina, omid, sara, ali = watched("life", "Sara", "Ali")
    assert sara.send("guess", answer="0") == ali.send("guess", answer="0") == "done"
    for phone in (mina, omid):
        mina.send("stand_in", member=phone.id, wanted=True)
    evening.wait_until(lambda: riddle_for("life").stake(evening.game.view(None)) == 2)
    assert sara.send("guess", answer="0") == ali.send("guess", answer="1") == "done"
    assert [(phone.you["guess"]["answer"], phone.you["guess"]["stake"]) for phone in (sara, ali)] == [
        ("0", 3),
        ("1", 2),
    ]


@pytest.mark.parametrize("game", ["clue", "life", "moth"])
def test_the_stake_falls_as_a_game_goes_on(game):
    evening, mina, omid, _ = watched(game)
    stakes = [riddle_for(game).stake(evening.game.view(None))]
    for phone in (mina, omid):
        mina.send("stand_in", member=phone.id, wanted=True)
    while not evening.game.is_over:
        evening.step(float("inf"))
        stakes.append(riddle_for(game).stake(evening.game.view(None)))
    assert (stakes[0], stakes[-1], set(stakes)) == (3, 1, {1, 2, 3})
    assert all(abs(later - earlier) <= 1 for earlier, later in pairwise(stakes))


def test_a_game_with_no_riddle_of_its_own_has_its_winner_guessed_for_a_point():
    public = watched("life")[0].game.view(None)
    assert (Riddle().answers(public), Riddle().stake(public)) == (["0", "1", "2"], 1)


def test_only_a_member_who_watches_a_running_game_may_guess_and_only_what_can_be_right():
    evening, mina, omid, sara = watched()
    assert mina.send("guess", answer="plum") == "players_do_not_guess"
    assert evening.phone("Stranger").send("guess", answer="plum") == "not_joined"
    assert [sara.send("guess", answer=answer) for answer in ("rope", "0", "")] == ["bad_guess"] * 3
    evening.let_bots_finish(mina, omid)
    assert sara.send("guess", answer=evening.game.crime.suspect) == "no_game"


def test_someone_whose_phone_shows_a_hand_may_not_guess():
    evening = Evening("clue", bots=["easy"])
    assert evening.host.send("add_guest", name="Nika") == evening.host.send("sit", wanted=False) == "done"
    assert evening.host.send("start") == "done"
    assert evening.host.send("guess", answer="plum") == "players_do_not_guess"


@pytest.mark.parametrize("way", ["leaves", "moves the seat", "gives a guest their own phone"])
def test_a_phone_that_has_shown_a_hand_may_not_guess_until_the_next_game(way):
    evening = Evening("clue", bots=["easy"])
    mina, omid = evening.host, evening.guest("Omid")
    if way == "gives a guest their own phone":
        assert omid.send("add_guest", name="Nika") == omid.send("sit", wanted=False) == "done"
    assert mina.send("start") == "done"
    player = mina.room["seats"][-1]
    if way == "leaves":
        assert omid.send("remove", member=player) == "done"
    else:
        assert omid.send("handover", member=player) == "done"
        evening.phone("New", ticket=omid.last("ticket")["ticket"])
    evening.restart()
    assert omid.connect().send("join", name="Someone else") == omid.send("sit", wanted=False) == "done"
    assert omid.send("guess", answer="plum") == "players_do_not_guess"
    assert mina.connect().send("end_game") == mina.send("start") == omid.send("guess", answer="plum") == "done"


def test_a_guess_outlasts_a_restart_and_is_paid_once():
    evening, mina, omid, sara = watched()
    sara.send("guess", answer=evening.game.crime.suspect)
    for _ in range(2):
        evening.restart()
        for phone in (mina, omid, sara):
            phone.connect()
        if mina.room["phase"] == "playing":
            evening.let_bots_finish(mina, omid)
        assert mina.member(sara.id)["guess_points"] == 3


def test_guesses_go_with_their_game_and_with_whoever_leaves():
    evening, mina, omid, sara, ali = watched("clue", "Sara", "Ali")
    assert sara.send("guess", answer="plum") == mina.send("end_game") == "done"
    assert ("guess" in sara.you, mina.room["guesses"]) == (False, [])
    assert sara.send("sit", wanted=False) == ali.send("sit", wanted=False) == mina.send("start") == "done"
    assert sara.send("guess", answer="plum") == sara.send("remove", member=sara.id) == "done"
    evening.let_bots_finish(mina, omid)
    assert mina.room["guesses"] == []
