"""What a table remembers of its evening, and that it does not grow by itself."""

import json

from dorehami.protocol import limits
from dorehami.runner.runner import RESTLESS_SECONDS
from dorehami.table.saved.finished import review_json
from tests.table.evening import Evening


def review_of(evening):
    return json.loads(review_json(evening.disk.games[evening.host.room["match"]["review"]]))


def test_the_tally_keeps_whoever_leaves_and_gives_it_back_when_they_return():
    evening, mina, ali = Evening.playing("clue", "علی")
    evening.let_bots_finish(mina, ali)
    wins = mina.member(1)["wins"]
    ali.send("remove", member=1)
    assert mina.room["departed"] == [{"name": "علی", "portrait": 1, "games": 1, "wins": wins, "guess_points": 0}]
    back = evening.guest("علي")
    assert (mina.member(back.id)["games"], mina.member(back.id)["wins"], mina.room["departed"]) == (1, wins, [])


def test_a_finished_game_keeps_who_played_each_seat_and_which_moves_a_bot_made_for_them():
    evening, mina, omid = Evening.playing("life", "Omid", bots=["easy"])
    for phone in (mina, omid):
        evening.wait_until(lambda phone=phone: phone.offered("draw"))
        assert phone.move(phone.offered("draw")[0]) == "done"
    omid.send("remove", member=omid.id)
    mina.send("stand_in", member=0, wanted=True)
    evening.wait(30)
    evening.disk.full = True
    evening.wait(10)
    evening.disk.full = False
    evening.restart()
    evening.let_bots_finish(mina.connect())
    review = review_of(evening)
    assert [(player["name"], player["bot"], player["left"]) for player in review["players"]] == [
        ("Mina", None, False),
        ("Omid", None, True),
        ("", "easy", False),
    ]
    for seat in range(3):
        moves = [frame for frame in review["frames"][1:] if "move" in frame["step"] and frame["step"]["seat"] == seat]
        stood_in = [frame.get("stood_in", False) for frame in moves]
        assert stood_in == [False] + [seat != 2] * (len(moves) - 1)


def test_members_are_told_of_the_games_that_they_were_here_for_even_if_their_phone_slept():
    evening, mina, omid = Evening.playing("clue", "Omid")
    omid.drop()
    evening.let_bots_finish(mina)
    first, winners = mina.room["match"]["review"], mina.view["result"]["winners"]
    mina.send("start")
    (past,) = omid.connect().you["past_games"]
    assert (past["id"], [winner["member"] for winner in past["winners"]]) == (first, winners)
    assert "past_games" not in evening.guest("Bibi").you | evening.phone().you


def test_a_forgotten_game_of_moth_stops_growing_and_plays_on_when_someone_moves():
    evening, mina = Evening.playing("moth", bots=["hard", "hard"], starter=1, settings={"turn_seconds": 0})
    evening.wait_until(lambda: mina.offered("play", "draw", "give") and mina.view["guard"] != 0)
    evening.wait(RESTLESS_SECONDS + 30)
    steps = len(evening.game.history)
    evening.wait(12 * 3600)
    assert len(evening.game.history) == steps
    assert mina.move(mina.offered("play", "draw", "give")[0]) == "done"
    evening.wait(10)
    assert any(getattr(getattr(step, "move", None), "type", "") == "watch" for step in evening.game.history[steps:])


def test_a_start_that_is_refused_seats_no_bot():
    evening = Evening("moth")
    for number in range(limits.MEMBERS - 2):
        evening.guest(f"watcher {number}").send("sit", wanted=False)
    before = evening.host.room
    assert evening.host.send("start") == "table_full"
    assert evening.host.room == before


def test_a_line_of_chat_that_is_sent_again_is_not_doubled_even_after_a_restart():
    evening = Evening("clue")
    mina = evening.host
    mina.send("say", text="سلام", key="one")
    evening.restart()
    mina.connect()
    answers = [mina.send("say", text="سلام", key=key) for key in ("one", "two", "one", "", "")]
    assert (answers, len(mina.chat)) == (["done"] * 5, 4)


def test_a_name_that_looks_like_one_at_the_table_is_taken():
    evening = Evening("clue", name="نیما ۲")
    assert evening.phone("other").send("join", name="نيما 2\u200c") == "name_taken"
    assert evening.host.send("add_guest", name="نیما۲") == "name_taken"
