"""The open database, which keeps its files fit for the next start.

An open file takes writes and flushes as before when it has been deleted; only a look at its name tells. So the files
are looked at before and after each write, and what was done to them from outside is met in one of two ways:

- Deleted, emptied or damaged: the store is *rewritten*, as a new file, from all that the connection can still read.
- Replaced by another database, which may be a backup that the host wants: the store *gives way*, and takes no more.

Neither deletes a database or a log. The ones that are out of use go into a folder beside the store.
"""

import logging
import shutil
import sqlite3
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from time import monotonic
from typing import TypeVar

from filelock import Timeout

from dorehami.store.contract import FilesLost
from dorehami.store.sqlite import file, statements
from dorehami.store.sqlite.copying import copy_store, is_sound
from dorehami.store.sqlite.file import Files
from dorehami.store.sqlite.marks import Mark, Wal

log = logging.getLogger(__name__)
Answer = TypeVar("Answer")

REPAIR_PAUSE = 600.0
"""Seconds between rewrites for damage, so that a failing disk is not filled with copies."""

_DELETED = "The store's files were deleted or cut short while the server ran."
_REPLACED = "The store's file was replaced while the server ran."
_DAMAGED = "The store's file is damaged."


class Database:
    """All of it blocks and belongs to one thread, but for the two quick looks, which need that thread not to write."""

    _database_mark: Mark
    _wal: Wal
    """These are the files as the store last left them."""

    def __init__(self, data: Path) -> None:
        """Raises `CannotOpen`."""
        self.in_doubt = False
        """Set when a table may no longer read as it was written. Whoever has checked the tables clears it."""
        self._handles = ExitStack()
        self._given_way: str | None = None
        """Once the store has given way, what the host should do."""
        self._rewriting_for: str | None = None
        """The cause of a rewrite whose copy is made, and not yet open."""
        self._next_repair = 0.0
        with file.explained(data), ExitStack() as undo:
            self._files = Files(data)
            self._lock = file.claim(self._files)
            self._lock_identity = Mark.of(self._files.lock).identity
            undo.callback(self._let_go)
            self._connect(repairing=True)
            undo.pop_all()

    def run(self, statement: Callable[..., Answer], *arguments: object) -> Answer:
        if self._given_way:
            raise FilesLost(_REPLACED, self._given_way)
        return statement(self._connection, *arguments)

    def looks_untouched(self) -> bool:
        """A quick look, before a write. If it fails, call `put_right`."""
        return (
            not (self._given_way or self._rewriting_for)
            and Mark.of(self._files.path) == self._database_mark
            and Mark.of(self._files.wal) == self._wal.mark
        )

    def looks_written(self) -> bool:
        """A quick look, after a write, that only the log has changed. If it fails, call `put_right`."""
        wal = Mark.of(self._files.wal)
        if (
            self._given_way
            or Mark.of(self._files.path) != self._database_mark
            or wal.identity != self._wal.mark.identity
            or wal.size < self._wal.mark.size
            or self._wal.has_a_hole()
        ):
            return False
        self._wal.expect(wal)
        return True

    def put_right(self, after_a_write: bool = False) -> None:
        """Return once the next start would find all that the connection holds, or raise `FilesLost`."""
        if self._given_way:
            raise FilesLost(_REPLACED, self._given_way)
        cause = self._rewriting_for or _DELETED
        try:
            if self._is_replaced():
                self._give_way()
            self._keep_the_lock()
            if fault := self._rewriting_for or self._find_fault(after_a_write):
                cause = fault
                self._rewrite(fault)
        except Timeout:
            raise FilesLost(cause, "Another server has started on the same folder. Stop one of them.") from None
        except (OSError, sqlite3.Error) as error:
            if file.result_code(error) == sqlite3.SQLITE_BUSY:
                raise
            why = getattr(error, "strerror", None) or error
            cure = f"Writing the store out again in {self._files.data} failed: {why}. It is tried again until it works."
            raise FilesLost(cause, cure) from None

    def repair(self) -> None:
        """Rewrite a store in which SQLite has met damage, unless that was tried a short while ago."""
        if monotonic() < self._next_repair:
            return
        self._next_repair = monotonic() + REPAIR_PAUSE
        try:
            self._rewrite(_DAMAGED)
        except (OSError, sqlite3.Error) as error:
            log.error("repair_failed", extra={"fields": {"cause": str(error)}})

    def close(self) -> None:
        """Closing drops the last hold on deleted files, so they are put right first."""
        try:
            if not self._given_way:
                self.put_right()
        except (FilesLost, sqlite3.Error) as error:
            log.error("store_unavailable", extra={"fields": {"cause": str(error)}})
        finally:
            self._let_go()

    def _let_go(self) -> None:
        self._handles.close()
        self._lock.release()

    def _connect(self, *, repairing: bool = False) -> None:
        """The connection that was open is kept until the new one works."""
        files = self._files
        with ExitStack() as handles:
            # This handle is closed last: closing any handle on a file drops all of the process's locks on it.
            header = handles.enter_context(files.path.open("rb", buffering=0))
            connection = handles.enter_context(closing(file.connect(files)))
            try:
                file.set_up(connection, files)
                self.clock = statements.read_clock(connection)
            except sqlite3.Error as error:
                if not (repairing and file.is_damage(error)):
                    raise
                self._connection, self._handles = connection, handles.pop_all()
                return self._rewrite(_DAMAGED)
            self.largest_batch = statements.prepare(connection)
            wal = handles.enter_context(files.wal.open("rb", buffering=0))
            self._others_commits = _others_commits(connection)
            self._database_mark = Mark.of(header)
            self._wal_index_identity = Mark.of(files.wal_index).identity
            self._connection, self._header, self._wal = connection, header, Wal(wal)
            old, self._handles = self._handles, handles.pop_all()
        return old.close()

    def _is_replaced(self) -> bool:
        database = Mark.of(self._files.path)
        if not database.size or self._rewriting_for:
            return False
        if database.identity != self._database_mark.identity:
            return True
        self._header.seek(0)
        return not file.uses_a_wal(self._header.read(file.HEADER_BYTES))

    def _keep_the_lock(self) -> None:
        files = Files(self._files.data)
        if Mark.of(files.lock).identity == self._lock_identity:
            return
        # The folder of a disk that was unplugged could be made again on another, where the next start would not look.
        nearest = next(filter(None, (Mark.of(folder).identity for folder in files.real.parents)), None)
        if not (nearest and self._lock_identity and nearest[0] == self._lock_identity[0]):
            raise OSError("its disk is gone")
        old_lock, self._lock = self._lock, file.take_lock(files)
        old_lock.release()
        self._files, self._lock_identity = files, Mark.of(files.lock).identity
        self.in_doubt = True

    def _find_fault(self, after_a_write: bool) -> str | None:
        """Why the store must be rewritten. If it need not be, the files as they are now become the ones to expect."""
        database, wal = Mark.of(self._files.path), Mark.of(self._files.wal)
        if (
            database.identity != self._database_mark.identity
            or wal.identity != self._wal.mark.identity
            or Mark.of(self._files.wal_index).identity != self._wal_index_identity
            or not database.size
            or self._wal.has_a_hole()
        ):
            return _DELETED
        by_our_write = after_a_write and wal.size >= min(self._wal.mark.size, file.WAL_BYTES_KEPT)
        if wal != self._wal.mark and not by_our_write and not self._another_program_committed():
            return _DELETED
        if database != self._database_mark and (not after_a_write or database.size < self._database_mark.size):
            # It may have been a harmless checkpoint. What the next start would read is not what is in the cache.
            self._connection.execute("PRAGMA shrink_memory")
            self.in_doubt = True
            if not is_sound(self._connection):
                return _DAMAGED
        self._database_mark = database
        self._wal.expect(wal)
        return None

    def _another_program_committed(self) -> bool:
        # Taking the write lock waits for a commit that is half written.
        self._connection.execute("BEGIN IMMEDIATE")
        try:
            before, self._others_commits = self._others_commits, _others_commits(self._connection)
        finally:
            self._connection.rollback()
        return before != self._others_commits

    def _rewrite(self, cause: str) -> None:
        files = self._files
        fields: dict[str, object] = {"cause": cause}
        copied = self._rewriting_for and (files.replacement.exists() or files.real.exists())
        if not copied:
            unread = copy_store(self._connection, files.replacement)
            fields |= {"tables_lost": len(unread.tables), "games_lost": len(unread.games)}
            fields |= {"families_lost": len(unread.families), "papers_lost": unread.papers}
        # The next start would now use the copy, so nothing more may be written to the old files.
        self._rewriting_for, self.in_doubt = cause, True
        if sys.platform == "win32":  # Elsewhere an open file can be renamed.
            self._handles.close()
        if files.replacement.exists() and (aside := file.put_replacement_in_place(files)):
            fields["old_files"] = str(aside)
        self._connect()
        self._rewriting_for = None
        log.error("store_rewritten", extra={"fields": fields})

    def _give_way(self) -> None:
        """Save what can be read, and leave the newcomer with no log beside it that SQLite would write into it."""
        files = self._files
        self._given_way = "Start the server again to use the new file."
        with suppress(OSError):
            aside = files.new_folder_aside()
            if Mark.of(files.path).identity == self._database_mark.identity:
                # It was written over the file that is open here, into which SQLite empties its log as it closes.
                shutil.copy(files.path, aside / "newcomer")
                (aside / "newcomer").replace(files.real)
            if Mark.of(files.wal).identity == self._wal.mark.identity:
                files.wal.rename(aside / "old-wal")
            if Mark.of(files.wal_index).identity == self._wal_index_identity:
                files.wal_index.unlink()
            with suppress(sqlite3.Error):
                copy_store(self._connection, aside / file.FILE_NAME)
                self._given_way += f" To use what could be saved of the old one, add --data {aside}"
        raise FilesLost(_REPLACED, self._given_way)


def _others_commits(connection: sqlite3.Connection) -> int:
    """A number that changes when another connection has committed."""
    return int(connection.execute("PRAGMA data_version").fetchone()[0])
