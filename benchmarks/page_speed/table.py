"""A stand-in for the server, on a real WebSocket, so that two clients can be shown exactly the same game."""

import json
import mimetypes
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple, Self

import msgspec
from websockets import ConnectionClosed, Headers, Request, Response
from websockets.sync.client import connect
from websockets.sync.server import ServerConnection, serve

from benchmarks.page_speed.script import SEAT, Step
from dorehami.games.contract import AnyGame, View
from dorehami.protocol.messages import Update
from dorehami.protocol.patches import describe_change
from dorehami.protocol.requests import PROTOCOL_VERSION
from tests.servers import PATIENCE, Server, new_token

Message = dict[str, Any]


class Setting(NamedTuple):
    """What a real server tells a host, apart from the game."""

    welcome: list[Message]
    """On arrival in the lobby."""
    you: Message
    room: Message
    """Both as they are once the game is dealt."""


def setting_for(server: Server, game: AnyGame) -> Setting:
    token = new_token()
    code = server.new_table(token, game.name, name="مینا", bots=["easy"] * (game.players - 1), serial=0)
    with connect(f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "version": PROTOCOL_VERSION, "token": token}))
        welcome = [message for message in json.loads(socket.recv(PATIENCE)) if message["type"] != "probe"]
        socket.send(json.dumps({"type": "start"}))
        dealt: dict[str, Message] = {}
        while "update" not in dealt:
            dealt |= {message["type"]: message for message in json.loads(socket.recv(PATIENCE))}
        return Setting(welcome, dealt["you"], dealt["room"])


class ScriptedTable:
    """Serves a built client, and sends what it is told to. Each frame begins with a label, which the client ignores."""

    def __init__(self, client: Path, welcome: list[Message]) -> None:
        self._client = client
        self._welcome = welcome
        self._requests: SimpleQueue[Message] = SimpleQueue()
        self._view: View | None = None
        self._server = serve(
            self._talk, "127.0.0.1", 0, process_request=self._file, compression=None, open_timeout=None
        )
        self.port = self._server.socket.getsockname()[1]

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()

    def next_request(self) -> Message:
        return self._requests.get(timeout=PATIENCE)

    def show(self, label: str, step: Step, before: list[Message], after: list[Message]) -> None:
        """The step as a patch, between these other messages."""
        game, legal = step.game, step.game.legal_moves(SEAT)
        update = Update(
            events=tuple(step.events),
            legal=tuple(legal),
            prompts={move.type: game.prompt(SEAT, move.type) for move in legal},
            clock_ms=1000 * (game.turn_seconds or 0) if SEAT in game.waiting_for() else 0,
        )
        view = game.view(SEAT)
        describe_change(self._view, view, update)
        self._view = view
        self._socket.send(msgspec.json.encode([{"type": "label", "text": label}, *before, update, *after]).decode())

    def _talk(self, socket: ServerConnection) -> None:
        self._socket = socket
        with suppress(ConnectionClosed):
            for request in map(json.loads, socket):
                if request["type"] in ("hello", "ping"):
                    socket.send(json.dumps(self._welcome if request["type"] == "hello" else [{"type": "pong"}]))
                else:
                    self._requests.put(request)

    def _file(self, _: ServerConnection, request: Request) -> Response | None:
        if request.path.endswith("/socket"):
            return None
        file = self._client / request.path.lstrip("/")
        if file.is_file():
            content = file.read_bytes()
        else:
            file = self._client / "index.html"
            content = file.read_bytes().replace(b'="./', b'="/')
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "Content-Length": str(len(content)), "Connection": "close"}
        return Response(200, "OK", Headers(headers), content)
