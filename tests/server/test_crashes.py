import asyncio
import json
import random
import resource
import shutil
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from dorehami.store.contract import Damaged, HeldElsewhere, LeaseLost
from tests.cli.running import run
from tests.games.registered import LONG_GAMES
from tests.server.inside import Inside
from tests.server.kills import survive
from tests.server.players import people_at_a_table, play_turns
from tests.server.wire import Wire
from tests.servers import Server, new_token, wait_until
from tests.store.places import spoil_page_with

SERVICE_RESTART, TRY_AGAIN_LATER, INTERNAL_ERROR = 1012, 1013, 1011


def my_turn_in_clue(server):
    token = new_token()
    return server.new_table(token, "clue", options={"starter": 0}, bots=["easy", "easy"], start=True), token


def database(server):
    return closing(sqlite3.connect(server.data / "dorehami.sqlite3", timeout=60, isolation_level=None))


def test_every_acknowledged_move_outlives_kill_9_and_no_move_or_result_counts_twice(tmp_path):
    with Server(tmp_path) as server:
        count = asyncio.run(survive(server, kills=4, tables_of_each_game=1))
    assert count["kills"] == 4
    assert count["games"] > count["results counted by the family"] >= 3


@pytest.mark.parametrize("game", LONG_GAMES)
def test_a_game_goes_on_from_the_same_views_after_a_restart(tmp_path, game):
    async def play(server):
        async with people_at_a_table(server, game) as tables:
            moves = []
            playing = asyncio.gather(*(play_turns(table, random.Random(1), moves.append) for table in tables))
            await tables[0].until(lambda: len(moves) >= 2)
            await tables[0].request({"type": "pause", "paused": True})
            playing.cancel()
            await asyncio.gather(playing, return_exceptions=True)
            for table in tables:
                await table.until(lambda table=table: table.room.paused_by is not None)
            before = [(table.view, table.legal_moves, table.updates) for table in tables]
            assert await asyncio.to_thread(server.stop) == 0
            await asyncio.to_thread(server.start)
            for table, (view, legal_moves, updates) in zip(tables, before, strict=True):
                await table.until(lambda table=table, updates=updates: table.updates > updates)
                assert (table.view, table.legal_moves) == (view, legal_moves)
            await tables[0].request({"type": "pause", "paused": False})
            await asyncio.gather(*(play_turns(table, random.Random(2)) for table in tables))
            assert tables[0].room.phase == "finished"

    with Server(tmp_path) as server:
        asyncio.run(play(server))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_closes_the_links_for_a_restart_and_ends_the_server_cleanly(tmp_path, number):
    with Server(tmp_path) as server, Wire(server, *my_turn_in_clue(server)) as wire:
        wire.next("update")
        server.process.send_signal(number)
        assert wire.ending() == SERVICE_RESTART
        assert server.process.wait() == 0
        assert "Traceback" not in server.log
        assert not (server.data / "dorehami.sqlite3-wal").exists()


def test_a_locked_database_refuses_the_move_aloud_and_the_table_goes_on_when_it_clears(tmp_path):
    with Server(tmp_path) as server, Wire(server, *my_turn_in_clue(server)) as wire, database(server) as other:
        wire.next("update")
        other.execute("BEGIN IMMEDIATE")
        assert wire.make_first_move() == "not_saved"
        assert server.request("/readyz")[0] == 503
        assert server.request("/healthz")[0] == 200
        other.execute("ROLLBACK")
        assert wire.make_first_move() == "done"
        assert server.request("/readyz")[0] == 200


def test_a_disk_with_no_room_refuses_moves_and_new_tables_until_it_has_some(tmp_path):
    with Server(tmp_path) as server, Wire(server, *my_turn_in_clue(server)) as wire:
        wire.next("update")
        process, written = psutil.Process(server.process.pid), (server.data / "dorehami.sqlite3-wal").stat().st_size
        process.rlimit(resource.RLIMIT_FSIZE, (written, resource.RLIM_INFINITY))
        assert wire.make_first_move() == "not_saved"
        status, _, body = server.request("/api/tables", {"token": new_token(), "game": "clue"})
        assert (status, b"not_saved" in body) == (503, True)
        assert not any(message.get("events") for message in wire.heard)
        process.rlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
        assert wire.make_first_move() == "done"
        assert server.log.count("not_saved") == 1


@pytest.mark.parametrize("damage", ["UPDATE tables SET state = x'ff00'", "UPDATE pages SET content = '{}'"])
def test_a_damaged_table_harms_no_other(tmp_path, damage):
    with Inside(tmp_path) as server:
        broken, sound = my_turn_in_clue(server), my_turn_in_clue(server)
        with database(server) as other:
            other.execute(f"{damage} WHERE code = ?", [broken[0]])
        with Wire(server, *broken) as wire:
            assert wire.ending() == "damaged_table"
        with Wire(server, *sound) as wire:
            wire.next("update")
            assert wire.make_first_move() == "done"


@pytest.mark.parametrize("damage", ["x'ff00'", "json_set(CAST(state AS TEXT), '$.version', 99)"])
def test_a_table_that_cannot_be_read_is_called_damaged_over_http_too(tmp_path, damage):
    with Inside(tmp_path) as server:
        code, _ = my_turn_in_clue(server)
        with database(server) as other:
            other.execute(f"UPDATE tables SET state = {damage}")
        assert b"damaged_table" in server.request(f"/api/tables/{code}")[2]


def test_a_corrupt_page_is_told_to_its_table_and_the_others_play_on(tmp_path):
    with Inside(tmp_path) as server:
        broken, sound = my_turn_in_clue(server), my_turn_in_clue(server)
    with database(server) as other:
        # Long enough to have pages of its own.
        other.execute("UPDATE tables SET state = state || printf('%20000s', '') WHERE code = ?", [broken[0]])
        other.execute("INSERT INTO games VALUES ('g', strftime('%s'), printf('%.20000c', 'g'))")
    for filler in (b" ", b"g"):
        spoil_page_with(server.data / "dorehami.sqlite3", filler * 4000)
    with Inside(tmp_path) as server:
        for _ in range(2):
            with Wire(server, *broken) as wire:
                assert wire.ending() == "damaged_table"
        for path in (f"/api/tables/{broken[0]}", "/api/games/g"):
            assert json.loads(server.request(path)[2])["reason"] == "damaged_table"
        with Wire(server, *sound) as wire:
            wire.next("update")
            assert wire.make_first_move() == "done"
        assert server.request("/readyz")[0] == 200


def test_a_move_that_meets_damage_is_told_so(tmp_path, monkeypatch):
    async def damaged(lease, change):
        raise Damaged("A bad page.")

    with Inside(tmp_path) as server, Wire(server, *my_turn_in_clue(server)) as wire:
        wire.next("update")
        monkeypatch.setattr(server.app.services.store, "commit", damaged)
        wire.send({"type": "move", "move": wire.latest("legal")[0], "prompt": wire.latest("prompts")["ask"]})
        assert wire.ending() == "damaged_table"


def test_a_game_outlives_the_deletion_of_its_folder_though_nobody_moves_before_the_kill(tmp_path):
    with Server(tmp_path) as server:
        seat = my_turn_in_clue(server)
        with Wire(server, *seat) as wire:
            view = wire.next("update")["view"]
        server.data.rename(tmp_path / "bin")
        shutil.rmtree(tmp_path / "bin")
        wait_until(lambda: "store_rewritten" in server.log)
        server.process.kill()
        server.process.wait()
    with Server(tmp_path) as server, Wire(server, *seat) as wire:
        assert wire.next("update")["view"] == view


def test_a_server_whose_file_was_replaced_refuses_moves_and_says_why(tmp_path):
    with Server(tmp_path) as server, Wire(server, *my_turn_in_clue(server)) as wire:
        wire.next("update")
        assert run("backup", tmp_path / "copy", "--data", server.data).code == 0
        (tmp_path / "copy").replace(server.data / "dorehami.sqlite3")
        assert wire.make_first_move() == "not_saved"
        status, _, body = server.request("/readyz")
        assert (status, b"file was replaced" in body, str(tmp_path).encode() in body) == (503, True, False)
        assert "Start the server again" in server.log


def test_a_table_that_raises_is_dropped_and_comes_back_as_it_was_stored(tmp_path, monkeypatch):
    with Inside(tmp_path) as server:
        seat = my_turn_in_clue(server)
        with Wire(server, *seat) as wire, monkeypatch.context() as patch:
            view = wire.next("update")["view"]
            patch.setattr(server.app.services.store, "commit", lambda lease, change: 1 / 0)
            wire.send({"type": "move", "move": wire.latest("legal")[0], "prompt": wire.latest("prompts")["ask"]})
            assert wire.ending() == INTERNAL_ERROR
        with Wire(server, *seat) as wire:
            assert wire.next("update")["view"] == view


def test_a_commit_whose_outcome_is_unknown_is_neither_acknowledged_nor_refused(tmp_path, monkeypatch):
    with Inside(tmp_path) as server:
        seat, commit = my_turn_in_clue(server), server.app.services.store.commit

        async def commit_and_lose_touch(lease, change):
            await commit(lease, change)
            raise LeaseLost

        with Wire(server, *seat) as wire, monkeypatch.context() as patch:
            wire.next("update")
            move = {"type": "move", "id": "a", "move": wire.latest("legal")[0], "prompt": wire.latest("prompts")["ask"]}
            patch.setattr(server.app.services.store, "commit", commit_and_lose_touch)
            wire.send(move)
            assert wire.ending() == TRY_AGAIN_LATER
            assert not any(message.get("id") == "a" for message in wire.heard)
        with Wire(server, *seat) as wire:
            wire.send(move | {"again": True})
            assert wire.next("done", "refused") == {"type": "done", "id": "a"}


def test_a_table_that_another_server_holds_sends_its_client_away_to_try_again(tmp_path, monkeypatch):
    async def held_elsewhere(code):
        raise HeldElsewhere(1)

    with Inside(tmp_path) as server:
        monkeypatch.setattr(server.app.services.store, "take", held_elsewhere)
        with Wire(server, *my_turn_in_clue(server)) as wire:
            assert wire.ending() == TRY_AGAIN_LATER
        wait_until(lambda: not server.app.tables.in_memory)


def test_a_backup_of_a_running_server_serves_the_same_game(tmp_path):
    with Inside(tmp_path / "first") as server:
        seat, copy = my_turn_in_clue(server), tmp_path / "second/data/dorehami.sqlite3"
        copy.parent.mkdir(parents=True)
        with Wire(server, *seat) as wire:
            view = wire.next("update")["view"]
            assert run("backup", copy, "--data", server.data).code == 0
            assert "already exists" in run("backup", copy, "--data", server.data).err
    with Inside(tmp_path / "second") as server, Wire(server, *seat) as wire:
        assert wire.next("update")["view"] == view
