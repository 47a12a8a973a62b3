import asyncio
import json
import logging

import pytest
from prometheus_client import generate_latest

from dorehami.hosting import limits
from dorehami.protocol.refusals import Refusal
from dorehami.server.family_queues import Queues
from tests.family.driver import Person, family_of
from tests.family.memory_store import finish
from tests.family.served import ServedHost
from tests.server.inside import Inside
from tests.server.wire import new_address
from tests.servers import new_token


@pytest.fixture
def host(tmp_path):
    with Inside(tmp_path) as server, ServedHost(server) as host:
        yield host


def refusal(host, path, body, headers=None):
    status, content = host.post(path, body, headers)
    return status, json.loads(content)["reason"]


def test_wrong_links_are_limited_as_wrong_codes_are_and_nothing_of_a_family_is_logged(host, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG, "dorehami")
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(3, 0))
    (mina,), (omid,) = finish(family_of(host, "Mina")), finish(family_of(host, "Omid"))
    link, table = finish(mina.home())["link"], finish(mina.start_table())
    unseen = finish(omid.home())["link"]

    host.address = new_address()
    assert [finish(mina.refused("open")) for _ in range(5)] == [None] * 5
    assert refusal(host, "/api/family", {"type": "delete_family", "family": link}) == (403, "not_in_family")
    for wrong in (new_token(), omid.family):
        assert refusal(host, "/api/family", {"type": "open", "family": wrong}) == (404, "no_such_family")
    assert refusal(host, "/api/family/export", {"family": new_token()}) == (404, "no_such_family")
    for guess in (new_token(), unseen):
        assert refusal(host, "/api/family", {"type": "open", "family": guess}) == (429, "too_fast")
    assert finish(Person(host, "A cousin", link).refused("open")) is None

    status, malformed = host.post("/api/family", {"type": "open", "family": link + "!", "token": mina.token + "!"})
    metrics = generate_latest(host.servers[0].app.services.metrics.registry).decode()
    logged = str([vars(record) for record in caplog.records])
    assert (status, "no_such_family" in metrics, "table_created" in logged) == (400, True, True)
    for secret in (link, mina.family, mina.token, table.token, "Rahimi"):
        assert secret not in metrics + logged + malformed.decode()


def test_an_import_is_checked_and_limited_before_its_file_is_read(host, monkeypatch):
    monkeypatch.setattr(limits, "IMPORTS", limits.Rate(2, 0))
    path, good = "/api/family/import", {"X-Dorehami-Token": new_token()}
    for headers in ({}, {"X-Dorehami-Token": "short"}, good | {"X-Dorehami-Families": new_token()}):
        assert refusal(host, path, b"x", headers) == (400, "bad_message")
    too_many = ",".join([f"{new_token()}:{new_token()}"] * (limits.KNOWN_FAMILIES + 1))
    assert refusal(host, path, b"x", good | {"X-Dorehami-Families": too_many}) == (413, "too_large")
    assert [refusal(host, path, b"x", good)[1] for _ in range(3)] == ["bad_family_file"] * 2 + ["too_fast"]
    assert refusal(host, "/api/family", b" " * (limits.FAMILY_REQUEST_BYTES + 1)) == (413, "too_large")


def test_requests_for_one_name_take_turns_within_a_bound_and_leave_nothing_behind():
    queues, steps = Queues(2, when_full="too_fast"), []

    async def ask(name, who):
        async with queues.turn(name):
            steps.append(f"{who} in")
            await asyncio.sleep(0)
            steps.append(f"{who} out")

    async def all_at_once():
        return await asyncio.gather(ask("a", 1), ask("a", 2), ask("a", 3), ask("b", 4), return_exceptions=True)

    assert [isinstance(outcome, Refusal) for outcome in asyncio.run(all_at_once())] == [False, False, True, False]
    assert steps == ["1 in", "4 in", "1 out", "4 out", "2 in", "2 out"]
    assert not queues._locks
