import json
import socket

import psutil
import pytest

from tests.cli.running import assert_one_line, run, spawn
from tests.server.inside import Inside
from tests.servers import has_ended, wait_until


def test_it_starts_a_server_plays_every_game_and_reports():
    with spawn("load", "--tables", 3, "--seconds", 1, "--interval", 0, "--json") as process:
        report = json.loads(process.stdout.read())
    assert (process.returncode, report["tables"], report["errors"]) == (0, 3, 0)
    assert report["moves_per_second"] > 0
    assert 0 < report["p50_ms"] <= report["p99_ms"] <= report["max_ms"]
    assert report["server_memory_mb"] > 0


def test_its_server_ends_with_it_even_when_it_is_killed():
    with spawn("load", "--tables", 1, "--seconds", 60) as process:
        try:
            (server,) = wait_until(psutil.Process(process.pid).children)
        finally:
            process.kill()
    assert wait_until(lambda: has_ended(server))


def test_a_server_that_is_given_under_a_path_is_reported_on_in_words(tmp_path):
    with (
        Inside(tmp_path, public_url="http://cards.example/games") as server,
        spawn("load", "--url", f"{server.url}/games/", "--tables", 1, "--seconds", 0.5, "--interval", 0) as process,
    ):
        assert "from a move to every screen" in process.stdout.read()


@pytest.mark.parametrize(
    "url", ["http://cards.example", "192.0.2.1:8000", "http://127.0.0.1@cards.example", "http://127.0.0.1.example", ""]
)
def test_any_other_machine_is_refused_before_a_socket_is_opened(url, monkeypatch):
    def forbidden(*_):
        pytest.fail("It went on to use the address.")

    monkeypatch.setattr(socket, "getaddrinfo", forbidden)
    monkeypatch.setattr("dorehami.load.crowd.Crowd", forbidden)
    monkeypatch.setattr("dorehami.load.target.own_server", forbidden)
    assert_one_line(run("load", "--url", url), 1, "only to plain HTTP on this machine's loopback")


def test_a_port_with_no_server_gets_one_line():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert_one_line(run("load", "--url", f"127.0.0.1:{unused.getsockname()[1]}"), 1, "No Dorehami server")
