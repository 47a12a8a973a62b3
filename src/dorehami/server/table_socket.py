"""One browser tab's socket to a table: who may open it, and how it is turned away."""

import asyncio
import re
from collections.abc import Mapping
from functools import partial
from itertools import count
from time import monotonic
from urllib.parse import unquote

from websockets.frames import CloseCode

from dorehami.hosting import limits
from dorehami.hosting.gate import Gate, too_large
from dorehami.protocol.messages import Bye, Refused
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import Hello
from dorehami.protocol.text import read_code
from dorehami.server.live_table import LiveTable, encode
from dorehami.server.services import Services
from dorehami.server.sockets import Socket
from dorehami.server.tables import Tables
from dorehami.server.visitors import Visitor
from dorehami.table.hall import Hall

_PATH = re.compile(r"/api/tables/([^/]*)/socket", re.IGNORECASE)
_GUESS_SECONDS = 0.5
_numbers = count(1)


class TableSocket(Socket):
    __slots__ = (
        "_all",
        "_code",
        "_gate",
        "_greeted",
        "_services",
        "_tables",
        "guessing",
        "id",
        "table",
        "visitor",
    )

    def __init__(self, services: Services, tables: Tables, all_sockets: set["TableSocket"]) -> None:
        """It is one of `all_sockets` while it is open."""
        super().__init__()
        self._services = services
        self._tables = tables
        self._all = all_sockets
        self._gate = Gate(monotonic())
        self.id = next(_numbers)
        self.visitor: Visitor | None = None
        self.table: LiveTable | None = None
        self.guessing = False
        """Its address has asked too much, so it is told nothing unless its token has a seat here."""

    def opened(self, path: str, peer: str, headers: Mapping[str, str]) -> None:
        services = self._services
        found = _PATH.fullmatch(services.public_path.taken_off(unquote(path.partition("?")[0])))
        self._code = (read_code(found[1]) or "") if found else ""
        try:
            services.visitors.check_origin(peer, headers)
            visitor = services.visitors.who(peer, headers)
            if len(self._all) >= services.settings.max_sockets:
                raise Refusal("server_full")
            if visitor.sockets >= limits.SOCKETS_PER_ADDRESS:
                raise Refusal("too_many_sockets")
        except Refusal as refusal:
            return self.dismiss(refusal)
        self.visitor = visitor
        visitor.sockets += 1
        self._all.add(self)
        return None

    def received(self, message: bytes | bytearray | None) -> None:
        now = monotonic()
        request = self._gate.admit(self, message, now)
        if request.__class__ is Hello:
            self._greet(request, now)
        elif request is not None and self.table:
            self.table.receive(self, request, now)

    def _greet(self, hello: Hello, now: float) -> None:
        assert self.visitor
        if not self._code:
            return self.dismiss(Refusal("no_such_table"))
        self._greeted = now
        self.guessing = not (self.visitor.requests.take(now) and self.visitor.may_ask_for(self._code))
        if self.guessing and hello.token is None:
            return self.end_with(Refusal("too_fast"))
        self.table = self._tables.take(self._code)
        return self.table.connect(self, partial(self._enter, hello, now))

    def _enter(self, hello: Hello, now: float, hall: Hall) -> None:
        if not self.is_open:
            return
        if self.guessing and not hall.main.expects(hello):
            self.dismiss(Refusal("too_fast"))
        elif self.visitor:
            self.guessing = False
            self.visitor.found(self._code)
            hall.connect(self.id, hello, now, self._services.visitors.is_operator(hello.key))

    def overflowed(self) -> None:
        self._say_bye(too_large())

    def closed(self) -> None:
        if self.visitor:
            self.visitor.sockets -= 1
            self._all.discard(self)
        if self.table:
            self.table.disconnect(self, monotonic())

    def refuse(self, request_id: str, refusal: Refusal) -> None:
        self._services.metrics.refusals.labels(refusal.reason).inc()
        self.send(encode([Refused(request_id, refusal.reason, refusal.message)]))

    def dismiss(self, refusal: Refusal) -> None:
        if self.guessing:
            # The same words at the same moment, whether or not there is such a table.
            delay = max(0, self._greeted + _GUESS_SECONDS - monotonic())
            asyncio.get_running_loop().call_later(delay, self.end_with, Refusal("too_fast"))
        else:
            self.end_with(refusal)

    def end_with(self, refusal: Refusal) -> None:
        self._say_bye(refusal)
        self.close(CloseCode.POLICY_VIOLATION)

    def send_away(self, code: int) -> None:
        """Close with no `bye`, so that the client connects again."""
        if self.guessing:
            self.dismiss(Refusal("too_fast"))
        else:
            self.close(code)

    def _say_bye(self, refusal: Refusal) -> None:
        if self.is_open:
            self._services.metrics.refusals.labels(refusal.reason).inc()
            self.send(encode([Bye(refusal.reason, refusal.message)]))

    def check_on(self, now: float) -> None:
        if not self._gate.is_alive(self, now):
            self.close(CloseCode.GOING_AWAY)
