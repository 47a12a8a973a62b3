from importlib.metadata import version

import pytest
from typer.main import get_command

from dorehami.cli import app, with_default_command
from tests.cli.running import assert_one_line, run

COMMANDS = list(get_command(app).commands)


def test_the_version_is_the_packages():
    assert run("--version") == (0, f"dorehami {version('dorehami')}\n", "")


@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_help_lists_every_command(flag):
    ran = run(flag)
    assert (ran.code, ran.err) == (0, "")
    assert all(f"\n  {command} " in ran.out for command in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    ran = run(command, "--help")
    assert (ran.code, ran.err) == (0, "")
    assert ran.out.startswith(f"Usage: dorehami {command}")


def test_no_command_means_serve_with_or_without_its_flags():
    assert with_default_command([]) == ["serve"]
    assert with_default_command(["--port", "9"]) == ["serve", "--port", "9"]
    assert_one_line(run("--port", "many"), 2, "'--port'")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulat"], "Did you mean 'simulate'"),
        (["simulate"], "Missing argument"),
        (["simulate", "clue", "--colour"], "No such option"),
        (["simulate", "\x1b[2Jchess\n"], "There is no game called"),
        (["deck"], "Missing command"),
    ],
)
def test_a_mistake_in_the_arguments_is_one_line_and_exit_code_2(arguments, cause):
    ran = run(*arguments)
    assert_one_line(ran, 2, cause)
    assert "\x1b" not in ran.err
