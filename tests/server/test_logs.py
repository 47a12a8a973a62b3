import json
import logging
import re
import sqlite3
import urllib.request
from contextlib import closing

import pytest

from dorehami.server import app, logs
from dorehami.store.contract import LeaseLost, Unavailable
from dorehami.store.sqlite.file import FILE_NAME
from dorehami.store.sqlite.store import SqliteStore
from tests.server.inside import Inside
from tests.server.wire import Wire
from tests.servers import Server, new_token, wait_until


def test_neither_the_log_nor_the_metrics_hold_a_code_a_token_a_name_or_a_card(tmp_path):
    flags = ["--log-level", "info", "--log-format", "json", "--metrics-port", 0]
    with Server(tmp_path, *flags) as server:
        token = new_token()
        code = server.new_table(token, "clue", name="Shirin", options={"starter": 0}, start=True)
        with Wire(server, code, token) as wire:
            hand = wire.next("update")["view"]["hand"]
            assert wire.make_first_move() == wire.ask("say", text="saffron") == "done"
            assert wire.ask(token) == "bad_message"
            wire.send({"type": "handover", "member": 0})
            ticket = wire.next("ticket")["ticket"]
            events = {line["event"]: line for line in map(json.loads, server.log.splitlines())}
            assert events["metrics"]["host"] == "127.0.0.1"
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with opener.open(f"http://127.0.0.1:{events['metrics']['port']}/metrics") as response:
                metrics = response.read().decode()
    assert re.search(r"^dorehami_moves_total [1-9]", metrics, re.MULTILINE)
    assert "dorehami_sockets 1.0" in metrics
    assert 'dorehami_refusals_total{reason="bad_message"} 1.0' in metrics
    assert events["table_created"]["game"] == "clue"
    assert json.loads(server.log.splitlines()[-1])["event"] == "stopping"
    secrets = "|".join(map(re.escape, [code, token, ticket, "Shirin", "saffron", *hand]))
    assert not re.search(rf"(?<![\w.])({secrets})(?![\w.])", server.log + metrics)


@pytest.mark.parametrize("as_json", [False, True])
def test_of_an_error_the_log_keeps_the_type_and_the_place_but_not_the_text(as_json, caplog):
    secret = "-".join(["the", "rope"])
    try:
        raise KeyError(secret)
    except KeyError as error:
        logs.fault("table_broke", error)
        logging.getLogger("asyncio").exception("Exception in callback wake(%s)\nhandle: %s", secret, secret)
        logging.getLogger("asyncio").exception(f"Exception in callback wake({secret})")
    lines = [logs._Lines(as_json).format(record) for record in caplog.records]
    assert len(lines) == 3
    for line in lines:
        assert "KeyError" in line
        assert "test_logs.py" in line
        assert secret not in line
        assert "\n" not in line


def causes(caplog, event):
    return [record.fields["cause"] for record in caplog.records if record.msg == event]


def failing_with(error):
    async def fail(*_, **__):
        raise error

    return fail


@pytest.mark.parametrize("call", ["take", "state", "expire"])
def test_a_store_that_cannot_be_read_has_its_cause_logged_once_however_many_ask(tmp_path, monkeypatch, caplog, call):
    monkeypatch.setattr(SqliteStore, call, failing_with(Unavailable("SQLite: database disk image is malformed.")))
    with Inside(tmp_path) as server:
        code = server.new_table(new_token(), "clue")
        for _ in range(3):
            assert server.request(f"/api/tables/{code}")[0] == (503 if call == "state" else 200)
        for _ in range(3 if call == "take" else 0):
            with Wire(server, code) as wire:
                assert wire.ending() == 1013
    assert causes(caplog, "store_unavailable") == ["SQLite: database disk image is malformed."]


def test_a_server_that_is_not_ready_logs_why_and_does_not_tell_who_asked(tmp_path, caplog):
    with Inside(tmp_path) as server, closing(sqlite3.connect(server.data / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        status, _, body = server.request("/readyz")
    assert (status, b"SQLite" in body) == (503, False)
    assert causes(caplog, "store_unavailable") == ["SQLite: database is locked."]


def test_a_failed_flush_is_logged_as_such(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(SqliteStore, "commit", failing_with(LeaseLost("SQLite: disk I/O error.")))
    with Inside(tmp_path) as server:
        token = new_token()
        with Wire(server, server.new_table(token, "clue"), token) as wire:
            wire.send({"type": "start"})
            assert wire.ending() == 1013
    assert causes(caplog, "lease_lost") == ["SQLite: disk I/O error."]


def test_a_chore_that_fails_is_logged_and_done_again(tmp_path, monkeypatch, caplog):
    rounds = []

    async def fail_at_first(self, now):
        rounds.append(now)
        if len(rounds) == 1:
            raise KeyError

    monkeypatch.setattr(app, "_SWEEP_SECONDS", 0.01)
    monkeypatch.setattr(app.App, "sweep", fail_at_first)
    with Inside(tmp_path):
        wait_until(lambda: len(rounds) > 1, "a second round")
    assert [record.fields["error"] for record in caplog.records if record.msg == "chore_failed"] == ["KeyError"]
