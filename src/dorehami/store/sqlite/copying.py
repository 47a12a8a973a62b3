"""Writes a store out as one new file. Of a damaged store, it saves every row that can still be read."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import Struct

from dorehami.store.sqlite import schema
from dorehami.store.sqlite.file import FILE_NAME, flush_folder, is_damage, result_code
from dorehami.store.sqlite.statements import UNREADABLE, newest_date


class Unread(Struct, frozen=True):
    """What a copy lacks, through damage that it met or that an earlier one did."""

    met_damage: bool
    tables: list[str]
    games: list[str]
    perhaps_more: bool
    """Whether there may be others, of which not even the code or id could be read."""


class _Kind(Struct, frozen=True):
    """The names in one SQL table."""

    table: str
    key: str
    date: str
    content: str


_TABLES = _Kind("tables", "code", "changed_at", "state")
_GAMES = _Kind("games", "id", "ended_at", "content")
_UNREAD_TABLES = "SELECT code FROM tables WHERE state = :lost UNION SELECT code FROM pages WHERE content = :lost"
_UNREAD_GAMES = "SELECT id FROM games WHERE content = :lost"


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
            all_known = sound or _salvage(source, copy, version)
            unread = Unread(not sound, _keys(copy, _UNREAD_TABLES), _keys(copy, _UNREAD_GAMES), not all_known)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.rename(target)
    flush_folder(target.parent)
    return unread


def is_sound(connection: sqlite3.Connection) -> bool:
    """It reads the whole store."""
    return _read(connection, "PRAGMA integrity_check(1)") == [("ok",)]


def _keys(copy: sqlite3.Connection, query: str) -> list[str]:
    return sorted(key for (key,) in copy.execute(query, {"lost": UNREADABLE}))


def _salvage(source: sqlite3.Connection, copy: sqlite3.Connection, version: int) -> bool:
    """Returns whether all that is lost has a stand-in in the copy."""
    source.execute("BEGIN")
    try:
        schema.upgrade(copy, 0, up_to=version)
        copy.execute("BEGIN")
        codes, all_codes_known = _copy_rows(source, copy, _TABLES)
        ids, all_ids_known = _copy_rows(source, copy, _GAMES)
        for (code,) in copy.execute("SELECT code FROM tables"):
            _copy_log(source, copy, code)
        if version >= 2 and (clock := _read(source, "SELECT 1, seen + 0.0, skipped + 0.0 FROM clock LIMIT 1")):
            copy.execute("INSERT OR IGNORE INTO clock VALUES (?, ?, ?)", clock[0])
    finally:
        source.rollback()
    date = newest_date(copy)
    copy.executemany("INSERT INTO tables VALUES (?, ?, ?)", [(code, date, UNREADABLE) for code in codes])
    copy.executemany("INSERT INTO games VALUES (?, ?, ?)", [(game_id, date, UNREADABLE) for game_id in ids])
    copy.commit()
    return all_codes_known and all_ids_known


def _copy_rows(source: sqlite3.Connection, copy: sqlite3.Connection, kind: _Kind) -> tuple[set[str], bool]:
    """Returns the keys of the rows that could not be read, and whether those are known to be all.

    A scan ends at the first bad page. So rows are sought from both ends, of the table and of each of its indexes.
    """
    keys: dict[int, Any] = {}
    all_known = False
    for order, key, way in (
        (kind.date, "NULL", f"INDEXED BY {kind.table}_by_age"),
        (kind.key, kind.key, f"INDEXED BY sqlite_autoindex_{kind.table}_1"),
        ("rowid", kind.key, "NOT INDEXED"),
    ):
        for direction in ("ASC", "DESC"):
            for row in _scan(source, f"SELECT rowid, {key} FROM {kind.table} {way} ORDER BY {order} {direction}"):
                if row is None:
                    break
                keys[row[0]] = row[1]
            else:
                all_known = all_known or key == kind.key
                break
    query = f"SELECT {kind.key}, {kind.date} + 0.0, CAST({kind.content} AS BLOB) FROM {kind.table} WHERE rowid = ?"
    for rowid in keys:
        copy.executemany(f"INSERT OR IGNORE INTO {kind.table} VALUES (?, ?, ?)", _read(source, query, [rowid]) or [])
    copied = {key for (key,) in copy.execute(f"SELECT {kind.key} FROM {kind.table}")}
    return {key for key in keys.values() if isinstance(key, str)} - copied, all_known


def _copy_log(source: sqlite3.Connection, copy: sqlite3.Connection, code: str) -> None:
    """All of it or none: part of a log would pass for a game whose last moves were never made."""
    pages = _read(source, "SELECT number, CAST(content AS BLOB) FROM pages WHERE code = ? ORDER BY number", [code])
    whole = pages is not None and all(page[0] == number and page[1] is not None for number, page in enumerate(pages))
    kept = pages if pages is not None and whole else [(0, UNREADABLE)]
    copy.executemany("INSERT INTO pages VALUES (?, ?, ?)", [(code, *page) for page in kept])


def _read(connection: sqlite3.Connection, query: str, values: Sequence[object] = ()) -> list[Any] | None:
    """All of the rows, or None if damage is in the way."""
    rows = list(_scan(connection, query, values))
    return None if None in rows else rows


def _scan(connection: sqlite3.Connection, query: str, values: Sequence[object] = ()) -> Iterator[Any]:
    """The rows as far as they can be read, and then None if damage is in the way."""
    try:
        yield from connection.execute(query, values)
    except sqlite3.DatabaseError as error:
        # Python has an error of its own, with no code, for text that is not UTF-8.
        if result_code(error) and not is_damage(error):
            raise
        yield None
