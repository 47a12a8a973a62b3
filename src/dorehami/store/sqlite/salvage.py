"""Saves every row of a damaged store that can still be read."""

import sqlite3
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from dorehami.store.sqlite import schema
from dorehami.store.sqlite.file import is_damage, result_code
from dorehami.store.sqlite.statements import UNREADABLE, newest_date


class _Kind(Struct, frozen=True):
    """The names in one SQL table."""

    table: str
    key: tuple[str, ...]
    """The first columns, which the table's first automatic index has."""
    rest: str
    indexes: dict[str, str] = {}
    """The others, each with its first column."""


class Salvaged(Struct, frozen=True):
    all_known: bool = True
    """Whether all that is lost has a stand-in in the copy, or is counted here."""
    papers_lost: int = 0


class _Lost(Struct, frozen=True):
    rows: list[dict[str, Any]]
    """Each has its key, and whatever else the indexes told of it."""
    all_known: bool


_CONTENT = "CAST(content AS BLOB)"
_TABLES = _Kind("tables", ("code",), "changed_at + 0.0, CAST(state AS BLOB)", {"tables_by_age": "changed_at"})
_GAMES = _Kind("games", ("id",), f"ended_at + 0.0, {_CONTENT}", {"games_by_age": "ended_at"})
_FAMILIES = _Kind(
    "families",
    ("id",),
    "link, version + 0, used_at + 0.0, CAST(head AS BLOB)",
    {"families_by_age": "used_at", "sqlite_autoindex_families_2": "link"},
)
_PAPERS = _Kind("papers", ("family", "key", "lot"), _CONTENT)
_FAMILY_GAMES = _Kind("family_games", ("id",), f"family, lot, {_CONTENT}", {"family_games_by_lot": "family"})
_SCRAP = _Kind("scrap", ("lot",), "family, listed_at + 0.0")


def salvage(source: sqlite3.Connection, copy: sqlite3.Connection, version: int) -> Salvaged:
    """Fill the empty database `copy`."""
    source.execute("BEGIN")
    try:
        schema.upgrade(copy, 0, up_to=version)
        copy.execute("BEGIN")
        tables, games = _copy_rows(source, copy, _TABLES), _copy_rows(source, copy, _GAMES)
        for (code,) in copy.execute("SELECT code FROM tables"):
            _copy_log(source, copy, code)
        if version >= 2 and (clock := read(source, "SELECT 1, seen + 0.0, skipped + 0.0 FROM clock LIMIT 1")):
            copy.execute("INSERT OR IGNORE INTO clock VALUES (?, ?, ?)", clock[0])
        date = newest_date(copy)
        _stand_in(copy, "tables", [row["code"] for row in tables.rows], date)
        _stand_in(copy, "games", [row["id"] for row in games.rows], date)
        families = Salvaged()
        if version >= 3:
            _copy_lasting(source, copy)
            families = _copy_families(source, copy, date)
    finally:
        source.rollback()
    copy.commit()
    return Salvaged(tables.all_known and games.all_known and families.all_known, families.papers_lost)


def _stand_in(copy: sqlite3.Connection, table: str, keys: list[str], date: float) -> None:
    copy.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?, ?)", [(key, date, UNREADABLE) for key in keys])


def _copy_lasting(source: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    """In doubt, a table is kept for longer."""
    for (code,) in copy.execute("SELECT code FROM tables"):
        if read(source, "SELECT 1 FROM lasting WHERE code = ?", [code]) != []:
            copy.execute("INSERT INTO lasting VALUES (?)", [code])


def _copy_families(source: sqlite3.Connection, copy: sqlite3.Connection, date: float) -> Salvaged:
    """A lost paper gets no stand-in, which would shut a family out of all that it still has."""
    families, papers, games, _ = (
        _copy_rows(source, copy, kind) for kind in (_FAMILIES, _PAPERS, _FAMILY_GAMES, _SCRAP)
    )
    _stand_in(copy, "games", [row["id"] for row in games.rows], date)
    orphans = copy.execute(
        """SELECT family FROM papers UNION SELECT family FROM family_games
           EXCEPT SELECT id FROM families EXCEPT SELECT lot FROM scrap"""
    ).fetchall()
    lost = [(row["id"], row.get("link")) for row in families.rows] + [(family, None) for (family,) in orphans]
    stand_ins = [(family, link, date, UNREADABLE) for family, link in lost]
    copy.executemany("INSERT OR IGNORE INTO families VALUES (?, ?, 1, ?, ?)", stand_ins)
    return Salvaged(families.all_known and papers.all_known and games.all_known, len(papers.rows))


def _copy_rows(source: sqlite3.Connection, copy: sqlite3.Connection, kind: _Kind) -> _Lost:
    seen, all_known = _seek_rows(source, kind)
    key = ", ".join(kind.key)
    for rowid in seen:
        for row in read(source, f"SELECT {key}, {kind.rest} FROM {kind.table} WHERE rowid = ?", [rowid]) or []:
            copy.execute(f"INSERT OR IGNORE INTO {kind.table} VALUES ({','.join('?' * len(row))})", row)
    copied = set(copy.execute(f"SELECT {key} FROM {kind.table}"))
    by_key = {tuple(row.get(column) for column in kind.key): row for row in seen.values()}
    lost = [row for parts, row in by_key.items() if parts not in copied and all(isinstance(p, str) for p in parts)]
    return _Lost(lost, all_known)


def _seek_rows(source: sqlite3.Connection, kind: _Kind) -> tuple[dict[int, dict[str, Any]], bool]:
    """What can be learned of each rowid, and whether every key is among it.

    A scan ends at the first bad page. So rows are sought from both ends, of the table and of each of its indexes.
    """
    ways: list[tuple[str, tuple[str, ...], str]] = [
        *((column, (column,), f"INDEXED BY {index}") for index, column in kind.indexes.items()),
        (kind.key[0], kind.key, f"INDEXED BY sqlite_autoindex_{kind.table}_1"),
        ("rowid", kind.key, "NOT INDEXED"),
    ]
    seen: dict[int, dict[str, Any]] = {}
    all_known = False
    for order, columns, way in ways:
        for direction in ("ASC", "DESC"):
            query = f"SELECT rowid, {', '.join(columns)} FROM {kind.table} {way} ORDER BY {order} {direction}"
            for row in _scan(source, query):
                if row is None:
                    break
                seen.setdefault(row[0], {}).update(zip(columns, row[1:], strict=True))
            else:
                all_known = all_known or columns == kind.key
                break
    return seen, all_known


def _copy_log(source: sqlite3.Connection, copy: sqlite3.Connection, code: str) -> None:
    """All of it or none: part of a log would pass for a game whose last moves were never made."""
    pages = read(source, "SELECT number, CAST(content AS BLOB) FROM pages WHERE code = ? ORDER BY number", [code])
    whole = pages is not None and all(page[0] == number and page[1] is not None for number, page in enumerate(pages))
    kept = pages if pages is not None and whole else [(0, UNREADABLE)]
    copy.executemany("INSERT INTO pages VALUES (?, ?, ?)", [(code, *page) for page in kept])


def read(connection: sqlite3.Connection, query: str, values: Sequence[object] = ()) -> list[Any] | None:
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
