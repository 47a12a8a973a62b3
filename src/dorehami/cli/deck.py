"""`dorehami deck`: a game's deck as a file to edit."""

import os
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.files import is_stream, write_file
from dorehami.cli.set_up import GameName, deck_format, read_deck
from dorehami.cli.terminal import plain
from dorehami.games.optional_parts import FileFormat
from dorehami.games.registry import game_class

deck = typer.Typer(help="Export a game's deck as a spreadsheet, or check one that you have edited.")


@deck.command()
def export(
    game: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to write it; - is standard output.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it is there.")] = False,
    format: Annotated[
        FileFormat | None, typer.Option(help="Without this, a FILE named .xlsx is a workbook, and any other is CSV.")
    ] = None,
) -> None:
    """Write the game's own deck as an Excel workbook or as CSV."""
    form = deck_format(game)
    content = form.write(form.default(), format or ("xlsx" if file.suffix.lower() == ".xlsx" else "csv"))
    is_file = not is_stream(file)
    if is_file and not force and os.path.lexists(file):
        raise CommandError(f"{file} is there already. Add --force to replace it.")
    write_file(file, content, replace=force)
    if is_file:
        print(plain(f"Wrote {file}. When you have edited it: dorehami deck check {game} {file}"))


@deck.command()
def check(game: GameName, file: Annotated[Path, typer.Argument(metavar="FILE", help="- is standard input.")]) -> None:
    """List all that is wrong in a deck file, by row and column."""
    rules, options = game_class(game), {"deck": msgspec.to_builtins(read_deck(game, file))}
    for players in rules.player_counts:
        rules.read_options(players, options)
    print(plain(f"{file} can be played. To try its balance: dorehami simulate {game} --deck {file}"))
