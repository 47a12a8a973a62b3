"""Copies a SQLite store while its server runs."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from dorehami.store.contract import StoreError
from dorehami.store.sqlite import schema
from dorehami.store.sqlite.copying import Unread, copy_store
from dorehami.store.sqlite.file import existing_file, explain, result_code


def back_up(data: Path, target: Path) -> Unread:
    """Write the store in the folder `data`, as it is at one moment, to the new file `target`.

    It blocks its caller, but no move. The file appears whole or not at all. Of a damaged store it saves what can
    be read, and returns what could not. Raises `StoreError`.
    """
    source = existing_file(data)
    if os.path.lexists(target):
        raise StoreError(f"{target} already exists. Give the backup a new name.")
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            # Without this, SQLite reads nothing of a file that was cut short.
            connection.execute("PRAGMA writable_schema = ON")
            schema.version_of(connection, source)
            return copy_store(connection, target)
    except OSError as error:
        raise StoreError(f"Cannot write {target}: {error.strerror}.") from None
    except sqlite3.Error as error:
        if result_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise StoreError(f"Cannot copy {source} to {target}: {error}.") from None
        raise StoreError(explain(error, source)) from None
