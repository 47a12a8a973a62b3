"""What the SQLite store asks of its file. Everything here blocks.

Each job is one statement that returns at most one row. Python lets go of the GIL around every statement and every
row, and a busy event loop may take 5 ms to give it back: a statement for each move would hold a batch up for seconds.
So a batch is a single INSERT into a view, whose trigger does the work.
"""

import json
import sqlite3
import time
from collections.abc import Collection, Sequence

from dorehami.store.contract import Damaged
from dorehami.store.sqlite import schema
from dorehami.store.store_time import StoreTime
from dorehami.table.saved.changes import Change, Saved

EXPIRY_STEP = 100
UNREADABLE = b"\0This could not be read from a damaged file."
"""Stands in for a state, a log or a game that was lost, so that its players are told the truth."""
_COLUMNS = 9

_CHANGES = """
    CREATE TEMP VIEW changes (code, first, now, state, clear_log, page, number, game_id, game)
    AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0;

    CREATE TEMP TRIGGER store_change INSTEAD OF INSERT ON changes WHEN new.code != '' BEGIN
        INSERT INTO tables SELECT new.code, new.now, new.state WHERE new.first;
        UPDATE tables SET state = new.state WHERE new.state IS NOT NULL AND NOT new.first AND code = new.code;
        -- Only once a minute, so that most moves write to the log alone.
        UPDATE tables SET changed_at = new.now WHERE code = new.code AND changed_at < new.now - 60;
        DELETE FROM pages WHERE new.clear_log AND code = new.code;
        REPLACE INTO pages SELECT new.code, new.number, new.page WHERE new.page IS NOT NULL;
        REPLACE INTO games SELECT new.game_id, new.now, new.game WHERE new.game_id IS NOT NULL;
    END;
"""


def prepare(connection: sqlite3.Connection) -> int:
    """Set the connection up for `write`, and return how many changes one call can take."""
    connection.executescript(_CHANGES)
    return connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER) // _COLUMNS // 2


def write(connection: sqlite3.Connection, changes: Sequence[tuple[Change, bool]], now: float) -> None:
    """Store all of the changes or none. Each comes with whether it is its table's first."""
    values: list[object] = []
    for change, first in changes:
        game = change.finished[0] if change.finished else None
        values += (change.code, int(first), now, change.state, int(change.clear_log), change.page, change.page_number)
        values += (game.id, game.content) if game else (None, None)
    # Blank rows round the count up to a power of two, so that a handful of prepared statements serve every batch.
    rows = 1 << (len(changes) - 1).bit_length()
    values += [""] * (rows * _COLUMNS - len(values))
    connection.execute("INSERT INTO changes VALUES " + ",".join(["(?,?,?,?,?,?,?,?,?)"] * rows), values)


def read_table(connection: sqlite3.Connection, code: str) -> Saved | None:
    row = connection.execute(
        """SELECT CAST(state AS BLOB),
                  (SELECT group_concat(number || ':' || hex(content), ' ') FROM pages WHERE code = :code)
           FROM tables WHERE code = :code""",
        {"code": code},
    ).fetchone()
    if row is None:
        return None
    pages = sorted((page.split(":") for page in (row[1] or "").split()), key=lambda page: int(page[0]))
    return Saved(code, _readable(row[0]), [bytes.fromhex(content) for _, content in pages])


def read_state(connection: sqlite3.Connection, code: str) -> bytes | None:
    row = connection.execute("SELECT CAST(state AS BLOB) FROM tables WHERE code = ?", [code]).fetchone()
    return _readable(row[0]) if row else None


def read_game(connection: sqlite3.Connection, game_id: str) -> bytes | None:
    row = connection.execute("SELECT CAST(content AS BLOB) FROM games WHERE id = ?", [game_id]).fetchone()
    return _readable(row[0]) if row else None


def _readable(content: bytes | None) -> bytes:
    if content is None or content == UNREADABLE:
        raise Damaged("SQLite: the row was lost to damage in the file.")
    return content


def read_clock(connection: sqlite3.Connection) -> StoreTime:
    """Before the first note, the newest row tells what the machine's clock last showed."""
    if row := connection.execute("SELECT seen, skipped FROM clock").fetchone():
        return StoreTime(*row)
    return StoreTime(newest_date(connection))


def newest_date(connection: sqlite3.Connection) -> float:
    [newest] = connection.execute(
        "SELECT max(at) FROM (SELECT max(changed_at) AS at FROM tables UNION ALL SELECT max(ended_at) FROM games)"
    ).fetchone()
    return time.time() if newest is None else float(newest)


def write_clock(connection: sqlite3.Connection, clock: StoreTime) -> None:
    connection.execute("REPLACE INTO clock VALUES (1, ?, ?)", [clock.seen, clock.skipped])


def expire_tables(connection: sqlite3.Connection, before: float, held: Collection[str]) -> int:
    return connection.execute(
        """DELETE FROM tables WHERE rowid IN (
               SELECT rowid FROM tables WHERE changed_at < ? AND code NOT IN (SELECT value FROM json_each(?)) LIMIT ?
           )""",
        [before, json.dumps(list(held)), EXPIRY_STEP],
    ).rowcount


def expire_games(connection: sqlite3.Connection, before: float) -> int:
    return connection.execute(
        "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE ended_at < ? LIMIT ?)",
        [before, EXPIRY_STEP],
    ).rowcount


def try_a_write(connection: sqlite3.Connection) -> None:
    """Changes nothing, but goes to the disk as a move does."""
    connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
