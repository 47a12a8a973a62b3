"""What the SQLite store asks of its file. Everything here blocks.

Each job is one statement that returns at most one row. Python lets go of the GIL around every statement and every
row, and a busy event loop may take 5 ms to give it back: a statement for each move would hold a batch up for seconds.
So a batch is a single INSERT into a view, whose trigger does the work.
"""

import json
import sqlite3
import time
from collections.abc import Sequence

from dorehami.store.sqlite import schema
from dorehami.table.changes import Change, Saved

EXPIRY_STEP = 100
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


def write(connection: sqlite3.Connection, changes: Sequence[tuple[Change, bool]]) -> None:
    """Store all of the changes or none. Each comes with whether it is its table's first."""
    now = time.time()
    values: list[object] = []
    for change, first in changes:
        game = change.finished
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
    return Saved(code, row[0], [bytes.fromhex(content) for _, content in pages])


def read_state(connection: sqlite3.Connection, code: str) -> bytes | None:
    row = connection.execute("SELECT CAST(state AS BLOB) FROM tables WHERE code = ?", [code]).fetchone()
    return row[0] if row else None


def read_game(connection: sqlite3.Connection, game_id: str) -> bytes | None:
    row = connection.execute("SELECT CAST(content AS BLOB) FROM games WHERE id = ?", [game_id]).fetchone()
    return row[0] if row else None


def expire_tables(connection: sqlite3.Connection, age: float, held: list[str]) -> int:
    return connection.execute(
        """DELETE FROM tables WHERE rowid IN (
               SELECT rowid FROM tables WHERE changed_at < ? AND code NOT IN (SELECT value FROM json_each(?)) LIMIT ?
           )""",
        [time.time() - age, json.dumps(held), EXPIRY_STEP],
    ).rowcount


def expire_games(connection: sqlite3.Connection, age: float) -> int:
    return connection.execute(
        "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE ended_at < ? LIMIT ?)",
        [time.time() - age, EXPIRY_STEP],
    ).rowcount


def try_a_write(connection: sqlite3.Connection) -> None:
    """Changes nothing, but goes to the disk as a move does."""
    connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
