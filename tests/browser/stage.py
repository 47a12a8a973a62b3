"""A phone that is shown a position of the test's choosing, in which time passes only when the test says so."""

import json

from playwright.sync_api import expect

from dorehami import IllegalMove, to_json
from tests.servers import new_token, wait_until


class Stage:
    """The real server gives the room; the real rules, run here, give the game. The phone has seat 0."""

    def __init__(self, phones, game, *, path="", seat=0, stored=None, **phone):
        self.game, self.seat = game, seat
        self.moves, self.false_starts = [], []
        self._room = None
        token = new_token()
        bots, settings = ["easy"] * (game.players - 1), {"turn_seconds": 0}
        code = phones.server.new_table(token, game.name, name="مینا", bots=bots, settings=settings, start=True)
        self.page = phones.open(None, stored={**(stored or {}), f"table.{code}.token": token}, **phone)
        self.page.route_web_socket("**/socket", self._connect)
        self.page.goto(f"/t/{code}{path}")
        expect(self.page.get_by_test_id("board")).to_be_visible()
        expect(self.page.locator(".backstage")).to_have_count(0)

    def at(self, anchor):
        return self.page.locator(f'[data-anchor="{anchor}"]')

    def set(self, game):
        self.game = game
        self.show()

    def play(self, seat, move):
        self.show(self.game.play(seat, move))

    def pause(self, paused):
        """Only the phone is told, since the game that it shows is not the server's."""
        self.send({**self._room, "paused_by": self._room["host"] if paused else None})
        expect(self.page.locator(".moth.paused")).to_have_count(int(paused))

    def wait_for(self, condition):
        """The page's messages are heard only while Playwright is called."""
        return wait_until(lambda: self.page.evaluate("1") and condition())

    def next_move(self):
        return self.wait_for(lambda: self.moves and self.moves.pop(0))

    def send(self, *messages):
        self._socket.send(json.dumps(messages))

    def show(self, events=(), *more):
        legal = [] if self.seat is None else self.game.legal_moves(self.seat)
        update = {
            "type": "update",
            "view": to_json(self.game.view(self.seat)),
            "events": [to_json(event) for event in events if event.reaches(self.seat)],
            "legal": [to_json(move) for move in legal],
            "prompts": {move.type: self.game.prompt(self.seat, move.type) for move in legal},
        }
        self.send(update, *more)

    def _connect(self, socket):
        self._socket, self._server = socket, socket.connect_to_server()
        socket.on_message(self._from_phone)
        self._server.on_message(self._from_server)

    def _from_server(self, text):
        frame = json.loads(text)
        self._room = next((message for message in frame if message["type"] == "room"), self._room)
        self.send(*(message for message in frame if message["type"] != "update"))
        if any(message["type"] == "update" and "view" in message for message in frame):
            self.show()

    def _from_phone(self, text):
        request = json.loads(text)
        if request["type"] == "false_start":
            self.false_starts.append(request["move_type"])
        if request["type"] != "move":
            self._server.send(text)
            return
        self.moves.append(request["move"])
        try:
            self.show(self.game.play(self.seat, request["move"]), {"type": "done", "id": request["id"]})
        except IllegalMove as refusal:
            self.send({"type": "refused", "id": request["id"], "reason": refusal.reason, "message": ""})
