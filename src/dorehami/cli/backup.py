"""`dorehami backup`."""

from pathlib import Path
from typing import Annotated

import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.serve import Data, data_folder
from dorehami.cli.terminal import plain


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")], data: Data = None) -> None:
    """Copy the SQLite store into one file, while the server runs or not."""
    from dorehami.store.backup import back_up
    from dorehami.store.contract import StoreError

    try:
        back_up(data_folder(data), file)
    except StoreError as error:
        raise CommandError(str(error)) from None
    print(f"Backed up to {plain(str(file))}")
