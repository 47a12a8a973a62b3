"""One browser tab's socket to a table: who may open it, and what is answered without troubling the table."""

import asyncio
import re
from collections.abc import Mapping
from functools import partial
from itertools import count
from time import monotonic
from urllib.parse import unquote

import msgspec
from websockets.frames import CloseCode

from dorehami.protocol.messages import Bye, Pong, Probe, Refused
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import PROTOCOL_VERSION, AnyRequest, Echo, Hello, Ping, Request
from dorehami.protocol.text import read_code
from dorehami.server import limits
from dorehami.server.live_table import LiveTable, encode
from dorehami.server.reading import read_json
from dorehami.server.services import Services
from dorehami.server.sockets import Socket
from dorehami.server.tables import Tables
from dorehami.server.visitors import Allowance, Visitor
from dorehami.table.table import Table

_PATH = re.compile(r"/api/tables/([^/?]*)/socket(\?.*)?", re.IGNORECASE)
_REQUESTS = msgspec.json.Decoder(AnyRequest)
_IDS = msgspec.json.Decoder(Request)
_PING = encode(Ping())
_PONG = encode([Pong()])
_NUDGE_NUMBER = -1
_NUDGE = encode([Probe(_NUDGE_NUMBER)])
_NUDGE_AFTER_SECONDS = 15.0
_GUESS_SECONDS = 0.5
_MOST_EXCESS = 100
"""A client that sends so many messages more than it may, over those that it may, is not listening."""
_numbers = count(1)


class TableSocket(Socket):
    __slots__ = (
        "_all",
        "_allowance",
        "_code",
        "_excess",
        "_greeted",
        "_heard",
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
        self._allowance = Allowance(limits.MESSAGES)
        self._excess = 0
        self._heard = monotonic()
        self.id = next(_numbers)
        self.visitor: Visitor | None = None
        self.table: LiveTable | None = None
        self.guessing = False
        """Its address has asked too much, so it is told nothing unless its token has a seat here."""

    def opened(self, path: str, peer: str, headers: Mapping[str, str]) -> None:
        services = self._services
        found = _PATH.fullmatch(path)
        self._code = (read_code(unquote(found[1])) or "") if found else ""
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
        if not self._allowance.take(now, 1 + len(message or b"") // 1024):
            return self._slow_down(message)
        if self._excess:
            self._excess -= 1
        if message is None:
            return None
        if message == _PING and self.table:  # At a human pace, most messages are this one.
            self._heard = now
            return self.send(_PONG)
        try:
            request = read_json(_REQUESTS, message)
        except Refusal as refusal:
            return self.refuse(_id_of(message), refusal) if self.table else self._greet_unreadable(message, refusal)
        if self.table is None:
            return self._greet(request, now)
        self._heard = now
        if request.__class__ is Ping:
            self.send(_PONG)
        elif request.__class__ is Hello:
            self.refuse(request.id, Refusal("bad_message", "A link says hello once."))
        elif request.__class__ is not Echo or request.number != _NUDGE_NUMBER:
            self.table.receive(self, request, now)
        return None

    def _greet(self, request: AnyRequest, now: float) -> None:
        assert self.visitor
        if not isinstance(request, Hello):
            self.dismiss(Refusal("bad_message", "The first message must be a hello."))
        elif request.version != PROTOCOL_VERSION:
            self.dismiss(_wrong_version())
        elif not self._code:
            self.dismiss(Refusal("no_such_table"))
        else:
            self._heard = self._greeted = now
            self.guessing = not (self.visitor.requests.take(now) and self.visitor.may_ask_for(self._code))
            if self.guessing and request.token is None:
                return self._end_with(Refusal("too_fast"))
            self.table = self._tables.take(self._code)
            self.table.connect(self, partial(self._enter, request, now))
        return None

    def _enter(self, hello: Hello, now: float, table: Table) -> None:
        if not self.is_open:
            return
        if self.guessing and not table.expects(hello):
            self.dismiss(Refusal("too_fast"))
        elif self.visitor:
            self.guessing = False
            self.visitor.found(self._code)
            table.connect(self.id, hello, now, self._services.visitors.is_operator(hello.key))

    def _greet_unreadable(self, message: bytes | bytearray, refusal: Refusal) -> None:
        """The hello of another version may have another shape."""
        try:
            other_version = read_json(_VERSIONS, message).version != PROTOCOL_VERSION
        except Refusal:
            other_version = False
        self.dismiss(_wrong_version() if other_version else refusal)

    def _slow_down(self, message: bytes | bytearray | None) -> None:
        self._excess += 1 + len(message or b"") // 8192
        if self._excess > _MOST_EXCESS:
            self._end_with(Refusal("too_fast"))
        elif message is not None:
            self.refuse(_id_of(message), Refusal("too_fast"))

    def overflowed(self) -> None:
        self._say_bye(Refusal("too_large", f"A message has at most {limits.MESSAGE_BYTES} bytes."))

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
            asyncio.get_running_loop().call_later(delay, self._end_with, Refusal("too_fast"))
        else:
            self._end_with(refusal)

    def _end_with(self, refusal: Refusal) -> None:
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
        silence = now - self._heard
        if silence > limits.SILENT_SECONDS:
            self.close(CloseCode.GOING_AWAY)
        elif silence > _NUDGE_AFTER_SECONDS and self.table:
            # A tab in the background has its timers slowed, and cannot ping in time; but it still answers.
            self.send(_NUDGE)


class _Versioned(msgspec.Struct):
    version: int


_VERSIONS = msgspec.json.Decoder(_Versioned)


def _wrong_version() -> Refusal:
    return Refusal("bad_version", f"It speaks version {PROTOCOL_VERSION}.")


def _id_of(message: bytes | bytearray) -> str:
    try:
        return read_json(_IDS, message).id
    except Refusal:
        return ""
