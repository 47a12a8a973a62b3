"""What the worker's script does for Python. Only text and numbers pass between the two.

`web/src/pocket/worker/python-side.ts` is the other half.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import suppress
from typing import Protocol

import msgspec

from dorehami.table.links.room import phase
from dorehami.table.saved.changes import Change, FinishedGame, Saved
from dorehami.table.saved.state import TableState
from dorehami.table.saved.waiting import describe_days, next_look

_NOT_TEXT = "\0"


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
        "days": describe_days(state),
        "nextLook": next_look(state),
    }
    return msgspec.json.encode(write).decode()


def rows_of(games: Iterable[FinishedGame]) -> list[dict[str, str]]:
    """A finished game is JSON, and is stored as text. Bytes of any other kind are marked, and kept in base64."""
    return [{"id": game.id, "content": _game_text(game.content)} for game in games]


def game_in(stored: str) -> bytes:
    return b64decode(stored[1:]) if stored.startswith(_NOT_TEXT) else stored.encode()


def _game_text(content: bytes) -> str:
    with suppress(UnicodeError):
        if not (text := content.decode()).startswith(_NOT_TEXT):
            return text
    return _NOT_TEXT + b64encode(content).decode()


class _Stored(msgspec.Struct):
    state: str
    log: list[str]


def read_saved(code: str, stored: str) -> Saved:
    """A table as the browser's store gives it back."""
    found = msgspec.json.decode(stored, type=_Stored)
    return Saved(code, found.state.encode(), [page.encode() for page in found.log])


def _text(content: bytes | None) -> str | None:
    return None if content is None else content.decode()
