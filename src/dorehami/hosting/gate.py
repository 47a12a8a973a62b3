"""What stands between a link and its table: the rate limit, the reading, the hello, pings, and the watch on silence."""

from typing import Any, Final, Protocol

import msgspec

from dorehami.hosting import limits
from dorehami.hosting.allowance import Allowance
from dorehami.hosting.reading import read_json
from dorehami.protocol.messages import Pong, Probe
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import PROTOCOL_VERSION, AnyRequest, Echo, Hello, Ping, Request

_REQUESTS: Final = msgspec.json.Decoder(AnyRequest)
_IDS: Final = msgspec.json.Decoder(Request)
# A compiled module cannot define a struct as a class.
_VERSIONS: Final[msgspec.json.Decoder[Any]] = msgspec.json.Decoder(msgspec.defstruct("Versioned", [("version", int)]))
_PING: Final = msgspec.json.encode(Ping())
_PONG: Final = msgspec.json.encode([Pong()])
_NUDGE_NUMBER: Final = -1
_NUDGE: Final = msgspec.json.encode([Probe(_NUDGE_NUMBER)])
_NUDGE_AFTER_SECONDS: Final = 15.0
_MOST_EXCESS: Final = 100
"""A client that sends so many messages more than it may, over those that it may, is not listening."""


class Gated(Protocol):
    """What a gate needs of its link."""

    def send(self, text: bytes) -> None: ...

    def refuse(self, request_id: str, refusal: Refusal) -> None: ...

    def end_with(self, refusal: Refusal) -> None:
        """Close with a `bye`."""


class Gate:
    __slots__ = ("_allowance", "_excess", "_greeted", "_heard")

    def __init__(self, now: float) -> None:
        self._allowance = Allowance(limits.MESSAGES)
        self._excess = 0
        self._greeted = False
        self._heard = now

    def admit(self, link: Gated, message: bytes | bytearray | None, now: float) -> AnyRequest | None:
        """The request in a message, if the table is to have it. The first is a `Hello`, and no other is.

        Anything else is answered here. A message of None is a fragment, which only counts toward the rate limit.
        """
        if not self._allowance.take(now, 1 + len(message or b"") // 1024):
            self._slow_down(link, message)
            return None
        if self._excess:
            self._excess -= 1
        if message is None:
            return None
        if not self._greeted:
            return self._greet(link, message, now)
        try:
            # At a human pace, most messages are pings.
            request = None if message == _PING else read_json(_REQUESTS, message)
        except Refusal as refusal:
            link.refuse(_id_of(message), refusal)
            return None
        self._heard = now
        if request is None or request.__class__ is Ping:
            link.send(_PONG)
        elif request.__class__ is Hello:
            link.refuse(request.id, Refusal("bad_message", "A link says hello once."))
        elif request.__class__ is not Echo or request.number != _NUDGE_NUMBER:
            return request
        return None

    def is_alive(self, link: Gated, now: float) -> bool:
        """Call it every few seconds, and close a link that is not."""
        silence = now - self._heard
        if self._greeted and _NUDGE_AFTER_SECONDS < silence <= limits.SILENT_SECONDS:
            # A tab in the background has its timers slowed, and cannot ping in time; but it still answers.
            link.send(_NUDGE)
        return silence <= limits.SILENT_SECONDS

    def _greet(self, link: Gated, message: bytes | bytearray, now: float) -> Hello | None:
        try:
            hello = _read_hello(message)
        except Refusal as refusal:
            link.end_with(refusal)
            return None
        self._greeted, self._heard = True, now
        return hello

    def _slow_down(self, link: Gated, message: bytes | bytearray | None) -> None:
        self._excess += 1 + len(message or b"") // 8192
        if self._excess > _MOST_EXCESS:
            link.end_with(Refusal("too_fast"))
        elif message is not None:
            link.refuse(_id_of(message), Refusal("too_fast"))


def too_large() -> Refusal:
    return Refusal("too_large", f"A message has at most {limits.MESSAGE_BYTES} bytes.")


def _read_hello(message: bytes | bytearray) -> Hello:
    wrong_version = Refusal("bad_version", f"It speaks version {PROTOCOL_VERSION}.")
    try:
        request = read_json(_REQUESTS, message)
    except Refusal:
        if _names_another_version(message):  # The hello of another version may have another shape.
            raise wrong_version from None
        raise
    if not isinstance(request, Hello):
        raise Refusal("bad_message", "The first message must be a hello.")
    if request.version != PROTOCOL_VERSION:
        raise wrong_version
    return request


def _names_another_version(message: bytes | bytearray) -> bool:
    try:
        return bool(read_json(_VERSIONS, message).version != PROTOCOL_VERSION)
    except Refusal:
        return False


def _id_of(message: bytes | bytearray) -> str:
    try:
        return read_json(_IDS, message).id
    except Refusal:
        return ""
