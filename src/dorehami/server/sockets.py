"""A WebSocket as callbacks, which uvicorn hands a connection to when it asks for the upgrade.

ASGI would cost each socket a task, a queue and a scope, several times the memory of all else that a player needs.
Compression is off, as it too costs memory for each socket.

A browser sends little but short text frames that arrive whole, and those are unmasked here. At the first thing that is
anything else, the socket gets one of the `websockets` library's parsers, and keeps it.
"""

import asyncio
import logging
from collections.abc import Mapping
from struct import Struct
from typing import cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN, SERVER, Protocol
from websockets.server import ServerProtocol

from dorehami.hosting import limits

_log = logging.getLogger("websockets.server")
_DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)
_LAST_WORDS_SECONDS = 5.0
_SHORT_HEADER, _MEDIUM_HEADER, _LONG_HEADER = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack


class Socket(asyncio.Protocol):
    """A subclass answers `opened`, `received`, `overflowed` and `closed`."""

    __slots__ = ("_parts", "_transport", "_wire", "is_open")

    def __init__(self) -> None:
        self._wire: Protocol | None = ServerProtocol(max_size=limits.MESSAGE_BYTES, logger=_log)
        self._parts: bytearray | None = None
        self.is_open = False

    def opened(self, path: str, peer: str, headers: Mapping[str, str]) -> None:
        raise NotImplementedError

    def received(self, message: bytes | bytearray | None) -> None:
        """With None for a frame that completes no message."""
        raise NotImplementedError

    def overflowed(self) -> None:
        """The other side began a message that is too long, and the socket is about to close."""
        raise NotImplementedError

    def closed(self) -> None:
        """Called once, for a socket that was opened."""
        raise NotImplementedError

    def send(self, text: bytes) -> None:
        if self.is_open and not self._transport.is_closing():
            if len(text) > limits.UNSENT_BYTES // 2:
                # The whole view of a very long game is not a sign of a reader who has fallen behind.
                _, most = self._transport.get_write_buffer_limits()
                self._transport.set_write_buffer_limits(max(most, limits.UNSENT_BYTES + len(text)))
            self._transport.write(_text_header(len(text)) + text)

    def close(self, code: int = CloseCode.NORMAL_CLOSURE) -> None:
        if self.is_open:
            if (wire := self._parser()).state is OPEN:
                wire.send_close(code)
            self._flush()
            self._end()

    def _parser(self) -> Protocol:
        if self._wire is None:
            self._wire = Protocol(SERVER, max_size=limits.MESSAGE_BYTES, logger=_log)
        return self._wire

    def _end(self) -> None:
        # Closing at once, with input unread, would reset the connection and lose what was last sent.
        asyncio.get_running_loop().call_later(_LAST_WORDS_SECONDS, self._transport.abort)
        self._mark_closed()

    def _mark_closed(self) -> None:
        if self.is_open:
            self.is_open = False
            self.closed()

    def _flush(self) -> None:
        for data in self._parser().data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                self._transport.write_eof()
                self._end()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(limits.UNSENT_BYTES)

    def data_received(self, data: bytes) -> None:
        start = 0
        while self._wire is None and (frame := read_short_text(data, start)):
            text, start = frame
            self.received(text)
        if start < len(data):
            self._parse(data[start:])

    def _parse(self, data: bytes) -> None:
        wire = self._parser()
        wire.receive_data(data)
        for event in wire.events_received():
            if not isinstance(event, Frame):
                self._shake_hands(cast(Request, event))
            elif self.is_open:
                self.received(self._whole_message(event))
        if wire.writes:
            if wire.close_sent and wire.close_sent.code == CloseCode.MESSAGE_TOO_BIG and self.is_open:
                self.overflowed()
            self._flush()

    def _whole_message(self, frame: Frame) -> bytes | bytearray | None:
        if frame.opcode not in _DATA:
            return None
        if frame.fin and self._parts is None:
            return cast(bytes, frame.data)
        parts = self._parts or bytearray()
        parts += frame.data
        self._parts = None if frame.fin else parts
        return parts if frame.fin else None

    def _shake_hands(self, request: Request) -> None:
        assert isinstance(self._wire, ServerProtocol)
        response = self._wire.accept(request)
        self._wire.send_response(response)
        self._flush()
        if response.status_code == 101:
            self._drop_parser()
            self.is_open = True
            headers = {name: ",".join(request.headers.get_all(name)) for name in request.headers}
            self.opened(request.path, (self._transport.get_extra_info("peername") or [""])[0], headers)

    def pause_writing(self) -> None:
        """The reader is `UNSENT_BYTES` behind."""
        self._transport.abort()

    def connection_lost(self, error: Exception | None) -> None:
        self._mark_closed()
        self._drop_parser()

    def _drop_parser(self) -> None:
        if self._wire:
            self._wire.parser.close()  # It and its generator hold each other, which would leave both to the collector.
        self._wire = None


def read_short_text(data: bytes, start: int) -> tuple[bytes, int] | None:
    """The text of a whole, masked text frame of under 64 KiB that begins here, and where it ends; else None."""
    if len(data) < start + 6 or data[start] != 0x81 or not 0x80 <= data[start + 1] <= 0xFE:
        return None
    size, body = data[start + 1] - 0x80, start + 6
    if size == 126:
        size, body = int.from_bytes(data[start + 2 : start + 4]), start + 8
    if len(data) < body + size:
        return None
    mask = (data[body - 4 : body] * (size // 4 + 1))[:size]
    return (int.from_bytes(data[body : body + size]) ^ int.from_bytes(mask)).to_bytes(size), body + size


def _text_header(size: int) -> bytes:
    """A server's frames have no mask, so all that comes before the text follows from its size (RFC 6455, 5.2)."""
    if size < 126:
        return _SHORT_HEADER(0x81, size)
    return _MEDIUM_HEADER(0x81, 126, size) if size < 65_536 else _LONG_HEADER(0x81, 127, size)
