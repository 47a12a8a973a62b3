"""Whatever well-formed requests come, from whomever and in whatever order, the table stays whole."""

from random import Random

import pytest

from dorehami import GAMES, to_json
from dorehami.protocol.limits import PORTRAITS
from dorehami.runner.races import COUNTDOWN_SECONDS
from dorehami.table.hall import Hall
from dorehami.table.saved.state import read_pages, read_state
from tests.table.evening import Evening

NAMES = ("Mina", "Omid", "Sara", "Reza", "Bibi", "Baba")


def any_request(random, phone):
    member = random.choice([*(member["id"] for member in phone.room["members"]), 99])
    yes = random.random() < 0.5
    requests = {
        "join": {"name": random.choice(("", *NAMES)), "portrait": random.randrange(6)},
        "sit": {"wanted": yes},
        "add_bot": {"level": "easy"},
        "add_guest": {},
        "remove": {"member": member},
        "arrange": {"member": member, "place": random.randrange(6), "level": "random"},
        "make_host": {"member": member},
        "configure": random.choice(
            [
                {"game": random.choice(GAMES)},
                {"options": {"starter": random.randrange(5)}},
                {"deck": {"cards": []}},
                {"settings": {"starter": member, "locked": random.random() < 0.1, "turn_seconds": 1, "coach": yes}},
                {"settings": {"calm": yes}},
                {"settings": {"over_days": random.choice(("one_day", "for_ever")), "calm": yes}},
            ]
        ),
        "start": {},
        "end_game": {},
        "hold": {"seat": random.choice((None, 0, 1, 2))},
        "pause": {"paused": random.random() < 0.3},
        "stand_in": {"member": member, "wanted": yes},
        "skip": {},
        "ready": {"wait": random.randrange(4)},
        "handover": {"member": member},
        "claim": {"member": member},
        "let_in": {"claim": random.choice([*(claim["number"] for claim in phone.room["claims"]), 1]), "wanted": yes},
        "say": {"text": "hello"},
        "false_start": {"move_type": "slap"},
        "advice": {},
        "orders": {"member": member, "orders": random.choice(({}, {"join": "always"}, {"insure": "never"}))},
        "hello": {"version": 1},
    }
    kind = random.choice([*requests, "join", "start", "start"])
    return kind, requests[kind]


def something_happens(evening, phones, random):
    phone, dice = random.choice(phones), random.random()
    if phone.link not in evening.phones:
        tickets = [message["ticket"] for other in phones for message in other.heard if message["type"] == "ticket"]
        phone.connect(ticket=tickets[-1] if tickets and dice < 0.3 else None, says_ready=dice < 0.8)
    elif dice < 0.05:
        phone.drop()
    elif dice < 0.06:
        evening.restart()
    elif dice < 0.12:
        evening.wait(random.choice((1, 10, 60)))
    elif dice < 0.4 and phone.legal:
        phone.move(random.choice(phone.legal))
    else:
        host = next(
            (other for other in phones if other.link in evening.phones and other.id == other.room["host"]), None
        )
        kind, fields = any_request(random, phone)
        sender = host if host and dice < 0.7 else phone
        before, in_memory = evening.disk.state, to_json(evening.table.state)
        kept = evening.table.state
        answer = sender.send(kind, **fields)
        assert to_json(kept) == in_memory, f"{kind} changed the state in place"
        # A hello has no answer. It counts as a return, which may end a stand-in or make a stranger known.
        was_taken = answer == "done" or (kind == "hello" and answer is None)
        assert was_taken or evening.disk.state == before, f"a refused {kind} changed the table"


def several_things_happen_in_one_commit(evening, phones, random):
    asked = []
    with evening.together():
        for _ in range(random.randint(2, 6)):
            phone, dice, request_id = random.choice(phones), random.random(), f"together-{next(evening.numbers)}"
            if phone.link not in evening.phones:
                continue
            if dice < 0.1:
                phone.drop()
            elif dice < 0.3:
                evening.now += 1
                evening.submit(Hall.tick, evening.now)
            elif dice < 0.6 and phone.legal:
                phone.move(random.choice(phone.legal), id=request_id)
                asked.append((phone, request_id))
            elif (request := any_request(random, phone))[0] != "hello":
                phone.send(request[0], id=request_id, **request[1])
                asked.append((phone, request_id))
    if evening.table._links.room.counting_down:
        evening.wait(COUNTDOWN_SECONDS + 0.01)  # The request that ends a pause is answered then.
    for phone, request_id in asked:
        if phone.link in evening.phones:
            assert sum(message.get("id") == request_id for message in phone.heard) == 1


@pytest.mark.parametrize("seed", range(30))
def test_seats_and_screens_stay_in_order(seed):
    random, evening = Random(seed), Evening(GAMES[seed % len(GAMES)], seed)
    phones = [evening.host, *map(evening.guest, NAMES[1 : 2 + seed % 5])]
    for _ in range(250):
        evening.disk.full = random.random() < 0.08
        (several_things_happen_in_one_commit if random.random() < 0.2 else something_happens)(evening, phones, random)
        state = read_state(evening.disk.state)
        assert state == evening.table.state
        if state.match:
            assert to_json(read_pages(evening.disk.log)[0]) == to_json(evening.game.record())
        assert len({*state.seats, *state.queue}) == len(state.seats) + len(state.queue)
        assert len({member.portrait for member in state.seated()}) >= min(len(state.seats), PORTRAITS)
        assert all(member.phone in state.members for member in state.members.values())
        assert state.host is None or state.members[state.host].token_hash
        for phone in phones:
            if phone.link in evening.phones and state.match:
                assert phone.view["seat"] in (None, *phone.you["seats"])
                assert phone.view == to_json(evening.game.view(phone.view["seat"]))
                owners = {state.members[state.match.players[seat].member].phone for seat in phone.you["seats"]}
                assert owners <= {phone.id}
