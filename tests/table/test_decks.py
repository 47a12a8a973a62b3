import json

from dorehami import new_game, to_json
from tests.table.evening import Evening

OURS = to_json(new_game("life", players=2).options.deck)
OURS["cards"][0]["title_fa"] = "کارت خودمان"


def test_a_deck_waits_while_the_host_looks_at_another_game():
    evening = Evening("life")
    mina = evening.host
    assert mina.send("configure", deck=OURS, deck_name="ما.xlsx") == "done"
    mina.send("configure", game="clue")
    assert (mina.room["own_deck"], mina.room["deck_name"]) == (False, "")
    evening.restart()
    mina.connect().send("configure", game="life")
    assert (mina.room["own_deck"], mina.room["deck_name"]) == (True, "ما.xlsx")
    mina.send("start")
    assert to_json(evening.game.options.deck) == OURS


def test_a_bad_deck_leaves_the_good_one_and_null_takes_it_away():
    mina = Evening("life", options={"deck": OURS}).host
    assert mina.send("configure", deck={"cards": 3}, deck_name="bad") == "bad_options"
    assert (mina.room["own_deck"], mina.room["deck_name"]) == (True, "")
    mina.send("configure", deck=None)
    assert not mina.room["own_deck"]


def test_a_deck_that_format_1_stored_is_still_in_use():
    evening = Evening("life")
    stored = {**json.loads(evening.disk.state), "version": 1, "deck": OURS}
    del stored["decks"]
    evening.disk.state = json.dumps(stored).encode()
    evening.restart()
    evening.host.connect().send("start")
    assert to_json(evening.game.options.deck) == OURS
