from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.family.driver import Person, family_of, play
from tests.family.in_memory import in_memory
from tests.family.memory_store import finish
from tests.family.scenarios import SCENARIOS
from tests.family.served import ServedHost
from tests.postgres import running_postgres
from tests.server.inside import Inside


@pytest.mark.parametrize("scenario", SCENARIOS)
@in_memory
async def test_in_memory(host, scenario):
    await scenario(host)


async def many_ask_at_once(host):
    (mina,) = await family_of(host, "Mina")
    link = (await mina.home())["link"]
    await play(await mina.start_table())
    cousins = [Person(host, f"Cousin {number}", link) for number in range(12)]
    with ThreadPoolExecutor(12) as phones:
        homes = list(phones.map(lambda one: finish(one.ask("join_family", name=one.name, portrait=0)), cousins * 2))
    assert {home.get("games") for home in homes} == {1}
    assert sorted(await mina.names()) == sorted(["Mina", *(cousin.name for cousin in cousins)])


def run_all_on(*servers):
    """In one test, so that each kind of store is started once however the tests are shared out."""
    for scenario in (*SCENARIOS, many_ask_at_once):
        with ServedHost(*servers) as host:
            finish(scenario(host))


def test_on_a_server_with_sqlite(tmp_path):
    with Inside(tmp_path) as server:
        run_all_on(server)


def test_on_two_servers_with_postgresql(tmp_path):
    with running_postgres() as postgres:
        url = postgres.new_database()
        with Inside(tmp_path / "one", database=url) as one, Inside(tmp_path / "other", database=url) as other:
            run_all_on(one, other)
