"""A table together with its side tables, if it has any. To the loop it is one table, with one change and one output.

The main table has the people, the chat, the host and the tally, and every link. Until everyone is dealt onto side
tables, each call goes straight to it.
"""

from itertools import count
from typing import Any, Self

from dorehami.protocol import requests as asks
from dorehami.protocol.refusals import Refusal
from dorehami.table.links.receipts import Receipts
from dorehami.table.saved.changes import Change, Saved
from dorehami.table.saved.state import TableState
from dorehami.table.sides import requests
from dorehami.table.sides.side_tables import SideTables
from dorehami.table.table import Conditions, Output, Table

_ABOUT_SIDES = frozenset([asks.DealEveryone, asks.Watch, asks.EndGame])


class Hall:
    __slots__ = ("_conditions", "_job_ids", "_receipts", "main", "sides")

    def __init__(self, main: Table, conditions: Conditions) -> None:
        self.main = main
        self.sides: SideTables | None = None
        self._conditions = conditions
        self._job_ids = count(-1, -1)
        """For the sides' jobs. The main table counts up."""
        self._receipts: Receipts | None = None

    @classmethod
    def restore(cls, saved: Saved, conditions: Conditions, now: float) -> Self:
        """As it was stored, or `Refusal`."""
        hall = cls(Table.restore(saved, conditions, now), conditions)
        if hall.state.sides:
            hall.sides = SideTables(hall.main, conditions, hall._job_ids)
            hall.sides.restore(saved.log, now)
        return hall

    @property
    def state(self) -> TableState:
        return self.main.state

    @property
    def games_at_once(self) -> int:
        return len(self.state.sides) or 1

    def next_due(self) -> float | None:
        return (self.sides or self.main).next_due()

    # The inputs, which are those of a table.

    def connect(self, link_id: int, hello: asks.Hello, now: float, is_operator: bool = False) -> None:
        self.main.connect(link_id, hello, now, is_operator)
        if sides := self.sides:
            if hello.side is not None:
                sides.places.wishes[link_id] = hello.side
            sides.follow_main(now)

    def look(self, now: float) -> None:
        self.main.look(now)
        if self.sides:
            self.sides.follow_main(now)

    def disconnect(self, link_id: int, now: float) -> None:
        self.main.disconnect(link_id, now)
        if sides := self.sides:
            sides.forget(link_id)
            sides.follow_main(now)

    def receive(self, link_id: int, request: asks.Request, now: float) -> None:
        sides = self.sides
        if sides is None and type(request) not in _ABOUT_SIDES:
            self.main.receive(link_id, request, now)
        elif sides and isinstance(request, requests.ABOUT_THE_GAME) and (table := sides.places.table_of(link_id)):
            table.receive(link_id, request, now)
            sides.follow_side(table, now)
        elif link := self.main.links.by_id.get(link_id):
            sides = sides or SideTables(self.main, self._conditions, self._job_ids)
            try:
                if requests.carry_out(sides, link, request, now):
                    self._receipts = self._receipts or Receipts()
                    self._receipts.add(link, request)
                else:
                    self.main.receive(link_id, request, now)
            except Refusal as refusal:
                link.refuse(request.id, refusal)
            if self.sides or sides.tables:
                self.sides = sides
                sides.follow_main(now)

    def hear_echo(self, link_id: int, echo: asks.Echo, now: float) -> bool:
        table = self.sides.places.table_of(link_id) if self.sides else None
        return (table or self.main).hear_echo(link_id, echo, now)

    def tick(self, now: float) -> None:
        (self.sides or self.main).tick(now)

    def finish_job(self, job_id: int, result: Any, now: float) -> None:
        (self.sides or self.main).finish_job(job_id, result, now)

    # The steps that follow the inputs.

    def unsaved(self) -> Change | None:
        return (self.sides or self.main).unsaved()

    def undo(self, now: float) -> None:
        (self.sides or self.main).undo(now)
        if self._receipts:
            self._receipts.refuse(Refusal("not_saved"))

    def publish(self, now: float) -> Output:
        if self._receipts:
            self._receipts.acknowledge(counting_down=False)
        if self.sides is None:
            return self.main.publish(now)
        output = self.sides.publish(now)
        if not self.sides.tables:
            self.sides = None
        return output
