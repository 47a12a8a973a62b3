"""Seeded games through drops, repeats, delays, restarts and failed writes, with the promises checked at every step.

python -m tests.table.storm 10000

`storm_days.py` and `storm_family.py` put games over days and a family's results through the same weather.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import msgspec

from dorehami import GAMES, replay, to_json
from dorehami.table.saved.finished import record_json
from tests.table.evening import Disk
from tests.table.network import SlowEvening, SlowPhone

COMMIT_SECONDS = 0.1
MOST_STEPS = 200_000
OPTIONS = {"moth": {"rounds": 1}}


class WatchedDisk(Disk):
    """It reads each page for itself, and counts what is on it."""

    def __init__(self):
        super().__init__()
        self.entries, self.made = 0, Counter()

    def commit(self, change):
        super().commit(change)
        page = msgspec.json.decode(change.page or b"{}")
        if change.clear_log:
            self.entries = 0
        self.entries += len(page.get("entries", ())) + len(page.get("record", {}).get("history", ()))
        for _, move_id in page.get("move_ids", ()):
            self.made[move_id] += 1
            assert self.made[move_id] == 1, f"{move_id} was made twice"


class Player(SlowPhone):
    """Plays at random, and like the real client sends an unanswered move again when it has reconnected."""

    def __init__(self, evening, token):
        super().__init__(evening, token)
        self.sent, self.verdicts, self.deciding = {}, {}, False

    def arrive(self, frame):
        super().arrive(frame)
        self.heard.clear()
        evening = self.evening
        for message in frame:
            if (move_id := message.get("id")) in self.sent:
                made = message["type"] == "done"
                assert self.verdicts.setdefault(move_id, made) == made, f"{move_id} got two answers"
                assert evening.disk.made[move_id] == made, f"the answer to {move_id} is not what is stored"
                evening.tally[message.get("reason", "acknowledged")] += 1
        if self.legal and not self.deciding:
            self.deciding = True
            evening.after(evening.weather.uniform(0.2, 3), self.decide)

    def decide(self):
        self.deciding, random = False, self.evening.weather
        if self.legal and self.link is not None:
            kind = random.choice(sorted(self.prompts))
            move = random.choice(self.legal if "announce" in self.prompts else self.offered(kind))
            request = {"type": "move", "id": f"m{next(self.evening.numbers)}", "move": move}
            self.sent[request["id"]] = request = request | {"prompt": self.prompts[move["type"]]}
            self.transmit(request)

    def repeat(self):
        made = [move_id for move_id, made in self.verdicts.items() if made]
        if made and self.link is not None:
            self.transmit(self.sent[self.evening.weather.choice(made[-3:])])

    def lose_link(self):
        """What is already on its way may still arrive, and the server takes a while to notice."""
        evening, link = self.evening, self.link
        if link is not None:
            self.link = None
            evening.after(evening.weather.uniform(0, 25), lambda: evening.hang_up(link))
            evening.after(self.absence(), self.come_back)

    def absence(self):
        return self.evening.weather.choice((0.01, 1, 8, 70))

    def come_back(self):
        self.round_trip = self.evening.weather.choice((0.05, 0.3, 0.8, 4.0))
        self.connect()
        for move_id, request in self.sent.items():
            if move_id not in self.verdicts:
                self.transmit(request | {"again": True})
                self.evening.tally["sent again"] += 1


class Storm(SlowEvening):
    disk_class = WatchedDisk
    player_class = Player
    longest_game = 100_000

    def __init__(self, game, **table):
        self.tally, self.is_raging = Counter(), False
        super().__init__(game, phone=self.player_class, **table)

    def write(self, change, loop):
        """A commit takes a while, so inputs queue behind it. A restart may come before or after it reaches the disk."""
        if not self.is_raging:
            return super().write(change, loop)

        def reach_disk():
            if loop is self.loop:
                answer = loop.commit_failed if self.disk.full else loop.committed
                if not self.disk.full:
                    self.disk.commit(change)
                self.after(self.weather.uniform(0, COMMIT_SECONDS), answer)

        return self.after(self.weather.uniform(0, COMMIT_SECONDS), reach_disk)

    def strike(self, players):
        random, player = self.weather, self.weather.choice(players)
        fault = random.choice(("drop", "drop", "drop", "repeat", "restart", "full disk"))
        self.tally[fault] += 1
        if fault == "drop":
            player.lose_link()
        elif fault == "repeat":
            player.repeat()
        elif fault == "restart":
            before, was_committing = to_json(self.game.record()), self.loop.is_busy
            self.tally["restart in a commit"] += was_committing
            self.restart()
            assert was_committing or to_json(self.game.record()) == before
            for everyone in players:
                everyone.lose_link()
        else:
            self.disk.full = True
            self.after(random.uniform(0.1, 6), lambda: setattr(self.disk, "full", False))
        if not self.game.is_over:
            self.after(self.lull(), lambda: self.strike(players))

    def lull(self):
        return self.weather.expovariate(1 / 12)

    def check(self):
        if self.loop.is_busy:
            self.tally["queued behind a commit"] += self.loop.backlog > 0
            return
        game = self.game
        assert self.disk.entries == len(game.history), "the game in memory is not the one that is stored"
        assert game.is_over or game.timers() or all(map(game.legal_moves, game.waiting_for() or [None]))


def weather_a_game(seed):
    name = GAMES[seed % len(GAMES)]
    friends, bots = [(["Omid"], ["easy"]), (["Omid", "Sara"], []), (["Omid"], ["easy", "random"])][seed // 3 % 3]
    settings = {"turn_seconds": (0, 15)[seed // 9 % 2], "grace_seconds": 20, "calm": seed // 18 % 3 == 2}
    storm, *players = Storm.playing(
        name, *friends, bots=bots, seed=seed, settings=settings, options=OPTIONS.get(name, {})
    )
    return weather(storm, players)


def weather(storm, players):
    """Play the game that has been dealt to its end."""
    for player in players:
        player.round_trip = storm.weather.choice((0.05, 0.3, 0.8))
    storm.is_raging = True
    storm.after(2, lambda: storm.strike(players))
    end = storm.now + storm.longest_game
    for _ in range(MOST_STEPS):
        if not storm.step(end):
            break
        storm.check()
    else:
        raise AssertionError("the table has stopped getting anywhere")
    game = storm.game
    assert game.is_over, "the game stopped"
    *earlier, kept = storm.disk.games.values()
    assert len(earlier) == storm.table.state.matches_ever - 1, "a game was kept twice, or not at all"
    assert replay(record_json(kept)).result == game.result
    for seat, player in enumerate(players):
        assert player.view == to_json(game.view(seat)), "a screen does not show the true state"
        assert player.verdicts.keys() == player.sent.keys(), "a move got no answer"
        assert all(storm.disk.made[move_id] == made for move_id, made in player.verdicts.items())
        made = [request for move_id, request in player.sent.items() if player.verdicts[move_id]]
        answered = [(r["prompt"], r["move"]["type"]) for r in made if game.read_move(r["move"]).tempo == "turn"]
        assert len(answered) == len(set(answered)), "one question was answered twice"
    storm.is_raging = False
    return storm.tally


def _named(weather_one, seed):
    try:
        return weather_one(seed)
    except Exception as error:
        raise AssertionError(f"seed {seed}: {error!r}") from error


def main(weather_one, what="games"):
    seeds, workers = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else None
    with ProcessPoolExecutor(workers) as pool:
        tally = sum(pool.map(partial(_named, weather_one), range(seeds), chunksize=20), Counter())
    print(f"{seeds} {what} kept every promise:", ", ".join(f"{count} {what}" for what, count in tally.most_common()))


if __name__ == "__main__":
    main(weather_a_game)
