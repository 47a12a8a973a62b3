"""The tables of one browser's worker. The worker's script makes one `Worker`, and calls it for all that happens.

It has no event loop, and one timer. It holds guests to the limits that a server has for an address.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Coroutine
from itertools import count
from math import inf
from typing import Any

import msgspec

from dorehami.bots.registry import bots_for
from dorehami.games.registry import game_class
from dorehami.hosting import limits
from dorehami.hosting.allowance import Allowance
from dorehami.hosting.errands import OK
from dorehami.hosting.gate import too_large
from dorehami.hosting.reading import read_json
from dorehami.pocket.answers import ANSWERS, utf8, within
from dorehami.pocket.browser import Browser, write_of
from dorehami.pocket.link import PocketLink
from dorehami.pocket.pocket_table import PocketTable
from dorehami.protocol.messages import Refused
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import Hello, NewTable
from dorehami.protocol.text import new_code
from dorehami.runner.tracebacks import describe
from dorehami.table.table import Conditions, Table

logger = logging.getLogger(__name__)

OWN = ""
"""In the place of a guest's id: the request is from this browser."""

_NEW_TABLE = msgspec.json.Decoder(NewTable)
_SWEEP_SECONDS = 3.0


class Worker:
    def __init__(self, browser: Browser, pace: float = 1.0) -> None:
        self._browser = browser
        self._conditions = Conditions(pace, date=time.time)
        self._links: dict[int, PocketLink] = {}
        self._tables: dict[int, PocketTable] = {}
        """By lease, so that a late word from the store is never taken for one about a later lease."""
        self._leases = count(1)
        self._requests: defaultdict[str, Allowance] = defaultdict(lambda: Allowance(limits.REQUESTS))
        self._heavy_requests: defaultdict[str, Allowance] = defaultdict(lambda: Allowance(limits.HEAVY_REQUESTS))
        self._family_call: Coroutine[Any, Any, str] | None = None
        self._next_sweep = 0.0
        self._timer = inf

    def warm(self, game: str) -> None:
        """Load a game before it is wanted."""
        game_class(game)
        bots_for(game)

    def look(self, code: str) -> None:
        """Let a game over days catch up, with or without a link."""
        self._take(code).look(self._browser.now())
        self._set_timer()

    # Calls. Each returns "+" and its answer, or "-" and the JSON that a server's refusal would have.

    def new_table(self, request: str, collisions: int) -> str:
        """The new table's first write, under a code that may prove to be taken."""
        try:
            wanted = read_json(_NEW_TABLE, within(limits.MESSAGE_BYTES, utf8(request)))
            code = new_code(self._conditions.entropy, collisions)
            table = Table.open(code, wanted, self._conditions, self._browser.now())
        except Refusal as refusal:
            return _refused(refusal)
        change = table.unsaved()
        assert change
        return f"+{write_of(change, table.state)}"

    def answer(self, name: str, subject: str, content: str, guest: str) -> str:
        """One of `ANSWERS`."""
        try:
            if guest != OWN and not self._heavy_requests[guest].take(self._browser.now()):
                raise Refusal("too_fast")
            body, status = ANSWERS[name](subject, content)
        except Refusal as refusal:
            return _refused(refusal)
        except Exception as error:
            logger.error("request_failed %s", describe(error))
            return _refused(Refusal("server_fault"))
        return ("+" if status == OK else "-") + body.decode()

    # A family's calls, one at a time. Besides "+" and "-", a step may return "?" and a question for the store.

    def begin_family_call(self, name: str, subject: str, content: str, guest: str) -> str:
        """For a guest, `subject` is the id of their table's family. They can find no other."""
        self.end_family_call()
        self._family_call = self._call_family(name, subject, content, guest)
        return self.resume_family_call(None)

    def resume_family_call(self, stores_answer: str | None) -> str:
        assert self._family_call
        try:
            return f"?{self._family_call.send(stores_answer)}"
        except StopIteration as end:
            return f"+{end.value}"
        except Refusal as refusal:
            return _refused(refusal)
        except Exception as error:
            logger.error("request_failed %s", describe(error))
            return _refused(Refusal("too_large" if isinstance(error, MemoryError) else "server_fault"))

    def end_family_call(self) -> None:
        """At any step. All that it has not yet stored is forgotten."""
        if self._family_call:
            self._family_call.close()
        self._family_call = None

    async def _call_family(self, name: str, subject: str, content: str, guest: str) -> str:
        from dorehami.pocket import family_calls
        from dorehami.pocket.family_world import BrowserFamilies, FamilyWorld

        allowances = self._requests if name == "family" else self._heavy_requests
        if guest != OWN and not allowances[guest].take(self._browser.now()):
            raise Refusal("too_fast")
        store = BrowserFamilies(only=None if guest == OWN else subject)
        world = FamilyWorld(store, self._conditions, self._browser.now)
        return await family_calls.call(world, name, subject, content)

    # What happens to links.

    def connect(self, link_id: int, code: str, guest: str) -> None:
        link = self._links[link_id] = PocketLink(link_id, code, guest == OWN, self._browser)
        if guest != OWN and not self._requests[guest].take(self._browser.now()):
            link.end_with(Refusal("too_fast"))
        self._set_timer()

    def receive(self, link_id: int, text: str) -> None:
        link, message, now = self._links.get(link_id), utf8(text), self._browser.now()
        if link is None or not link.is_open:
            return
        if len(message) > limits.MESSAGE_BYTES:
            link.end_with(too_large())
        elif request := link.gate.admit(link, message, now):
            table = self._take(link.code) if isinstance(request, Hello) else self._table(link.code)
            if table:
                table.receive(link, request, now)
        self._set_timer()

    def disconnect(self, link_id: int) -> None:
        if link := self._links.pop(link_id, None):
            link.is_open = False
            if table := self._table(link.code):
                table.disconnect(link_id, self._browser.now())
        self._set_timer()

    # What the store says.

    def taken(self, lease: int, stored: str) -> None:
        if table := self._tables.get(lease):
            table.begin(stored, self._conditions)
        self._set_timer()

    def not_taken(self, lease: int, reason: str) -> None:
        if table := self._tables.get(lease):
            table.drop(Refusal(reason))

    def committed(self, lease: int) -> None:
        if table := self._tables.get(lease):
            table.loop.committed()
        self._set_timer()

    def commit_failed(self, lease: int) -> None:
        if table := self._tables.get(lease):
            table.loop.commit_failed()
        self._set_timer()

    def lost(self, lease: int) -> None:
        """Another tab has taken the table."""
        if table := self._tables.get(lease):
            table.drop()

    # Time.

    def wake(self) -> None:
        now, self._timer = self._browser.now(), inf
        for table in list(self._tables.values()):
            table.wake(now)
        if now >= self._next_sweep:
            self._sweep(now)
        self._set_timer()

    def _sweep(self, now: float) -> None:
        self._next_sweep = now + _SWEEP_SECONDS
        for link in self._links.values():
            if not link.gate.is_alive(link, now):
                link.close()
        for table in [table for table in self._tables.values() if table.is_idle(now)]:
            table.drop()

    def _set_timer(self) -> None:
        """A timer that is set too early is left alone. With no link and no table there is none."""
        sweep = self._next_sweep if self._links or self._tables else inf
        due = min([sweep, *(table.due for table in self._tables.values())])
        if due < self._timer:
            self._timer = due
            self._browser.wake_in(max(0.0, due - self._browser.now()))

    def _table(self, code: str) -> PocketTable | None:
        return next((table for table in self._tables.values() if table.code == code), None)

    def _take(self, code: str) -> PocketTable:
        if (table := self._table(code)) is None:
            lease = next(self._leases)
            table = self._tables[lease] = PocketTable(code, lease, self._browser, self._forget)
            self._browser.take(lease, code)
        return table

    def _forget(self, lease: int) -> None:
        del self._tables[lease]
        self._browser.release(lease)


def _refused(refusal: Refusal) -> str:
    return "-" + msgspec.json.encode(Refused("", refusal.reason, refusal.message)).decode()
