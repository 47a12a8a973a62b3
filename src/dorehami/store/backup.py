"""Copies a SQLite store while its server runs."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from dorehami.store.contract import StoreError
from dorehami.store.sqlite import schema
from dorehami.store.sqlite.file import FILE_NAME, existing_file, explain, result_code


def back_up(data: Path, target: Path) -> None:
    """Write the store in the folder `data`, as it is at one moment, to the new file `target`.

    It blocks its caller, but no move. The file appears whole or not at all. Raises `StoreError`.
    """
    source = existing_file(data)
    if os.path.lexists(target):
        raise StoreError(f"{target} already exists. Give the backup a new name.")
    try:
        with (
            TemporaryDirectory(prefix=".dorehami-", dir=target.parent) as folder,
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as connection,
        ):
            schema.version_of(connection, source)
            draft = Path(folder, FILE_NAME).resolve()
            draft.touch(mode=0o600)
            connection.execute("VACUUM INTO ?", [str(draft)])
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.rename(target)
    except OSError as error:
        raise StoreError(f"Cannot write {target}: {error.strerror}.") from None
    except sqlite3.Error as error:
        if result_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise StoreError(f"Cannot copy {source} to {target}: {error}.") from None
        raise StoreError(explain(error, source)) from None
