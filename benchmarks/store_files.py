"""What it costs the SQLite store to watch its files, and to write itself out again.

Run `python -m benchmarks.store_files` from the project's root. Times are CPU times, which other work disturbs least.
"""

import logging
import shutil
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from dorehami.store.sqlite import statements
from dorehami.store.sqlite.database import Database
from dorehami.table.saved.changes import Change

LOOKS = 20_000


def look_cost(database: Database) -> float:
    """The two looks that go with each write, however many moves are in it."""
    database.run(statements.write, [(Change("A", state=b"new"), True)], time.time())
    database.put_right(after_a_write=True)
    start = time.process_time()
    for _ in range(LOOKS):
        assert database.looks_untouched()
        assert database.looks_written()
    return (time.process_time() - start) / LOOKS


def rewrite_cost(database: Database, data: Path, games: int) -> float:
    fill = """WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ?)
              REPLACE INTO games SELECT i, strftime('%s'), zeroblob(2000) FROM n"""
    database.run(lambda connection: connection.execute(fill, [games]))
    shutil.rmtree(data)
    start = time.process_time()
    database.put_right()
    return time.process_time() - start


def main(data: Path) -> None:
    logging.disable(logging.ERROR)
    with closing(Database(data)) as database:
        print(f"Looking at the files: {look_cost(database) * 1e6:.0f} us a write")
        for games in (1000, 100_000):
            print(f"Rewriting a store of {games:,} games: {rewrite_cost(database, data, games):.2f} s")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "data"))
