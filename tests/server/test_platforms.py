"""A real server on each event loop. `make test` runs this file on the oldest and the newest Python too."""

import asyncio
import contextlib
import signal
import socket
import struct
import subprocess
import sys

import pytest

import dorehami
from dorehami.client import Connection, new_table, play_with_bot
from dorehami.server.running import _listen
from dorehami.server.windows_loop import new_windows_loop
from tests.games.registered import usual_players
from tests.postgres import running_postgres
from tests.server import like_windows
from tests.server.players import QUICK
from tests.server.wire import Wire
from tests.servers import PATIENCE, Server, new_token


@pytest.fixture(scope="module", params=[None, like_windows.COMMAND], ids=["as here", "as on Windows"])
def server(request):
    with Server(command=request.param) as running:
        yield running
        assert running.stop() == 0
        assert running.log == ""


def play_and_review(server, game):
    """A whole game against bots, and then its review, which a worker process makes."""

    async def play():
        token = new_token()
        bots = ["easy"] + ["normal"] * (usual_players(game) - 2)
        fields = {"bots": bots, "options": QUICK.get(game, {}), "settings": {"turn_seconds": 0}}
        async with Connection(await new_table(server.url, game, token, start=True, **fields), token) as table:
            result = await play_with_bot(table, lambda name: dorehami.new_bot(name, "normal", seed=1), pace=0)
            return result, await table.until(lambda: table.room.match.review)

    result, review = asyncio.run(play())
    assert server.request(f"/api/games/{review}")[0] == 200
    assert dorehami.replay(server.request(f"/api/games/{review}/record")[2]).result == result


@pytest.mark.parametrize("game", dorehami.GAMES)
def test_a_game_is_played_to_its_end_and_reviewed(server, game):
    play_and_review(server, game)


def test_connections_that_are_reset_before_they_are_accepted_do_not_stop_the_listening(server):
    server.process.send_signal(signal.SIGSTOP)
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    server.process.send_signal(signal.SIGCONT)
    assert (server.request("/readyz")[0], server.log) == (200, "")


def test_with_more_sockets_than_windows_can_wait_for_at_once_every_one_is_answered(server):
    with contextlib.ExitStack() as stack:
        crowd = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            for _ in range(like_windows.MOST_SELECTED + 100)
        ]
        token = new_token()
        with Wire(server, server.new_table(token, "clue", options={"starter": 0}, start=True), token) as wire:
            wire.next("update")
            assert wire.make_first_move() == "done"
        for connection in crowd:
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert {connection.recv(12) for connection in crowd} == {b"HTTP/1.1 200"}


def test_the_loop_for_windows_serves_from_postgresql(tmp_path):
    with (
        running_postgres() as postgres,
        Server(tmp_path, "--database", postgres.new_database(), command=like_windows.COMMAND) as server,
    ):
        play_and_review(server, "clue")
        assert server.log == ""


def test_on_the_loop_for_windows_a_short_frame_does_not_wait_for_more():
    async def accepted_without_delay():
        found = asyncio.Queue()

        def note(_, writer):
            found.put_nowait(writer.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
            writer.close()

        listener = _listen("127.0.0.1", 0)
        async with await asyncio.start_server(note, sock=listener):
            with socket.create_connection(listener.getsockname()):
                return await found.get()

    with asyncio.Runner(loop_factory=new_windows_loop) as runner:
        assert runner.run(accepted_without_delay())


WARNING = "import warnings; warnings.warn_explicit('old', DeprecationWarning, 'file', 1, module='dorehami.server.app')"


def test_a_deprecated_call_of_ours_is_an_error_in_the_tests_and_in_the_processes_that_they_start():
    with pytest.raises(DeprecationWarning):
        exec(WARNING)
    assert subprocess.run([sys.executable, "-c", WARNING], capture_output=True).returncode == 1
