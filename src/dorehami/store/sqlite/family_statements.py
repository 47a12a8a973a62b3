"""What the SQLite store asks of its file for families. As in `statements`, all of it blocks, and takes few steps."""

import json
import sqlite3

from dorehami.family.store import FamilyChange, StoredFamily
from dorehami.store.contract import Unavailable
from dorehami.store.families import LONGEST_WRITE, STEP_GAMES, STEP_PAPERS, TOO_SLOW
from dorehami.store.sqlite.statements import SHOWN, insert_rows, readable, transaction

_OF_THE_FAMILY = f"SELECT key, content FROM papers WHERE family = (SELECT id FROM families WHERE id = ?) AND {SHOWN}"
_ADD_GAMES = """
    INSERT OR IGNORE INTO family_games SELECT * FROM (VALUES {})
    WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = column1)
      AND NOT EXISTS (SELECT 1 FROM kept_games WHERE id = column1)
"""


def read_family(connection: sqlite3.Connection, link_or_id: str, now: float) -> tuple[StoredFamily, float] | None:
    row = connection.execute(
        "SELECT id, version, CAST(head AS BLOB), used_at FROM families WHERE id = :key OR link = :key LIMIT 1",
        {"key": link_or_id},
    ).fetchone()
    if row is None:
        return None
    family, version, head, used_at = row
    return StoredFamily(family, version, None if head is None else readable(head)), now - used_at


def note_use(connection: sqlite3.Connection, family: str, now: float) -> None:
    connection.execute("UPDATE families SET used_at = ? WHERE id = ?", [now, family])


def read_papers(connection: sqlite3.Connection, family: str, keys: list[str]) -> list[tuple[str, bytes]]:
    query = f"{_OF_THE_FAMILY} AND key IN (SELECT value FROM json_each(?))"
    return _as_one_row(connection, query, [family, json.dumps(keys)])


def scan_papers(
    connection: sqlite3.Connection, family: str, start: str, end: str, limit: int, backwards: bool
) -> list[tuple[str, bytes]]:
    query = f"{_OF_THE_FAMILY} AND key >= ? AND key < ? ORDER BY key {'DESC' if backwards else 'ASC'} LIMIT ?"
    return _as_one_row(connection, query, [family, start, end, limit])


def _as_one_row(connection: sqlite3.Connection, query: str, values: list[object]) -> list[tuple[str, bytes]]:
    joined = f"SELECT group_concat(hex(key) || ':' || hex(content), ' ') FROM ({query})"
    [papers] = connection.execute(joined, values).fetchone()
    pairs = (paper.split(":") for paper in (papers or "").split())
    return [(bytes.fromhex(key).decode(), bytes.fromhex(content)) for key, content in pairs]


def stage(connection: sqlite3.Connection, step: FamilyChange, lot: str, first: bool, now: float) -> None:
    with transaction(connection):
        if first:
            connection.execute("INSERT INTO scrap VALUES (?, ?, ?)", [lot, step.id, now])
        elif not _is_being_staged(connection, lot, now):
            raise Unavailable(TOO_SLOW)
        _fill(connection, step, lot)


def write_family(connection: sqlite3.Connection, change: FamilyChange, lot: str, staged: bool, now: float) -> bool:
    with transaction(connection):
        if staged and not _is_being_staged(connection, lot, now):
            raise Unavailable(TOO_SLOW)
        if not _write_head(connection, change, now):
            return False
        if change.drop:
            drop = f"DELETE FROM papers WHERE family = ? AND key IN (SELECT value FROM json_each(?)) AND {SHOWN}"
            connection.execute(drop, [change.id, json.dumps(change.drop)])
        _fill(connection, change, lot)
        if staged:
            forget(connection, lot)
        return True


def _fill(connection: sqlite3.Connection, step: FamilyChange, lot: str) -> None:
    insert_rows(connection, "INSERT INTO papers VALUES {}", [(step.id, key, lot, it) for key, it in step.put.items()])
    insert_rows(connection, _ADD_GAMES, [(game.id, step.id, lot, game.content) for game in step.games])


def _is_being_staged(connection: sqlite3.Connection, lot: str, now: float) -> bool:
    query = "SELECT 1 FROM scrap WHERE lot = ? AND listed_at > ?"
    return bool(connection.execute(query, [lot, now - LONGEST_WRITE]).fetchone())


def _write_head(connection: sqlite3.Connection, change: FamilyChange, now: float) -> bool:
    if change.version:
        statement = """UPDATE families SET link = :link, version = version + 1, used_at = :now, head = :head
                       WHERE id = :id AND version = :version"""
    else:
        statement = """INSERT INTO families SELECT :id, :link, 1, :now, :head
                       WHERE :id NOT IN (SELECT id FROM families) AND :id NOT IN (SELECT lot FROM scrap)"""
    values = {"id": change.id, "version": change.version, "link": change.link, "head": change.head, "now": now}
    return connection.execute(statement, values).rowcount == 1


def scrap_family(connection: sqlite3.Connection, family: str, version: int, now: float) -> bool:
    return _scrap(connection, "id = ? AND version = ?", [family, version], now) == 1


def scrap_unused(connection: sqlite3.Connection, seconds: float, now: float) -> int:
    return _scrap(connection, "used_at < ?", [now - seconds], now)


def _scrap(connection: sqlite3.Connection, which: str, values: list[object], now: float) -> int:
    with transaction(connection):
        connection.execute(f"REPLACE INTO scrap SELECT id, id, ? FROM families WHERE {which}", [now, *values])
        return connection.execute(f"DELETE FROM families WHERE {which}", values).rowcount


def list_scrap(connection: sqlite3.Connection, now: float) -> list[tuple[str, str, float]]:
    query = "SELECT json_group_array(json_array(family, lot, ? - listed_at)) FROM scrap"
    return [tuple(row) for row in json.loads(connection.execute(query, [now]).fetchone()[0])]


def clear_games(connection: sqlite3.Connection, family: str, lot: str) -> int:
    return _clear(connection, "family_games", family, lot, STEP_GAMES)


def clear_papers(connection: sqlite3.Connection, family: str, lot: str) -> int:
    return _clear(connection, "papers", family, lot, STEP_PAPERS)


def _clear(connection: sqlite3.Connection, table: str, family: str, lot: str, most: int) -> int:
    which = "family = :family" if lot == family else "family = :family AND lot = :lot"
    return connection.execute(
        f"DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM {table} WHERE {which} LIMIT {most})",
        {"family": family, "lot": lot},
    ).rowcount


def forget(connection: sqlite3.Connection, lot: str) -> None:
    connection.execute("DELETE FROM scrap WHERE lot = ?", [lot])
