"""`dorehami replay`: step through a record."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.files import read_file
from dorehami.cli.telling import player_names, result_line, sentences
from dorehami.cli.terminal import say
from dorehami.games import records
from dorehami.games.contract import AnyGame
from dorehami.games.errors import BadOptions
from dorehami.games.history import Played, Record

LARGEST_RECORD = 32 * 1024 * 1024
HELP = "Enter steps on, `view` shows the table, `end` runs to the end, and `quit` leaves."


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record; - is standard input.")],
    player: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Show only what this player saw, counting from 1.")
    ] = None,
    whole: Annotated[bool, typer.Option("--all", help="Do not wait between steps. A pipe never waits.")] = False,
) -> None:
    """Step through the record of a game, with all hands open."""
    content = read_file(file, LARGEST_RECORD + 1)
    if len(content) > LARGEST_RECORD:
        raise CommandError(f"A record has at most {LARGEST_RECORD >> 20} MB, and {file} has more.")
    record = records.read_record(content)
    # A fault late in the record is reported before any of it is shown.
    players = records.replay(record).players
    if player is not None and player > players:
        raise BadOptions(f"This game has {players} players, so there is no player {player}.")
    _step_through(record, range(players) if player is None else [player - 1], waits=not whole and _is_terminal())


def _step_through(record: Record, seats: Sequence[int], waits: bool) -> None:
    names = player_names(record.players)
    for game, step, events in records.replay_steps(record):
        if step is None:
            lines = [*_table(game, seats, names), "", *[HELP] * waits]
        else:
            lines = sentences(game, events, seats, names)
        if not lines and isinstance(step, Played) and step.seat in seats:
            lines = [f"{names[step.seat]}: {game.narrator().move(game.view(step.seat), step.move, names)}."]
        say(*lines)
        while lines and waits and not game.is_over and (answer := input().strip().casefold()):
            if answer in ("quit", "q"):
                return
            waits = answer != "end"
            if waits:
                say(*(_table(game, seats, names) if answer == "view" else [HELP]))
    say("", *_table(game, seats, names), "", result_line(game, names))


def _table(game: AnyGame, seats: Sequence[int], names: Sequence[str]) -> list[str]:
    """One seat's view; or what is public, and then what each seat sees besides."""

    def seen_by(seat: int | None) -> list[str]:
        return game.narrator().view(game.view(seat), names).split("\n")

    if len(seats) == 1:
        return seen_by(seats[0])
    public = seen_by(None)
    lines = public.copy()
    for seat in seats:
        if private := [f"  {line}" for line in seen_by(seat) if line not in public]:
            lines += [f"{names[seat]} sees:", *private]
    return lines


def _is_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
