import re
import signal

import pytest

import dorehami
from dorehami.cli.menu import matching
from dorehami.coaching.clue.hints import SENTENCES
from dorehami.games.registry import has_optional_moves
from tests.arena.own_bots import own_bot
from tests.cli.running import assert_one_line, run, spawn
from tests.games.registered import usual_players

ALWAYS_THE_FIRST = "1\n" * 500


@pytest.mark.parametrize("game", [name for name in dorehami.GAMES if not has_optional_moves(name)])
def test_a_game_is_played_to_its_result_and_can_be_kept(game, tmp_path):
    ran = run("play", game, "--seed", 1, "--record", tmp_path / "game.json", typed=ALWAYS_THE_FIRST)
    scores = dorehami.replay((tmp_path / "game.json").read_bytes()).result.scores
    assert (ran.code, ran.err) == (0, "")
    told = ", ".join(f"Player {number}: {score}" for number, score in enumerate(scores, 1))
    assert ran.out.endswith(f"Scores: {told}.\n")
    assert len(scores) == usual_players(game)


def test_the_player_is_told_only_of_their_own_draws():
    out = run("play", "life", "--seed", 1, typed=ALWAYS_THE_FIRST).out
    assert set(re.findall(r"(Player \d) draws", out)) == {"Player 1", "Player 2", "Player 3"}
    assert set(re.findall(r"(Player \d) gets", out)) == {"Player 1"}


def test_a_move_is_chosen_by_its_words_and_anything_else_is_asked_again():
    typed = "0\n999\n\nbanana\nrope\nROPE, plu\nquit\n"
    ran = run("play", "clue", "--seed", 1, "-o", "starter=0", typed=typed)
    assert ran.code == 0
    assert re.findall("Player 1 asks about .*", ran.out) == ["Player 1 asks about Plum or Rope."]


def test_a_label_that_is_part_of_another_can_still_be_named():
    assert matching(["Draw 1 card", "Play Cat", "Play Cat, paying Dog"], "play cat") == [1]
    assert matching(["Draw 1 card", "Play Cat", "Play Cat, paying Dog"], "ca") == [0, 1, 2]


def test_list_shows_every_move_and_hint_one_with_its_reason():
    out = run("play", "clue", "--seed", 1, "-o", "starter=0", typed="list\nhint\nq\n").out
    _, listed, hinted, _ = out.split("> ")
    assert (listed.count("Ask about"), hinted.count("Ask about")) == (66, 1)
    assert hinted.splitlines()[-1] in (SENTENCES["question"], SENTENCES["bluff"])


def test_when_the_input_ends_the_game_so_far_is_kept(tmp_path):
    ran = run("play", "life", "--seed", 1, "--record", tmp_path / "game.json", typed="1\n")
    assert (ran.code, ran.err) == (1, "dorehami: The input ended before the game did.\n")
    assert dorehami.replay((tmp_path / "game.json").read_bytes()).view(0).turn_number > 1


def test_with_the_record_on_standard_output_all_else_goes_to_standard_error(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bot = own_bot(tmp_path, "print('thinking')\nreturn legal_moves[0]", "print('loading')")
    ran = run("play", "life", "--bots", bot, "--seed", 1, "--record", "-", typed=ALWAYS_THE_FIRST)
    assert (ran.code, dorehami.replay(ran.out).is_over) == (0, True)
    assert all(text in ran.err for text in ("loading", "thinking", "> 1", "Scores:"))
    assert not (tmp_path / "-").exists()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_game_that_is_told_to_stop_is_kept(tmp_path, stop):
    heed = {"preexec_fn": lambda: signal.signal(stop, signal.SIG_DFL)}
    with spawn("play", "life", "--seed", 1, "-o", "starter=0", "--record", tmp_path / "game.json", **heed) as process:
        print("draw 1", file=process.stdin, flush=True)
        assert any("Player 1 draws" in line for line in process.stdout)
        process.send_signal(stop)
        assert (process.wait(), process.stderr.read()) == (130, "")
    assert dorehami.replay((tmp_path / "game.json").read_bytes()).view(0).turn_number > 1


def test_a_record_never_replaces_a_file(tmp_path):
    (tmp_path / "mine").write_text("precious")
    assert_one_line(run("play", "life", "--record", tmp_path / "mine"), 1, "File exists")
    assert (tmp_path / "mine").read_text() == "precious"


def test_a_game_in_real_time_is_sent_to_the_browser():
    assert_one_line(run("play", "moth"), 2, "needs a browser")


def test_five_rivals_make_it_the_grand_case():
    ran = run("play", "clue", "--bots", "easy," * 4 + "easy", "-o", "starter=0", "--seed", 1, typed="pest roof\nquit\n")
    assert "Player 1 asks about Pestle or Roof." in ran.out
