"""The players at one table, who play game after game, one move at a time, and time each move.

A move has arrived when its maker has the acknowledgement and every other screen has the frame with its first public
event. A move that is its maker's secret has only the acknowledgement.
"""

import asyncio
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from time import monotonic
from typing import Any

import msgspec
from msgspec import Raw

from dorehami.bots.contract import Level
from dorehami.client import new_token
from dorehami.games.registry import game_class, move_classes, race_types
from dorehami.hosting.allowance import Allowance
from dorehami.hosting.limits import MESSAGES
from dorehami.load.phone import Gist, Phone

SEATS = 4
REACTION_MS = 300, 900
_EVENTS = msgspec.json.Decoder(list[Raw])


@dataclass
class Totals:
    latencies: list[float] = field(default_factory=list)
    games: int = 0
    overtaken: int = 0
    tables_refused: int = 0
    errors: Counter[str] = field(default_factory=Counter)


class Party:
    def __init__(self, number: int, game: str, host: str, port: int, totals: Totals, path: str = "") -> None:
        self._game = game
        self._bots: list[Level] = []
        self._overtaking = {"too_late", "false_start"}
        """The refusals which only say that something else came first, as it does for people."""
        self._address = host, port
        self._tables_path = f"{path}/api/tables"
        self._totals = totals
        self._random = random.Random(number)
        # Each party comes from an address of its own, as it would through a proxy.
        origin = f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}"
        self._headers = f"Host: localhost:{port}\r\nX-Forwarded-For: {origin}\r\n"
        self._loop = asyncio.get_running_loop()
        self.phones: list[Phone] = []
        self._phase = ""
        self._changed: asyncio.Future[None] | None = None
        self._gone = False
        self._requests = 0
        self._awaited = ""
        """The id of the request that has no answer yet."""
        self._interval: float | None = None
        """The seconds from one move to the next, while they play."""
        self._due = 0.0
        self._allowance = Allowance(MESSAGES)
        """Flat out, the whole party keeps to what one link may send, so none of its links is told to slow down."""
        self._timer: asyncio.TimerHandle | None = None
        self.moved_at: float | None = None
        """When the move that is on its way was sent."""
        self._frames: list[tuple[Phone, bytes]] = []
        self._marker = b""
        self._behind: set[Phone] = set()

    async def gather(self) -> None:
        """Make the table, sit down and deal."""
        tokens = [new_token() for _ in range(seats_for(self._game) - len(self._bots))]
        while (code := await self._create(tokens[0])) is None:
            self._totals.tables_refused += 1
            await asyncio.sleep(0.5)
        for seat, token in enumerate(tokens):
            await self._sit(Phone(self, self._headers, f"{self._tables_path}/{code}/socket", token), is_host=not seat)
        self._ask(self.phones[0], b'"type":"start"')
        await self._until(lambda: not self._awaited and all(phone.prompts for phone in self.phones))

    async def _create(self, token: str) -> str | None:
        table = {"token": token, "game": self._game, "bots": self._bots, "settings": {"turn_seconds": 0}}
        body = msgspec.json.encode(table)
        reader, writer = await asyncio.open_connection(*self._address)
        try:
            head = f"POST {self._tables_path} HTTP/1.1\r\n{self._headers}Connection: close\r\n"
            writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
            answer = msgspec.json.decode((await reader.read()).partition(b"\r\n\r\n")[2], type=dict[str, str])
        finally:
            writer.close()
        if "code" not in answer and answer.get("reason") != "server_full":
            raise ConnectionError(answer.get("message", "The answer has no code."))
        return answer.get("code")

    async def _sit(self, phone: Phone, is_host: bool) -> None:
        await self._loop.create_connection(lambda: phone, *self._address)
        self.phones.append(phone)
        await self._until(lambda: phone.greeted)
        if not is_host:
            self._ask(phone, b'"type":"join"')
            await self._until(lambda: not self._awaited)

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._gone:
                raise ConnectionError("The server closed the link.")
            self._changed = self._loop.create_future()
            await self._changed
        self._changed = None

    def play(self, interval: float) -> None:
        self._interval = interval
        self._due = monotonic() + self._random.uniform(0, interval)
        self._go_on()

    def rest(self) -> None:
        self._interval = None

    def leave(self) -> None:
        self.rest()
        self._gone, self.moved_at = True, None
        for phone in self.phones:
            phone.hang_up()
        self._wake_gatherer()

    def _ask(self, phone: Phone, fields: bytes) -> None:
        self._requests += 1
        self._awaited = f"move-{self._requests:07}"
        phone.send(b'{"id":"%s",%s}' % (self._awaited.encode(), fields))

    def heard(self, phone: Phone, frame: bytes, messages: list[Gist], now: float) -> None:
        events = None
        for message in messages:
            if message.type == "update":
                events = message.events
            elif message.type == "room" and phone is self.phones[0]:
                self._totals.games += message.phase == "finished" != self._phase
                self._phase = message.phase
            elif message.type == "done" and message.id == self._awaited:
                self._awaited = ""
                self._marker = _first_public(events) if self.moved_at else b""
                self._behind = {other for other in self.phones if other is not phone} if self._marker else set()
                self._behind -= {other for other, earlier in self._frames if self._marker in earlier}
            elif message.type in ("refused", "bye"):
                self._awaited, self.moved_at = "", None
                if message.reason in self._overtaking:
                    self._totals.overtaken += 1
                else:
                    self._totals.errors[message.reason] += 1
                    self._due = max(self._due, now + 1)
        if self.moved_at and self._awaited:
            self._frames.append((phone, frame))
        elif self.moved_at:
            if phone in self._behind and self._marker in frame:
                self._behind.remove(phone)
            if not self._behind:
                self._totals.latencies.append(now - self.moved_at)
                self.moved_at = None
        self._wake_gatherer()
        self._go_on()

    def lost(self, phone: Phone) -> None:
        if not self._gone:
            self._totals.errors["link_lost"] += 1
            self.leave()

    def _wake_gatherer(self) -> None:
        if self._changed and not self._changed.done():
            self._changed.set_result(None)

    def _on_time(self) -> None:
        self._timer = None
        self._go_on()

    def _go_on(self) -> None:
        if self._interval is None or self._timer or self._awaited or self.moved_at:
            return
        now = monotonic()
        if (wait := self._due - now) > 0:
            self._timer = self._loop.call_later(wait + 0.001, self._on_time)
        elif self._phase == "finished":
            self._ask(self.phones[0], b'"type":"start"')
        elif owing := [phone for phone in self.phones if phone.owes]:
            breath = 0 if self._allowance.take(now) else 2 / MESSAGES.per_second
            self._due = max(self._due + self._interval * self._random.uniform(0.5, 1.5), now + breath)
            self._choose_a_move(self._random.choice(owing))

    def _choose_a_move(self, phone: Phone) -> None:
        owed = owed_types(self._game)
        moves = [move for move in phone.legal_moves() if move["type"] in owed]
        # The first type listed is the everyday move. Drawing from all alike would end some games at once.
        kinds = list(dict.fromkeys(move["type"] for move in moves))
        kind = kinds[0] if self._random.random() < 0.8 else self._random.choice(kinds)
        move = self._random.choice([move for move in moves if move["type"] == kind])
        if kind in race_types(self._game):
            move["ms"] = self._random.randint(*REACTION_MS)
        self._move(phone, move)

    def _move(self, phone: Phone, move: dict[str, Any]) -> None:
        prompt = phone.open_prompts()[move["type"]]
        self._frames.clear()
        self.moved_at = monotonic()
        self._ask(phone, msgspec.json.encode({"type": "move", "prompt": prompt, "move": move})[1:-1])


def seats_for(game: str) -> int:
    """Four, or as near to that as the game allows."""
    return game_class(game).players_for(SEATS)


@cache
def owed_types(game: str) -> frozenset[str]:
    return race_types(game) | {str(move.__struct_config__.tag) for move in move_classes(game) if move.tempo == "turn"}


def _first_public(events: Raw | None) -> bytes:
    found = (bytes(event) for event in _EVENTS.decode(events)) if events else ()
    return next((event for event in found if event.endswith(b'"audience":null}')), b"")
