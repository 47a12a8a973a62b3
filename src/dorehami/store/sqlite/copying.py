"""Writes a store out as one new file. Of a damaged store, it saves every row that can still be read."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from dorehami.store.sqlite import schema
from dorehami.store.sqlite.file import FILE_NAME, flush_folder
from dorehami.store.sqlite.salvage import Salvaged, read, salvage
from dorehami.store.sqlite.statements import UNREADABLE


class Unread(Struct, frozen=True):
    """What a copy lacks, through damage that it met or that an earlier one did."""

    met_damage: bool
    tables: list[str]
    games: list[str]
    families: list[str]
    papers: int
    """How many of the families' papers this copy could not read."""
    perhaps_more: bool
    """Whether there may be others, of which not even the code or id could be read."""


_UNREAD_TABLES = "SELECT code FROM tables WHERE state = :lost UNION SELECT code FROM pages WHERE content = :lost"
_UNREAD_GAMES = "SELECT id FROM games WHERE content = :lost"
_UNREAD_FAMILIES = "SELECT id FROM families WHERE head = :lost"


def copy_store(source: sqlite3.Connection, target: Path) -> Unread:
    """Copy one moment of the store. The file appears whole or not at all."""
    if not (version := schema.version_of(source, target)):
        raise sqlite3.DatabaseError("the database is empty")
    with TemporaryDirectory(prefix=".dorehami-", dir=target.parent) as folder:
        draft = Path(folder, FILE_NAME).resolve()
        draft.touch(mode=0o600)
        # Asked first, because VACUUM copies some kinds of damage without a word.
        if sound := is_sound(source):
            source.execute("VACUUM INTO ?", [str(draft)])
        with closing(sqlite3.connect(draft, isolation_level=None)) as copy:
            saved = Salvaged() if sound else salvage(source, copy, version)
            tables, games = _keys(copy, _UNREAD_TABLES), _keys(copy, _UNREAD_GAMES)
            families = _keys(copy, _UNREAD_FAMILIES) if version >= 3 else []
            unread = Unread(not sound, tables, games, families, saved.papers_lost, not saved.all_known)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.rename(target)
    flush_folder(target.parent)
    return unread


def is_sound(connection: sqlite3.Connection) -> bool:
    """It reads the whole store."""
    return read(connection, "PRAGMA integrity_check(1)") == [("ok",)]


def _keys(copy: sqlite3.Connection, query: str) -> list[str]:
    return sorted(key for (key,) in copy.execute(query, {"lost": UNREADABLE}))
