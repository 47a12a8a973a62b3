"""Copies a SQLite store into PostgreSQL."""

import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, LiteralString

import psycopg
from msgspec import Struct
from psycopg.rows import TupleRow

from dorehami.store.contract import StoreError
from dorehami.store.postgres.address import Address
from dorehami.store.postgres.schema import upgraded_connection
from dorehami.store.sqlite.file import existing_file, explain, sole_connection


class Copied(Struct, frozen=True):
    tables: int
    games: int


def copy_to_postgres(data: Path, url: str) -> Copied:
    """Copy every table and finished game, or nothing. The SQLite store is kept, and its server must be stopped.

    Raises `StoreError`.
    """
    address, path = Address(url), existing_file(data)
    with sole_connection(data) as source, upgraded_connection(address) as target:
        try:
            with target.transaction():
                tables = source.execute("SELECT code, changed_at, state FROM tables")
                table_count = _copy(target, "tables (code, changed_at, state)", map(_dated, tables))
                _copy(target, "pages", source.execute("SELECT code, number, content FROM pages"))
                games = source.execute("SELECT id, ended_at, content FROM games")
                return Copied(table_count, _copy(target, "games", map(_dated, games)))
        except psycopg.errors.UniqueViolation:
            raise StoreError(
                "The PostgreSQL database already has one of these table codes or games; has this store been copied "
                "before? Nothing was copied."
            ) from None
        except psycopg.Error as error:
            raise StoreError(address.explain(error)) from None
        except sqlite3.Error as error:
            raise StoreError(explain(error, path)) from None


def _dated(row: tuple[str, float, bytes]) -> tuple[str, datetime, bytes]:
    key, seconds, content = row
    return key, datetime.fromtimestamp(seconds, UTC), content


def _copy(target: psycopg.Connection[TupleRow], into: LiteralString, rows: Iterable[tuple[Any, ...]]) -> int:
    cursor = target.cursor()
    with cursor.copy(f"COPY dorehami.{into} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    return cursor.rowcount
