import asyncio
import gc
import json
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

import dorehami
from dorehami.hosting import limits
from dorehami.protocol.limits import TICKET_SECONDS
from dorehami.server import tables
from dorehami.server.live_table import LiveTable
from dorehami.server.overload import LoadMeter
from dorehami.server.table_socket import TableSocket
from dorehami.table.table import Table
from tests.server.inside import Inside
from tests.server.wire import Wire
from tests.servers import new_token, wait_until

SAYS_IF_HURRIED = SimpleNamespace(run=bool)


def refusal_of_a_new_table(server):
    status, _, body = server.request("/api/tables", {"token": new_token(), "game": "clue"})
    return status, json.loads(body).get("reason")


def test_a_table_with_no_link_leaves_memory_and_comes_back_with_the_next(tmp_path):
    with Inside(tmp_path) as server:
        token = new_token()
        code = server.new_table(token, "clue", options={"starter": 0}, start=True)
        with Wire(server, code, token) as wire:
            view = wire.next("update")["view"]
        wait_until(lambda: not server.app.sockets)
        server.run(server.app.sweep(time.monotonic()))
        assert list(server.app.tables.in_memory) == [code]
        server.run(server.app.sweep(time.monotonic() + limits.TABLE_IDLE_SECONDS + 1))
        assert not server.app.tables.in_memory
        with Wire(server, code, token) as wire:
            assert wire.next("update")["view"] == view


def test_a_ticket_stays_good_for_its_ten_minutes_after_the_last_link_has_gone(tmp_path):
    with Inside(tmp_path) as server:
        token = new_token()
        code = server.new_table(token, "clue")
        with Wire(server, code, token) as wire:
            wire.send({"type": "handover", "member": 0})
            ticket = wire.next("ticket")["ticket"]
        wait_until(lambda: not server.app.sockets)
        server.run(server.app.sweep(time.monotonic() + limits.TABLE_IDLE_SECONDS + 1))
        with Wire(server, code, hello=False) as wire:
            wire.send({"type": "hello", "version": 1, "token": new_token(), "ticket": ticket})
            assert wire.next("you")["member"] == 0
        wait_until(lambda: not server.app.sockets)
        server.run(server.app.sweep(time.monotonic() + TICKET_SECONDS + 1))
        assert not server.app.tables.in_memory


@pytest.mark.parametrize("game", dorehami.GAMES)
def test_a_table_and_its_links_are_freed_without_the_collector_which_seldom_runs(tmp_path, game):
    def alive():
        return {
            id(thing)
            for thing in gc.get_objects()
            if isinstance(thing, TableSocket | LiveTable | Table | dorehami.Game)
        }

    gc.collect()
    before = alive()
    gc.disable()
    try:
        with Inside(tmp_path) as server:
            token = new_token()
            with Wire(server, server.new_table(token, game, start=True), token) as wire:
                assert wire.ask("end_game") == wire.ask("start") == "done"
            # A sweep passes over a table that is still committing a bot's move.
            wait_until(
                lambda: not server.app.sockets and not any(t.is_busy for t in server.app.tables.in_memory.values())
            )
            server.run(server.app.sweep(time.monotonic() + limits.TABLE_IDLE_SECONDS + 1))
            wait_until(lambda: alive() <= before, "them to be freed")
    finally:
        gc.enable()


def test_a_table_expires_after_its_days_and_not_before(tmp_path):
    with Inside(tmp_path) as server:
        codes = {days: server.new_table(new_token(), "clue") for days in (29, 31)}
    with closing(sqlite3.connect(server.data / "dorehami.sqlite3", isolation_level=None)) as database:
        for days, code in codes.items():
            database.execute("UPDATE tables SET changed_at = changed_at - ? WHERE code = ?", [days * 86400, code])
    with Inside(tmp_path) as server:
        wait_until(lambda: server.request(f"/api/tables/{codes[31]}")[0] == 404)
        assert server.request(f"/api/tables/{codes[29]}")[0] == 200


def test_a_code_that_is_taken_is_drawn_again(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "new_code", lambda random, collisions: "1" * (6 + collisions))
    with Inside(tmp_path) as server:
        assert [server.new_table(new_token(), "clue") for _ in range(2)] == ["111111", "1111111"]


def test_a_full_server_refuses_new_tables_but_lets_people_back_to_theirs(tmp_path):
    with Inside(tmp_path, max_tables=1) as server:
        first, second = (server.new_table(new_token(), "clue") for _ in range(2))
        with Wire(server, first) as wire:
            wire.next("room")
            assert refusal_of_a_new_table(server) == (503, "server_full")
            with Wire(server, second) as other:
                assert other.next("room")["code"] == second


def test_under_overload_new_tables_wait_and_bots_hurry_while_games_go_on(tmp_path, monkeypatch):
    with Inside(tmp_path) as server:
        token = new_token()
        with Wire(server, server.new_table(token, "clue", options={"starter": 0}, start=True), token) as wire:
            wire.next("update")
            monkeypatch.setattr(LoadMeter, "too_great", True)
            assert refusal_of_a_new_table(server) == (200, None), "A family's server is never too busy for them."
            assert server.run(server.app.services.think(SAYS_IF_HURRIED)) is False
            monkeypatch.setattr(limits, "TABLES_ALWAYS_WELCOME", 1)
            assert refusal_of_a_new_table(server) == (503, "server_full")
            assert server.run(server.app.services.think(SAYS_IF_HURRIED)) is True
            assert wire.make_first_move() == "done"


def test_a_flood_of_hints_takes_only_its_tables_share_of_the_workers(tmp_path, monkeypatch):
    with Inside(tmp_path) as server:
        token, thinking = new_token(), []

        async def think_for_ever(job):
            thinking.append(job)
            await asyncio.Event().wait()

        monkeypatch.setattr(server.app.services, "think", think_for_ever)
        with Wire(server, server.new_table(token, "clue", options={"starter": 0}, start=True), token) as wire:
            for _ in range(limits.JOBS_PER_TABLE + 1):
                wire.send({"type": "hint"})
            assert (wire.next("refused")["reason"], len(thinking)) == ("no_hint", limits.JOBS_PER_TABLE)


def overloaded_after(*pulses):
    meter = LoadMeter()
    for elapsed, cpu in pulses:
        meter.observe(0.25, elapsed, cpu)
    return meter.too_great


def test_overload_is_a_loop_that_stays_late_or_busy_and_it_passes():
    late, busy, calm = (0.45, 0.1), (0.25, 0.25), (0.251, 0.15)
    assert overloaded_after(*[late] * 8)
    assert overloaded_after(*[busy] * 40)
    assert not overloaded_after(*[calm] * 40)
    assert not overloaded_after(*[late] * 40, *[calm] * 20)


def test_one_long_stop_is_not_overload():
    assert not overloaded_after((3600, 0))
