import json
import os
import re
import signal
from contextlib import contextmanager

import pytest

from dorehami import GAMES
from tests.arena.own_bots import own_bot
from tests.cli.running import assert_one_line, run, spawn
from tests.games.registered import usual_players

RANDOM_AND_NOISY = "import random\nprint('thinking')\nreturn random.choice(legal_moves)"


def simulate(game, bots, *more):
    ran = run("simulate", game, "--bots", bots, "--json", "--jobs", 1, *more)
    assert ran.code == 0, ran.err
    return json.loads(ran.out)


@pytest.mark.parametrize("game", GAMES)
def test_the_json_has_the_games_and_the_win_shares_in_the_order_of_the_bots(game):
    bots = ["random", "normal"] + ["random"] * (usual_players(game) - 2)
    report = simulate(game, ",".join(bots), "--games", 9, "--seed", 1)
    assert (report["games"], report["bots"], report["seed"]) == (9, bots, 1)
    assert sum(report["win_share"]) == pytest.approx(1 - report["no_winner"] / 9)


@pytest.mark.parametrize("game", ["clue", "life", "moth"])
def test_the_largest_win_share_stands_in_the_place_of_the_strongest_bot(game):
    shares = simulate(game, "random,normal,random", "--games", 9, "--seed", 1)["win_share"]
    assert max(shares) == shares[1]


def test_the_table_shows_the_same_figures():
    arguments = ("life", "--bots", "normal,random", "--games", 10, "--seed", 3, "--jobs", 1)
    report, ran = json.loads(run("simulate", *arguments, "--json").out), run("simulate", *arguments)
    low, high = report["win_interval"][0]
    figures = ["normal", f"{report['win_share'][0]:.1%}", f"{low:.1%}", "to", f"{high:.1%}"]
    assert [*figures, f"{report['mean_score'][0]:.2f}"] in map(str.split, ran.out.splitlines())
    assert f"A game takes {report['moves']['mean']:.0f} moves" in ran.out
    assert ran.err == ""


def test_a_long_name_stays_on_one_line_in_a_file_or_a_pipe(tmp_path):
    name = own_bot(tmp_path, "return legal_moves[0]", file=f"{'long' * 20}.py")
    ran = run("simulate", "life", "--bots", f"{name},random", "--games", 1, "--jobs", 1)
    assert re.search(rf"{re.escape(name)} +[\d.]+%", ran.out)
    assert max(map(len, ran.out.splitlines())) < len(name) + 50


def test_a_seed_gives_the_same_result_whatever_the_jobs_even_with_a_bot_that_prints_and_uses_global_random(tmp_path):
    bots = f"{own_bot(tmp_path, RANDOM_AND_NOISY)},normal,random"
    with spawn("simulate", "life", "--bots", bots, "--games", 12, "--seed", 5, "--json", "--jobs", 2) as process:
        out, err = process.communicate()
    assert json.loads(out) == simulate("life", bots, "--games", 12, "--seed", 5)
    assert "thinking" in err


def test_a_run_without_a_seed_names_one_that_repeats_it():
    report = simulate("life", "random,random", "--games", 4)
    assert simulate("life", "random,random", "--games", 4, "--seed", report["seed"]) == report


def test_options_reach_the_game_and_dots_reach_into_them():
    def seconds(*options):
        flags = [part for option in options for part in ("--option", option)]
        return simulate("moth", "random,random,random", "--games", 1, "--seed", 1, *flags)["seconds"]["mean"]

    quick, slow = (seconds("rounds=2", f"settings.reveal_seconds={wait}") for wait in (1, 21))
    assert seconds("rounds=1") < quick
    assert slow - quick == pytest.approx(20)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--bots", "hard"], "clue is for 2 to 6 players, not 1"),
        (["--bots", "hard,,easy"], "There is no bot called ''"),
        (["--games", "0"], "'--games'"),
        (["--only", "3"], "give the --seed"),
        (["--records", "-"], "it takes a folder"),
        (["--option", "advanced"], "KEY=VALUE"),
        (["--option", "advanced=perhaps"], "$.advanced"),
        (["--option", "colour=red"], "unknown field `colour`"),
        (["--option", "starter=1", "--option", "starter.x=1"], "both a value and parts"),
        (["--deck", "deck.csv"], "clue takes no deck of one's own. Games that do: life"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    assert_one_line(run("simulate", "clue", *arguments), 2, cause)


@pytest.mark.parametrize(
    ("choose", "complaint"),
    [("return 1 / 0", "raised ZeroDivisionError"), ("while True: pass", "hung"), ("import os\nos._exit(3)", "")],
)
def test_a_fault_in_a_worker_ends_the_run_with_the_bots_name(tmp_path, choose, complaint):
    name = own_bot(tmp_path, choose)
    limit = 0.3 if complaint == "hung" else 100
    with spawn("simulate", "clue", "--bots", f"{name},easy", "--jobs", 2, "--time-limit", limit) as process:
        out, err = process.communicate()
    message, *rest = err.splitlines()
    assert (process.returncode, out) == (1, ""), err
    assert f"{name} {complaint}".strip() in message
    frames = [line for line in rest if line.startswith("  File")]
    assert frames == ([f'  File "{tmp_path / "mybot.py"}", line 3, in choose'] if complaint else [])


@contextmanager
def thinking_for_ever(folder):
    name = own_bot(folder, "import os, time\nos.write(2, b'began\\n')\ntime.sleep(200)")
    arguments = ("simulate", "clue", "--bots", f"{name},{name}", "--jobs", 2, "--time-limit", 1000)
    # A shell starts background jobs, and so perhaps these tests, with Ctrl-C ignored.
    heed = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with spawn(*arguments, **heed) as process:
        assert [process.stderr.readline(), process.stderr.readline()] == ["began\n"] * 2
        yield process


@pytest.mark.parametrize(("send", "stop"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)])
def test_ctrl_c_or_sigterm_ends_it_and_its_workers_quietly(tmp_path, send, stop):
    with thinking_for_ever(tmp_path) as process:
        send(process.pid, stop)
        # The pipes stay open for as long as any worker lives.
        assert (*process.communicate(timeout=100), process.returncode) == ("", "", 130)


def test_no_worker_outlives_a_run_that_is_killed(tmp_path):
    with thinking_for_ever(tmp_path) as process:
        process.kill()
        assert process.communicate(timeout=100)[0] == ""
