"""The PostgreSQL schema, as the steps that build it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import LiteralString

import psycopg
from psycopg.rows import TupleRow

from dorehami.store.checks import check_version
from dorehami.store.contract import CannotOpen
from dorehami.store.postgres.address import Address

_UPGRADE_LOCK = int.from_bytes(b"DRHM")

STEPS: list[LiteralString] = [
    """
    CREATE SCHEMA IF NOT EXISTS dorehami;
    CREATE TABLE dorehami.version (number integer NOT NULL);
    INSERT INTO dorehami.version VALUES (0);
    CREATE TABLE dorehami.tables (
        code text COLLATE "C" PRIMARY KEY,
        changed_at timestamptz NOT NULL DEFAULT now(),
        owner uuid,
        fence bigint NOT NULL DEFAULT 0,
        kept_for interval NOT NULL DEFAULT '0',
        kept_until timestamptz NOT NULL DEFAULT '-infinity',
        state bytea NOT NULL
    ) WITH (fillfactor = 70);
    CREATE INDEX tables_by_age ON dorehami.tables (changed_at);
    CREATE TABLE dorehami.pages (
        code text COLLATE "C" REFERENCES dorehami.tables ON DELETE CASCADE,
        number integer CHECK (number >= 0),
        content bytea NOT NULL,
        PRIMARY KEY (code, number)
    );
    CREATE TABLE dorehami.games (
        id text COLLATE "C" PRIMARY KEY,
        ended_at timestamptz NOT NULL DEFAULT now(),
        content bytea NOT NULL
    );
    CREATE INDEX games_by_age ON dorehami.games (ended_at);
    CREATE SEQUENCE dorehami.fences;
    CREATE TABLE dorehami.servers (id uuid PRIMARY KEY, alive_until timestamptz NOT NULL);
    CREATE TABLE dorehami.handovers (server uuid, fence bigint, code text NOT NULL, PRIMARY KEY (server, fence));
    """,
    # Schema 1 dated rows by the machine's clock. A gap of over ten days between them may be a jump, so it is closed.
    """
    CREATE TABLE dorehami.clock (seen timestamptz NOT NULL, skipped float8 NOT NULL);
    INSERT INTO dorehami.clock SELECT coalesce(
        greatest((SELECT max(changed_at) FROM dorehami.tables), (SELECT max(ended_at) FROM dorehami.games)), now()
    ), 0;
    WITH gaps AS (
        SELECT * FROM (
            SELECT at, date_part('epoch', lead(at) OVER (ORDER BY at) - at) * interval '1 second' AS length
            FROM (SELECT changed_at AS at FROM dorehami.tables UNION SELECT ended_at FROM dorehami.games) dates
        ) steps WHERE length > interval '10 days'
    ), tables AS (
        UPDATE dorehami.tables SET changed_at = changed_at + (SELECT sum(length) FROM gaps WHERE at >= changed_at)
        WHERE changed_at <= (SELECT max(at) FROM gaps)
    )
    UPDATE dorehami.games SET ended_at = ended_at + (SELECT sum(length) FROM gaps WHERE at >= ended_at)
    WHERE ended_at <= (SELECT max(at) FROM gaps);
    """,
    # `dorehami.store.families` explains lots and scrap. A foreign key would make a letter wait for its family's row.
    """
    ALTER TABLE dorehami.tables ADD lasting boolean NOT NULL DEFAULT false;
    CREATE TABLE dorehami.families (
        id text COLLATE "C" PRIMARY KEY,
        link text COLLATE "C" UNIQUE,
        version bigint NOT NULL,
        used_at timestamptz NOT NULL,
        head bytea
    );
    CREATE INDEX families_by_age ON dorehami.families (used_at);
    CREATE TABLE dorehami.papers (
        family text COLLATE "C",
        key text COLLATE "C",
        lot text COLLATE "C",
        content bytea NOT NULL,
        PRIMARY KEY (family, key, lot)
    );
    CREATE INDEX papers_by_lot ON dorehami.papers (lot);
    CREATE TABLE dorehami.family_games (
        id text COLLATE "C",
        family text COLLATE "C" NOT NULL,
        lot text COLLATE "C",
        content bytea NOT NULL,
        PRIMARY KEY (id, lot)
    );
    CREATE INDEX family_games_by_lot ON dorehami.family_games (family, lot);
    CREATE TABLE dorehami.scrap (
        lot text COLLATE "C" PRIMARY KEY,
        family text COLLATE "C" NOT NULL,
        listed_at timestamptz NOT NULL
    );
    CREATE VIEW dorehami.kept_games AS SELECT id, content FROM dorehami.family_games game
    WHERE EXISTS (SELECT FROM dorehami.families WHERE id = game.family)
      AND NOT EXISTS (SELECT FROM dorehami.scrap WHERE lot = game.lot);
    """,
]
"""Step n turns schema n into schema n + 1. A released step never changes: add another."""


@contextmanager
def upgraded_connection(address: Address) -> Iterator[psycopg.Connection[TupleRow]]:
    """A blocking connection to a database whose schema is this release's. Raises `CannotOpen`."""
    with ExitStack() as stack:
        try:
            connection = stack.enter_context(psycopg.connect(address.conninfo, autocommit=True))
            connection.execute("SET default_transaction_isolation = 'read committed'; SET lock_timeout = '30s'")
            if _version_of(connection) < len(STEPS):
                _upgrade(connection)
        except psycopg.Error as error:
            raise CannotOpen(address.explain(error)) from None
        yield connection


def _version_of(connection: psycopg.Connection[TupleRow]) -> int:
    query = "SELECT 1 FROM pg_tables WHERE schemaname = 'dorehami' AND tablename = 'version'"
    if not connection.execute(query).fetchall():
        return 0
    [(version,)] = connection.execute("SELECT max(number) FROM dorehami.version").fetchall()
    check_version("The PostgreSQL database", version, len(STEPS))
    return int(version)


def _upgrade(connection: psycopg.Connection[TupleRow]) -> None:
    """Run the missing steps, all or none. Servers that start together take turns, and a frozen one loses its turn."""
    with connection.transaction():
        connection.execute("SET LOCAL idle_in_transaction_session_timeout = '5s'")
        connection.execute("SELECT pg_advisory_xact_lock(%s)", [_UPGRADE_LOCK])
        for step in STEPS[_version_of(connection) :]:
            connection.execute(step)
        connection.execute("UPDATE dorehami.version SET number = %s", [len(STEPS)])
