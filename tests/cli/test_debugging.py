"""`simulate`'s records, reruns and tracebacks."""

import json
import shlex

import pytest

import dorehami
from tests.arena.own_bots import own_bot
from tests.cli.running import assert_one_line, run, spawn
from tests.games.registered import usual_players

UNLUCKY = """
if random.random() < 0.004 and numpy.random.random() < 0.5:
    return self.fail()
return legal_moves[numpy.random.randint(len(legal_moves))]
"""
ITS_HELPER_AND_IMPORTS = """
    def fail(self):
        try:
            return {}["plan"]
        except KeyError as error:
            raise RuntimeError("no plan") from error

import random, numpy
random.seed(0)
"""


def results(folder):
    return [json.loads(line) for line in (folder / "results.jsonl").read_text().splitlines()]


def files(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize("game", dorehami.GAMES)
def test_each_game_is_kept_with_its_result_and_can_be_played_alone(game, tmp_path):
    bots = ["easy"] + ["random"] * (usual_players(game) - 1)
    command = ("simulate", game, "--bots", ",".join(bots), "--games", 3, "--seed", 4, "--jobs", 1, "--json")
    ran = run(*command, "--records", tmp_path / "new/all")
    assert ran == run(*command)
    lines = results(tmp_path / "new/all")
    for number, line in enumerate(lines, 1):
        result = dorehami.replay((tmp_path / "new/all" / line["record"]).read_bytes()).result
        assert (line["number"], line["seed"], line["fault"]) == (number, 4, None)
        assert (line["winners"], line["scores"]) == (list(result.winners), list(result.scores))
        assert line["bots"].index("easy") == line["seating"].index(0) == (number - 1) % len(bots)
    won = sum(1 / len(line["winners"]) for line in lines if line["bots"].index("easy") in line["winners"])
    assert json.loads(ran.out)["win_share"][0] == pytest.approx(won / 3)

    alone = json.loads(run(*command, "--only", 2, "--records", tmp_path / "one").out)
    assert (alone["games"], alone["only"], results(tmp_path / "one")) == (1, 2, [lines[1]])
    assert files(tmp_path / "one")["game-000002.json"] == files(tmp_path / "new/all")["game-000002.json"]


@pytest.mark.parametrize("name", ["results.jsonl", "game-000900.json"])
def test_a_folder_with_another_runs_games_is_refused_and_other_files_are_left_alone(tmp_path, name):
    command = ("simulate", "clue", "--bots", "easy,easy", "--games", 1, "--records")
    (tmp_path / name).write_text("precious")
    assert_one_line(run(*command, tmp_path), 1, "holds the games of another run")
    assert_one_line(run(*command, tmp_path / name), 1, "is not a folder")
    assert files(tmp_path) == {name: b"precious"}
    (tmp_path / name).rename(tmp_path / "notes.json")
    assert run(*command, tmp_path).code == 0
    assert files(tmp_path)["notes.json"] == b"precious"


def test_a_fault_in_a_worker_keeps_all_up_to_it_and_the_command_that_it_gives_repeats_it(tmp_path):
    bot = own_bot(tmp_path, UNLUCKY.strip(), ITS_HELPER_AND_IMPORTS, file="my bot.py")
    command = ("simulate", "life", "--bots", f"{bot},random", "--seed", 1, "-o", "starter=0", "--equal-hands")
    with spawn(*command, "--jobs", 2, "--records", tmp_path / "workers") as process:
        _, err = process.communicate()
    *whole, failed = results(tmp_path / "workers")
    assert [line["number"] for line in whole] == list(range(1, failed["number"])) != []
    message, *traceback, look, again = err.splitlines()
    assert (process.returncode, message) == (1, f"dorehami: {failed['fault']}")
    assert [line.rpartition(" in ")[2] for line in traceback if line.startswith("  File")] == ["fail", "choose", "fail"]
    assert traceback[-1] == "RuntimeError: no plan"

    def follow(advice):
        return shlex.split(advice.partition(": dorehami ")[2])

    assert run(*follow(look)).out.endswith("The game is not over.\n")
    alone = run(*follow(again), "--records", tmp_path / "alone")
    assert alone.err.splitlines()[:-2] == [message, *traceback]
    assert files(tmp_path / "alone")[failed["record"]] == files(tmp_path / "workers")[failed["record"]]


def test_a_file_that_cannot_be_loaded_shows_where(tmp_path):
    ran = run("simulate", "clue", "--bots", f"{own_bot(tmp_path, 'pass', 'def broken(:')},easy")
    assert ran.err.splitlines()[1:3] == [f'  File "{tmp_path / "mybot.py"}", line 4', "    def broken(:"]
