"""Families in the real worker, over the real store. One page serves all of these."""

import json
import re
import subprocess
import sys
import time
from base64 import b64encode
from math import inf

import pytest
from playwright.sync_api import expect

from dorehami.hosting import limits
from tests.family.driver import LocalHost, Person, family_of, sit_down
from tests.family.in_memory import MemoryStorage
from tests.family.memory_store import finish
from tests.family.scenarios import SCENARIOS
from tests.pocket.family_pages import FILE
from tests.pocket.in_worker import WorkerHost
from tests.pocket.indexed import EMPTY, dump, fill, sample
from tests.pocket.pockets import Pockets
from tests.pocket.static_host import StaticHost
from tests.servers import wait_until
from tests.table.evening import token_of


@pytest.fixture(scope="module")
def one_worker(browser):
    with StaticHost() as site, Pockets(browser, site) as pockets:
        yield WorkerHost(pockets.ready(stored={"language": "en"}))


@pytest.fixture
def worker(one_worker):
    yield one_worker
    finish(one_worker.close_links())


def test_a_game_starts_without_the_familys_code():
    code = "import sys, dorehami.pocket.worker; sys.exit('dorehami.family' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_as_on_a_server(worker, scenario):
    finish(scenario(worker))


def test_a_file_gives_the_standings_records_and_album_that_it_gives_elsewhere(worker):
    async def remembered(host):
        importer = Person(host, "Importer", await host.import_file(FILE.read_bytes(), token_of("Importer")))
        answers = [await importer.ask(kind) for kind in ("standings", "records", "album", "games")]
        assert [answer["type"] for answer in answers] == ["standings", "records", "album", "games"]
        # Each host makes ids of its own for reviews.
        return re.sub(r'"review": "[^"]+"', "", json.dumps(answers))

    assert finish(remembered(worker)) == finish(remembered(LocalHost(MemoryStorage())))


def test_a_guest_reaches_only_the_family_of_their_table_and_starts_no_table(worker):
    async def story():
        (mina,), (neighbour,) = await family_of(worker, "Mina"), await family_of(worker, "Neighbour")
        ours, plain = (await mina.start_table()).room["code"], (await sit_down(worker, "Sara"))[0].room["code"]

        async def ask(code, family, token, type="open", **fields):
            return await worker.ask({"type": type, "family": family, "token": token, **fields}, as_guest_at=code)

        assert await ask(ours, mina.family, mina.token) == await mina.home()
        unknown = await ask(ours, token_of("no such link"), mina.token)
        assert unknown["reason"] == "no_such_family"
        for name in (neighbour.family, (await neighbour.home())["link"]):
            assert await ask(ours, name, neighbour.token) == await ask(plain, name, neighbour.token) == unknown
        theirs = json.dumps({"family": neighbour.family, "token": neighbour.token})
        assert worker.call("export_family", ours, theirs, "a guest") == unknown

        tables = len(dump(worker.page)[1]["tables"])
        refused = await ask(ours, mina.family, mina.token, "start_table", table_token=token_of("another"))
        assert (refused["reason"], len(dump(worker.page)[1]["tables"])) == ("host_phone_only", tables)

    finish(story())


def test_bad_calls_are_refused_by_name_and_the_next_is_answered(worker):
    importer = json.dumps({"token": token_of("Mina"), "known": []})
    calls = {
        ("family", "", "{"): "bad_message",
        ("family", "", '{"type": "open", "family": "\ud83d"}'): "bad_message",
        ("family", "", " " * (limits.MESSAGE_BYTES + 1)): "too_large",
        ("import_family", importer, "not base64"): "bad_message",
        ("import_family", importer, ""): "bad_family_file",
        ("import_family", importer, b64encode(FILE.read_bytes()[:-40]).decode()): "bad_family_file",
        ("export_family", "", json.dumps({"family": token_of("none")})): "no_such_family",
    }
    assert [worker.call(*call)["reason"] for call in calls] == list(calls.values())


def test_what_version_2_stored_opens_whole_and_a_game_over_days_catches_up(worker):
    stored, page = sample(2), worker.page
    page.evaluate(EMPTY)
    fill(page, 2, stored["indexedDB"])
    mina = Person(worker, "Mina", stored["family"])
    assert (finish(mina.names()), finish(mina.games())) == (["Mina", "Reza"], stored["games"])
    for game in finish(mina.ask("games"))["games"]:
        assert json.loads(worker.call("review", game["review"], ""))["frames"]

    # With nothing in localStorage, the front page finds the family and the tables in the store.
    def next_look():
        return next(table for table in dump(page)[1]["tables"] if table["code"] == slow)["nextLook"] or inf

    (slow,) = [table["code"] for table in stored["indexedDB"]["tables"] if table["lasting"]]
    assert next_look() < time.time()
    worker.reload()
    expect(page.get_by_test_id("family-card")).to_be_visible()
    wait_until(lambda: next_look() > time.time(), "the table to catch up")
