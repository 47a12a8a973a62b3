"""A link to one table that mends itself."""

import asyncio
import contextlib
import random
import secrets
from collections.abc import Callable, Mapping
from time import monotonic
from typing import Any, Literal, Self, TypeVar

import msgspec
from msgspec import structs
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from dorehami.client.addresses import is_nearby, new_token, read_link
from dorehami.client.errors import LinkLost, RequestRefused
from dorehami.client.timing import MoveTiming
from dorehami.games.contract import Move
from dorehami.games.numbers import builtin_for_json
from dorehami.games.records import to_json
from dorehami.protocol.messages import Bye, Done, Message, Probe, Refused, Room, Update, You
from dorehami.protocol.patches import apply_change
from dorehami.protocol.requests import PROTOCOL_VERSION, AnyRequest, Echo, FalseStart, Hello, MakeMove, Ping

T = TypeVar("T")

_PING_SECONDS = 3.0
_DEAD_SECONDS = 7.0
"""Or longer on a link that has shown itself to be slow."""
_OPENING_SECONDS = 10.0
_FIRST_OPENING_SECONDS = 40.0
_LONGEST_BACKOFF = 2.0
_FRAME = msgspec.json.Decoder(list[msgspec.Raw])
_MESSAGE = msgspec.json.Decoder(Message)
_REQUEST = msgspec.json.Decoder(AnyRequest)


class Connection:
    """What one browser would know of a table, kept up to date across dropped links and restarts.

        async with Connection("http://192.168.1.5:8000/t/482913") as table:
            await table.request({"type": "join", "name": "Sara"})
            await table.until(lambda: table.owing)
            await table.play(table.legal_moves[0])

    Views, moves and events are in their JSON forms. `on_message` is called with each message, once the attributes
    show its whole frame. After `patience` seconds without a link, every wait raises `LinkLost`.
    """

    room: Room
    you: You

    def __init__(
        self,
        link: str,
        token: str | None = None,
        *,
        on_message: Callable[[Message], object] | None = None,
        patience: float = 120.0,
    ) -> None:
        self._url, self._ticket = read_link(link)
        self.token = token or new_token()
        self.view: dict[str, Any] | None = None
        self.legal_moves: list[dict[str, Any]] = []
        self.prompts: dict[str, str] = {}
        self.owing: tuple[int, ...] = ()
        """This link's seats that owe a move."""
        self.updates = 0
        """How often the game has changed, as this link sees it."""
        self.connected = False
        self._on_message = on_message
        self._patience = patience
        self._socket: ClientConnection | None = None
        self._pending: dict[str, tuple[AnyRequest, asyncio.Future[None]]] = {}
        self._news = asyncio.Event()
        self._failure: Exception | None = None
        self._opening_took = _FIRST_OPENING_SECONDS / 2
        """One round trip or more, so it is the measure of how long to wait."""
        self._timing = MoveTiming()

    async def __aenter__(self) -> Self:
        self._task = asyncio.create_task(self._stay_connected())
        try:
            await self.until(lambda: self.connected)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])
        self._fail(LinkLost("The connection is closed."))

    async def until(self, condition: Callable[[], T]) -> T:
        """Wait for the condition to be true, and return its value. It is tried after each frame."""
        while not (value := condition()):
            if self._failure:
                raise self._failure
            await self._news.wait()
        return value

    async def play(self, move: Move | Mapping[str, Any], prompt: str | None = None) -> None:
        """Return once the move is on disk, or raise `RequestRefused`. However the link drops, it is made at most once.

        It answers the question that is open now. To answer the one that was open when you began to think, take
        `prompts[move type]` then, and give it here.
        """
        form = to_json(move)
        await self.request(MakeMove(self.prompts.get(form.get("type"), "") if prompt is None else prompt, form))

    async def request(self, request: AnyRequest | Mapping[str, Any]) -> None:
        """Return once it is carried out, or raise `RequestRefused`.

        Only a move is safe to send twice: if the link drops under any other request, this raises `LinkLost`.
        """
        checked: AnyRequest = _REQUEST.decode(msgspec.json.encode(request, enc_hook=builtin_for_json))
        if isinstance(checked, Hello | Ping | Echo):
            raise ValueError("The connection itself sends hello, ping and echo.")
        checked.id = secrets.token_urlsafe(9)
        if isinstance(checked, MakeMove) and not self.connected:
            checked.again = True  # By the time that it arrives, an optional move's moment has passed.
        await self.until(lambda: self.connected)
        answer = asyncio.get_running_loop().create_future()
        self._pending[checked.id] = (checked, answer)
        try:
            await self._send(checked)
            await answer
        finally:
            del self._pending[checked.id]

    async def _send(self, request: AnyRequest) -> None:
        self._sent_at = monotonic()
        if isinstance(request, Echo):
            self._timing.echoed(request.number, self._sent_at)
        elif isinstance(request, MakeMove | FalseStart):
            request = structs.replace(request, **self._timing.fields(self._sent_at))
        if self._socket:
            with contextlib.suppress(ConnectionClosed):
                await self._socket.send(msgspec.json.encode(request), text=True)

    async def _stay_connected(self) -> None:
        backoff, give_up_at = 0.05, monotonic() + self._patience
        while True:
            answered = hasattr(self, "room")
            try:
                proxy: Literal[True] | None = None if is_nearby(self._url) else True
                began = monotonic()
                async with connect(
                    self._url,
                    proxy=proxy,
                    compression=None,
                    max_size=2**24,
                    ping_interval=None,
                    open_timeout=max(_OPENING_SECONDS, 2 * self._opening_took),
                    close_timeout=1,
                ) as self._socket:
                    answered, self._opening_took, self._timing = True, monotonic() - began, MoveTiming()
                    await self._listen(self._socket)
            except (OSError, WebSocketException) as error:
                if self.connected:
                    backoff, give_up_at = 0.05, monotonic() + self._patience
                if not answered or monotonic() > give_up_at:
                    return self._fail(LinkLost(f"No table answers at {self._url.rpartition('/api/')[0]}: {error}"))
            except Exception as error:
                return self._fail(error)
            self.connected = False
            self._answer_all(LinkLost("The link dropped before the answer came."), but_moves=True)
            self._announce()
            await asyncio.sleep(backoff * random.uniform(0.5, 1))
            backoff = min(2 * backoff, _LONGEST_BACKOFF)

    async def _listen(self, socket: ClientConnection) -> None:
        await self._send(Hello(PROTOCOL_VERSION, self.token, self._ticket, id="hello"))
        heard_at = monotonic()
        while True:
            if monotonic() - self._sent_at >= _PING_SECONDS:
                await self._send(Ping())
            try:
                async with asyncio.timeout(1):
                    frame = await socket.recv(decode=False)
            except TimeoutError:
                if monotonic() - heard_at > max(_DEAD_SECONDS, _PING_SECONDS + 1.5 * self._opening_took):
                    raise
                continue
            heard_at = monotonic()
            await self._take_in(_read_frame(frame))

    async def _take_in(self, messages: list[Message]) -> None:
        replies: list[AnyRequest] = []
        for message in messages:
            match message:
                case Bye():
                    raise RequestRefused(message.reason, message.message)
                case Refused(id="hello") if self.you.member is None:
                    raise RequestRefused(message.reason, message.message)
                case Probe():
                    replies.append(Echo(message.number))
                case You():
                    self.you, self._ticket = message, None
                case Room():
                    self.room = message
                    if message.match is None:
                        self.view, self.legal_moves, self.prompts, self.owing = None, [], {}, ()
                    if not self.connected:
                        self.connected = True
                        unanswered = [request for request, _ in self._pending.values()]
                        replies += [structs.replace(move, again=True) for move in unanswered if type(move) is MakeMove]
                case Update():
                    self._timing.updated(monotonic())
                    self._patch(message)
                case Done() if message.id in self._pending:
                    _settle(self._pending[message.id][1], None)
                case Refused() if message.id in self._pending:
                    _settle(self._pending[message.id][1], RequestRefused(message.reason, message.message))
        if self._on_message:
            for message in messages:
                self._on_message(message)
        self._announce()
        for reply in replies:
            await self._send(reply)

    def _patch(self, update: Update) -> None:
        self.view = apply_change(self.view, update)
        self.legal_moves = self.legal_moves if update.legal is None else list(update.legal)
        self.prompts = self.prompts if update.prompts is None else update.prompts
        self.owing = self.owing if update.owing is None else update.owing
        self.updates += 1

    def _answer_all(self, error: Exception, but_moves: bool = False) -> None:
        for request, answer in self._pending.values():
            if not (but_moves and isinstance(request, MakeMove)):
                _settle(answer, error)

    def _fail(self, error: Exception) -> None:
        self.connected = False
        self._failure = self._failure or error
        self._answer_all(error)
        self._announce()

    def _announce(self) -> None:
        self._news.set()
        self._news = asyncio.Event()


def _read_frame(frame: bytes) -> list[Message]:
    messages = []
    for raw in _FRAME.decode(frame):
        with contextlib.suppress(msgspec.ValidationError):  # A later server may have new types of message.
            messages.append(_MESSAGE.decode(raw))
    return messages


def _settle(answer: asyncio.Future[None], error: Exception | None) -> None:
    if answer.done():
        return
    if error is None:
        answer.set_result(None)
    else:
        answer.set_exception(error)
