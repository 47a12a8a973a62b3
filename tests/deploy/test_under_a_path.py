"""Chromium, through real nginx with HTTPS, at a server under /games/ that offers the pocket site."""

import json
import random
import ssl
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.phones import HOST, Phones, chromium, play, tap_a_move
from tests.browser.relay import Relay
from tests.browser.tables import SHORT_GAME, tap
from tests.deploy.nginx import Nginx
from tests.pocket.static_host import SITE
from tests.server.inside import Inside
from tests.servers import Server, new_token, wait_until

# Without the health check, which takes a server that is busy for a second to be down.
PASSES_THE_PATH_ON = {"location / {": "location /games/ {", "auth_request /.awake;": ""}
TAKES_THE_PATH_OFF = {**PASSES_THE_PATH_ON, "http://dorehami;": "http://dorehami/;"}
FAILED_REQUESTS = ("Failed to load resource", "WebSocket connection", "fetching the script")

# Only the long wait is shortened. The wait before the notice could otherwise catch a busy machine.
GIVE_UP_SOON = """() => {
  const wait = setTimeout;
  self.setTimeout = (then, ms, ...more) => wait(then, ms > 10000 ? 0 : ms, ...more);
}"""


@pytest.fixture(scope="module")
def browser():
    # A service worker is refused under a certificate that only a page has been told to accept.
    with chromium("--ignore-certificate-errors") as launched:
        yield launched


@pytest.fixture
def hosted(browser, tmp_path):
    env = {"DOREHAMI_SITE": str(SITE)}
    with (
        Server(tmp_path / "server", env=env) as server,
        Nginx(tmp_path / "nginx", [server.port], TAKES_THE_PATH_OFF) as nginx,
        Relay(nginx.port) as relay,
        Phones(browser, server) as phones,
    ):
        root = f"{relay.url.replace('http:', 'https:')}/games/"
        yield SimpleNamespace(server=server, relay=relay, phones=phones, root=root)


def shows(page, name):
    expect(page.get_by_test_id(name)).to_be_visible()


def give_name(page, name):
    page.get_by_test_id("name").fill(name)
    tap(page, "submit")


def workers_of(page):
    return page.evaluate("async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope)")


@contextmanager
def silent(relay):
    relay.held = {"up"}
    yield
    relay.held = set()


def test_two_phones_play_and_one_goes_on_in_the_pocket_site_when_the_server_has_stopped(hosted):
    phones, root = hosted.phones, hosted.root
    host = phones.open(root, stored={"pace": 0})
    tap(host, "make-table")
    give_name(host, "مینا")
    shows(host, "qr")
    link = host.get_by_test_id("link").input_value()
    assert link == host.url
    assert link.startswith(f"{root}t/")

    guest = phones.open(link)
    give_name(guest, "Sam")
    shows(guest, "chat")
    screen = guest.context.new_page()
    screen.goto(f"{link}/screen")
    expect(screen.get_by_text(root.removesuffix("/"), exact=True)).to_be_visible()
    screen.close()
    tap(host, f"pick-{SHORT_GAME}")
    tap(host, "start")
    guest.reload()
    play(host, guest)
    tap(guest, "review")
    guest.reload()
    tap(guest, "turning-points")
    with guest.expect_download() as download:
        tap(guest, "record")
    assert json.loads(Path(download.value.path()).read_bytes())["game"] == SHORT_GAME
    guest.goto(root)
    shows(guest, "pocket-link")
    assert workers_of(guest) == []
    guest.close()

    host.goto(root)
    tap(host, "pocket-link")
    tap(host, "keep-offline")
    shows(host, "offline-ready")
    assert sorted(workers_of(host)) == [root, f"{root}pocket/"]
    assert not phones.faults

    phones.expect_errors(*FAILED_REQUESTS)
    hosted.server.stop()
    host.goto(root)
    tap(host, f"play-{SHORT_GAME}")
    wait_until(lambda: tap_a_move(host, random.Random(0)), "a first move")
    assert host.url.startswith(f"{root}pocket/#/t/")

    host.goto(link)
    shows(host, "server-down")
    hosted.server.start()
    shows(host, "result")


def test_a_slow_server_is_waited_for_and_a_silent_one_gives_way_to_the_pocket_site(hosted):
    phones, root = hosted.phones, hosted.root
    phones.expect_errors(*FAILED_REQUESTS)
    page = phones.open(root)
    tap(page, "pocket-link")
    shows(page, "guest-ready")

    asked = []
    page.context.on("request", lambda request: request.service_worker and asked.append(request.url))
    with silent(hosted.relay):
        notice = page.goto(root, wait_until="commit")
        assert notice.status == 503
        page.wait_for_timeout(500)
    shows(page, "pocket-link")
    assert asked.count(root) == 1, "The page that came is the answer to the first request."

    (worker,) = (worker for worker in page.context.service_workers if worker.url == f"{root}fallback-worker.js")
    worker.evaluate(GIVE_UP_SOON)
    with silent(hosted.relay):
        page.goto(root, wait_until="commit")
        shows(page, "guest-ready")


def test_a_phone_keeps_its_copy_when_the_server_no_longer_offers_the_site(hosted):
    phones, root, server = hosted.phones, hosted.root, hosted.server
    on_plain_http = phones.open(f"http://{HOST}:{server.port}/")
    shows(on_plain_http, "make-table")
    expect(on_plain_http.get_by_test_id("pocket-link")).to_have_count(0)
    page = phones.open(root)
    tap(page, "pocket-link")
    shows(page, "guest-ready")

    phones.expect_errors(*FAILED_REQUESTS)
    server.stop()
    plain = Server()
    plain.port = server.port
    with plain:
        page.goto(root)
        shows(page, "code")
        expect(page.get_by_test_id("pocket-link")).to_have_count(0)
    page.context.set_offline(True)
    page.goto(root)
    shows(page, "guest-ready")


def test_a_proxy_that_passes_the_path_on_sends_all_of_a_tables_requests_to_one_server(tmp_path):
    def status(path):
        trust = ssl.create_default_context(cafile=nginx.certificate)
        with closing(HTTPSConnection("127.0.0.1", nginx.port, context=trust)) as connection:
            connection.request("GET", path)
            return connection.getresponse().status

    # They share no store, so the answer shows which of them gave it.
    with (
        Inside(tmp_path / "one", public_url="https://example.org/games") as one,
        Inside(tmp_path / "other", public_url="https://example.org/games") as other,
        Nginx(tmp_path / "nginx", [one.port, other.port], PASSES_THE_PATH_ON) as nginx,
    ):
        code = one.new_table(new_token(), SHORT_GAME)
        assert status("/games/readyz") == 200
        assert {status(f"/games/api/tables/{code}") for _ in range(10)} in ({200}, {404})
