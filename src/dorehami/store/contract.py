"""What every store promises.

A table has one writer at a time: whoever holds its newest lease. Taking a table makes every older lease on it
worthless, so a server that was frozen, cut off or merely slow cannot write over its successor.

A store belongs to the event loop that opened it. No call blocks that loop, and none waits for long on a
database that is locked or away. No error's text holds a password, a table's code or a table's bytes.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from types import TracebackType
from typing import Self

from msgspec import Struct

from dorehami.family.store import FamilyStore
from dorehami.protocol.refusals import Refusal
from dorehami.table.saved.changes import Change, Saved


class StoreError(Exception):
    """Anything that a store can fail with. Its text is one line, fit to show to the host."""


class CannotOpen(StoreError):
    """The store cannot be used until the host does something, which the text names."""


class Unavailable(StoreError):
    """The database cannot answer now. Asking again later may work."""


class Damaged(Unavailable, Refusal):
    """What is stored of this one table, game or family cannot be read, and asking again will not help.

    It is also the refusal that the players get, which leaves out the cause.
    """

    def __init__(self, cause: str, reason: str = "damaged_table") -> None:
        super().__init__(reason)
        self._cause = cause

    def __str__(self) -> str:
        return self._cause


class FilesLost(Unavailable, Refusal):
    """The store's files were changed from outside, and a move would not be there at the next start.

    It is also the refusal that tells anyone who asks what `happened`. Only the host is told the `cure`.
    """

    def __init__(self, happened: str, cure: str) -> None:
        super().__init__("unavailable", happened)
        self._text = f"{happened} {cure}"

    def __str__(self) -> str:
        return self._text


class NotSaved(StoreError):
    """Certainly nothing of the change was stored, and the lease is not known to be over: undo the move and go on."""


class LeaseLost(StoreError):
    """The lease is over, and the change may or may not be stored: drop the table and its sockets."""


class CodeTaken(StoreError):
    """Another table has this code."""

    def __init__(self) -> None:
        super().__init__("Another table has this code.")


class NoSuchTable(StoreError):
    """No table has this code: there never was one, or it has expired."""

    def __init__(self) -> None:
        super().__init__("No table has this code.")


class HeldElsewhere(StoreError):
    """A living server has only just taken the table. It is worth asking again in `retry_after` seconds."""

    def __init__(self, retry_after: float) -> None:
        super().__init__("Another server holds this table.")
        self.retry_after = retry_after


class Lease(Struct, frozen=True):
    """The right to write one table. A later lease has a higher `fence`."""

    code: str
    fence: int


class Removed(Struct, frozen=True):
    """How much one call of `expire` removed."""

    tables: int
    games: int
    families: int = 0


OnLost = Callable[[Lease], None]
"""Told, on the event loop, of a lease that ended while nothing was being committed under it.

The lease may be older than the one now held for that code, so compare them. Drop the table and its sockets, and
never take it back unasked: only a player's new socket is a reason to take a table.
"""


class Store(ABC):
    """Tables under their codes, and finished games under their ids."""

    @property
    @abstractmethod
    def families(self) -> FamilyStore:
        """Its calls raise `Unavailable`, which may be `Damaged`."""

    @abstractmethod
    async def create(self, change: Change) -> None:
        """Store a new table, whose first change must have a state. Nobody holds it until `take`.

        Raises `CodeTaken`, or `NotSaved`; after that a table that nobody knows of may be left to expire.
        """

    @abstractmethod
    async def take(self, code: str) -> tuple[Saved, Lease]:
        """Become the table's only writer, and read all that was committed to it.

        This takes it from a living server too, and ends any lease that this store had on it.
        Raises `NoSuchTable`, `HeldElsewhere`, `Damaged` or `Unavailable`.
        """

    @abstractmethod
    def commit(self, lease: Lease, change: Change) -> Awaitable[None]:
        """Done once the change would outlast a power cut. Commit one change of a table at a time.

        A store may return a plain future, which saves its caller a task for every move.
        It raises `NotSaved`, `LeaseLost` or `Damaged`. If it is cancelled the outcome is unknown: release the lease.
        """

    @abstractmethod
    async def release(self, lease: Lease) -> None:
        """Give a table up. It never fails, and does nothing for a lease that is already over."""

    @abstractmethod
    async def state(self, code: str) -> bytes | None:
        """A table's state, without taking it; None if there is no such table. Raises `Unavailable`."""

    @abstractmethod
    async def finished_game(self, game_id: str) -> bytes | None:
        """A finished game's content; None if there is no such game. Raises `Unavailable`."""

    @abstractmethod
    async def expire(self, *, tables_after: float, games_after: float, families_after: float) -> Removed:
        """Remove tables that nobody holds or has changed for so many seconds, and games that ended so long ago.

        `families_after` is for unused families, with their games, and for tables that are `lasting`.
        Ages are by the store's own time, which this call keeps: make it at the start, and every hour. A table's last
        change is known to the minute. It works in small steps, between which moves are committed. Raises `Unavailable`.
        """

    @abstractmethod
    async def tend(self) -> None:
        """Put right what was done to the store from outside. Call it every few seconds. Raises `Unavailable`."""

    @abstractmethod
    async def check_ready(self) -> None:
        """Return if a commit could be expected to succeed now, or raise `Unavailable` with the reason why not."""

    @abstractmethod
    async def close(self) -> None:
        """Finish the commits that wait, release every lease and let go of the database. It may be called twice."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        await self.close()
