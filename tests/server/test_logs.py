import json
import logging
import re
import urllib.request

import pytest

from dorehami.server import logs
from tests.server.wire import Wire
from tests.servers import Server, new_token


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
