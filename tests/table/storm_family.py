"""The storm, at a table that becomes a family and plays two games, live or over days.

The family's real service reads the table's letters, over a store whose writes fail, are repeated and are overtaken.

python -m tests.table.storm_family 1000
"""

from collections import Counter

import msgspec

from dorehami import GAMES, replay
from dorehami.family import service
from dorehami.protocol.memory import AskMemory
from dorehami.store.contract import Unavailable
from dorehami.table.saved.finished import record_json
from dorehami.table.saved.letters import LETTERS, founding_id
from dorehami.table.saved.state import read_state
from tests.family.memory_store import MemoryFamilies, finish
from tests.table.storm import OPTIONS, Storm, main, weather
from tests.table.storm_days import DaysStorm, slow_table

WRITE_FAULTS = ("failed", "stored unheard", "repeated", "overtaken")


class StormyFamilies(MemoryFamilies):
    def __init__(self, storm):
        super().__init__()
        self.storm, self.faults = storm, []

    async def write(self, change):
        fault = self.faults.pop() if self.faults else None
        holds_result = any(b'"game_ended"' in self.papers_of[change.id].get(key, b"") for key in change.drop)
        self.storm.tally[f"result's write {fault}" if holds_result else f"family's write {fault}"] += bool(fault)
        self.fail_next = {"failed": "before", "stored unheard": "after"}.get(fault)
        if fault == "overtaken":
            await self.storm.ask_the_family()
        elif fault == "repeated":
            await super().write(change)
        return await super().write(change)


class WithAFamily:
    """To be mixed into a storm. It is also the `Surroundings` of the family."""

    def found_a_family(self):
        self.store = StormyFamilies(self)
        self.finished_game, commit = self.store.finished_game, self.disk.commit

        def commit_and_post(change):
            commit(change)
            self.store.post(change)
            if change.letters:
                self.after(self.weather.choice((0.0, 0.5, 30)), self.visit)

        self.disk.commit = commit_and_post
        self.after(self.weather.uniform(0, 60), self.ask_to_found)

    def ask_to_found(self):
        """Whoever is the host asks until it is stored."""
        state = read_state(self.disk.state)
        if state.family is None:
            hosts = [phone for phone in self.phones.values() if phone.link is not None and phone.id == state.host]
            for phone in hosts[:1]:
                phone.send("found_family", name="Rahimi")
            self.after(self.lull(), self.ask_to_found)

    async def table_state(self, code):
        return self.disk.state

    async def work(self, task, *arguments):
        return task(*arguments)

    async def ask_the_family(self):
        family = read_state(self.disk.state).family.family
        return await service.answer(self, AskMemory(family=family, token=self.host.token))

    def visit(self):
        """A page asks until it is answered. Then the family must remember exactly the games that are on the disk."""
        self.store.faults = self.weather.sample(WRITE_FAULTS, self.weather.randint(1, 3))
        while True:
            try:
                memory = finish(self.ask_the_family())
                break
            except Unavailable:
                continue
        state, games = read_state(self.disk.state), self.disk.games
        assert Counter(game.review for game in memory.games.games) == Counter(list(games)), "the results differ"
        assert memory.games.total == memory.standings.games == len(games), "the count of results differs"
        expected = {}
        for content in games.values():
            winners = replay(record_json(content)).result.winners
            for seat, player in enumerate(msgspec.json.decode(content)["players"]):
                if not player["bot"]:
                    played, won = expected.get(member := founding_id(state.family.family, player["member"]), (0, 0))
                    expected[member] = played + 1, won + (seat in winners)
        standings = {row.member: (row.games, row.wins) for row in memory.standings.rows}
        assert standings == expected, "the standings are not those of the results"

    def unread_letters(self):
        (papers,) = self.store.papers_of.values()
        return [key for key in papers if key.startswith((LETTERS, "aside/"))]


class FamilyStorm(WithAFamily, Storm):
    pass


class FamilyDaysStorm(WithAFamily, DaysStorm):
    pass


def weather_a_family(seed):
    if seed % 2:
        who, table = slow_table(seed // 2)
        storm, *players = FamilyDaysStorm.playing(*who, **table)
    else:
        name = GAMES[seed // 2 % len(GAMES)]
        table = {"seed": seed, "settings": {"grace_seconds": 20}, "options": OPTIONS.get(name, {})}
        storm, *players = FamilyStorm.playing(name, "Omid", bots=["easy"], **table)
    storm.found_a_family()
    weather(storm, players)
    for player in players:
        player.sent, player.verdicts = {}, {}
    next(player for player in players if player.id == player.room["host"]).send("start")
    storm.wait_until(lambda: storm.table.state.playing)
    weather(storm, players)
    storm.visit()
    assert not storm.unread_letters(), "a letter is left"
    storm.tally["result"] = len(storm.disk.games)
    return storm.tally


if __name__ == "__main__":
    main(weather_a_family, "families")
