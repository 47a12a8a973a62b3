"""What a family's code needs from the world. A server and the pocket site each give it their own.

That code is written as coroutines, but awaits nothing except these calls, so it needs no event loop.
"""

from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

from dorehami.family.store import FamilyStore
from dorehami.table.table import Conditions, Table

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Surroundings(Protocol):
    @property
    def store(self) -> FamilyStore: ...

    @property
    def conditions(self) -> Conditions:
        """They have the date, and the source of secrets."""

    async def table_state(self, code: str) -> bytes | None:
        """As it is stored, without taking the table."""

    async def finished_game(self, game_id: str) -> bytes | None: ...

    async def create_table(self, open_as: Callable[[str, float], Table], token: str) -> str:
        """Store the table that `open_as(code, now)` gives for a free code, and return that. `token` is the host's."""

    async def work(self, task: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """Run a slow and pure function where it holds up no table. It and its arguments must bear pickling.

        A `Refusal` that it raises is raised here.
        """
