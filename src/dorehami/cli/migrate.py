"""`dorehami migrate`."""

from typing import Annotated

from dorehami.cli.errors import CommandError
from dorehami.cli.serve import Data, data_folder, setting


def migrate(
    database: Annotated[str, setting("database", "The postgresql:// URL to copy into.", "URL")], data: Data = None
) -> None:
    """Copy a stopped server's SQLite store into PostgreSQL."""
    from dorehami.store import require_postgres
    from dorehami.store.contract import StoreError

    try:
        require_postgres()
        from dorehami.store.migration import copy_to_postgres

        copied = copy_to_postgres(data_folder(data), database)
    except StoreError as error:
        raise CommandError(str(error)) from None
    print(f"Tables copied: {copied.tables}. Finished games copied: {copied.games}.")
    if copied.families:
        print(f"Families copied: {copied.families}.")
    print("Serve with the same --database from now on. The SQLite store is kept, but will fall behind.")
