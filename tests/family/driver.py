"""A small driver, over which the same scenarios run everywhere. It imports nothing of pytest or of the server.

A *host* is a place where families live. `LocalHost` runs tables in this process with a made-up clock, over any
`Storage`; `served.py` has a host of real servers. A scenario uses only these, all awaited:

    host.ask(request) -> the answer, or {"type": "refused", "reason": ...}
    host.new_table(token, game, **fields) -> code
    host.connect(code, token) -> a link, with .room, .you, .id, .send(type, **fields), .until(condition) and .close()
    host.export_file(family, token) -> bytes, and host.import_file(content, token, known) -> link; or a reason
"""

from itertools import count
from random import Random
from typing import Protocol

import msgspec

from dorehami.family import service
from dorehami.family.store import FamilyStore
from dorehami.protocol.family import AnyFamilyRequest
from dorehami.protocol.family_request import FamilyRequest
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import NewTable
from dorehami.table.saved.changes import Change
from dorehami.table.table import Conditions, Table
from tests.table.evening import FIRST_DATE, Disk, Evening, Phone, token_of


class Storage(Protocol):
    families: FamilyStore

    async def commit(self, change: Change, is_new: bool) -> None: ...

    async def table_state(self, code: str) -> bytes | None: ...

    async def finished_game(self, game_id: str) -> bytes | None: ...


class _Disk(Disk):
    def __init__(self, code, unsent):
        super().__init__()
        self.code, self.unsent = code, unsent

    def commit(self, change):
        self.unsent.append((change, not self.state))
        super().commit(change)

    def saved(self):
        return msgspec.structs.replace(super().saved(), code=self.code)


class LocalTable(Evening):
    def __init__(self, host, code, open_as):
        self.now, self.disk, self.overloaded, self.conditions = 0.0, _Disk(code, host.unsent), False, host.conditions
        self.loop = self.due = self.batch = None
        self.numbers, self.phones, self.jobs, self.workers_fail = count(), {}, [], False
        self.disk.commit(open_as(code, self.now).unsaved())
        self.restart()


class LocalLink:
    def __init__(self, host, table, token):
        self.host, self.table, self.phone = host, table, Phone(table, token).connect()

    room = property(lambda self: self.phone.room)
    you = property(lambda self: self.phone.you)
    id = property(lambda self: self.phone.id)

    async def send(self, type, **fields):
        self.host.date += 1
        answer = self.phone.send(type, **fields)
        await self.host.flush()
        return answer

    async def until(self, condition):
        self.table.wait_until(condition)
        await self.host.flush()

    async def close(self):
        self.phone.drop()
        await self.host.flush()


class LocalHost:
    """It is also the `Surroundings` of its families."""

    def __init__(self, storage: Storage, seed=1):
        self.storage, self.store, self.date = storage, storage.families, FIRST_DATE
        self.conditions = Conditions(0.0, entropy=Random(seed), date=lambda: self.date)
        self.table_state, self.finished_game = storage.table_state, storage.finished_game
        self.tables, self.unsent, self._codes = {}, [], count(100_001)

    async def flush(self):
        while self.unsent:
            await self.storage.commit(*self.unsent.pop(0))

    async def create_table(self, open_as, token):
        code = str(next(self._codes))
        self.tables[code] = LocalTable(self, code, open_as)
        await self.flush()
        return code

    async def work(self, task, *arguments):
        return task(*arguments)

    async def ask(self, request):
        try:
            answer = await service.answer(self, msgspec.convert(request, AnyFamilyRequest))
        except Refusal as refusal:
            return {"type": "refused", "id": "", "reason": refusal.reason, "message": refusal.message}
        return msgspec.json.decode(msgspec.json.encode(answer))

    async def new_table(self, token, game, **fields):
        wanted = msgspec.convert({"token": token, "game": game, **fields}, NewTable)
        return await self.create_table(lambda code, now: Table.open(code, wanted, self.conditions, now), token)

    async def connect(self, code, token):
        link = LocalLink(self, self.tables[code], token)
        await self.flush()
        return link

    async def export_file(self, family, token):
        try:
            return await service.export_file(self, FamilyRequest(family=family, token=token))
        except Refusal as refusal:
            return refusal.reason

    async def import_file(self, content, token, known=()):
        try:
            return await service.import_file(self, content, token, known)
        except Refusal as refusal:
            return refusal.reason


class Person:
    """Someone's phone, as their family knows it. They name the family by `family`: its id, or its link."""

    def __init__(self, host, name, family):
        self.host, self.name, self.family, self.token = host, name, family, token_of(name)
        self._tables = count()

    async def ask(self, type, **fields):
        return await self.host.ask({"type": type, "family": self.family, "token": self.token, **fields})

    async def refused(self, type, **fields):
        return (await self.ask(type, **fields)).get("reason")

    async def home(self):
        home = await self.ask("open")
        assert home["type"] == "home", home
        return home

    async def id_of(self, name):
        return next(m["id"] for m in (await self.home())["members"] if m["name"] == name and not m["has_left"])

    async def names(self):
        return [member["name"] for member in (await self.home())["members"] if not member["has_left"]]

    async def games(self):
        """The latest first, each as {name: whether they won} of its members."""
        names = {member["id"]: member["name"] for member in (await self.home())["members"]}
        games = (await self.ask("games"))["games"]
        return [{names[seat["member"]]: seat["won"] for seat in game["seats"] if seat["member"]} for game in games]

    def new_table_token(self):
        return token_of(f"{self.name} at {next(self._tables)}")

    async def start_table(self, **fields):
        token = self.new_table_token()
        started = await self.ask("start_table", table_token=token, **fields)
        assert started["type"] == "admission", started
        return await self._connect(started["code"], token)

    async def come_to(self, code):
        link = await self._connect(code, self.new_table_token())
        assert await link.send("join", voucher=await self.voucher(link)) == "done"
        return link

    async def voucher(self, link, member=None):
        return (await self.ask("ask_voucher", code=link.room["code"], table_token=link.token, member=member))["voucher"]

    async def _connect(self, code, token):
        link = await self.host.connect(code, token)
        link.token = token
        return link


async def sit_down(host, *names, game="clue", **fields):
    """A table with no family, and the links of its people. The first is its host."""
    code = await host.new_table(token_of(names[0]), game, name=names[0], **fields)
    return [await host.connect(code, token_of(names[0]))] + [await walk_in(host, code, name) for name in names[1:]]


async def walk_in(host, code, name, **fields):
    link = await host.connect(code, token_of(name))
    link.token = token_of(name)
    assert await link.send("join", name=name, **fields) == "done"
    return link


async def found(host, link, *names):
    """The people of these names, once this link has made a family of its table."""
    assert await link.send("found_family", name="Rahimi") == "done"
    await link.until(lambda: "family" in link.you)
    return [Person(host, name, link.you["family"]["id"]) for name in names]


async def family_of(host, *names):
    """Its founding table has been left."""
    links = await sit_down(host, *names)
    people = await found(host, links[0], *names)
    for link in reversed(links):
        assert await link.send("remove", member=link.id) == "done"
        await link.close()
    return people


async def play(host_link):
    """Deal, and let bots play for everyone to the end."""
    assert await host_link.send("start") == "done"
    await play_out(host_link)


async def play_out(host_link):
    await host_link.until(lambda: host_link.room["phase"] != "lobby")
    for player in host_link.room["match"]["players"]:
        if not player["bot"]:
            assert await host_link.send("stand_in", member=player["member"], wanted=True) in ("done", "no_game")
    await host_link.until(lambda: host_link.room["phase"] == "finished")
