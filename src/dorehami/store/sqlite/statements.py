"""What the SQLite store asks of its file. Everything here blocks.

Each job is one statement that returns at most one row. Python lets go of the GIL around every statement and every
row, and a busy event loop may take 5 ms to give it back: a statement for each move would hold a batch up for seconds.
So a batch is a single INSERT into a view, whose triggers do the work. Only a letter, a lasting state or a second
finished game adds to that.
"""

import json
import sqlite3
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from dorehami.store.contract import Damaged
from dorehami.store.families import USE_NOTED_EVERY
from dorehami.store.sqlite import schema
from dorehami.store.store_time import StoreTime
from dorehami.table.saved.changes import Change, Saved

EXPIRY_STEP = 100
UNREADABLE = b"\0This could not be read from a damaged file."
"""Stands in for a state, a log, a game or a head that was lost, so that its players are told the truth."""
SHOWN = "lot NOT IN (SELECT lot FROM scrap)"
_COLUMNS = 10
_MOST_ROWS = 1000

# Only once a minute, so that most moves write to the log alone.
_NOTE_THE_TIME = "UPDATE tables SET changed_at = new.now WHERE code = new.code AND changed_at < new.now - 60"
_CHANGES = f"""
    CREATE TEMP VIEW changes (code, just_a_page, first, now, state, clear_log, page, number, game_id, game)
    AS SELECT 0, 0, 0, 0, 0, 0, 0, 0, 0, 0;

    -- Nearly every change is this one, and a statement takes time even when it finds nothing to do.
    CREATE TEMP TRIGGER store_page INSTEAD OF INSERT ON changes WHEN new.just_a_page = 1 BEGIN
        {_NOTE_THE_TIME};
        REPLACE INTO pages VALUES (new.code, new.number, new.page);
    END;

    CREATE TEMP TRIGGER store_change INSTEAD OF INSERT ON changes WHEN new.just_a_page = 0 BEGIN
        INSERT INTO tables SELECT new.code, new.now, new.state WHERE new.first;
        UPDATE tables SET state = new.state WHERE new.state IS NOT NULL AND NOT new.first AND code = new.code;
        {_NOTE_THE_TIME};
        DELETE FROM pages WHERE new.clear_log AND code = new.code;
        REPLACE INTO pages SELECT new.code, new.number, new.page WHERE new.page IS NOT NULL;
        REPLACE INTO games SELECT new.game_id, new.now, new.game WHERE new.game_id IS NOT NULL;
    END;

    CREATE TEMP TRIGGER stop_lasting AFTER UPDATE OF state ON tables BEGIN
        DELETE FROM lasting WHERE code = new.code;
    END;
"""
_LETTERS = f"""
    CREATE TEMP VIEW letters (family, founds, now, key, content, games) AS SELECT 0, 0, 0, 0, 0, 0;

    CREATE TEMP TRIGGER deliver_letter INSTEAD OF INSERT ON letters
    WHEN new.founds != (new.family IN (SELECT id FROM families)) AND new.family NOT IN (SELECT lot FROM scrap) BEGIN
        INSERT INTO families SELECT new.family, NULL, 1, new.now, NULL WHERE new.founds;
        UPDATE families SET used_at = new.now WHERE id = new.family AND used_at < new.now - {USE_NOTED_EVERY};
        INSERT INTO papers SELECT new.family, new.key, new.family, new.content
        WHERE NOT EXISTS (SELECT 1 FROM papers WHERE family = new.family AND key = new.key AND {SHOWN});
        INSERT OR IGNORE INTO family_games SELECT id, new.family, new.family, content FROM games
        WHERE id IN (SELECT value FROM json_each(new.games));
        DELETE FROM games WHERE id IN (SELECT value FROM json_each(new.games));
    END;
"""


def prepare(connection: sqlite3.Connection) -> int:
    """Set the connection up for `write`, and return how many changes one call can take."""
    connection.executescript(_CHANGES + _LETTERS)
    return connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER) // _COLUMNS // 2


def write(connection: sqlite3.Connection, changes: Sequence[tuple[Change, bool]], now: float) -> None:
    """Store all of the changes or none. Each comes with whether it is its table's first."""
    games = [(game.id, now, game.content) for change, _ in changes for game in change.finished[1:]]
    letters = [
        (letter.family, int(letter.founds), now, letter.key, letter.content, json.dumps(letter.games))
        for change, _ in changes
        for letter in change.letters
    ]
    lasting = [(change.code,) for change, _ in changes if change.lasting and change.state is not None]
    if not (games or letters or lasting):
        _write_tables(connection, changes, now)
        return
    with transaction(connection):
        _write_tables(connection, changes, now)
        insert_rows(connection, "REPLACE INTO lasting VALUES {}", lasting)
        insert_rows(connection, "REPLACE INTO games VALUES {}", games)
        insert_rows(connection, "INSERT INTO letters VALUES {}", letters)


def _write_tables(connection: sqlite3.Connection, changes: Sequence[tuple[Change, bool]], now: float) -> None:
    values: list[object] = []
    for change, first in changes:
        game = change.finished[0] if change.finished else None
        just_a_page = change.page is not None and change.state is None and not (change.clear_log or game)
        values += (change.code, int(just_a_page), int(first), now, change.state, int(change.clear_log))
        values += (change.page, change.page_number, game and game.id, game and game.content)
    # Blank rows round the count up to a power of two, so that a handful of prepared statements serve every batch.
    rows = 1 << (len(changes) - 1).bit_length()
    values += [""] * (rows * _COLUMNS - len(values))
    connection.execute("INSERT INTO changes VALUES " + ",".join(["(?,?,?,?,?,?,?,?,?,?)"] * rows), values)


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def insert_rows(connection: sqlite3.Connection, statement: str, rows: Sequence[tuple[object, ...]]) -> None:
    """Run a statement that has `{}` for its rows, as few times as SQLite allows."""
    if not rows:
        return
    marks = f"({','.join('?' * len(rows[0]))})"
    most = min(_MOST_ROWS, connection.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER) // len(rows[0]))
    for start in range(0, len(rows), most):
        some = rows[start : start + most]
        connection.execute(statement.format(",".join([marks] * len(some))), [value for row in some for value in row])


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
    return Saved(code, readable(row[0]), [bytes.fromhex(content) for _, content in pages])


def read_state(connection: sqlite3.Connection, code: str) -> bytes | None:
    row = connection.execute("SELECT CAST(state AS BLOB) FROM tables WHERE code = ?", [code]).fetchone()
    return readable(row[0]) if row else None


def read_game(connection: sqlite3.Connection, game_id: str) -> bytes | None:
    row = connection.execute(
        """SELECT CAST(content AS BLOB) FROM games WHERE id = :id
           UNION ALL SELECT CAST(content AS BLOB) FROM kept_games WHERE id = :id LIMIT 1""",
        {"id": game_id},
    ).fetchone()
    return readable(row[0]) if row else None


def readable(content: bytes | None) -> bytes:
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


def expire_tables(connection: sqlite3.Connection, before: float, lasting_before: float, held: Collection[str]) -> int:
    return connection.execute(
        """DELETE FROM tables WHERE rowid IN (
               SELECT rowid FROM tables
               WHERE changed_at < ? AND (changed_at < ? OR code NOT IN (SELECT code FROM lasting))
                 AND code NOT IN (SELECT value FROM json_each(?))
               LIMIT ?
           )""",
        [before, lasting_before, json.dumps(list(held)), EXPIRY_STEP],
    ).rowcount


def expire_games(connection: sqlite3.Connection, before: float) -> int:
    return connection.execute(
        "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE ended_at < ? LIMIT ?)",
        [before, EXPIRY_STEP],
    ).rowcount


def try_a_write(connection: sqlite3.Connection) -> None:
    """Changes nothing, but goes to the disk as a move does."""
    connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
