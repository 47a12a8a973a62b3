"""A host of `driver.py` that is one or more real servers on one store. Its calls block, and never wait in a loop."""

import json
from contextlib import ExitStack
from itertools import cycle

from tests.server.wire import Wire, new_address


class ServedLink:
    def __init__(self, wire):
        self.wire = wire
        wire.next("you")

    def _latest(self, type):
        return next(message for message in reversed(self.wire.heard) if message["type"] == type)

    room = property(lambda self: self._latest("room"))
    you = property(lambda self: self._latest("you"))
    id = property(lambda self: self.you["member"])

    async def send(self, type, **fields):
        return self.wire.ask(type, **fields)

    async def until(self, condition):
        while not condition():
            self.wire.next("room", "you")

    async def close(self):
        self.wire.__exit__()


class ServedHost(ExitStack):
    """Each request to a family goes to the next server. A table's links all go to one, as a proxy sends them."""

    def __init__(self, *servers):
        super().__init__()
        self.servers, self._next, self.address = servers, cycle(servers), new_address()

    def post(self, path, body, headers=None):
        status, _, content = next(self._next).request(path, body, self.address | (headers or {}))
        return status, content

    async def ask(self, request):
        return json.loads(self.post("/api/family", request)[1])

    async def new_table(self, token, game, **fields):
        return next(self._next).new_table(token, game, **fields)

    async def connect(self, code, token):
        return ServedLink(self.enter_context(Wire(self.servers[int(code) % len(self.servers)], code, token)))

    async def export_file(self, family, token):
        status, content = self.post("/api/family/export", {"family": family, "token": token})
        return content if status == 200 else json.loads(content)["reason"]

    async def import_file(self, content, token, known=()):
        headers = {"X-Dorehami-Token": token, "X-Dorehami-Families": ",".join(map(":".join, known))}
        answer = json.loads(self.post("/api/family/import", content, headers)[1])
        return answer.get("link") or answer["reason"]
