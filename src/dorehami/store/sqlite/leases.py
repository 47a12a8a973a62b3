"""Who holds which table. Only one server can have the file open, so leases live in memory."""

import itertools
import sqlite3

from msgspec import Struct

from dorehami.store.contract import Damaged, Lease
from dorehami.store.sqlite import statements
from dorehami.store.sqlite.file import is_damage
from dorehami.table.saved.changes import Change, Saved


class Outline(Struct, frozen=True):
    """Enough of a table to tell whether the file still has it as its holder knows it."""

    state_hash: int
    pages: int

    @staticmethod
    def of(saved: Saved) -> "Outline":
        return Outline(hash(saved.state), len(saved.log))

    def after(self, change: Change) -> "Outline":
        pages = change.page_number + 1 if change.page is not None else 0 if change.clear_log else self.pages
        return Outline(self.state_hash if change.state is None else hash(change.state), pages)


class Leases:
    def __init__(self) -> None:
        self.held: dict[str, Lease] = {}
        self.outlines: dict[Lease, Outline] = {}
        self._fences = itertools.count(1)

    def stands(self, lease: Lease) -> bool:
        return self.held.get(lease.code) == lease

    def grant(self, code: str) -> Lease:
        if old := self.held.get(code):
            self.end(old)
        lease = self.held[code] = Lease(code, next(self._fences))
        return lease

    def end(self, lease: Lease) -> None:
        if self.stands(lease):
            del self.held[lease.code]
            self.outlines.pop(lease, None)

    def note_read(self, lease: Lease, saved: Saved) -> None:
        if self.stands(lease):
            self.outlines[lease] = Outline.of(saved)

    def note_written(self, lease: Lease, change: Change) -> None:
        if outline := self.outlines.get(lease):
            self.outlines[lease] = outline.after(change)


def find_outdated(connection: sqlite3.Connection, outlines: dict[Lease, Outline]) -> list[Lease]:
    """The leases whose holders would add moves to a game that the file no longer has. It blocks."""
    return [lease for lease, outline in outlines.items() if _read_outline(connection, lease.code) != outline]


def _read_outline(connection: sqlite3.Connection, code: str) -> Outline | None:
    try:
        saved = statements.read_table(connection, code)
    except Damaged:
        return None
    except sqlite3.Error as error:
        if is_damage(error):
            return None
        raise
    return Outline.of(saved) if saved and statements.UNREADABLE not in saved.log else None
