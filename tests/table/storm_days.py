"""The storm, for games over days: players stay away for days, and the table leaves memory whenever a server's would.

python -m tests.table.storm_days 1000
"""

import msgspec

from dorehami import GAMES
from dorehami.games.registry import race_types
from dorehami.hosting.idling import may_leave
from dorehami.table.saved.waiting import TURN_SECONDS, is_behind
from tests.table.days import DAY, HOUR, MINUTE, OverDays
from tests.table.storm import Player, Storm, main, weather

SLOW_GAMES = [name for name in GAMES if not race_types(name)]
OPENERS = ("ask", "announce", "play", "draw")
"""Each turn has one such move."""


class Traveller(Player):
    def absence(self):
        return self.evening.weather.choice((1, 8, 10 * MINUTE, 5 * HOUR, 20 * HOUR, 2 * DAY, 9 * DAY))


class DaysStorm(OverDays, Storm):
    """It reads each commit for itself, to see that deadlines are kept."""

    player_class = Traveller
    longest_game = 5000 * DAY

    def __init__(self, game, **table):
        self.turn_seconds = TURN_SECONDS.get(table["settings"]["over_days"])
        self.deadlines, self.latest, self.turn_taken, self.is_in_memory = {}, {}, {}, True
        super().__init__(game, **table)
        commit = self.disk.commit
        self.disk.commit = lambda change: (self.read_commit(change), commit(change))

    def read_commit(self, change):
        if change.clear_log:
            self.deadlines, self.latest, self.turn_taken = {}, {}, {}
        page = msgspec.json.decode(change.page or b"{}")
        for place, entry in enumerate(page.get("entries", ()), self.disk.entries):
            if place in page.get("stood_in", ()):
                self.note_stand_in(entry["seat"], entry["move"]["type"])
        if change.state:
            state = msgspec.json.decode(change.state)
            assert change.lasting == (state["match"] is not None and not state["match"]["review"])
            for decision in state["days"].get("decisions", ()):
                self.note_deadline(decision["seat"], decision["prompt"], decision["until"])
            self.tally["by orders"] += state["days"].get("ordered") != msgspec.json.decode(self.disk.state)["days"].get(
                "ordered"
            )

    def note_deadline(self, seat, prompt, until):
        if (seat, prompt) not in self.deadlines:
            assert (until is None) == (self.turn_seconds is None)
            assert until is None or until >= self.date() + self.turn_seconds - 1, "someone was given less than a turn"
        assert self.deadlines.setdefault((seat, prompt), until) == until, "a deadline has moved"
        self.latest[seat] = until

    def note_stand_in(self, seat, move_type):
        until = self.latest.get(seat)
        has_passed = until is not None and until <= self.date()
        assert has_passed, "a stand-in moved though no deadline had passed"
        if move_type in OPENERS:
            assert self.turn_taken.get(seat) != until, "a stand-in took another turn though no deadline had passed"
            self.turn_taken[seat] = until
            self.tally["missed turn"] += 1

    def lull(self):
        return super().lull() if self.phones else self.weather.choice((1, MINUTE, 3 * HOUR, DAY))

    def strike(self, players):
        dice = self.weather.random()
        if self.phones or not is_behind(self.stored, self.date()):
            super().strike(players)
        elif dice < 0.5:
            self.wake_by_a_look()
            self.after(MINUTE, lambda: self.game.is_over or self.strike(players))
        else:
            self.tally["struck as it caught up"] += 1
            self.is_in_memory = True
            self.look()
            self.after(self.weather.uniform(0, 0.3), lambda: Storm.strike(self, players))

    def wake_by_a_look(self):
        overdue = {each for each in self.stored.days.decisions if each.until and each.until <= self.date()}
        self.tally["woken by a look"] += 1
        self.is_in_memory = True
        self.look()

        def has_caught_up():
            assert overdue.isdisjoint(self.stored.days.decisions), "the table did not catch up"

        self.after(MINUTE - 1, has_caught_up)

    def check(self):
        super().check()
        if self.phones:
            self.is_in_memory = True
        elif self.is_in_memory and not self.loop.is_busy and may_leave(self.table, 0.0, self.now):
            assert not self.jobs, "the table would leave memory with work to do"
            self.tally["left memory"] += 1
            self.is_in_memory = False
            self.restart()


def slow_table(seed):
    """The arguments of `playing`."""
    friends, bots = [(["Omid"], ["easy"]), (["Omid", "Sara"], []), ([], ["easy", "random"])][seed // 2 % 3]
    settings = {"over_days": ("one_day", "three_days", "one_day", "for_ever")[seed // 3 % 4], "calm": seed % 5 == 4}
    return [SLOW_GAMES[seed % len(SLOW_GAMES)], *friends], {"bots": bots, "seed": seed, "settings": settings}


def weather_a_slow_game(seed):
    who, table = slow_table(seed)
    storm, *players = DaysStorm.playing(*who, **table)
    return weather(storm, players)


if __name__ == "__main__":
    main(weather_a_slow_game)
