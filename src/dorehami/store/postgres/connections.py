"""Runs single statements on pooled connections, and knows whether one that failed can have been committed.

No transaction spans two round trips, so a server that freezes holds no lock: PostgreSQL finishes the statement without
it. A statement that locks rows answers briefly, so that PostgreSQL never waits to send while it holds them.
"""

import asyncio
import socket
from collections.abc import Mapping
from contextlib import suppress
from typing import LiteralString

import psycopg
from psycopg.rows import TupleRow
from psycopg_pool import AsyncConnectionPool, PoolTimeout

from dorehami.store.contract import Damaged, Unavailable
from dorehami.store.postgres.address import Address

CONNECTION_WAIT = 2.0
ANSWER_WAIT = 5.0
"""Longer than the statement timeout, so it passes only when the database or the way to it is silent."""

_SETTINGS = """
    SET lock_timeout = '1s';
    SET statement_timeout = '3s';
    SET idle_in_transaction_session_timeout = '2s';
    SET default_transaction_isolation = 'read committed';
    SET jit = off;
    -- Every statement finds its rows by key, but a plan made while the store was small would go on scanning it.
    SET enable_seqscan = off;
    SET enable_hashjoin = off;
    SET enable_mergejoin = off;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
"""
_Connection = psycopg.AsyncConnection[TupleRow]


class Rejected(Unavailable):
    """The statement was rolled back, at once, perhaps because of one of its values."""


class OutcomeUnknown(Unavailable):
    """The statement was sent, and no answer came."""


class Connections:
    def __init__(self, address: Address, name: str, *, most: int) -> None:
        self._address = address
        # Left to itself the pool doubles its pause between attempts, and would be slow to see the database return.
        self._pool: AsyncConnectionPool[_Connection] = AsyncConnectionPool(
            address.conninfo,
            name=name,
            min_size=1,
            max_size=most,
            kwargs={"autocommit": True},
            configure=_configure,
            timeout=CONNECTION_WAIT,
            reconnect_timeout=1,
            open=False,
        )

    async def open(self) -> None:
        await self._pool.open()

    async def close(self) -> None:
        await self._pool.close(timeout=1)

    async def run(self, statement: LiteralString, values: Mapping[str, object]) -> list[TupleRow]:
        """Raises `OutcomeUnknown`; any other `Unavailable` means that nothing was committed."""
        connection = await self._live_connection()
        deadline = _hang_up_later(connection)
        try:
            cursor = await connection.execute(statement, values, binary=True)
            return await cursor.fetchall() if cursor.description else []
        except psycopg.Error as error:
            text = self._address.explain(error)
            if isinstance(error, psycopg.errors.LockNotAvailable | psycopg.errors.QueryCanceled):
                raise Unavailable(text) from None
            if isinstance(error, psycopg.errors.DataCorrupted | psycopg.errors.IndexCorrupted):
                raise Damaged(text) from None
            if error.diag.severity_nonlocalized == "ERROR" or isinstance(error, psycopg.DataError):
                raise Rejected(text) from None
            raise OutcomeUnknown(text) from None
        except UnicodeError:
            raise Rejected("PostgreSQL: a key is not valid text.") from None
        finally:
            deadline.cancel()
            await self._pool.putconn(connection)

    async def _live_connection(self) -> _Connection:
        """Skips connections that the database has closed, as it does when it restarts, without a round trip."""
        while True:
            try:
                connection = await self._pool.getconn()
            except PoolTimeout:
                raise Unavailable("PostgreSQL: no connection is to be had.") from None
            except psycopg.Error as error:
                raise Unavailable(self._address.explain(error)) from None
            try:
                # The first read may find the database's farewell, and only the second the end of the stream.
                connection.pgconn.consume_input()
                connection.pgconn.consume_input()
            except psycopg.OperationalError:
                await self._pool.putconn(connection)
            else:
                return connection


async def _configure(connection: _Connection) -> None:
    deadline = _hang_up_later(connection)
    try:
        await connection.execute(_SETTINGS)
    finally:
        deadline.cancel()


def _hang_up_later(connection: _Connection) -> asyncio.TimerHandle:
    """Cancelling a query needs the database to agree, which a silent one cannot. Shutting the socket needs no one."""

    def hang_up() -> None:
        with suppress(OSError, psycopg.Error), socket.socket(fileno=socket.dup(connection.fileno())) as link:
            link.shutdown(socket.SHUT_RDWR)

    return asyncio.get_running_loop().call_later(ANSWER_WAIT, hang_up)
