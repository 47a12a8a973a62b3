"""A family's `Surroundings` in a browser's worker.

There is no event loop. Each call on the store suspends its coroutine with a *question*: a JSON list of a name and its
arguments. `web/src/pocket/worker/families.ts` answers it in JSON, and `worker.py` resumes the coroutine.
"""

from collections.abc import Callable, Generator, Sequence
from itertools import count
from types import coroutine
from typing import Any, TypeVar, TypeVarTuple

import msgspec
from msgspec import structs

from dorehami.family.store import FamilyChange, StoredFamily
from dorehami.pocket.browser import game_in, rows_of, write_of
from dorehami.pocket.limits import GRACE_SECONDS
from dorehami.protocol.settings import Settings
from dorehami.protocol.text import new_code
from dorehami.table.table import Conditions, Table

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


@coroutine
def _suspend(question: str) -> Generator[str, str, str]:
    return (yield question)


async def ask(answer_type: Any, name: str, *arguments: object) -> Any:
    return msgspec.json.decode(await _suspend(msgspec.json.encode([name, *arguments]).decode()), type=answer_type)


class BrowserFamilies:
    """The `FamilyStore`. With `only`, it finds no family but the one of that id."""

    def __init__(self, only: str | None = None) -> None:
        self._only = only

    async def find(self, link_or_id: str) -> StoredFamily | None:
        found: StoredFamily | None = await ask(StoredFamily | None, "find", link_or_id)
        return found if found and self._only in (None, found.id) else None

    async def papers(self, family: str, keys: Sequence[str]) -> dict[str, bytes]:
        return dict(await ask(list[tuple[str, bytes]], "papers", family, list(keys))) if keys else {}

    async def scan(
        self, family: str, prefix: str, limit: int, past: str | None = None, backwards: bool = False
    ) -> list[tuple[str, bytes]]:
        return list(await ask(list[tuple[str, bytes]], "scan", family, prefix, limit, past, backwards))

    async def write(self, change: FamilyChange) -> bool:
        return bool(await ask(bool, "write", structs.asdict(change) | {"games": rows_of(change.games)}))

    async def delete(self, family: str, version: int) -> bool:
        return bool(await ask(bool, "remove", family, version))


class FamilyWorld:
    def __init__(self, store: BrowserFamilies, conditions: Conditions, now: Callable[[], float]) -> None:
        self.store = store
        self.conditions = conditions
        self._now = now

    async def table_state(self, code: str) -> bytes | None:
        stored: str | None = await ask(str | None, "tableState", code)
        return None if stored is None else stored.encode()

    async def finished_game(self, game_id: str) -> bytes | None:
        stored: str | None = await ask(str | None, "finishedGame", game_id)
        return None if stored is None else game_in(stored)

    async def create_table(self, open_as: Callable[[str, float], Table], token: str) -> str:
        for collisions in count():
            table = open_as(new_code(self.conditions.entropy, collisions), self._now())
            # A family that came from a server has a server's grace.
            if table.state.settings.grace_seconds == Settings().grace_seconds:
                table.state.settings = structs.replace(table.state.settings, grace_seconds=GRACE_SECONDS)
            change = table.unsaved()
            assert change
            if await ask(bool, "create", write_of(change, table.state), token):
                break
        return table.code

    async def work(self, task: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """Like a bot's job, it runs between a table's messages. The page gives the long calls to another worker."""
        return task(*arguments)
