"""Where tables and finished games are kept: SQLite for one server, PostgreSQL for several."""

from importlib.util import find_spec
from pathlib import Path

from dorehami.store.contract import CannotOpen, OnLost, Store


async def open_store(data: Path, database: str | None = None, *, on_lost: OnLost = lambda lease: None) -> Store:
    """Open the PostgreSQL database at the URL `database`, or else the SQLite store in the folder `data`.

    What is missing is created, and an older schema is brought up to date. Raises `CannotOpen`.
    """
    if database is None:
        from dorehami.store.sqlite.store import SqliteStore

        return await SqliteStore.open(data)
    require_postgres()
    from dorehami.store.postgres.store import PostgresStore

    return await PostgresStore.open(database, on_lost)


def require_postgres() -> None:
    """Raise `CannotOpen` unless the optional PostgreSQL driver is installed."""
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise CannotOpen("PostgreSQL needs its driver: pip install 'dorehami[postgres]'")
