import asyncio
import signal
from pathlib import Path

import numpy as np
import pytest

import dorehami
from dorehami.client import Connection, new_table, new_token, play_with_bot
from tests.cli.running import assert_one_line, run, spawn
from tests.server.inside import Inside

EXAMPLE = Path(__file__).parents[2] / "examples/mybot.py"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Inside(tmp_path_factory.mktemp("sit")) as running:
        yield running


def beside_a_person(server, *arguments):
    """What the command did at a game of Life, the names at the table as it began, and the players at its end."""

    async def play():
        token = new_token()
        link = await new_table(server.url, "life", token, name="Sara")
        async with Connection(link, token) as host:
            command = asyncio.create_task(asyncio.to_thread(run, "sit", link, *arguments, "--pace", 0, "--games", 1))
            await host.until(lambda: len(host.room.seats) == 2)
            names = [member.name for member in host.room.members]
            await host.request({"type": "start"})
            assert await play_with_bot(host, dorehami.new_bot, pace=0)
            return await command, names, host.room.match.players

    return asyncio.run(play())


def test_a_bot_of_ten_lines_plays_a_game_beside_a_person(server):
    ran, names, players = beside_a_person(server, f"{EXAMPLE}:MyBot")
    assert (ran.code, ran.err, names, players[1].bot) == (0, "", ["Sara", "MyBot"], None)
    assert "in seat 1. Scores: [" in ran.out


@pytest.mark.parametrize(
    ("answer", "limit", "fault"),
    [
        ("{'type': 'draw', 'count': 99}", 60, "chose an illegal move"),
        ("1 / 0", 60, "raised ZeroDivisionError"),
        ("__import__('time').sleep(1000)", 1, "hung"),
    ],
)
def test_a_fault_is_reported_by_name_and_the_tables_own_bot_plays_on(server, tmp_path, answer, limit, fault):
    (tmp_path / "bad.py").write_text(f"class Bad:\n    def choose(self, view, legal_moves):\n        return {answer}\n")
    ran, _, players = beside_a_person(server, f"{tmp_path}/bad.py:Bad", "--time-limit", limit)
    assert (ran.code, players[1].bot) == (1, "normal")
    assert f"bad.py:Bad {fault}" in ran.err


def test_sigterm_gives_up_the_seat_as_ctrl_c_does_even_where_ctrl_c_is_ignored(server):
    async def play():
        token = new_token()
        link = await new_table(server.url, "life", token, name="Sara")
        async with Connection(link, token) as host:
            with spawn("sit", link, "easy", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN)) as process:
                assert "is seated" in await asyncio.to_thread(process.stdout.readline)
                await host.until(lambda: len(host.room.members) == 2)
                process.terminate()
                assert (await asyncio.to_thread(process.communicate), process.returncode) == (("", ""), 130)
            await asyncio.wait_for(host.until(lambda: len(host.room.members) == 1), 30)

    asyncio.run(play())


def test_the_client_takes_numpys_integers(server):
    async def play():
        token = new_token()
        link = await new_table(server.url, "life", token, name="Sara", options={"starter": np.int64(0)})
        async with Connection(link, token) as host:
            await host.request({"type": "add_bot", "level": np.str_("easy")})
            await host.request({"type": "start"})
            await host.until(lambda: host.owing)
            await host.play({"type": "draw", "count": np.int64(1)})
            return host.view["hand_sizes"][0]

    assert asyncio.run(play()) == 4


def test_a_wrong_link_bot_or_table_gets_one_line(server):
    assert_one_line(run("sit", "482913", "easy"), 2, "looks like")
    assert_one_line(run("sit", f"{server.url}/t/000000", "clever"), 2, "no bot called")
    assert_one_line(run("sit", f"{server.url}/t/000000", "easy"), 1, "no table with that code")
