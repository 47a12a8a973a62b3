from urllib.parse import urljoin

import pytest

from tests.server.inside import Inside

FILES = {
    "index.html": b'<script src="./assets/main-1a2b.js">',
    "assets/main-1a2b.js": b"plain",
    "assets/main-1a2b.js.gz": b"gzip",
    "assets/main-1a2b.js.br": b"br",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for name, content in FILES.items():
        (folder / "client" / name).parent.mkdir(exist_ok=True)
        (folder / "client" / name).write_bytes(content)
    with Inside(folder) as running:
        yield running


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/t/482913",
        "/T/482913/Screen",
        "/t/%DB%B4",
        "/t/4%2f8",
        "/g/abc",
        "/helper/clue",
        "/daily/clue/2027-01-01",
        "/rules/life",
        "/help",
        "/About/",
        "/guide",
    ],
)
def test_every_screen_is_the_one_page_which_finds_its_files_under_any_path(server, path):
    status, headers, body = server.request(path)
    assert (status, headers["cache-control"]) == (200, "no-cache")
    script = body.decode().split('"')[1]
    assert urljoin(f"https://example.org/games{path}", script) == "https://example.org/games/assets/main-1a2b.js"


def test_a_page_that_has_not_changed_is_not_sent_again(server):
    assert server.request("/", headers={"If-None-Match": server.request("/")[1]["etag"]})[0] == 304


@pytest.mark.parametrize(
    ("accepted", "sent"), [("", "plain"), ("gzip, deflate", "gzip"), ("gzip, br", "br"), ("br;q=0, GZIP;q=0.5", "gzip")]
)
def test_a_file_comes_in_the_smallest_form_that_the_browser_takes(server, accepted, sent):
    _, headers, body = server.request("/assets/main-1a2b.js", headers={"Accept-Encoding": accepted})
    assert (body.decode(), headers.get("content-encoding", "plain")) == (sent, sent)
    assert "immutable" in headers["cache-control"]
    assert headers["content-type"].startswith("text/javascript")


@pytest.mark.parametrize(
    "path",
    ["/assets/old.js", "/assets", "/../data/dorehami.sqlite3", "/assets/%2e%2e/%2e%2e/data/dorehami.sqlite3", "/a%00"],
)
def test_nothing_but_the_clients_files_is_served(server, path):
    assert server.request(path)[0] == 404


def test_without_a_built_client_the_log_and_the_page_say_what_to_run(tmp_path, caplog):
    with Inside(tmp_path) as bare:
        status, _, body = bare.request("/")
        assert (status, b"make run" in body) == (503, True)
    assert ["make run" in record.fields["cause"] for record in caplog.records if record.msg == "no_client"] == [True]
