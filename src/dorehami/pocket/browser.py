"""What the worker's script does for Python. Only text and numbers pass between the two.

`web/src/pocket/worker/python-side.ts` is the other half.
"""

from collections.abc import Iterable
from typing import Protocol

import msgspec

from dorehami.table.links.room import phase
from dorehami.table.saved.changes import Change, FinishedGame, Saved
from dorehami.table.saved.state import TableState


class Browser(Protocol):
    """None of these calls back at once."""

    def now(self) -> float:
        """Seconds on a clock that never goes back."""

    def wake_in(self, seconds: float) -> None:
        """Call `wake` then, and not at any time that was asked for before."""

    def send(self, link_id: int, frame: str) -> None: ...

    def close(self, link_id: int) -> None: ...

    def take(self, lease: int, code: str) -> None:
        """Become the table's only writer, under this number. Then call `taken` or `not_taken`."""

    def commit(self, lease: int, write: str) -> None:
        """Store a `write_of` all or not at all. Then call `committed`, `commit_failed` or `lost`."""

    def release(self, lease: int) -> None: ...


def write_of(change: Change, state: TableState) -> str:
    """A change as the browser's store takes it, with what a page needs to list and tidy tables without Python."""
    write = {
        "code": change.code,
        "game": state.game,
        "phase": phase(state),
        "state": _text(change.state),
        "clearLog": change.clear_log,
        "page": _text(change.page),
        "pageNumber": change.page_number,
        "finished": rows_of(change.finished),
        "letters": change.letters,
        "family": state.family and state.family.family,
        "lasting": change.lasting,
    }
    return msgspec.json.encode(write).decode()


def rows_of(games: Iterable[FinishedGame]) -> list[dict[str, str]]:
    """A finished game is stored as text. Other bytes are left to msgspec, which writes them in base64."""
    return [{"id": game.id, "content": game.content.decode()} for game in games]


class _Stored(msgspec.Struct):
    state: str
    log: list[str]


def read_saved(code: str, stored: str) -> Saved:
    """A table as the browser's store gives it back."""
    found = msgspec.json.decode(stored, type=_Stored)
    return Saved(code, found.state.encode(), [page.encode() for page in found.log])


def _text(content: bytes | None) -> str | None:
    return None if content is None else content.decode()
