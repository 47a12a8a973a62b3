"""What a family needs of a store. To the store, a family is a head and some papers, all of them bytes.

The *head* is read whole for every request, so it stays small. A *paper* is anything else, under a key of ASCII
characters. A table writes to its family by adding a paper, a `Letter`, in the commit that the letter tells of.

A family has no lease. Any server may write it, but only over the version that it has read.
"""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from dorehami.table.saved.changes import FinishedGame


class StoredFamily(Struct, frozen=True):
    id: str
    version: int
    """From 1. It rises with each `write`, and not with a letter."""
    head: bytes | None
    """None from its founding letter until its first `write`."""


class FamilyChange(Struct, frozen=True):
    """One commit: all of it is stored, or none."""

    id: str
    version: int
    """The version that was read, or 0 to make a new family."""
    link: str
    """From now on, this one alone finds the family."""
    head: bytes
    put: dict[str, bytes] = {}
    drop: tuple[str, ...] = ()
    """Keys. None of them is in `put`."""
    games: tuple[FinishedGame, ...] = ()
    """Finished games to store, which last as long as the family. One whose id is taken is left as it is."""


class FamilyStore(Protocol):
    """A call that fails raises what its host turns into a refusal. A failed `write` may or may not be stored."""

    async def find(self, link_or_id: str) -> StoredFamily | None:
        """This counts as a use, as do a write and a letter. Only a family that is long unused expires."""

    async def papers(self, family: str, keys: Sequence[str]) -> dict[str, bytes]:
        """Those that exist."""

    async def scan(
        self, family: str, prefix: str, limit: int, past: str | None = None, backwards: bool = False
    ) -> list[tuple[str, bytes]]:
        """The papers whose keys begin so, in the order of their keys. With `past`, those that come after that key."""

    async def write(self, change: FamilyChange) -> bool:
        """False, with nothing stored, if the family has another version by now, or is gone."""

    async def delete(self, family: str, version: int) -> bool:
        """With its papers and its finished games. False, with nothing deleted, as for `write`."""
