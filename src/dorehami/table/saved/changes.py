"""What a table asks to have stored. To a store it is all bytes under a table's code."""

from msgspec import Struct


class FinishedGame(Struct, frozen=True):
    """A record, kept under an unguessable id, which outlives its table."""

    id: str
    content: bytes


class Change(Struct, frozen=True):
    """One commit: all of it is stored, or none."""

    code: str
    state: bytes | None = None
    """Replaces the table's state. A move seldom changes it."""
    clear_log: bool = False
    """Empty the table's log first."""
    page: bytes | None = None
    """Goes at the end of the log, which holds the game in play."""
    page_number: int = 0
    """That page's place in the log, from 0."""
    finished: FinishedGame | None = None


class Saved(Struct, frozen=True):
    """A table, as a store gives it back."""

    code: str
    state: bytes
    log: list[bytes]
