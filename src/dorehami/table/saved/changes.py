"""What a table asks to have stored. To a store it is all bytes under a table's code."""

from msgspec import Struct


class FinishedGame(Struct, frozen=True):
    """A record, kept under an unguessable id, which outlives its table."""

    id: str
    content: bytes


class Letter(Struct, frozen=True):
    """What a table tells its family. It becomes one of the family's papers; if the family is gone, it is dropped."""

    family: str
    key: str
    """A new one for each letter. A paper that already has it is left as it is."""
    content: bytes
    games: tuple[str, ...] = ()
    """Finished games, of this commit or an earlier one, that from now on last as long as the family."""
    founds: bool = False
    """First make the family, with no head and no link. If it has been made before, the letter is dropped."""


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
    finished: tuple[FinishedGame, ...] = ()
    letters: tuple[Letter, ...] = ()
    lasting: bool = False
    """Read only with a `state`. The table's game waits for days, so it is kept for as long as a family is."""


class Saved(Struct, frozen=True):
    """A table, as a store gives it back."""

    code: str
    state: bytes
    log: list[bytes]
