"""Copies a SQLite store into PostgreSQL."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, LiteralString

import psycopg
from msgspec import Struct
from psycopg.rows import TupleRow

from dorehami.store.contract import StoreError
from dorehami.store.postgres.address import Address
from dorehami.store.postgres.schema import upgraded_connection
from dorehami.store.postgres.statements import STORE_TIME
from dorehami.store.sqlite.file import existing_file, explain, sole_connection
from dorehami.store.sqlite.statements import SHOWN, read_clock

_EPOCH = datetime.fromtimestamp(0, UTC)


class Copied(Struct, frozen=True):
    tables: int
    games: int
    families: int = 0


def copy_to_postgres(data: Path, url: str) -> Copied:
    """Copy every table, finished game and family, or nothing. The SQLite store is kept, and its server must be stopped.

    Raises `StoreError`.
    """
    address, path = Address(url), existing_file(data)
    with sole_connection(data) as source, upgraded_connection(address) as target:
        try:
            with target.transaction():
                # Each store has a time of its own, and a row keeps its age.
                [(target_time,)] = target.execute(STORE_TIME).fetchall()
                return _copy_all(source, target, shift=target_time - read_clock(source).time_at(time.time()))
        except psycopg.errors.UniqueViolation:
            raise StoreError(
                "The PostgreSQL database already has one of these table codes, games or families; has this store been "
                "copied before? Nothing was copied."
            ) from None
        except psycopg.Error as error:
            raise StoreError(address.explain(error)) from None
        except sqlite3.Error as error:
            raise StoreError(explain(error, path)) from None


def _copy_all(source: sqlite3.Connection, target: psycopg.Connection[TupleRow], shift: float) -> Copied:
    def dated(query: str) -> Iterator[tuple[Any, ...]]:
        for key, seconds, *rest in source.execute(query):
            yield key, _EPOCH + timedelta(seconds=seconds + shift), *rest

    rows = dated("SELECT code, changed_at, state, code IN (SELECT code FROM lasting) FROM tables")
    tables = _copy(target, "tables (code, changed_at, state, lasting)", rows)
    _copy(target, "pages", source.execute("SELECT code, number, content FROM pages"))
    games = _copy(target, "games", dated("SELECT id, ended_at, content FROM games"))
    rows = dated("SELECT id, used_at, link, version, head FROM families")
    families = _copy(target, "families (id, used_at, link, version, head)", rows)
    # Scrap is left behind.
    shown = f"family IN (SELECT id FROM families) AND {SHOWN}"
    _copy(target, "papers", source.execute(f"SELECT family, key, lot, content FROM papers WHERE {shown}"))
    kept = f"SELECT id, family, lot, content FROM family_games WHERE {shown}"
    return Copied(tables, games + _copy(target, "family_games", source.execute(kept)), families)


def _copy(target: psycopg.Connection[TupleRow], into: LiteralString, rows: Iterable[tuple[Any, ...]]) -> int:
    cursor = target.cursor()
    with cursor.copy(f"COPY dorehami.{into} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    return cursor.rowcount
