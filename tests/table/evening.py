"""A table's loop with a made-up clock, a store in memory, and phones that know only what crossed the wire."""

from contextlib import contextmanager
from itertools import count
from random import Random

import msgspec

from dorehami.protocol.messages import Update
from dorehami.protocol.patches import apply_change
from dorehami.protocol.requests import AnyRequest, Hello, NewTable
from dorehami.table.hall import Hall
from dorehami.table.loop import TableLoop
from dorehami.table.saved.changes import Saved
from dorehami.table.table import Conditions, Table

CODE = "123456"
FIRST_DATE = 1_800_000_000.0


def token_of(name):
    return f"token-{name.encode().hex()}".ljust(22, "_")[:64]


class Disk:
    def __init__(self):
        self.state, self.log, self.games, self.full = b"", [], {}, False
        self.letters = []

    def commit(self, change):
        self.state = change.state or self.state
        if change.clear_log:
            self.log = []
        if change.page is not None:
            assert change.page_number == len(self.log)
            self.log.append(change.page)
        self.games |= {game.id: game.content for game in change.finished}
        self.letters += change.letters

    def saved(self):
        return Saved(CODE, self.state, list(self.log))


class Phone:
    def __init__(self, evening, token):
        self.evening, self.token, self.link = evening, token, None
        self.heard, self.answers, self.chat = [], {}, []
        self.room = self.you = self.view = None
        self.legal, self.prompts, self.owing, self.clock_ms = [], {}, [], 0

    @property
    def id(self):
        return self.you["member"]

    def connect(self, **hello):
        self.link = self.evening.new_link(self)
        self.transmit({"type": "hello", "version": 1, "token": self.token, **hello})
        return self

    def drop(self):
        link, self.link = self.link, None
        self.evening.hang_up(link)

    def transmit(self, request):
        self.evening.deliver(self.link, request)

    def send(self, type, **fields):
        """The answer, if it comes at once: "done", or the reason for a refusal."""
        request = {"type": type, "id": f"r{next(self.evening.numbers)}", **fields}
        self.answers.pop(request["id"], None)
        self.transmit(request)
        return self.answers.get(request["id"])

    def move(self, move, **fields):
        return self.send("move", **{"move": move, "prompt": self.prompts.get(move["type"], ""), **fields})

    def offered(self, *types):
        return [move for move in self.legal if move["type"] in types]

    def last(self, type):
        return next(message for message in reversed(self.heard) if message["type"] == type)

    def member(self, member_id):
        return next(member for member in self.room["members"] if member["id"] == member_id)

    def hear(self, link, frame):
        for message in frame:
            self.heard.append(message)
            match message["type"]:
                case "room":
                    self.room = message
                case "you":
                    self.you = message
                case "chat":
                    self.chat = message["lines"] if message["whole"] else self.chat + message["lines"]
                case "done" | "refused":
                    self.answers[message["id"]] = message.get("reason", "done")
                case "update":
                    self.view = apply_change(self.view, msgspec.convert(message, Update))
                    for field in ("legal", "prompts", "owing", "clock_ms"):
                        setattr(self, field, message.get(field, getattr(self, field)))


class MadeUpWorld:
    """The `Surroundings` of an evening's loop."""

    def __init__(self, evening):
        self.evening = evening

    def now(self):
        return self.evening.now

    def wake_at(self, due):
        self.evening.due = due

    def commit(self, change):
        self.evening.write(change, self.evening.loop)

    def deliver(self, output):
        evening = self.evening
        evening.due = None
        evening.jobs += output.jobs.items()
        for link, messages in output.frames.items():
            if phone := evening.phones.get(link):
                phone.hear(link, msgspec.json.decode(msgspec.json.encode(messages)))
        for link in output.closes:
            evening.phones.pop(link, None)

    def broke(self, error):
        raise error


class Evening:
    disk_class = Disk

    def __init__(self, game, seed=1, pace=1.0, phone=Phone, **new_table):
        self.now, self.disk, self.overloaded = 1000.0, self.disk_class(), False
        self.conditions = Conditions(pace, lambda: self.overloaded, Random(seed), lambda: FIRST_DATE + self.now)
        self.loop = self.due = self.batch = None
        self.numbers, self.phones, self.jobs, self.workers_fail = count(), {}, [], False
        self.phone_class = phone
        request = msgspec.convert({"token": token_of("Mina"), "name": "Mina", "game": game, **new_table}, NewTable)
        self.disk.commit(Table.open(CODE, request, self.conditions, self.now).unsaved())
        self.restart()
        self.host = self.phone("Mina")

    @classmethod
    def playing(cls, game, *friends, bots=(), starter=0, settings=None, **more):
        """A game just dealt to Mina, her friends and some bots, and the people's phones in the order of their seats."""
        evening = cls(game, settings={"starter": starter, **(settings or {})}, **more)
        phones = [evening.host, *map(evening.guest, friends)]
        for level in bots:
            assert evening.host.send("add_bot", level=level) == "done"
        assert evening.host.send("start") == "done"
        return evening, *phones

    @property
    def table(self):
        return self.loop.hall and self.loop.hall.main

    @property
    def game(self):
        """The truth, which no phone has."""
        return self.table._play.game

    def phone(self, name=None, **hello):
        return self.phone_class(self, name and token_of(name)).connect(**hello)

    def guest(self, name):
        phone = self.phone(name)
        assert phone.send("join", name=name) == "done"
        return phone

    def new_link(self, phone):
        self.phones[link := next(self.numbers)] = phone
        return link

    def deliver(self, link, request):
        request = msgspec.json.decode(msgspec.json.encode(request), type=AnyRequest)
        if isinstance(request, Hello):
            self.submit(Hall.connect, link, request, self.now)
        elif self.batch is None:
            self.loop.receive(link, request, self.now)
        else:
            self.submit(Hall.receive, link, request, self.now)

    def hang_up(self, link):
        self.phones.pop(link, None)
        self.submit(Hall.disconnect, link, self.now)

    def submit(self, action, *arguments):
        if self.batch is None:
            self.loop.submit(action, *arguments)
        else:
            self.batch.append((action, arguments))

    @contextmanager
    def together(self):
        """What is sent in here goes into one commit, as when it arrives during the one before."""
        self.batch = batch = []
        yield
        self.batch = None
        self.loop.submit(lambda hall: [action(hall, *arguments) for action, arguments in batch])

    def write(self, change, loop):
        if self.disk.full:
            loop.commit_failed()
        else:
            self.disk.commit(change)
            loop.committed()

    def restart(self):
        if self.loop:
            self.loop.stop()
        self.jobs.clear()
        self.phones.clear()
        self.due, self.loop = None, TableLoop(MadeUpWorld(self))
        self.loop.begin(Hall.restore(self.disk.saved(), self.conditions, self.now))

    def step(self, limit):
        """Do the next thing that falls due by this time, and say whether there was one."""
        if self.jobs:
            job_id, job = self.jobs.pop(0)
            self.loop.finish_job(job_id, None if self.workers_fail else job.run(self.overloaded))
        elif self.due is not None and self.due <= limit:
            self.now, self.due = max(self.now, self.due), None
            self.loop.wake()
        else:
            return False
        return True

    def wait(self, seconds):
        end = self.now + seconds
        while self.step(end):
            pass
        self.now = end

    def wait_until(self, condition, seconds=20_000):
        end = self.now + seconds
        while not condition():
            assert self.step(end), "the table has stopped"

    def let_bots_finish(self, *phones):
        for phone in phones:
            assert self.host.send("stand_in", member=phone.id, wanted=True) == "done"
        self.wait_until(lambda: self.host.room["phase"] == "finished")
