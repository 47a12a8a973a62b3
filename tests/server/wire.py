"""A bare WebSocket to a test's server, for saying what no good client would."""

import contextlib
import itertools
import json
import threading

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.servers import PATIENCE

PING_SECONDS = 5

_addresses = itertools.count(1)
_ids = itertools.count(1)


def new_address():
    """The header by which the server takes a request for someone else's, as loopback is a trusted proxy."""
    number = next(_addresses)
    return {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}


class Wire:
    def __init__(self, server, code, token=None, *, hello=True, headers=None, **options):
        url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket"
        self._opening = connect(
            url, proxy=None, additional_headers=headers or new_address(), open_timeout=PATIENCE, **options
        )
        self._hello = {"type": "hello", "version": 1, "token": token} if hello else None
        self.heard = []
        self._read = 0
        self._sending = threading.Lock()
        self._left = threading.Event()

    def __enter__(self):
        self.socket = self._opening.__enter__()
        if self._hello:
            self.send(self._hello)
            threading.Thread(target=self._keep_alive, daemon=True).start()
        return self

    def _keep_alive(self):
        """The server drops a silent socket, and a test may listen for longer than it allows."""
        while not self._left.wait(PING_SECONDS):
            self.send({"type": "ping"})

    def __exit__(self, *_):
        self._left.set()
        self.socket.close_timeout = 0
        self.socket.close()

    def send(self, message):
        self.send_parts(message if isinstance(message, str | bytes) else json.dumps(message))

    def send_parts(self, parts):
        # What the server said before it closed is still to be read.
        with self._sending, contextlib.suppress(ConnectionClosed):
            self.socket.send(parts)

    def next(self, *types):
        """The next message of one of these types."""
        while True:
            while self._read < len(self.heard):
                self._read += 1
                if self.heard[self._read - 1]["type"] in types:
                    return self.heard[self._read - 1]
            self.heard += json.loads(self.socket.recv(PATIENCE))

    def ask(self, kind, **fields):
        """The answer to a request: "done", or the reason for its refusal."""
        request_id = f"request-{next(_ids)}"
        self.send({"type": kind, "id": request_id, **fields})
        while (answer := self.next("done", "refused"))["id"] != request_id:
            pass
        return answer.get("reason", "done")

    def latest(self, field):
        return next(message[field] for message in reversed(self.heard) if field in message)

    def make_first_move(self):
        move = self.latest("legal")[0]
        return self.ask("move", move=move, prompt=self.latest("prompts")[move["type"]])

    def ending(self):
        """Read to the end: the reason of the `bye`, or without one the code of the close."""
        try:
            return self.next("bye")["reason"]
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else None
