"""One request's work on one family. It reads the store, keeps its changes in memory, and saves them all at once."""

from base64 import urlsafe_b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec

from dorehami.family.head import Family
from dorehami.family.store import FamilyChange
from dorehami.family.surroundings import Surroundings
from dorehami.table.saved.changes import FinishedGame


class Outdated(Exception):
    """Someone else has written the family since it was read. Nothing was saved: begin the request again."""


def new_link(world: Surroundings) -> str:
    return urlsafe_b64encode(world.conditions.entropy.randbytes(18)).decode()


class Visit:
    def __init__(self, world: Surroundings, family_id: str, version: int, family: Family) -> None:
        self.world = world
        self.id = family_id
        self.family = family
        """To be changed in place."""
        self._version = version
        self._changed: dict[str, bytes | None] = {}
        self._games: list[FinishedGame] = []

    @property
    def version(self) -> int:
        return self._version

    @property
    def date(self) -> float:
        return self.world.conditions.date()

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """An error in here undoes what was changed in here, and `family` is then another object. Do not save."""
        head, changed, games = msgspec.json.encode(self.family), dict(self._changed), list(self._games)
        try:
            yield
        except Exception:
            self.family, self._changed, self._games = msgspec.json.decode(head, type=Family), changed, games
            raise

    def put(self, key: str, content: bytes) -> None:
        self._changed[key] = content

    def drop(self, key: str) -> None:
        self._changed[key] = None

    def keep_game(self, game: FinishedGame) -> None:
        self._games.append(game)

    async def papers(self, keys: Sequence[str]) -> dict[str, bytes]:
        """Those that exist, with this visit's changes."""
        stored = await self.world.store.papers(self.id, [key for key in keys if key not in self._changed])
        return stored | {key: content for key in keys if (content := self._changed.get(key)) is not None}

    async def scan(
        self, prefix: str, limit: int, past: str | None = None, backwards: bool = False
    ) -> list[tuple[str, bytes]]:
        """As `FamilyStore.scan`: it sees only what is saved."""
        return await self.world.store.scan(self.id, prefix, limit, past, backwards)

    async def save(self) -> None:
        """Raises `Outdated`. The visit may go on afterwards."""
        put = {key: content for key, content in self._changed.items() if content is not None}
        drop = tuple(key for key in self._changed if key not in put)
        head = msgspec.json.encode(self.family)
        change = FamilyChange(self.id, self._version, self.family.link, head, put, drop, tuple(self._games))
        if not await self.world.store.write(change):
            raise Outdated
        self._version += 1
        self._changed, self._games = {}, []
