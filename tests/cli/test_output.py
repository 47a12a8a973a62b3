"""Full disks and closed pipes."""

import json
import os
import re
import resource
import sqlite3
import tempfile
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path

import pytest

import dorehami
from dorehami.cli import main
from tests.cli.running import assert_one_line, run, spawn
from tests.server.inside import Inside

NO_SPACE = "No space left on device"


@contextmanager
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        yield pipe


def full_disk():
    return Path("/dev/full").open("w")


def run_with_room_for(size, *arguments, typed=""):
    """No file can grow past this size."""
    with spawn(*arguments, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))) as process:
        _, err = process.communicate(typed)
    assert (process.returncode, err.count("\n")) == (1, 1), err
    return err


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("output")
    (folder / "game.json").write_text(json.dumps(dorehami.to_json(dorehami.new_game("clue").record())))
    with Inside(folder):
        pass
    return folder


@pytest.mark.parametrize(
    ("sink", "told"), [(full_disk, f"dorehami: Cannot write to standard output: {NO_SPACE}.\n"), (closed_pipe, "")]
)
@pytest.mark.parametrize(
    "command",
    [
        "--version",
        "simulate --help",
        "simulate clue --bots easy,easy --games 1",
        "simulate clue --bots easy,easy --games 1 --json",
        "play clue",
        "replay game.json",
        "deck export life -",
        "backup - --data data",
    ],
)
def test_a_full_disk_is_one_line_and_a_closed_pipe_none(folder, command, sink, told, capsys, monkeypatch):
    monkeypatch.chdir(folder)
    with sink() as output, redirect_stdout(output):
        assert main(command.split()) == 1
    assert capsys.readouterr().err == told


@pytest.mark.parametrize(("sink", "lines"), [(full_disk, 1), (closed_pipe, 0)])
def test_python_adds_nothing_as_it_exits(sink, lines):
    with sink() as output, spawn("--version", stdout=output) as process:
        assert (process.stderr.read().count("\n"), process.wait()) == (lines, 1)


def test_a_backup_can_go_to_standard_output(folder, tmp_path):
    with (tmp_path / "copy").open("w") as output, redirect_stdout(output):
        assert main(["backup", "-", "--data", str(folder / "data")]) == 0
    with closing(sqlite3.connect(tmp_path / "copy")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert copy.execute("SELECT name FROM sqlite_master").fetchall()


def test_a_deck_that_does_not_fit_leaves_the_old_file_and_no_new_one(tmp_path):
    assert_one_line(run("deck", "export", "life", "/dev/full"), 1, NO_SPACE)
    (tmp_path / "ours.csv").write_text("precious")
    run_with_room_for(1000, "deck", "export", "life", tmp_path / "ours.csv", "--force")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"ours.csv": "precious"}


def test_a_persons_game_that_does_not_fit_is_put_in_the_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    ran = run("play", "life", "--seed", 1, "--record", "/dev/full", typed="1\nquit\n")
    told = re.fullmatch(f"dorehami: Cannot write /dev/full: {NO_SPACE}. The record is in (.*) instead.\n", ran.err)
    assert ran.code == 1
    assert dorehami.replay(Path(told[1]).read_bytes()).view(0).turn_number > 1


def test_when_a_folder_of_records_fills_up_all_that_is_in_it_is_whole(tmp_path):
    arguments = ("simulate", "clue", "--bots", "normal,normal", "--seed", 1, "--jobs", 1, "--records", tmp_path)
    err = run_with_room_for(3000, *arguments)
    lines = [json.loads(line) for line in (tmp_path / "results.jsonl").read_text().splitlines()]
    assert f"Game {len(lines) + 1} of seed 1 is not kept, but the games before it are." in err
    records = {file.name: dorehami.replay(file.read_bytes()) for file in tmp_path.glob("*.json")}
    assert all(records[line["record"]].is_over for line in lines)
