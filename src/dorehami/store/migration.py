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
from dorehami.store.sqlite.statements import read_clock

_EPOCH = datetime.fromtimestamp(0, UTC)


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
                # Each store has a time of its own, and a row keeps its age.
                [(target_time,)] = target.execute(STORE_TIME).fetchall()
                shift = target_time - read_clock(source).time_at(time.time())
                tables = source.execute("SELECT code, changed_at, state FROM tables")
                table_count = _copy(target, "tables (code, changed_at, state)", _dated(tables, shift))
                _copy(target, "pages", source.execute("SELECT code, number, content FROM pages"))
                games = source.execute("SELECT id, ended_at, content FROM games")
                return Copied(table_count, _copy(target, "games", _dated(games, shift)))
        except psycopg.errors.UniqueViolation:
            raise StoreError(
                "The PostgreSQL database already has one of these table codes or games; has this store been copied "
                "before? Nothing was copied."
            ) from None
        except psycopg.Error as error:
            raise StoreError(address.explain(error)) from None
        except sqlite3.Error as error:
            raise StoreError(explain(error, path)) from None


def _dated(rows: Iterable[tuple[str, float, bytes]], shift: float) -> Iterator[tuple[str, datetime, bytes]]:
    for key, seconds, content in rows:
        yield key, _EPOCH + timedelta(seconds=seconds + shift), content


def _copy(target: psycopg.Connection[TupleRow], into: LiteralString, rows: Iterable[tuple[Any, ...]]) -> int:
    cursor = target.cursor()
    with cursor.copy(f"COPY dorehami.{into} FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    return cursor.rowcount
