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
    assert report["bots"] is None


def test_with_bots_it_reports_on_the_person_and_on_the_bots():
    with spawn("load", "--bots", "normal", "--tables", 3, "--seconds", 1, "--interval", 0, "--json") as process:
        report = json.loads(process.stdout.read())
    assert (process.returncode, report["tables"], report["errors"]) == (0, 3, 0)
    assert report["moves"] > 0 < report["bots"]["moves"]
    assert (report["bots"]["mean_delay_ms"] > 0, report["bots"]["weakened"]) == (True, 0)


def test_bots_must_be_of_a_level():
    assert_one_line(run("load", "--bots", "genius"), 2, "'hard'")


def test_its_server_ends_with_it_even_when_it_is_killed():
    with spawn("load", "--tables", 1, "--seconds", 60) as process:
        try:
            (server,) = wait_until(psutil.Process(process.pid).children)
        finally:
            process.kill()
    assert wait_until(lambda: has_ended(server))


@pytest.mark.parametrize("bots", [[], ["--bots", "easy"]])
def test_a_server_that_is_given_under_a_path_is_reported_on_in_words(tmp_path, bots):
    flags = ["--tables", 1, "--seconds", 0.5, "--interval", 0, *bots]
    with (
        Inside(tmp_path, public_url="http://cards.example/games") as server,
        spawn("load", "--url", f"{server.url}/games/", *flags) as process,
    ):
        words = process.stdout.read()
    assert "from a move to every screen" in words
    assert ("easy; that server's own metrics" in words) == bool(bots)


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
