"""`dorehami deck`: a game's deck as a file to edit."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.set_up import GameName, deck_format, game_options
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
    if str(file) == "-":
        sys.stdout.buffer.write(content)
        return
    try:
        with file.open("wb" if force else "xb") as opened:
            opened.write(content)
    except FileExistsError:
        raise CommandError(f"{file} is there already. Add --force to replace it.") from None
    except OSError as error:
        raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
    print(plain(f"Wrote {file}. When you have edited it: dorehami deck check {game} {file}"))


@deck.command()
def check(game: GameName, file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """List all that is wrong in a deck file, by row and column."""
    for players in game_class(game).player_counts:
        game_options(game, players, None, file)
    print(plain(f"{file} can be played. To try its balance: dorehami simulate {game} --deck {file}"))
