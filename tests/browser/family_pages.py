"""Families in the states that browser tests start from."""

import json
from contextlib import ExitStack

from playwright.sync_api import expect
from websockets.sync.client import connect

from dorehami.protocol.requests import PROTOCOL_VERSION
from tests.browser.tables import SHORT_GAME
from tests.servers import PATIENCE, new_token


class Household:
    """A family that is made with no browser. `people` are names with their faces, and the first is its keeper."""

    def __init__(self, server, name, people):
        self.server = server
        (keeper, portrait), *others = people
        self.tokens = {keeper: new_token()}
        self.keeper = keeper
        self.code = server.new_table(self.tokens[keeper], SHORT_GAME, name=keeper, portrait=portrait)
        with Seat(server, self.code, self.tokens[keeper]) as seat:
            seat.ask(type="found_family", name=name)
            self.id = seat.latest["you"]["family"]["id"]
        self.link = self.ask(keeper, type="open")["link"]
        for other, face in others:
            self.tokens[other] = new_token()
            self.ask(other, family=self.link, type="join_family", name=other, portrait=face)

    def ask(self, who, **request):
        status, _, body = self.server.request("/api/family", {"family": self.id, "token": self.tokens[who], **request})
        assert status == 200, body
        return json.loads(body)

    def id_of(self, name):
        return next(member["id"] for member in self.ask(self.keeper, type="open")["members"] if member["name"] == name)

    def on_phone_of(self, name, **more):
        """What that member's browser remembers, for `Phones.open`."""
        family = {"id": self.id, "tokens": [self.tokens[name]], "member": self.id_of(name), "links": [self.link]}
        return {"families": [family], **more}

    def seat(self, names, game):
        """Connections to a new table of the family, whose host is the first of these members."""
        tokens = [new_token() for _ in names]
        code = self.ask(names[0], type="start_table", table_token=tokens[0], game=game)["code"]
        seats = [Seat(self.server, code, token) for token in tokens]
        for name, token, seat in list(zip(names, tokens, seats, strict=True))[1:]:
            seat.ask(type="join", voucher=self.ask(name, type="ask_voucher", code=code, table_token=token)["voucher"])
        return seats

    def play(self, names, game):
        """Stand-ins play a whole game for these members, who then go home."""
        host, *others = self.seat(names, game)
        host.ask(type="start")
        for member in host.latest["room"]["seats"]:
            host.ask(type="stand_in", member=member, wanted=True)
        host.wait_for(lambda: host.latest["room"]["phase"] == "finished")
        for seat in (*others, host):
            seat.leave()


class Seat:
    """A connection to a table that only sends requests, and notes the latest message of each type."""

    def __init__(self, server, code, token):
        self.code, self.latest = code, {}
        self._open = ExitStack()
        address = f"ws://127.0.0.1:{server.port}/api/tables/{code}/socket"
        self._socket = self._open.enter_context(connect(address, proxy=None, max_queue=None))
        self.ask(type="hello", version=PROTOCOL_VERSION, token=token, answer="room")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._open.close()

    def leave(self):
        self.ask(type="remove", member=self.latest["you"]["member"])
        self.close()

    def ask(self, answer="done", **request):
        self.latest.pop(answer, None)
        self._socket.send(json.dumps({**request, "id": new_token()}))
        self.wait_for(lambda: answer in self.latest)

    def wait_for(self, condition):
        while not condition():
            self.latest |= {message["type"]: message for message in json.loads(self._socket.recv(PATIENCE))}
            assert "refused" not in self.latest, self.latest["refused"]


def relative(page, name):
    return page.get_by_test_id("relative").filter(has_text=name)


def expect_to_be(page, name):
    """A member's own face comes first, and only a member has the menu."""
    expect(page.get_by_test_id("family-menu")).to_be_visible()
    expect(page.get_by_test_id("relative").first).to_contain_text(name)


def look_again(page):
    """The page asks at once when the network comes back, so a test need not wait for its next look."""
    page.evaluate("dispatchEvent(new Event('online'))")
