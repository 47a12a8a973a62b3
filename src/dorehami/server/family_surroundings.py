"""A server as the `Surroundings` of its families."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from dorehami.protocol.refusals import Refusal
from dorehami.server.family_work import outcome_or_refusal
from dorehami.server.services import Services
from dorehami.server.tables import Tables
from dorehami.store.contract import Damaged
from dorehami.table.table import Table

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class FamilySurroundings:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._tables = tables
        self.store = services.store.families
        self.conditions = services.conditions

    async def table_state(self, code: str) -> bytes | None:
        try:
            return await self._services.store.state(code)
        except Damaged:
            return None

    async def finished_game(self, game_id: str) -> bytes | None:
        return await self._services.store.finished_game(game_id)

    async def create_table(self, open_as: Callable[[str, float], Table], token: str) -> str:
        return await self._tables.create_with(open_as)

    async def work(self, task: Callable[[*Ts], T], *arguments: *Ts) -> T:
        outcome: T | Refusal = await self._services.request_workers.run(outcome_or_refusal, task, *arguments)
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome
