"""`dorehami backup`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.serve import Data, data_folder
from dorehami.cli.terminal import plain

PARTLY_SAVED = 3
"""The exit code when the store is damaged, and the copy has what could be read."""


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")], data: Data = None) -> None:
    """Copy the SQLite store into one file, while the server runs or not."""
    from dorehami.store.backup import back_up
    from dorehami.store.contract import StoreError

    try:
        unread = back_up(data_folder(data), file)
    except StoreError as error:
        raise CommandError(str(error)) from None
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


def _warn(message: str) -> None:
    print(f"dorehami: {plain(message)}", file=sys.stderr)
