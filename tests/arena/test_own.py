import re

import pytest

from dorehami import BadOptions, new_game
from dorehami.arena.own import bot_maker
from dorehami.games.moth.moves import Slap
from dorehami.runner.answers import BotFault
from dorehami.runner.guest_bot import REACTION_MS
from tests.arena.own_bots import own_bot


def first_move(name, **limits):
    game = new_game("clue", 3, seed=1, starter=0)
    return bot_maker("clue", name, **limits)(5).choose(game.view(0), game.legal_moves(0))


@pytest.mark.parametrize(
    "choose", ["return legal_moves[-1]", "return {'type': 'announce'}", "return legal_moves.pop()"]
)
def test_any_class_with_choose_plays_by_a_move_or_its_json(tmp_path, choose):
    assert first_move(own_bot(tmp_path, choose)).type == "announce"


def test_a_bot_that_takes_a_seed_is_given_one(tmp_path):
    name = own_bot(tmp_path, "return legal_moves[self.seed]", "    def __init__(self, seed):\n        self.seed = seed")
    assert first_move(name) == new_game("clue", 3, starter=0).legal_moves(0)[5]


def test_a_bot_may_import_the_files_beside_it_and_share_a_name_with_a_module(tmp_path):
    (tmp_path / "neighbour_of_a_bot.py").write_text("LAST = -1")
    choose = "import random, neighbour_of_a_bot\nreturn random.choice([legal_moves[neighbour_of_a_bot.LAST]])"
    assert first_move(own_bot(tmp_path, choose, file="random.py")).type == "announce"


@pytest.mark.parametrize(
    ("choose", "complaint"),
    [
        ("return {'type': 'show', 'card': 'rope'}", 'chose an illegal move: {"type":"show","card":"rope"}'),
        ("return {'type': 'dance'}", "chose an illegal move: That is not a move of clue"),
        ("return {'type': object()}", "chose an illegal move"),
        ("return type(legal_moves[0])(('rope', 'banana'))", "chose an illegal move"),
        ("return 3", "returned 3, which is not a move"),
        ("pass", "returned None when it owed a move"),
        ("x = 0\nreturn 1 / x", "raised ZeroDivisionError: division by zero (line 4 of mybot.py)"),
        ("raise TimeoutError", "raised TimeoutError (line 3 of mybot.py)"),
        ("raise SystemExit(0)", "raised SystemExit: 0"),
        ("view.turn = 1", "raised AttributeError"),
    ],
)
def test_a_fault_is_reported_by_the_bots_name(tmp_path, choose, complaint):
    name = own_bot(tmp_path, choose)
    with pytest.raises(BotFault, match=re.escape(f"{name} {complaint}")):
        first_move(name)


def test_a_hang_is_reported_by_name_and_holds_up_no_other_bot(tmp_path):
    name = own_bot(tmp_path, "import threading\nthreading.Event().wait()")
    with pytest.raises(BotFault, match=re.escape(f"{name} hung: no answer after 0.05 seconds")):
        first_move(name, time_limit=0.05)
    assert first_move(own_bot(tmp_path, "return legal_moves[-1]", file="other.py")).type == "announce"


@pytest.mark.parametrize(
    ("more", "complaint"),
    [
        ("def broken(:", "could not be loaded: SyntaxError"),
        ("import no_such_module", "could not be loaded: ModuleNotFoundError.*line 4 of mybot.py"),
        ("    def __init__(self, depth): ...", "raised TypeError.*'depth'"),
    ],
)
def test_a_bot_that_cannot_be_made_is_named(tmp_path, more, complaint):
    with pytest.raises(BotFault, match=f"MyBot {complaint}"):
        first_move(own_bot(tmp_path, "pass", more))


def test_a_wrong_name_says_what_is_missing(tmp_path):
    file = own_bot(tmp_path, "pass").removesuffix(":MyBot")
    for name, complaint in [
        ("expert", "The levels are random, easy, normal, hard"),
        (file, "name your own as mybot.py:MyBot"),
        ("absent.py:MyBot", "There is no file absent.py"),
        (f"{file}:Other", "has no class 'Other'"),
    ]:
        with pytest.raises(BadOptions, match=complaint):
            bot_maker("clue", name)


def test_a_race_entry_as_listed_gets_a_human_reaction_time_and_any_other_keeps_its_own(tmp_path):
    def slap(choose, file):
        bot = bot_maker("moth", own_bot(tmp_path, choose, file=file))(1)
        move = bot.choose(None, [Slap(0)])
        assert bot.pause(None, move) == move.ms / 1000
        return move.ms

    assert REACTION_MS[0] <= slap("return legal_moves[0]", "listed.py") <= REACTION_MS[1]
    assert slap("return {'type': 'slap', 'ms': 321}", "timed.py") == 321


def test_a_bots_own_pause_is_used_if_it_is_a_number_of_seconds(tmp_path):
    bot = bot_maker("clue", own_bot(tmp_path, "pass", "    def pause(self, view, move):\n        return view"))(1)
    assert bot.pause(2.5, None) == 2.5
    for seconds in (-1, float("nan"), "2", None):
        with pytest.raises(BotFault, match="not a number of seconds"):
            bot.pause(seconds, None)
