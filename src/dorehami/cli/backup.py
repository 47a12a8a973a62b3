"""`dorehami backup`."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.files import cannot_write, is_standard
from dorehami.cli.serve import Data, data_folder
from dorehami.cli.terminal import plain

PARTLY_SAVED = 3
"""The exit code when the store is damaged, and the copy has what could be read."""


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy; - is standard output.")], data: Data = None
) -> None:
    """Copy the SQLite store into one file, while the server runs or not."""
    from dorehami.store.backup import back_up
    from dorehami.store.contract import StoreError

    try:
        with _by_way_of_a_file() if is_standard(file) else nullcontext(file) as target:
            unread = back_up(data_folder(data), target)
    except StoreError as error:
        raise CommandError(str(error)) from None
    if not is_standard(file):
        print(f"Backed up to {plain(str(file))}")
    if os.environ.get("DOREHAMI_DATABASE"):
        _warn("This is the SQLite store. The PostgreSQL database in DOREHAMI_DATABASE needs pg_dump.")
    if unread.met_damage:
        _warn("The store is damaged. The backup is sound, and has all that could be read.")
    if unread.tables:
        _warn(f"Tables that could not be read in full: {', '.join(unread.tables)}.")
    if unread.games:
        _warn(f"Finished games that could not be read: {', '.join(unread.games)}.")
    if unread.families:
        _warn(f"Families that could not be read: {len(unread.families)}.")
    if unread.papers:
        _warn(f"Parts of families' memories that could not be read: {unread.papers}.")
    if unread.perhaps_more:
        _warn("There may be more, of which not even the codes or ids could be read.")
    if unread.met_damage:
        raise typer.Exit(PARTLY_SAVED)


@contextmanager
def _by_way_of_a_file() -> Iterator[Path]:
    """SQLite writes only to files. What it has written to this one goes to standard output."""
    if sys.stdout.isatty():
        raise CommandError("A backup cannot be shown in a terminal. Send it to a file or a pipe.")
    try:
        with TemporaryDirectory() as folder:
            yield (file := Path(folder, "backup.sqlite"))
            with file.open("rb") as opened:
                shutil.copyfileobj(opened, sys.stdout.buffer)
    except OSError as error:
        raise cannot_write("a temporary file", error) from None


def _warn(message: str) -> None:
    print(f"dorehami: {plain(message)}", file=sys.stderr)
