"""Where a store keeps its data, as a test can reach it from outside, and the steps that most tests share."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import psycopg

from dorehami.store import open_store
from dorehami.store.contract import HeldElsewhere, Unavailable
from dorehami.store.sqlite.file import FILE_NAME
from dorehami.table.saved.changes import Change

DAY = 24 * 60 * 60
AGES = 36_500 * DAY
PAGE_BYTES = 4096


class Place:
    def __init__(self, data, stores, url=None):
        self.data = data
        self.url = url
        self._stores = stores

    async def open(self, **options):
        return await self._stores.enter_async_context(await open_store(self.data, self.url, **options))


class SqlitePlace(Place):
    @property
    def path(self):
        return self.data / FILE_NAME

    def sql(self, statement):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            return connection.execute(statement).fetchall()

    def script(self, text):
        self.data.mkdir(exist_ok=True)
        with closing(sqlite3.connect(self.path)) as connection:
            connection.executescript(text)

    def pass_days(self, days):
        self.sql(f"UPDATE tables SET changed_at = changed_at - {days * DAY}")
        self.sql(f"UPDATE games SET ended_at = ended_at - {days * DAY}")
        self.sql(f"UPDATE families SET used_at = used_at - {days * DAY}")
        self.sql(f"UPDATE scrap SET listed_at = listed_at - {days * DAY}")

    def contents(self):
        """Every file in the folder, by name."""
        return {path.name: path.read_bytes() for path in self.data.iterdir()}

    def version(self):
        return self.sql("PRAGMA user_version")[0][0]

    def set_version(self, number):
        self.sql(f"PRAGMA user_version = {number}")

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


class PostgresPlace(Place):
    def connect(self, **options):
        return psycopg.connect(self.url, options="-c search_path=dorehami", **options)

    def sql(self, statement):
        with self.connect(autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    script = sql

    def pass_days(self, days):
        self.sql(f"UPDATE tables SET changed_at = changed_at - interval '{days} days'")
        self.sql(f"UPDATE games SET ended_at = ended_at - interval '{days} days'")
        self.sql(f"UPDATE families SET used_at = used_at - interval '{days} days'")
        self.sql(f"UPDATE scrap SET listed_at = listed_at - interval '{days} days'")

    def version(self):
        return self.sql("SELECT number FROM version")[0][0]

    def set_version(self, number):
        self.sql(f"UPDATE version SET number = {number}")

    @contextmanager
    def locked(self):
        with self.connect() as connection:
            connection.execute("LOCK pages IN EXCLUSIVE MODE")
            yield


def spoil_page(path, number, junk=b"\xff" * PAGE_BYTES):
    """Write over one page of a SQLite file; the first is number 0."""
    with path.open("r+b") as file:
        file.seek(number * PAGE_BYTES)
        file.write(junk)


def spoil_page_with(path, content):
    spoil_page(path, path.read_bytes().index(content) // PAGE_BYTES)


def page(code, number, content=None):
    return Change(code, page=content or b"%d" % number, page_number=number)


def pages(count):
    """The log that `page` makes."""
    return [b"%d" % number for number in range(count)]


async def new_table(store, code="A"):
    await store.create(Change(code, state=b"new"))
    return (await store.take(code))[1]


async def log_of(store, code="A"):
    return (await take_patiently(store, code))[0].log


async def take_patiently(store, code="A"):
    """Ask again and again, as a player's phone does."""
    async with asyncio.timeout(60):
        while True:
            try:
                return await store.take(code)
            except (HeldElsewhere, Unavailable):
                await asyncio.sleep(0.05)


async def until(condition):
    async with asyncio.timeout(60):
        while True:
            answer = condition()
            if await answer if asyncio.iscoroutine(answer) else answer:
                return
            await asyncio.sleep(0.05)
