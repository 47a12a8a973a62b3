import logging
import time

import pytest

from dorehami.hosting import limits
from dorehami.server import awake
from tests.server.desktop import NO_SUSPEND, Desktop
from tests.server.inside import Inside
from tests.server.wire import Wire
from tests.servers import new_token, wait_until


@pytest.fixture
def desktop(tmp_path_factory, monkeypatch):
    with Desktop(tmp_path_factory.mktemp("bus")) as running:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", running.address)
        yield running


@pytest.fixture
def server(tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO, "dorehami")
    monkeypatch.setattr(awake, "_LOOK_SECONDS", 0.01)
    with Inside(tmp_path) as running:
        yield running


def sit_down(server):
    token = new_token()
    return Wire(server, server.new_table(token, "clue", options={"starter": 0}, start=True), token)


def let_the_empty_tables_go(server):
    def have_gone():
        server.run(server.app.sweep(time.monotonic() + limits.TABLE_IDLE_SECONDS + 1))
        return not server.app.tables.in_memory

    wait_until(have_gone)


def test_the_laptop_is_kept_awake_while_people_are_at_a_table_and_may_sleep_when_they_have_gone(desktop, server):
    for _evening in range(2):
        assert not desktop.inhibitors
        with sit_down(server), sit_down(server):
            wait_until(lambda: desktop.inhibitors)
            assert list(desktop.inhibitors.values()) == [NO_SUSPEND]
        let_the_empty_tables_go(server)
        wait_until(lambda: not desktop.inhibitors)


def test_a_server_that_stops_lets_the_laptop_sleep(desktop, server):
    with sit_down(server):
        wait_until(lambda: desktop.inhibitors)
        server.stop()
        wait_until(lambda: not desktop.inhibitors)


@pytest.mark.parametrize("answer", ["no", "nothing"])
def test_play_goes_on_when_the_desktop_refuses_or_hangs_and_the_next_evening_asks_again(
    desktop, server, caplog, answer
):
    desktop.answers = answer
    with sit_down(server) as wire:
        wire.next("update")
        wait_until(lambda: desktop.asked)
        assert wire.make_first_move() == "done"
        wait_until(lambda: "cannot_keep_awake" in caplog.messages)
    let_the_empty_tables_go(server)
    wait_until(lambda: "may_sleep" in caplog.messages)
    desktop.answers = "yes"
    with sit_down(server):
        assert wait_until(lambda: desktop.inhibitors)


def test_a_machine_with_no_desktop_serves_without_a_warning(server, caplog):
    with sit_down(server) as wire:
        wait_until(lambda: "cannot_keep_awake" in caplog.messages)
        wire.next("update")
        assert wire.make_first_move() == "done"
    assert {record.levelname for record in caplog.records} == {"INFO"}
