"""Two servers that share PostgreSQL, with no proxy to keep a table on one of them."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from dorehami.table.saved.waiting import DAY
from tests.postgres import running_postgres
from tests.server.inside import Inside
from tests.server.test_days import awaited, slow_table
from tests.server.wire import Wire
from tests.servers import new_token, wait_until


@pytest.fixture
def servers(tmp_path):
    with running_postgres() as postgres, ExitStack() as stack:
        yield [stack.enter_context(Inside(tmp_path / name, database=postgres.url())) for name in ("a", "b")]


def come_in(stack, server, code, token):
    """A table that has just changed servers turns sockets away for a moment."""

    def attempt():
        wire = stack.enter_context(Wire(server, code, token))
        with suppress(ConnectionClosed):
            return wire.next("update") and wire

    return wait_until(attempt, "the table to come to this server")


def wake_a_waiting_table_on_both(servers):
    code = slow_table(servers[0], token := new_token())
    (first,) = awaited(servers[1], code)
    for server in servers:
        services = server.app.services
        services.conditions = services.conditions._replace(date=lambda: time.time() + 50 * DAY)

    def is_awaited_anew(server):
        return [person for person in awaited(server, code) if person["until"] > first["until"] + 49 * DAY]

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda server: wait_until(lambda: is_awaited_anew(server)), servers))
    assert answers[0] == answers[1]
    with ExitStack() as stack:
        wire = come_in(stack, servers[1], code, token)
        assert (wire.latest("view")["turn_number"], wire.latest("days")) == (4, {"awaited": answers[0]})
        assert next(message for message in wire.heard if message["type"] == "you")["days"]["missed"] == [0]


def move_side_games_from_one_to_the_other(servers):
    tokens = [new_token() for _ in range(5)]
    code = servers[0].new_table(tokens[0], "life")
    with ExitStack() as stack:
        wires = [stack.enter_context(Wire(servers[0], code, token)) for token in tokens]
        assert [wire.ask("join") for wire in wires] + [wires[0].ask("deal_everyone")] == ["done"] * 6
        assert [wire.ask("say", text="Here") for wire in wires] == ["done"] * 5
        assert [wire.make_first_move() for wire in wires if wire.latest("owing")] == ["done"] * 2
        before = [come_in(stack, servers[0], code, token).latest("view") for token in tokens]

        moved = [come_in(stack, servers[1], code, token) for token in tokens]
        assert [wire.latest("view") for wire in moved] == before
        assert {wire.ending() for wire in wires} == {CloseCode.TRY_AGAIN_LATER}
        for member, wire in enumerate(moved):
            assert wire.ask("stand_in", member=member, wanted=True) == "done"
        while {side["phase"] for side in moved[0].latest("sides")} != {"finished"}:
            moved[0].next("room")

        back = come_in(stack, servers[0], code, tokens[0])
        assert [member["games"] for member in back.latest("members")] == [1] * 5
        assert len(back.latest("past_games")) == 2


def test_a_waiting_table_wakes_once_and_side_games_change_servers_whole(servers):
    move_side_games_from_one_to_the_other(servers)
    wake_a_waiting_table_on_both(servers)
