"""Kills a real server in mid-play, again and again, and checks every game's record against what was acknowledged.

Most of the tables are one family's, which must in the end remember exactly the games that they finished.

python -m tests.server.kills 100
"""

import asyncio
import contextlib
import json
import random
import sys
from collections import Counter

import dorehami
from dorehami.client import LinkLost, new_table
from dorehami.games.history import Played
from tests.server.household import Household
from tests.server.players import people_at_a_table, play_turns
from tests.server.wire import new_address
from tests.servers import PATIENCE, Server

PESTER_PAUSE = 0.02


class Evening:
    def __init__(self, server, seed):
        self.server = server
        self.random = random.Random(seed)
        self.count = Counter()
        self.killing = True
        self.finished = []
        self.family_games = []
        self._moved = asyncio.Event()
        self._family_game_ended = asyncio.Event()

    async def play_games(self, tables):
        while True:
            acknowledged = [[] for _ in tables]
            async with asyncio.TaskGroup() as players:
                for table, moves in zip(tables, acknowledged, strict=True):
                    players.create_task(play_turns(table, self.random, lambda move, to=moves: self._note(to, move)))
            ended = tables[0].room.match
            self.finished.append((ended.review, acknowledged))
            if tables[0].room.has_family:
                self.family_games.append(ended.review)
                self._family_game_ended.set()
            if not self.killing:
                return
            while tables[0].room.match.number == ended.number:
                with contextlib.suppress(LinkLost):
                    await tables[0].request({"type": "start"})
                await tables[0].until(lambda: tables[0].connected)
            for table in tables:
                await table.until(lambda table=table, old=ended.number: table.room.match.number != old)

    def _note(self, moves, move):
        moves.append(move)
        self.count["moves"] += 1
        self._moved.set()

    async def kill(self, times, everyone):
        for number in range(times):
            for table in everyone:
                await table.until(lambda table=table: table.connected)
            for _ in range(self.random.randint(1, 40)):
                self._moved.clear()
                await asyncio.wait_for(self._moved.wait(), PATIENCE)
            if number % 2:
                self._family_game_ended.clear()
                await asyncio.wait_for(self._family_game_ended.wait(), PATIENCE)
            # So that it falls anywhere in a move's way, or in the counting of a result.
            await asyncio.sleep(self.random.uniform(0, 2 * PESTER_PAUSE if number % 2 else 0.01))
            self.server.kill()
            self.count["kills"] += 1
            self.count["moves in flight at a kill"] += sum(len(table._pending) for table in everyone)
            await asyncio.to_thread(self.server.start)
        self.killing = False

    def check(self, review, acknowledged):
        """Each seat's turns in the record are those that it was told were made: none lost, none twice, none more."""
        status, _, record = self.server.request(f"/api/games/{review}/record", headers=new_address())
        assert status == 200, record
        game = dorehami.replay(json.loads(record))
        turns = [entry for entry in game.history if isinstance(entry, Played) and entry.move.tempo == "turn"]
        assert game.is_over
        for seat, moves in enumerate(acknowledged):
            assert [dorehami.to_json(turn.move) for turn in turns if turn.seat == seat] == moves
        self.count["games"] += 1


async def survive(server, kills, tables_of_each_game=2, seed=1):
    evening, household = Evening(server, seed), Household(server)
    async with contextlib.AsyncExitStack() as stack:
        games = dorehami.GAMES * tables_of_each_game
        parties = [
            await stack.enter_async_context(
                people_at_a_table(server, game, new_table if n % 4 == 1 else household.new_table)
            )
            for n, game in enumerate(games)
        ]
        stack.enter_context(household.pestering([server], PESTER_PAUSE))
        async with asyncio.TaskGroup() as tasks:
            for tables in parties:
                tasks.create_task(evening.play_games(tables))
            tasks.create_task(evening.kill(kills, [table for tables in parties for table in tables]))
    for review, acknowledged in evening.finished:
        evening.check(review, acknowledged)
    evening.count["results counted by the family"] = household.check(evening.family_games)
    return evening.count


if __name__ == "__main__":
    with Server() as running:
        counted = asyncio.run(survive(running, int(sys.argv[1])))
    print(", ".join(f"{number:,} {name}" for name, number in counted.items()), "- nothing lost, nothing doubled")
