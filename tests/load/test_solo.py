import asyncio
import contextlib
import socket
import threading
import time

import prometheus_client
import pytest

import dorehami
from dorehami.bots.registry import bots_for
from dorehami.load.bots import LATE_SECONDS, count_bots, count_once_settled
from dorehami.load.party import Totals, seats_for
from dorehami.load.phone import Gist
from dorehami.load.solo import Solo
from dorehami.load.target import Target
from dorehami.server.services import Services
from tests.server.inside import Inside
from tests.servers import PATIENCE


@contextlib.contextmanager
def served(folder):
    with Inside(folder) as server:
        metrics, _ = prometheus_client.start_http_server(0, "127.0.0.1", server.app.services.metrics.registry)
        with metrics:
            try:
                yield server, Target("127.0.0.1", server.port, None, metrics_port=metrics.server_port)
            finally:
                threading.Thread(target=metrics.shutdown).start()  # It takes half a second.


def play_until(target, game, level, condition, interval=0):
    """The person's totals and the bots' report, once `condition` holds of them."""

    async def play():
        totals, before = Totals(), await count_bots(target)
        solo = Solo(1, game, level, target, totals)
        await solo.gather()
        solo.play(interval)
        async with asyncio.timeout(PATIENCE):
            while not condition(totals, bots := (await count_bots(target)).since(before)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        solo.leave()
        return totals, bots

    return asyncio.run(play())


@pytest.mark.parametrize("game", dorehami.GAMES)
def test_one_person_takes_turns_with_bots_in_all_the_other_seats(tmp_path, game):
    with served(tmp_path) as (server, target):
        totals, _ = play_until(target, game, "easy", lambda totals, bots: totals.latencies and bots.moves)
        [table] = server.app.tables.in_memory.values()
        levels = [player.bot for player in table._loop.hall.state.match.players]
    assert not totals.errors
    assert levels == [None] + ["easy"] * (seats_for(game) - 1)


def test_the_person_plays_game_after_game(tmp_path):
    with served(tmp_path) as (_, target):
        totals, _ = play_until(target, "clue", "normal", lambda totals, _: totals.games >= 2)
    assert not totals.errors


def test_the_person_thinks_before_each_move(tmp_path):
    with served(tmp_path) as (_, target):
        began = time.monotonic()
        play_until(target, "clue", "normal", lambda totals, _: len(totals.latencies) >= 3, interval=0.3)
        assert time.monotonic() - began >= 2 * 0.3 / 2


def test_a_bot_that_waits_for_a_worker_is_late(tmp_path, monkeypatch):
    async def think_slowly(services, job):
        await asyncio.sleep(LATE_SECONDS + 0.05)
        return job.run()

    monkeypatch.setattr(bots_for("life")["normal"], "slow", True)
    monkeypatch.setattr(Services, "think", think_slowly)
    with served(tmp_path) as (_, target):
        _, bots = play_until(target, "life", "normal", lambda _, bots: bots.moves)
    assert (bots.late, bots.weakened) == (bots.moves, 0)
    assert bots.mean_delay_ms > 1000 * LATE_SECONDS


@pytest.mark.parametrize("game", ["life", "clue"], ids=["on the spot", "in a worker"])
def test_overload_that_weakens_a_hard_bot_is_counted(tmp_path, monkeypatch, game):
    with served(tmp_path) as (server, target):
        monkeypatch.setattr(Services, "is_overloaded", lambda _: bool(server.app.tables.in_memory))
        _, bots = play_until(target, game, "hard", lambda _, bots: bots.moves)
    assert bots.weakened > 0


@pytest.mark.parametrize(
    ("game", "reason", "is_an_error"),
    [("moth", "call_being_settled", False), ("moth", "not_saved", True), ("clue", "not_your_turn", True)],
)
def test_a_move_that_a_bot_got_ahead_of_is_no_error(game, reason, is_an_error):
    async def refuse():
        Solo(1, game, "hard", Target("127.0.0.1", 0, None), totals).heard(None, b"", [Gist("refused", "", reason)], 0)

    totals = Totals()
    asyncio.run(refuse())
    assert (totals.errors.total(), totals.overtaken) == (is_an_error, not is_an_error)


def test_counting_begins_once_the_workers_have_caught_up(tmp_path):
    backlog = iter([3, 0])
    with served(tmp_path) as (server, target):
        server.app.services.metrics.jobs_waiting.set_function(lambda: next(backlog))
        assert asyncio.run(count_once_settled(target)).jobs_waiting == 0


def test_metrics_that_do_not_answer_give_no_report():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert asyncio.run(count_bots(Target("127.0.0.1", 0, None, metrics_port=unused.getsockname()[1]))) is None
