"""What both stores check before they trouble a database."""

from dorehami.store.contract import CannotOpen, Lease
from dorehami.table.saved.changes import Change


def could_be_key(text: str) -> bool:
    """Codes and ids come from URLs, and may hold what no database accepts, such as a NUL or half a surrogate pair."""
    return text.isprintable()


def check_first(change: Change) -> None:
    if change.state is None or not change.code or not could_be_key(change.code):
        raise ValueError("A new table needs a state and a printable code.")


def check_covered(lease: Lease, change: Change) -> None:
    if lease.code != change.code:
        raise ValueError("The lease is for another table than the change.")


def check_version(place: str, found: int, known: int) -> None:
    if found > known:
        raise CannotOpen(
            f"{place} was written by a newer Dorehami (schema {found}; this one knows up to {known}). Upgrade Dorehami."
        )
