"""How soon a family of 5,000 games opens beside one of 50, and what its export, import and recount cost.

Run `python -m benchmarks.family` from the project's root. It starts a PostgreSQL of its own on loopback, and fails if
the large family takes twice as long to open.
"""

import asyncio
import gzip
import statistics
import sys
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

import msgspec
import psutil

from dorehami import new_bot, new_game
from dorehami.arena.match import play_match
from dorehami.family import service
from dorehami.family.head import Family, Relative
from dorehami.family.memory.counting import count
from dorehami.family.visit import Visit
from dorehami.games.history import Record
from dorehami.games.registry import GAMES
from dorehami.hosting import limits
from dorehami.protocol.family import MergeRelatives, OpenFamily
from dorehami.protocol.family_request import FamilyRequest
from dorehami.protocol.memory import AskMemory, FamilyMemory
from dorehami.protocol.messages import Player
from dorehami.server.workers import Workers
from dorehami.store import open_store
from dorehami.store.contract import Store
from dorehami.table.saved.changes import FinishedGame
from dorehami.table.saved.finished import Kept
from dorehami.table.saved.letters import GameEnded
from dorehami.table.saved.state import hash_token
from dorehami.table.table import Conditions
from tests.postgres import running_postgres

SMALL, LARGE = 50, 5000
MEMBERS = [f"member-{number}" for number in range(12)]
PLAYERS = 4
DEALS = 50
"""Of each game. They come round again, but too far apart for gzip to notice."""
SECONDS_BETWEEN_GAMES = 9 * 3600
OPENINGS = 300
TOKEN = "the-token-of-the-keeper"


class World:
    """A real store and a real worker process, with no HTTP."""

    conditions = Conditions(date=time.time)

    def __init__(self, store: Store, workers: Workers) -> None:
        self.store, self.finished_game = store.families, store.finished_game
        self._workers = workers
        self.longest_job = 0.0

    async def work(self, task: Callable[..., Any], *arguments: Any) -> Any:
        start = time.perf_counter()
        done = await self._workers.run(task, *arguments)
        self.longest_job = max(self.longest_job, time.perf_counter() - start)
        return done

    async def table_state(self, code: str) -> None:
        return None

    async def create_table(self, open_as: object, token: str) -> NoReturn:
        raise AssertionError("These families start no table.")


def bots_games() -> list[Record]:
    return [
        play_match(
            new_game(game, PLAYERS, seed), [new_bot(game, "normal", seed * PLAYERS + seat) for seat in range(PLAYERS)]
        ).game.record()
        for seed in range(DEALS)
        for game in GAMES
    ]


async def grown_family(world: World, games: int, records: Sequence[Record]) -> str:
    """The link of a family that has counted so many games, one by one."""
    members = {member: Relative(member, member, 0) for member in MEMBERS}
    members[MEMBERS[0]].token_hashes.append(hash_token(TOKEN))
    link = f"the-link-of-a-family-of-{games}"
    family = Family(origin=f"of-{games}", name="Tehrani", link=link, keeper=MEMBERS[0], members=members)
    visit, lots, today = Visit(world, f"the-id-of-a-family-of-{games}", 0, family), Random(0), time.time()
    for first in range(0, games, SMALL):
        letters = []
        for number in range(first, first + SMALL):
            seated = tuple(lots.sample(MEMBERS, PLAYERS))
            players = tuple(Player(seat, member, seat, None) for seat, member in enumerate(seated))
            content = msgspec.json.encode(Kept(players, records[number % len(records)]))
            game_id = f"game-{number:05}-of-a-family-of-{games}"
            visit.keep_game(FinishedGame(game_id, content))
            letters.append(GameEnded(game_id, today - (games - number) * SECONDS_BETWEEN_GAMES, seated))
        await visit.save()
        for letter in letters:
            await count(visit, letter)
        await visit.save()
    return link


async def opening(world: World, link: str, games: int) -> float:
    """The seconds for the two answers that a family's page asks for, as JSON."""
    start = time.perf_counter()
    home = await service.answer(world, OpenFamily(family=link, token=TOKEN))
    memory = await service.answer(world, AskMemory(family=link, token=TOKEN))
    msgspec.json.encode([home, memory])
    seconds = time.perf_counter() - start
    assert isinstance(memory, FamilyMemory)
    assert memory.standings.games == games
    return seconds


def cpu_seconds() -> float:
    """Of this process and its worker."""
    here = psutil.Process()
    workers = [child for child in here.children() if "python" in child.name()]
    return sum(sum(process.cpu_times()[:2]) for process in [here, *workers])


@asynccontextmanager
async def timed(world: World, name: str) -> AsyncIterator[None]:
    world.longest_job, cpu, start = 0.0, cpu_seconds(), time.perf_counter()
    yield
    seconds, cpu = time.perf_counter() - start, cpu_seconds() - cpu
    print(
        f"  {name}: {seconds:.1f} s of the {limits.REQUEST_SECONDS:.0f} allowed, and {cpu:.1f} s of CPU;"
        f" its longest job {world.longest_job:.2f} s of {limits.JOB_SECONDS:.0f}"
    )


async def report(folder: Path, url: str | None, records: Sequence[Record]) -> float:
    """The ratio of the times to open."""
    workers = Workers(size=1, most_waiting=1)
    try:
        async with await open_store(folder, url) as store:
            world = World(store, workers)
            links = {games: await grown_family(world, games, records) for games in (SMALL, LARGE)}
            turns = [[await opening(world, link, games) for games, link in links.items()] for _ in range(OPENINGS)]
            small, large = map(statistics.median, zip(*turns, strict=True))
            print(f"  open: {small * 1e3:.2f} ms, and {large * 1e3:.2f} ms with {LARGE:,}: {large / small:.2f} times")

            async with timed(world, "export"):
                content = await service.export_file(world, FamilyRequest(family=links[LARGE], token=TOKEN))
            print(
                f"  the file: {len(content) / 2**20:.1f} MiB, and {len(gzip.decompress(content)) / 2**20:.0f} unpacked"
            )
            async with timed(world, "import"):
                copy = await service.import_file(world, content, TOKEN, [])
            await opening(world, copy, LARGE)
            async with timed(world, "the same import again"):
                await service.import_file(world, content, TOKEN, [])
            async with timed(world, "recount after a merge"):
                merge = MergeRelatives(MEMBERS[1], MEMBERS[2], family=links[LARGE], token=TOKEN)
                await service.answer(world, merge)
                await opening(world, links[LARGE], LARGE)
            return large / small
    finally:
        await workers.close()


def main() -> None:
    records, ratios = bots_games(), []
    with TemporaryDirectory() as folder, running_postgres() as postgres:
        for name, url in (("SQLite", None), ("PostgreSQL", postgres.url())):
            print(name)
            ratios.append(asyncio.run(report(Path(folder) / name, url, records)))
    if max(ratios) >= 2:
        sys.exit("The large family took twice as long to open.")


if __name__ == "__main__":
    main()
