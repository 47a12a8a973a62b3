"""A `FamilyStore` in memory. It passes the same contract as the real ones, and needs no event loop."""

from collections.abc import Coroutine, Sequence
from typing import Any, Literal, TypeVar

from dorehami.family.store import FamilyChange, StoredFamily
from dorehami.store.contract import Unavailable
from dorehami.table.saved.changes import Change, Letter

T = TypeVar("T")


def finish(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine that never has to wait."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    coroutine.close()
    raise AssertionError("It waited for something.")


class MemoryFamilies:
    def __init__(self) -> None:
        self.families: dict[str, StoredFamily] = {}
        self.links: dict[str, str] = {}
        """By the family's id."""
        self.papers_of: dict[str, dict[str, bytes]] = {}
        self.games: dict[str, bytes] = {}
        self.owners: dict[str, str] = {}
        """The family of each game that lasts as long as one."""
        self.fail_next: Literal["before", "after"] | None = None
        """Makes the next `write` or `delete` raise `Unavailable`, before or after it is stored."""
        self.writes = 0
        self._deleted: set[str] = set()

    def post(self, change: Change) -> None:
        """Store the finished games and the letters of a table's commit."""
        self.games |= {game.id: game.content for game in change.finished}
        for letter in change.letters:
            self._deliver(letter)

    async def finished_game(self, game_id: str) -> bytes | None:
        return self.games.get(game_id)

    async def find(self, link_or_id: str) -> StoredFamily | None:
        by_link = {link: family for family, link in self.links.items()}
        return self.families.get(by_link.get(link_or_id, link_or_id))

    async def papers(self, family: str, keys: Sequence[str]) -> dict[str, bytes]:
        papers = self.papers_of.get(family, {})
        return {key: papers[key] for key in keys if key in papers}

    async def scan(
        self, family: str, prefix: str, limit: int, past: str | None = None, backwards: bool = False
    ) -> list[tuple[str, bytes]]:
        papers = self.papers_of.get(family, {})
        keys = sorted((key for key in papers if key.startswith(prefix)), reverse=backwards)
        if past is not None:
            keys = [key for key in keys if (key < past if backwards else key > past)]
        return [(key, papers[key]) for key in keys[:limit]]

    async def write(self, change: FamilyChange) -> bool:
        self._fail("before")
        if change.id in self._deleted or self._version(change.id) != change.version:
            return False
        self.families[change.id] = StoredFamily(change.id, change.version + 1, change.head)
        self.links[change.id] = change.link
        papers = self.papers_of.setdefault(change.id, {})
        papers |= change.put
        for key in change.drop:
            papers.pop(key, None)
        for game in change.games:
            if game.id not in self.games:
                self.games[game.id], self.owners[game.id] = game.content, change.id
        self.writes += 1
        self._fail("after")
        return True

    async def delete(self, family: str, version: int) -> bool:
        self._fail("before")
        if family not in self.families or self._version(family) != version:
            return False
        del self.families[family], self.papers_of[family]
        self.links.pop(family, None)
        self._deleted.add(family)
        for game_id in [game_id for game_id, owner in self.owners.items() if owner == family]:
            del self.games[game_id], self.owners[game_id]
        self._fail("after")
        return True

    def _deliver(self, letter: Letter) -> None:
        if letter.founds:
            if letter.family in self.families or letter.family in self._deleted:
                return
            self.families[letter.family] = StoredFamily(letter.family, 1, None)
            self.papers_of[letter.family] = {}
        if letter.family in self.families:
            self.papers_of[letter.family].setdefault(letter.key, letter.content)
            for game_id in self.games.keys() & letter.games:
                self.owners.setdefault(game_id, letter.family)

    def _version(self, family: str) -> int:
        return self.families[family].version if family in self.families else 0

    def _fail(self, moment: str) -> None:
        if self.fail_next == moment:
            self.fail_next = None
            raise Unavailable(f"The write failed {moment} it was stored.")
