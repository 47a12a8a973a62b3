"""A table that waits over days is out of memory, and is woken by whoever asks after it."""

import json
import time

import pytest

from dorehami.table.saved.waiting import DAY
from tests.server.inside import Inside
from tests.server.wire import Wire
from tests.servers import new_token, wait_until


def awaited(server, code):
    return json.loads(server.request(f"/api/tables/{code}")[2])["days"]["awaited"]


def slow_table(server, token, starter=0):
    table = {"name": "Mina", "bots": ["easy", "hard"], "options": {"starter": starter}, "start": True}
    return server.new_table(token, "life", settings={"over_days": "one_day"}, **table)


def note_leases(server):
    """The codes that are held, and each that was ever taken."""
    store, held, taken = server.app.services.store, set(), []
    take, release = store.take, store.release

    async def noting_take(code):
        held.add(code)
        taken.append(code)
        return await take(code)

    async def noting_release(lease):
        await release(lease)
        held.discard(lease.code)

    store.take, store.release = noting_take, noting_release
    return held, taken


def test_after_the_last_move_the_bots_play_and_the_table_holds_no_memory_timer_or_lease(tmp_path):
    with Inside(tmp_path, pace=1) as server:
        held, taken = note_leases(server)
        code = slow_table(server, token := new_token())
        with Wire(server, code, token) as wire:
            wire.next("update")
            draw = {"type": "draw", "count": 1}
            assert wire.ask("move", move=draw, prompt=wire.latest("prompts")["draw"]) == "done"
            live = server.app.tables.in_memory[code]
            assert held == {code}

        def has_left():
            server.run(server.app.sweep(time.monotonic()))
            return not server.app.tables.in_memory and not held

        wait_until(has_left, "the table to leave memory")
        assert live._timer is None or live._timer.cancelled()
        (person,) = awaited(server, code)
        assert (person["name"], person["until"]) == ("Mina", pytest.approx(time.time() + DAY, abs=120))
        assert taken == [code], "asking after a table that waits has woken it"
        with Wire(server, code, token) as wire:
            assert wire.next("update")["view"]["turn_number"] == 4


def test_asking_after_a_table_wakes_it_if_it_was_cut_off_or_a_deadline_has_passed(tmp_path):
    with Inside(tmp_path) as server:
        code = slow_table(server, token := new_token(), starter=1)
        live = json.loads(server.request(f"/api/tables/{server.new_table(token, 'life')}")[2])
        assert live.keys() == {"code", "game", "phase"}
    with Inside(tmp_path) as server:
        first = wait_until(lambda: awaited(server, code))[0]["until"]
        services = server.app.services
        wait_until(lambda: server.run(server.app.sweep(time.monotonic())) or not server.app.tables.in_memory)
        services.conditions = services.conditions._replace(date=lambda: time.time() + 50 * DAY)
        second = wait_until(lambda: awaited(server, code))[0]["until"]
        assert second == pytest.approx(first + 50 * DAY, abs=180)
        with Wire(server, code, token) as wire:
            assert wire.next("update")["view"]["turn_number"] == 6
