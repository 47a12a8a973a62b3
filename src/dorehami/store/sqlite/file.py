"""Opens the store's file: private, durable, and for one server only."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from dorehami.store.contract import CannotOpen
from dorehami.store.sqlite import schema

FILE_NAME = "dorehami.sqlite3"
LOCK_WAIT = 1.0
"""Seconds to wait for another program's lock on the file before a move is refused."""

_SETTINGS = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;  -- On macOS a plain fsync stops at the disk's cache.
    PRAGMA foreign_keys = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA secure_delete = FAST;
    PRAGMA journal_size_limit = 16777216;
"""


@contextmanager
def sole_connection(data: Path) -> Iterator[sqlite3.Connection]:
    """Connect to the store in this folder, creating or upgrading it, and keep every other server out of it."""
    path = data / FILE_NAME
    with ExitStack() as stack:
        try:
            data.mkdir(mode=0o700, parents=True, exist_ok=True)
            # The system drops this lock when the process dies. It lies beside the real file, wherever a link leads.
            stack.enter_context(FileLock(f"{os.path.realpath(path)}.lock", timeout=0, mode=0o600, thread_local=False))
            _make_private(path)
            connection = stack.enter_context(closing(sqlite3.connect(path, timeout=LOCK_WAIT, isolation_level=None)))
            version = schema.version_of(connection, path)
            connection.executescript(_SETTINGS)
            schema.upgrade(connection, version)
        except Timeout:
            raise CannotOpen(
                f"Another Dorehami server is using {path}. Stop it, or choose another data folder."
            ) from None
        except FileExistsError:
            raise CannotOpen(f"{data} is not a folder. Choose another data folder.") from None
        except OSError as error:
            raise CannotOpen(f"Cannot write in {data}: {error.strerror}. Choose another data folder.") from None
        except sqlite3.Error as error:
            raise CannotOpen(explain(error, path)) from None
        yield connection


def existing_file(data: Path) -> Path:
    path = data / FILE_NAME
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        raise CannotOpen(f"There is no store in {data}: it has no {FILE_NAME}.") from None
    except OSError as error:
        raise CannotOpen(f"Cannot read {path}: {error.strerror}.") from None
    return path


def result_code(error: Exception) -> int:
    """SQLite's primary code for an error, or 0 for one that Python raised before SQLite saw the statement."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def explain(error: sqlite3.Error, path: Path) -> str:
    if result_code(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
        return f"{path} is damaged, or is not a database. Move it away, or put a backup in its place."
    return f"Cannot use {path}: {error}."


def _make_private(path: Path) -> None:
    # It holds every hand in play. SQLite gives its side files the same mode.
    if not path.exists():
        path.touch(mode=0o600)
    elif not os.access(path, os.W_OK):
        raise CannotOpen(f"Cannot write to {path}. Give this user the right to, or choose another data folder.")
    elif (status := path.stat()).st_mode & 0o077 and os.name == "posix" and status.st_uid == os.geteuid():
        path.chmod(status.st_mode & 0o700)
