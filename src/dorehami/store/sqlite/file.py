"""Opens the store's file: private, durable, and for one server only."""

import logging
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from filelock import BaseFileLock, FileLock, Timeout

from dorehami.store.contract import CannotOpen
from dorehami.store.sqlite import schema

log = logging.getLogger(__name__)

FILE_NAME = "dorehami.sqlite3"
LOCK_WAIT = 1.0
"""Seconds to wait for another program's lock on the file before a move is refused."""
HEADER_BYTES = 20
WAL_BYTES_KEPT = 16 * 1024 * 1024
"""SQLite cuts a longer log back to this size."""

_CURE_FOR_DAMAGE = "Move it away, or put a backup in its place; `dorehami backup` saves what can still be read."
_SETTINGS = f"""
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;  -- On macOS a plain fsync stops at the disk's cache.
    PRAGMA foreign_keys = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA secure_delete = FAST;
    PRAGMA cache_size = -6144;  -- In KiB. Each table in play writes to a page of its own.
    PRAGMA wal_autocheckpoint = 3000;  -- In pages. A checkpoint writes each of those pages once more.
    PRAGMA journal_size_limit = {WAL_BYTES_KEPT};
"""


class Files:
    """The names of a store's files. All lie beside the real database, wherever a link to it leads."""

    def __init__(self, data: Path) -> None:
        self.data = data
        self.path = data / FILE_NAME
        self.real = Path(os.path.realpath(self.path))
        self.wal = Path(f"{self.real}-wal")
        """The write-ahead log, which holds the latest commits."""
        self.wal_index = Path(f"{self.real}-shm")
        self.lock = Path(f"{self.real}.lock")
        self.replacement = Path(f"{self.real}.new")
        """A whole copy that is about to take the database's place. While it exists, it is the store."""

    def new_folder_aside(self) -> Path:
        return Path(mkdtemp(prefix=time.strftime("set-aside-%Y-%m-%d-"), dir=self.real.parent))


@contextmanager
def sole_connection(data: Path) -> Iterator[sqlite3.Connection]:
    """Connect to the store in this folder, creating or upgrading it, and keep every other server out of it."""
    with ExitStack() as stack:
        with explained(data):
            files = Files(data)
            stack.callback(claim(files).release)
            connection = stack.enter_context(closing(connect(files)))
            set_up(connection, files)
        yield connection


def claim(files: Files) -> BaseFileLock:
    """Take the lock, and see that there is a database to connect to."""
    check_wal_has_its_database(files)
    lock = take_lock(files)
    try:
        if files.replacement.exists():
            put_replacement_in_place(files)
        _warn_of_losses(files)
        _make_private(files.path)
    except BaseException:
        lock.release()
        raise
    return lock


def take_lock(files: Files) -> BaseFileLock:
    """The system drops this lock when the process dies."""
    files.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(files.lock, timeout=0, mode=0o600, thread_local=False)
    lock.acquire()
    return lock


def connect(files: Files) -> sqlite3.Connection:
    return sqlite3.connect(files.path, timeout=LOCK_WAIT, isolation_level=None)


def set_up(connection: sqlite3.Connection, files: Files) -> None:
    version = schema.version_of(connection, files.path)
    connection.executescript(_SETTINGS)
    schema.upgrade(connection, version)


def put_replacement_in_place(files: Files) -> Path | None:
    """Returns the folder in which the old files are kept, if there were any. After a kill it can be run again."""
    aside = None
    if old := [path for path in (files.real, files.wal, files.wal_index) if path.exists()]:
        aside = files.new_folder_aside()
        for path in old:
            path.rename(aside / path.name)
        flush_folder(files.real.parent)
    files.replacement.rename(files.real)
    flush_folder(files.real.parent)
    return aside


def flush_folder(folder: Path) -> None:
    """Make its names outlast a power cut. Windows and some file systems cannot be asked to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def uses_a_wal(header: bytes) -> bool:
    """True of every database that a server has opened, and not of a backup."""
    return header.startswith(b"SQLite format 3\0") and header[18:20] == b"\2\2"


def check_wal_has_its_database(files: Files) -> None:
    """SQLite would delete a log that has no database, and would write one into the wrong database."""
    if files.replacement.exists() or not _size(files.wal):
        return
    try:
        with files.real.open("rb") as file:
            header = file.read(HEADER_BYTES)
    except FileNotFoundError:
        fault = "is missing"
    else:
        if uses_a_wal(header):
            return
        fault = "has been replaced or damaged" if header else "is empty"
    raise CannotOpen(
        f"{files.path} {fault}, but the log of its latest moves, {files.wal.name}, is still there. Put the original "
        "file back; or move the log away, to start from a backup or afresh. Nothing was changed."
    )


def existing_file(data: Path) -> Path:
    """The file that holds the store in this folder. Raises `CannotOpen`."""
    files = Files(data)
    try:
        check_wal_has_its_database(files)
        if files.replacement.exists():
            return files.replacement
        if not files.path.stat().st_size:
            raise CannotOpen(f"There is no store in {data}: its {FILE_NAME} is empty.")
    except (FileNotFoundError, NotADirectoryError):
        raise CannotOpen(f"There is no store in {data}: it has no {FILE_NAME}.") from None
    except OSError as error:
        raise CannotOpen(f"Cannot read {files.path}: {error.strerror}.") from None
    return files.path


def result_code(error: Exception) -> int:
    """SQLite's primary code for an error, or 0 for one that Python raised before SQLite saw the statement."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    return result_code(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)


def explain(error: sqlite3.Error, path: Path) -> str:
    if is_damage(error):
        return f"{path} is damaged, or is not a database. {_CURE_FOR_DAMAGE}"
    return f"Cannot use {path}: {error}."


@contextmanager
def explained(data: Path) -> Iterator[None]:
    """Turns what can go wrong in opening a store into `CannotOpen`."""
    path = data / FILE_NAME
    try:
        yield
    except Timeout:
        raise CannotOpen(f"Another Dorehami server is using {path}. Stop it, or choose another data folder.") from None
    except FileExistsError:
        raise CannotOpen(f"{data} is not a folder. Choose another data folder.") from None
    except OSError as error:
        raise CannotOpen(f"Cannot write in {data}: {error.strerror}. Choose another data folder.") from None
    except sqlite3.Error as error:
        raise CannotOpen(explain(error, path)) from None


def _size(path: Path) -> int | None:
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return None


def _warn_of_losses(files: Files) -> None:
    """There is nothing left to protect by refusing, but the host should know."""
    if _size(files.real) == 0:
        cause = f"{files.path} is empty, so the store starts afresh. If it held games, restore a backup."
    elif files.real.exists() and files.wal_index.exists() and not files.wal.exists():
        cause = f"{files.wal} is missing. The moves made shortly before the last server ended may be lost."
    else:
        return
    log.warning("store_incomplete", extra={"fields": {"cause": cause}})


def _make_private(path: Path) -> None:
    # It holds every hand in play. SQLite gives its side files the same mode.
    if not path.exists():
        path.touch(mode=0o600)
    elif not os.access(path, os.W_OK):
        raise CannotOpen(f"Cannot write to {path}. Give this user the right to, or choose another data folder.")
    elif (status := path.stat()).st_mode & 0o077 and os.name == "posix" and status.st_uid == os.geteuid():
        path.chmod(status.st_mode & 0o700)
