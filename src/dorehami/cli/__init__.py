"""The `dorehami` command.

Each command is a module beside this one. All of them load for `--help`, so a command imports what is heavy inside its
function. It reports a mistake of the user's by raising `CommandError`, and any other exit code by `typer.Exit`.
"""

import sys
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from typing import Annotated

import typer

from dorehami.cli.backup import backup
from dorehami.cli.deck import deck
from dorehami.cli.errors import CommandError
from dorehami.cli.load import load
from dorehami.cli.migrate import migrate
from dorehami.cli.output import PipeClosed, checked_output
from dorehami.cli.play import play
from dorehami.cli.replay import replay
from dorehami.cli.serve import serve
from dorehami.cli.simulate import simulate
from dorehami.cli.sit import sit
from dorehami.cli.stopping import interrupt, on_stop
from dorehami.cli.terminal import plain
from dorehami.games.errors import BadDeck, BadOptions, BadRecord
from dorehami.runner.answers import BotFault

USAGE_ERROR = 2
INTERRUPTED = 130

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"dorehami {version('dorehami')}")
        raise typer.Exit


@app.callback()
def _dorehami(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Three family card games at a table that anyone can host. With no command, it runs `serve`."""


app.command()(serve)
app.command()(backup)
app.command()(sit)
app.command()(load)
app.command()(migrate)
app.command()(simulate)
app.command()(play)
app.command()(replay)
app.add_typer(deck, name="deck")


def with_default_command(arguments: Sequence[str]) -> list[str]:
    names_a_command = arguments and (arguments[0] in ("-h", "--help", "--version") or arguments[0][:1] != "-")
    return list(arguments) if names_a_command else ["serve", *arguments]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    arguments = with_default_command(sys.argv[1:] if arguments is None else arguments)
    try:
        # The server has its own way to stop, which saves every table.
        with checked_output(), nullcontext() if arguments[0] == "serve" else on_stop(interrupt):
            code = app(arguments, prog_name="dorehami", standalone_mode=False)
    except typer.TyperException as error:
        return _complain(error.format_message(), error.exit_code)
    except BadOptions as error:
        return _complain(str(error), USAGE_ERROR)
    except (PipeClosed, typer.Abort):
        return 1
    except (CommandError, BadRecord, BotFault) as error:
        return _complain(str(error), 1, getattr(error, "__notes__", ()))
    except BadDeck as error:
        for problem in error.problems:
            _complain(str(problem), 1)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return code if isinstance(code, int) else 0


def _complain(message: str, code: int, notes: Sequence[str] = ()) -> int:
    """One line, and then the error's notes, such as a bot's traceback."""
    lines = [f"dorehami: {message}", *(line for note in notes for line in note.split("\n"))]
    with suppress(OSError):
        print(*map(plain, lines), sep="\n", file=sys.stderr)
    return code
