"""The SQLite schema, as the steps that build it."""

import sqlite3
from pathlib import Path

from dorehami.store.checks import check_version
from dorehami.store.contract import CannotOpen

APPLICATION_ID = int.from_bytes(b"DRHM")

STEPS = [
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY NOT NULL,
        changed_at REAL NOT NULL,
        state BLOB NOT NULL
    );
    CREATE INDEX tables_by_age ON tables (changed_at);
    CREATE TABLE pages (
        code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL CHECK (number >= 0),
        content BLOB NOT NULL,
        PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
    CREATE TABLE games (
        id TEXT PRIMARY KEY NOT NULL,
        ended_at REAL NOT NULL,
        content BLOB NOT NULL
    );
    CREATE INDEX games_by_age ON games (ended_at);
    """,
    # Schema 1 dated rows by the machine's clock. A gap of over ten days between them may be a jump, so it is closed.
    """
    CREATE TABLE clock (only INTEGER PRIMARY KEY CHECK (only = 1), seen REAL NOT NULL, skipped REAL NOT NULL);
    CREATE TEMP TABLE gaps AS SELECT * FROM (
        SELECT at, lead(at) OVER (ORDER BY at) - at AS length
        FROM (SELECT changed_at AS at FROM tables UNION SELECT ended_at FROM games)
    ) WHERE length > 864000;
    UPDATE tables SET changed_at = changed_at + (SELECT sum(length) FROM gaps WHERE at >= changed_at)
    WHERE changed_at <= (SELECT max(at) FROM gaps);
    UPDATE games SET ended_at = ended_at + (SELECT sum(length) FROM gaps WHERE at >= ended_at)
    WHERE ended_at <= (SELECT max(at) FROM gaps);
    DROP TABLE gaps;
    """,
    # `dorehami.store.families` explains lots and scrap.
    """
    CREATE TABLE lasting (code TEXT PRIMARY KEY NOT NULL REFERENCES tables ON DELETE CASCADE) WITHOUT ROWID;
    CREATE TABLE families (
        id TEXT PRIMARY KEY NOT NULL,
        link TEXT UNIQUE,
        version INTEGER NOT NULL,
        used_at REAL NOT NULL,
        head BLOB
    );
    CREATE INDEX families_by_age ON families (used_at);
    CREATE TABLE papers (
        family TEXT NOT NULL,
        key TEXT NOT NULL,
        lot TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (family, key, lot)
    );
    CREATE INDEX papers_by_lot ON papers (lot, family);
    CREATE TABLE family_games (
        id TEXT NOT NULL,
        family TEXT NOT NULL,
        lot TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (id, lot)
    );
    CREATE INDEX family_games_by_lot ON family_games (family, lot);
    CREATE TABLE scrap (lot TEXT PRIMARY KEY NOT NULL, family TEXT NOT NULL, listed_at REAL NOT NULL);
    CREATE VIEW kept_games AS SELECT id, content FROM family_games game
    WHERE EXISTS (SELECT 1 FROM families WHERE id = game.family)
      AND NOT EXISTS (SELECT 1 FROM scrap WHERE lot = game.lot);
    """,
]
"""Step n turns schema n into schema n + 1. A released step never changes: add another."""


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty database. Refuses another program's database and a newer schema, and writes nothing."""
    application, version, objects = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or objects):
        raise CannotOpen(f"{path} is another program's database. Move it away, or choose another data folder.")
    check_version(str(path), version, len(STEPS))
    return int(version)


def upgrade(connection: sqlite3.Connection, version: int, up_to: int | None = None) -> None:
    """Run the missing steps, all or none."""
    if steps := STEPS[version:up_to]:
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version + len(steps)}"
        with connection:
            connection.executescript(";".join(["BEGIN IMMEDIATE", *steps, marks]))
