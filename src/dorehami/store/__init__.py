"""Where tables and finished games are kept: SQLite for one server, PostgreSQL for several."""

from pathlib import Path

from dorehami.store.contract import CannotOpen, OnLost, Store


async def open_store(data: Path, database: str | None = None, *, on_lost: OnLost = lambda lease: None) -> Store:
    """Open the PostgreSQL database at the URL `database`, or else the SQLite store in the folder `data`.

    What is missing is created, and an older schema is brought up to date. Raises `CannotOpen`.
    """
    raise CannotOpen("No store has been built yet.")
