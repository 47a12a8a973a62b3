"""Two games that differ only in what a seat may not know send it the same messages at the same times."""

from random import Random

import pytest

from dorehami import sample_game, to_json
from dorehami.games.registry import game_class
from tests.games.registered import LONG_GAMES
from tests.table.evening import Evening, Phone

FRIENDS = ("Omid", "Sara", "Reza", "Bibi", *(f"Cousin {number}" for number in range(30)))


class Stopwatch(Phone):
    def __init__(self, evening, token):
        super().__init__(evening, token)
        self.wire = []

    def hear(self, link, frame):
        self.wire.append((self.evening.now, frame))
        super().hear(link, frame)


def table_with(game):
    """Each seat's phone, and under None a spectator's."""
    evening, *phones = Evening.playing(game.name, *FRIENDS[: game.players - 1], phone=Stopwatch)
    evening.submit(lambda hall: hall.main.edit(lambda draft: setattr(draft, "game", game.copy()), evening.now))
    return evening, {**dict(enumerate(phones)), None: evening.phone()}


def advance(game, random):
    movers = [seat for seat in range(game.players) if game.legal_moves(seat)]
    if game.timers() and (not movers or random.random() < 0.3):
        game.expire(game.timers()[0])
    else:
        seat = random.choice(game.waiting_for() or movers)
        game.play(seat, random.choice(game.legal_moves(seat)))


def knowledge(game, seat, events=()):
    told = [event for event in events if event.reaches(seat)]
    return game.view(seat), told, [] if seat is None else game.legal_moves(seat)


def alike_moves(games, mover, observer, random):
    """A move in each game, such that the observer cannot tell them apart by the rules; unlike ones if possible."""

    def outcomes(game):
        legal = game.legal_moves(mover)
        for move in random.sample(legal, min(len(legal), 6)):
            trial = game.copy()
            yield move, knowledge(trial, observer, trial.play(mover, move))

    first, second = (list(outcomes(game)) for game in games)
    pairs = [(one, other) for one, a in first for other, b in second if a == b and (mover != observer or one == other)]
    return max(pairs, key=lambda pair: pair[0] != pair[1], default=None)


@pytest.mark.parametrize(
    ("name", "players"), [(name, n) for name in LONG_GAMES for n in game_class(name).player_counts]
)
def test_a_seat_or_a_spectator_is_sent_the_same_whatever_it_may_not_know(name, players):
    compared = differed = 0
    for seed in range(45):
        random, observer = Random(seed), (None, *range(players))[seed % (players + 1)]
        past = game_class(name)(players, game_class(name).read_options(players, {}), seed)
        for _ in range(seed % 30):
            if not past.is_over:
                advance(past, random)
        if past.is_over:
            continue
        tables = [table_with(sample_game(past.view(observer), seed=world)) for world in (1, 2)]
        games = [evening.game for evening, _ in tables]
        differed += any(games[0].view(seat) != games[1].view(seat) for seat in range(players))
        for _, phones in tables:
            phones[observer].wire.clear()
            phones[observer].connect()
        for _ in range(12):
            mover = random.choice([seat for seat in range(players) if games[0].legal_moves(seat)] or [0])
            pair = alike_moves(games, mover, observer, random)
            for (evening, phones), move in zip(tables, pair or (None, None), strict=True):
                if move:
                    assert phones[mover].move(to_json(move), id=f"m{compared}") == "done"
                evening.wait(0.7)
            if games[0].is_over or knowledge(games[0], observer) != knowledge(games[1], observer):
                break  # A timer has shown something, as the rules say that it should.
            assert tables[0][1][observer].wire == tables[1][1][observer].wire
            compared += bool(pair)
    assert differed > 15
    assert compared > (30 if players <= 5 else 10)  # The more hands there are, the fewer moves two deals share.


@pytest.mark.parametrize("reach", ["slip", "feint"])
def test_an_unwatched_reach_sends_nobody_else_anything(reach):
    evening, guard, cheat, other = Evening.playing("moth", "Omid", "Sara", phone=Stopwatch)
    blind = (guard, other, evening.phone())
    heard = [len(phone.wire) for phone in blind]
    assert cheat.move(cheat.offered(reach)[0]) == "done"
    evening.wait(5)
    assert not cheat.view["reaching"]
    assert [len(phone.wire) for phone in blind] == heard


def test_a_secret_move_does_not_give_itself_away_by_ending_a_stand_in():
    _, guard, cheat, _ = Evening.playing("moth", "Omid", "Sara", phone=Stopwatch)
    cheat.send("stand_in", member=cheat.id, wanted=True)
    heard = len(guard.wire)
    assert cheat.move(cheat.offered("slip")[0]) == "done"
    assert len(guard.wire) == heard


@pytest.mark.parametrize("counting", [False, True])
def test_a_watched_slip_and_a_watched_feint_send_everyone_the_same_but_a_guard_who_counts(counting):
    wires = []
    for reach in ("slip", "feint"):
        table = {"phone": Stopwatch, "options": {"counting": counting}}
        evening, guard, cheat, bystander = Evening.playing("moth", "Omid", "Sara", **table)
        guard.move({"type": "watch", "seat": 1})
        cheat.move(cheat.offered(reach)[0])
        assert guard.view["dipping"] == [1]
        evening.wait(5)
        wires.append((guard.wire, bystander.wire))
    (guard_on_slip, bystander_on_slip), (guard_on_feint, bystander_on_feint) = wires
    assert bystander_on_slip == bystander_on_feint
    assert (guard_on_slip != guard_on_feint) == counting


def test_the_store_holds_no_token_and_a_running_game_has_no_record_to_fetch():
    evening, mina = Evening.playing("clue")
    assert mina.token.encode() not in evening.disk.state + b"".join(evening.disk.log)
    assert (mina.room["match"]["review"], evening.disk.games) == (None, {})
