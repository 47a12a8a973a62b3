"""One player's socket. The crowd shares its cores with the server, so it reads no more of a frame than it must."""

import asyncio
from time import monotonic
from typing import Any, Protocol, cast

import msgspec
from msgspec import Raw, Struct

from dorehami.client.timing import MoveTiming
from dorehami.protocol.requests import PROTOCOL_VERSION

_NOTHING = Raw()
_TEXT, _CLOSE = 0x81, 0x88
# With a mask of zeros the payload goes as it is.
_MASK = bytes(4)


class Gist(Struct, gc=False):
    """The few fields, of any message, that a player acts on."""

    type: str
    id: str = ""
    reason: str = ""
    phase: str = ""
    number: int = 0
    events: Raw = _NOTHING
    legal: Raw = _NOTHING
    prompts: Raw = _NOTHING
    owing: tuple[int, ...] | None = None


_FRAME = msgspec.json.Decoder(list[Gist])
_MOVES = msgspec.json.Decoder(list[dict[str, Any]])
_PROMPTS = msgspec.json.Decoder(dict[str, str])


class Listener(Protocol):
    def heard(self, phone: "Phone", frame: bytes, messages: list[Gist], now: float) -> None: ...

    def lost(self, phone: "Phone") -> None: ...


class Phone(asyncio.Protocol):
    def __init__(self, listener: Listener, headers: str, path: str, token: str) -> None:
        self._listener = listener
        self._handshake: bytes | None = (
            f"GET {path} HTTP/1.1\r\n{headers}Upgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ZG9yZWhhbWkgbG9hZC4uLg==\r\n\r\n"
        ).encode()
        self._token = token
        self._unread = b""
        self._timing = MoveTiming()
        self.sent_at = self.heard_at = monotonic()
        self.legal = self.prompts = _NOTHING
        self.owes = False
        self.greeted = False

    def legal_moves(self) -> list[dict[str, Any]]:
        return _MOVES.decode(self.legal)

    def open_prompts(self) -> dict[str, str]:
        return _PROMPTS.decode(self.prompts)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.write(self._handshake or b"")

    def connection_lost(self, error: Exception | None) -> None:
        self._listener.lost(self)

    def hang_up(self) -> None:
        self._transport.abort()

    def send(self, text: bytes) -> None:
        """A move gains the fields that a browser would add."""
        self.sent_at = monotonic()
        if b'"type":"move"' in text and (timing := self._timing.fields(self.sent_at)):
            text = text[:-1] + b"," + msgspec.json.encode(timing)[1:]
        size = len(text)
        head = bytes((_TEXT, 0x80 | size)) if size < 126 else bytes((_TEXT, 0xFE)) + size.to_bytes(2)
        if not self._transport.is_closing():
            self._transport.write(head + _MASK + text)

    def data_received(self, data: bytes) -> None:
        now = self.heard_at = monotonic()
        data = self._unread + data
        if self._handshake:
            if b"\r\n\r\n" not in data:
                self._unread = data
                return
            if not data.startswith(b"HTTP/1.1 101"):
                self.hang_up()
                return
            self._handshake, data = None, data.partition(b"\r\n\r\n")[2]
            self.send(msgspec.json.encode({"type": "hello", "version": PROTOCOL_VERSION, "token": self._token}))
        while len(data) >= 2:
            start = 2 if data[1] < 126 else 4 if data[1] == 126 else 10
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == _TEXT:
                self._read(data[start:end], now)
            elif data[0] == _CLOSE:
                self.hang_up()
            data = data[end:]
        self._unread = data

    def _read(self, frame: bytes, now: float) -> None:
        messages = _FRAME.decode(frame)
        for message in messages:
            if message.type == "update":
                self._timing.updated(now)
                self.legal = message.legal or self.legal
                self.prompts = message.prompts or self.prompts
                self.owes = self.owes if message.owing is None else bool(message.owing)
            elif message.type == "probe":
                self._timing.echoed(message.number, now)
                self.send(b'{"type":"echo","number":%d}' % message.number)
            elif message.type == "you":
                self.greeted = True
        self._listener.heard(self, frame, messages, now)
