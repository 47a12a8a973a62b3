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


def upgrade(connection: sqlite3.Connection, version: int) -> None:
    """Run the missing steps, all or none."""
    if steps := STEPS[version:]:
        marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(STEPS)}"
        with connection:
            connection.executescript(";".join(["BEGIN IMMEDIATE", *steps, marks]))
