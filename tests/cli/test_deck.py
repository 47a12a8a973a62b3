import json
import zipfile

import pytest

from tests.cli.running import assert_one_line, run


@pytest.fixture
def exported(tmp_path):
    assert run("deck", "export", "life", tmp_path / "deck.csv").code == 0
    return tmp_path / "deck.csv"


def simulate(*more):
    return run("simulate", "life", "--bots", "random,random", "--games", 4, "--seed", 1, "--jobs", 1, "--json", *more)


def test_an_exported_deck_passes_the_check_and_plays_as_the_games_own(exported):
    assert run("deck", "check", "life", exported).code == 0
    assert simulate("--deck", exported) == simulate()
    assert run("deck", "export", "life", "-").out.encode() == exported.read_bytes()


def test_a_workbook_is_written_for_its_name_or_when_asked_for_and_plays_as_the_games_own(exported, tmp_path):
    for name, flags in (("ours.XLSX", []), ("ours", ["--format", "xlsx"])):
        assert run("deck", "export", "life", tmp_path / name, *flags).code == 0
        assert zipfile.is_zipfile(tmp_path / name)
        assert run("deck", "check", "life", tmp_path / name).code == 0
    assert simulate("--deck", tmp_path / "ours") == simulate()
    assert run("deck", "export", "life", tmp_path / "text.xlsx", "--format", "csv").code == 0
    assert (tmp_path / "text.xlsx").read_bytes() == exported.read_bytes()
    assert_one_line(run("deck", "export", "life", "-", "--format", "ods"), 2, "xlsx")


def test_an_edited_deck_is_the_one_that_is_played(exported):
    exported.write_bytes(exported.read_bytes().replace(b"\nfamily,", b"\nadventure,", 5))
    assert json.loads(simulate("--deck", exported).out)["mean_score"] != json.loads(simulate().out)["mean_score"]


def test_each_fault_gets_a_line_with_its_row_and_column(exported):
    exported.write_bytes(exported.read_bytes().replace(b"\nfamily,", b"\nfamliy,", 2))
    ran = run("deck", "check", "life", exported)
    assert (ran.code, ran.out) == (1, "")
    assert [line.startswith("dorehami: row ") and ", column " in line for line in ran.err.splitlines()] == [True] * 2
    assert simulate("--deck", exported) == ran


def test_an_export_replaces_a_file_only_when_told_to(exported):
    original = exported.read_bytes()
    exported.write_text("an evening's work")
    assert_one_line(run("deck", "export", "life", exported), 1, "--force")
    assert exported.read_text() == "an evening's work"
    assert run("deck", "export", "life", exported, "--force").code == 0
    assert exported.read_bytes() == original


def test_a_file_that_cannot_be_used_is_named(tmp_path):
    assert_one_line(run("deck", "export", "life", tmp_path / "no" / "deck.csv"), 1, "Cannot write")
    assert_one_line(run("deck", "check", "life", tmp_path / "absent.csv"), 1, "Cannot read")
    assert_one_line(run("deck", "check", "life", "/dev/zero"), 1, "larger than")
    assert_one_line(run("deck", "export", "moth", tmp_path / "deck.csv"), 2, "moth takes no deck")
