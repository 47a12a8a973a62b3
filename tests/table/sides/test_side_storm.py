"""Side tables through any requests, drops, restarts and failed writes."""

from collections import Counter
from random import Random

import msgspec
import pytest

from dorehami import GAMES, replay, to_json
from dorehami.table.hall import Hall
from dorehami.table.saved.finished import record_json
from dorehami.table.saved.sides import part_pages
from dorehami.table.saved.state import read_pages, read_state
from tests.table.evening import Disk
from tests.table.sides.party import assert_true_screen, game_at, gather
from tests.table.storm import Storm
from tests.table.test_any_requests import any_request

PEOPLE = {"clue": 7, "life": 5, "moth": 6}


def assert_stored_is_what_is_in_memory(evening):
    state = read_state(evening.disk.state)
    assert state == evening.table.state
    logs = part_pages(evening.disk.log) if state.sides else {}
    for side in state.sides:
        if side.given_up_by is None:
            stored, _ = read_pages(logs[side.match.number])
            assert to_json(stored) == to_json(game_at(evening, side.match.number).record())


class SharedDisk(Disk):
    """It counts the moves on every side's pages, and how often each result is stored."""

    def __init__(self):
        super().__init__()
        self.made, self.results = Counter(), Counter()

    def commit(self, change):
        super().commit(change)
        for page in msgspec.json.decode(change.page or b"{}").get("sides", {}).values():
            self.made.update(move_id for _, move_id in page.get("move_ids", ()))
        self.results.update(record_json(game.content) for game in change.finished)


class SideStorm(Storm):
    disk_class = SharedDisk

    def strike(self, players):
        random = self.weather
        fault = random.choice(("drop", "drop", "repeat", "restart", "full disk"))
        self.tally[fault] += 1
        if fault == "drop":
            random.choice(players).lose_link()
        elif fault == "repeat":
            random.choice(players).repeat()
        elif fault == "restart":
            self.restart()
            for player in players:
                player.lose_link()
        else:
            self.disk.full = True
            self.after(random.uniform(0.1, 6), lambda: setattr(self.disk, "full", False))
        if not self.loop.is_busy:
            assert_stored_is_what_is_in_memory(self)
        if read_state(self.disk.state).playing:
            self.after(random.expovariate(1 / 15), lambda: self.strike(players))


def weather_side_games(seed):
    game = GAMES[seed % len(GAMES)]
    storm, players = gather(game, PEOPLE[game], SideStorm, seed=seed, settings={"grace_seconds": 20})
    assert storm.host.send("deal_everyone") == "done"
    for player in players:
        player.send("pause", paused=False)
    storm.wait(4)
    for player in players:
        player.round_trip = storm.weather.choice((0.05, 0.3, 0.8))
    storm.is_raging = True
    storm.after(2, lambda: storm.strike(players))
    storm.wait_until(lambda: len(storm.disk.results) == 2)
    storm.wait(300)

    assert_stored_is_what_is_in_memory(storm)
    assert list(storm.disk.results.values()) == [1, 1]
    winners = []
    for side in storm.table.state.sides:
        result = replay(record_json(storm.disk.games[side.match.review])).result
        winners += [side.match.players[seat].member for seat in result.winners]
    for player in players:
        assert_true_screen(storm, player)
        assert [(m["games"], m["wins"]) for m in player.room["members"]] == [(1, p.id in winners) for p in players]
        assert player.verdicts.keys() == player.sent.keys(), "a move got no answer"
        assert all(storm.disk.made[move_id] == made for move_id, made in player.verdicts.items())
    return storm.tally


@pytest.mark.parametrize("seed", range(9))
def test_side_games_lose_and_double_nothing_in_a_storm(seed):
    tally = weather_side_games(seed)
    assert tally["acknowledged"] > 0


def any_side_request(random, phone):
    side = random.choice([None, 99, *(side["id"] for side in phone.room["sides"] * 2)])
    requests = {
        "deal_everyone": {},
        "watch": {"side": side},
        "end_game": random.choice([{"side": side}, {"everywhere": True}]),
        "join": {},
        "sit": {"wanted": True},
    }
    kind = random.choice([*requests, "deal_everyone", "deal_everyone", "watch"])
    return (kind, requests[kind]) if random.random() < 0.4 else any_request(random, phone)


def one_input(evening, phones, random, asked):
    phone, dice = random.choice(phones), random.random()
    if phone.link not in evening.phones:
        tickets = [message["ticket"] for other in phones for message in other.heard if message["type"] == "ticket"]
        phone.connect(ticket=tickets[-1] if tickets and dice < 0.3 else None, side=random.randrange(8))
    elif dice < 0.03:
        phone.drop()
    elif dice < 0.1:
        evening.now += 1
        evening.submit(Hall.tick, evening.now)
    elif phone.room:
        request_id = f"any-{next(evening.numbers)}"
        if dice < 0.3 and phone.legal:
            phone.move(random.choice(phone.legal), id=request_id)
        else:
            hosts = [other for other in phones if other.link in evening.phones and other.id == phone.room["host"]]
            phone = hosts[0] if hosts and dice < 0.6 else phone
            kind, fields = any_side_request(random, phone)
            if kind == "hello":
                return
            phone.send(kind, id=request_id, **fields)
        asked.append((phone, request_id))


def try_anything(seed):
    random = Random(seed)
    evening, phones = gather(GAMES[seed % len(GAMES)], 9, seed=seed)
    steps_split, asked = 0, []
    for _ in range(120):
        evening.disk.full = random.random() < 0.1
        with evening.together():
            for _ in range(random.choice((1, 1, 2, 5))):
                one_input(evening, phones, random, asked)
        if random.random() < 0.02:
            evening.restart()
            for phone in phones:
                phone.connect()
        elif random.random() < 0.05:
            evening.wait(random.choice((4, 60)))
        assert_stored_is_what_is_in_memory(evening)
        state = evening.table.state
        steps_split += bool(state.sides)
        assert len({*state.seats, *state.queue}) == len(state.seats) + len(state.queue)
        assert all(member.phone in state.members for member in state.members.values())
        assert {member.id for member in state.members.values() if member.bot} <= {*state.seats, *state.queue}
        for phone in [phone for phone in phones if phone.link in evening.phones]:
            assert [side["id"] for side in phone.room["sides"]] == [side.match.number for side in state.sides]
            if phone.room["side"]:
                assert_true_screen(evening, phone)
            elif state.match:
                assert phone.view == to_json(evening.game.view(phone.view["seat"]))
            if state.playing and phone.id in state.seats:
                assert phone.you["seats"]
    answers = Counter(message.get("id") for phone in phones for message in phone.heard)
    assert all(answers[request_id] <= 1 for _, request_id in asked)
    return steps_split


def test_whatever_is_asked_the_side_tables_stay_whole():
    assert sum(map(try_anything, range(9))) > 300
