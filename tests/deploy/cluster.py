"""Three servers behind nginx on one PostgreSQL, all on loopback, put through their faults while tables play.

    python -m tests.deploy.cluster 3

does so three times over with 24 tables, prints the longest that any table stood still, and fails if that passes 10
seconds. Every page that reaches the database is copied aside by a trigger, with the lease that it was written under,
and at the end that copy is held against what the players were told. Two tables in three are one family's, which
all the servers keep writing at once, and which must in the end remember exactly the games that those tables finished.
"""

import asyncio
import json
import os
import signal
import sys
from collections import defaultdict
from contextlib import ExitStack, closing, suppress
from http.client import HTTPSConnection
from itertools import pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from unittest import mock

import psutil
import psycopg

from dorehami import GAMES, replay
from dorehami.client import Connection, LinkLost, RequestRefused, new_table, new_token
from dorehami.family.file.limits import FILE_BYTES
from tests.deploy.nginx import Nginx
from tests.postgres import running_postgres
from tests.server.household import Household
from tests.servers import PATIENCE, Server

PROMISED_SECONDS = 10
SEATS = 3
# Short races and reaches, so that a table that stands still is held up by the fault and not by its own game.
OPTIONS = {"moth": {"settings": {"cockroach_seconds": 0.2, "reach_seconds": 0.2}}}
TELLING = {"proxy_http_version 1.1;": "proxy_http_version 1.1; add_header X-Server $upstream_addr always;"}
AUDIT = """
    CREATE TABLE public.audit (place bigserial, code text, number integer, fence bigint, owner uuid, content bytea);
    CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        INSERT INTO public.audit (code, number, fence, owner, content)
        SELECT code, NEW.number, fence, owner, NEW.content FROM dorehami.tables WHERE code = NEW.code;
        RETURN NULL;
    END $$;
    CREATE TRIGGER audit AFTER INSERT OR UPDATE ON dorehami.pages FOR EACH ROW EXECUTE FUNCTION audit();
"""


class Party:
    """Three people who play one game after another, and remember each move that was acknowledged."""

    def __init__(self, number):
        self.game, self.random = GAMES[number % len(GAMES)], Random(number)
        self.acknowledged = [[] for _ in range(SEATS)]
        self.move_times, self.phones, self.going_home = [], [], False
        self.reviews = set()
        """Of the games that the host saw end."""

    async def gather(self, url, new_table):
        token, settings = new_token(), {"turn_seconds": 0, "grace_seconds": 3600}
        self.link = await new_table(url, self.game, token, settings=settings, options=OPTIONS.get(self.game, {}))
        self.code = self.link.rpartition("/")[2]
        for seat in range(SEATS):
            self.phones.append(await Connection(self.link, None if seat else token, patience=PATIENCE).__aenter__())
            await self.phones[-1].request({"type": "join", "name": f"Player {seat}"})
        self.tasks = [asyncio.create_task(self.play(seat)) for seat in range(SEATS)]

    async def play(self, seat):
        phone = self.phones[seat]
        while not self.going_home:
            await asyncio.sleep(0.15)
            if not phone.connected:
                continue
            if seat == 0 and phone.room.phase != "playing":
                self._note_any_ending()
                with suppress(RequestRefused, LinkLost):
                    await phone.request({"type": "start"})
            elif phone.owing and phone.legal_moves:
                move, began = self.random.choice(phone.legal_moves), monotonic()
                with suppress(RequestRefused):
                    await phone.play(move)
                    self.acknowledged[seat].append(move)
                    self.move_times.append((began, monotonic()))

    def _note_any_ending(self):
        if self.phones[0].room.phase == "finished":
            self.reviews.add(self.phones[0].room.match.review)

    async def plays_after(self, moment):
        """When everyone is back, and a move begun after that moment has been acknowledged."""
        async with asyncio.timeout(PATIENCE):
            while not (self.move_times and self.move_times[-1][0] > moment and all(p.connected for p in self.phones)):
                for task in self.tasks:
                    assert not task.done(), task.exception()
                await asyncio.sleep(0.05)
        return monotonic()

    async def have_a_visitor(self):
        """A new socket goes where the hash now points, which may take the table from a healthy server."""
        async with Connection(self.link, patience=PATIENCE):
            pass

    async def go_home(self):
        self.going_home = True
        await asyncio.gather(*self.tasks)
        host = self.phones[0]
        # So that no timer ends a game unseen.
        while host.room.phase == "playing" and host.room.paused_by is None:
            with suppress(RequestRefused, LinkLost):
                await host.request({"type": "pause", "paused": True})
        self._note_any_ending()
        for phone in self.phones:
            await phone.__aexit__()


class Cluster:
    def __init__(self, folder, stack):
        self._folder, self._stack = folder, stack
        self.postgres = stack.enter_context(running_postgres())
        self.database = self.postgres.new_database()
        self.servers = []
        for _ in range(3):
            self.start_server()
        self.query(AUDIT)
        self.nginx = stack.enter_context(Nginx(folder / "nginx", [server.port for server in self.servers], TELLING))
        stack.enter_context(mock.patch.dict(os.environ, SSL_CERT_FILE=str(self.nginx.certificate)))

    def start_server(self):
        server = Server(self._folder / f"server-{len(self.servers)}", env={"DOREHAMI_DATABASE": self.database})
        self.servers.append(self._stack.enter_context(server))
        return server

    def query(self, statement):
        with psycopg.connect(self.database, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def busiest(self):
        """The server with the most sockets, so that a fault is sure to strike tables in play."""
        return max(self.servers, key=lambda server: len(psutil.Process(server.process.pid).net_connections()))


async def strike(cluster, parties, rounds):
    """For each fault, the longest that a table took to play on."""
    longest = defaultdict(float)

    async def recover(fault, since):
        back = await asyncio.gather(*(party.plays_after(monotonic()) for party in parties))
        longest[fault] = max(longest[fault], max(back) - since)

    async def visit(fault):
        began = monotonic()
        await asyncio.gather(*(party.have_a_visitor() for party in parties))
        await recover(fault, began)

    await recover("start", monotonic())
    for number in range(rounds):
        victim, began = cluster.busiest(), monotonic()
        victim.kill()
        await recover("kill", began)
        await asyncio.to_thread(victim.start)
        await visit("return")

        victim, began = cluster.busiest(), monotonic()
        victim.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(0.5)
        await recover("freeze", began)
        victim.process.send_signal(signal.SIGCONT)
        await visit("wake")

        added = await asyncio.to_thread(cluster.start_server)
        await asyncio.to_thread(cluster.nginx.add, added.port)
        await visit("add")

        await asyncio.to_thread(cluster.postgres.stop, crash=number % 2 == 0)
        await asyncio.sleep(3)
        await asyncio.to_thread(cluster.postgres.start)
        await recover("database", monotonic())

        for server in cluster.servers:
            began = monotonic()
            assert await asyncio.to_thread(server.stop) == 0
            await recover("rolling restart", began)
            await asyncio.to_thread(server.start)
    del longest["start"]
    return dict(longest)


def audit(cluster, parties):
    """Hold the database's own account against the players'. Returns the moves checked, and the changes of owner."""
    pages, handovers = defaultdict(list), 0
    for code, *page in cluster.query("SELECT code, number, fence, owner, content FROM audit ORDER BY place"):
        pages[code].append(page)
    for party in parties:
        for (number, fence, owner, _), (next_number, next_fence, next_owner, _) in pairwise(pages[party.code]):
            assert next_number in (0, number + 1), "a page was written twice, or left out"
            assert next_fence > fence or (next_fence, next_owner) == (fence, owner), "a table had two writers"
            handovers += next_owner != owner
        stored = [[] for _ in range(SEATS)]
        for number, _, _, content in pages[party.code]:
            page = json.loads(content)
            if number == 0:
                record = page["record"]
            record["history"] += page.get("entries", [])
            for seat, _ in page.get("move_ids", ()):
                stored[seat].append(page)
        for seat, moves in enumerate(party.acknowledged):
            assert len(moves) == len(stored[seat]), "an acknowledged move was lost, or a refused one made"
            for move, page in zip(moves, stored[seat], strict=True):
                made = [entry["move"] | {"ms": 0} for entry in page["entries"] if entry["type"] == "move"]
                assert move | {"ms": 0} in made
        replay(record)
    return sum(len(moves) for party in parties for moves in party.acknowledged), handovers


def check_routes(cluster, parties):
    """Asking after a table may wake it, so that must reach the server that has its sockets. Any may serve a family."""

    def answer(path, body=None):
        with closing(HTTPSConnection("127.0.0.1", cluster.nginx.port, timeout=PATIENCE)) as proxy:
            proxy.request("POST" if body else "GET", path, body, {"X-Dorehami-Token": new_token()})
            response = proxy.getresponse()
            return response.headers["X-Server"], response.read()

    for party in parties:
        assert answer(f"/api/tables/{party.code}")[0] == answer(f"/api/tables/{party.code}/socket")[0]
    assert len({answer("/api/family", b"{}")[0] for _ in range(20)}) > 1
    assert b"bad_family_file" in answer("/api/family/import", bytes(FILE_BYTES))[1]


def audit_family(cluster, household, parties):
    """Returns the results checked."""
    reviews = [review for party in parties for review in party.reviews]
    assert sorted(cluster.query("SELECT id FROM dorehami.family_games")) == sorted(zip(reviews, strict=True))
    return household.check(reviews)


def run(folder, tables, rounds):
    async def evening(cluster):
        parties = [Party(number) for number in range(tables)]
        household, url = Household(cluster.servers[0]), cluster.nginx.url
        # The games go round in threes, so the family has some of each.
        ours = [party for number, party in enumerate(parties) if number // len(GAMES) % 3 != 2]
        await ours[0].gather(url, household.new_table)
        await asyncio.gather(*(p.gather(url, household.new_table if p in ours else new_table) for p in parties[1:]))
        await asyncio.to_thread(check_routes, cluster, parties)
        with household.pestering(cluster.servers, pause=0.2):
            longest = await strike(cluster, parties, rounds)
        assert sum(count > 0 for count in household.answered.values()) == 3
        await asyncio.gather(*(party.go_home() for party in parties))
        return longest, *audit(cluster, parties), audit_family(cluster, household, ours)

    with ExitStack() as stack:
        return asyncio.run(evening(Cluster(folder, stack)))


if __name__ == "__main__":
    with TemporaryDirectory(prefix="dorehami-cluster-") as scratch:
        seconds, moves, handovers, results = run(Path(scratch), tables=24, rounds=int(sys.argv[1]))
    print(f"{moves} acknowledged moves, each stored once; {handovers} changes of owner, never two writers")
    print(f"{results} of the family's results, each counted once")
    for fault, longest in seconds.items():
        print(f"{fault:>16}: every table played on within {longest:.1f} s")
    sys.exit(max(seconds.values()) > PROMISED_SECONDS)
