"""The whole client over another transport: a table in this process, with no server, no WebSocket and no HTTP call."""

import json
import re
import subprocess
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import msgspec
import pytest
from playwright.sync_api import expect

from dorehami.protocol.requests import NewTable
from dorehami.table.saved.finished import review_json
from dorehami.table.table import Table
from tests.browser.phones import Phones, play
from tests.browser.tables import ENGLISH, SHORT_GAME, tap
from tests.table.evening import CODE, Evening

WEB = Path(__file__).parents[2] / "web"
NO_SERVER = SimpleNamespace(port=80)
"""Every request of the page is answered from a folder."""


class Bridge:
    """The table's end of web/tests/bridge.ts. Its clock is made up, so the bots answer at once."""

    def __init__(self):
        self.requests = []
        self.cuts_the_next_move = False
        self._channels, self._news = {}, []
        self._evening = Evening(SHORT_GAME)

    def call(self, name, *values):
        return getattr(self, name)(*values)

    def create(self, wish):
        evening = self._evening
        request = msgspec.convert({**wish, "settings": {"starter": 0}}, NewTable)
        evening.disk.commit(Table.open(CODE, request, evening.conditions, evening.now).unsaved())
        evening.restart()
        return CODE

    def send(self, channel, request):
        self.requests.append(request)
        if request["type"] == "hello":
            self._channels[self._evening.new_link(self)] = channel
        link = self._link_of(channel)
        if request["type"] == "ping":
            self._news.append((channel, [{"type": "pong"}]))
        elif request["type"] == "move" and self.cuts_the_next_move:
            self.cuts_the_next_move = False
            self._news.append((channel, None))
        else:
            self._evening.deliver(link, request)
            self._evening.wait(60)
        return self._take_news()

    def close(self, channel):
        self._evening.hang_up(self._link_of(channel))
        return self._take_news()

    def review(self, game_id):
        return json.loads(review_json(self._evening.disk.games[game_id]))

    def hear(self, link, frame):
        self._news.append((self._channels[link], frame))

    def sent(self, kind):
        return [request for request in self.requests if request["type"] == kind]

    def _link_of(self, channel):
        return next(link for link, other in self._channels.items() if other == channel)

    def _take_news(self):
        news, self._news = self._news, []
        return [list(item) for item in news]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build = ["npm", "run", "--silent", "build", "--", "--config", "tests/vite.config.js", "--outDir", folder]
    subprocess.run(build, cwd=WEB, check=True)
    return folder


def test_a_game_is_made_played_through_a_drop_and_reviewed_over_another_transport(browser, site):
    bridge, kinds = Bridge(), set()

    def serve(route):
        kinds.add(route.request.resource_type)
        route.fulfill(path=site / (urlsplit(route.request.url).path[1:] or "index.html"))

    with Phones(browser, NO_SERVER) as phones:
        page = phones.open(None, **ENGLISH)
        page.route("**/*", serve)
        page.on("websocket", lambda _: kinds.add("websocket"))
        page.expose_function("bridge", bridge.call)
        page.goto("/")
        bridge.cuts_the_next_move = True
        tap(page, f"play-{SHORT_GAME}")
        play(page)
        tap(page, "review")
        expect(page.get_by_test_id("forward")).to_be_visible()

    lost, again, *_ = bridge.sent("move")
    assert again == {**lost, "again": True}
    assert len(bridge.sent("hello")) >= 2
    assert not kinds & {"fetch", "xhr", "websocket"}


def test_only_the_servers_transport_knows_the_way_to_the_server():
    ways = re.compile(r"new WebSocket|\bfetch\(|XMLHttpRequest|/api/|server-transport|/upload\b")
    sources = [path for path in (WEB / "src").rglob("*.ts*") if "generated" not in path.parts]
    found = {path.relative_to(WEB / "src").as_posix() for path in sources if ways.search(path.read_text("utf-8"))}
    # These fetch the site's own pages and files, and never reach a table.
    of_files = ("fallback/", "pocket/offline/", "pocket/runtime/")
    the_transport = {"connection/server-transport.ts", "connection/upload.ts"}
    assert {name for name in found if not name.startswith(of_files)} == {"main.ts", *the_transport}
