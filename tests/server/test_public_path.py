import asyncio
import json
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import quote

import pytest

from dorehami.client import Connection, new_table, new_token
from tests.server.inside import Inside
from tests.server.sites import FILES, made_up_site


@pytest.fixture(scope="module", params=["/games", "/t", "/api", "/assets", "/healthz", "/our/بازی"])
def prefix(request):
    return request.param


@pytest.fixture(scope="module")
def server(tmp_path_factory, prefix):
    folder = tmp_path_factory.mktemp("path")
    (folder / "client/assets").mkdir(parents=True)
    (folder / "client/index.html").write_text('src="./assets/main.js"')
    for script in ("assets/main.js", "fallback-worker.js"):
        (folder / "client" / script).write_text(script)
    with Inside(folder, public_url=f"https://example.org{quote(prefix)}", site=made_up_site(folder)) as running:
        yield running


def test_pages_calls_and_sockets_work_whether_or_not_the_proxy_takes_the_path_off(server, prefix):
    async def sit_down(address):
        token = new_token()
        link = await new_table(address, "clue", token, name="Sara")
        async with Connection(link, token) as table:
            assert link == f"{server.url}{path}/t/{table.room.code}"
            return table.room.code

    for typed in (prefix, ""):
        path = quote(typed)
        code = asyncio.run(sit_down(f"{server.url}{typed}/"))
        for route, answer in {
            "/": b'src="./assets/main.js"',
            f"/t/{code}": b'src="../assets/main.js"',
            f"/t/{code}/screen": b'src="../../assets/main.js"',
            "/assets/main.js": b"assets/main.js",
            "/fallback-worker.js": b"fallback-worker.js",
            "/pocket/": FILES["index.html"],
            "/healthz": b"ok\n",
            "/readyz": b"ready\n",
        }.items():
            assert server.request(path + route)[2] == answer, path + route
        assert json.loads(server.request(f"{path}/api/games/none")[2])["reason"] == "no_such_game"


def test_the_address_keeps_its_path_and_the_policy_takes_only_its_host(server, prefix):
    _, headers, body = server.request("/api/server")
    assert json.loads(body)["addresses"] == [f"https://example.org{quote(prefix)}"]
    assert headers["content-security-policy"].endswith(" wss://example.org")


def test_the_path_without_its_slash_leads_to_the_front_page_unless_it_is_a_health_check(server, prefix):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", f"{quote(prefix)}?from=chat")
        answer = connection.getresponse()
        expected = (200, None) if prefix == "/healthz" else (301, f"{quote(prefix)}/?from=chat")
        assert (answer.status, answer.getheader("location")) == expected
