import contextlib

import pytest

from dorehami.hosting import limits
from tests.server.inside import Inside
from tests.server.wire import Wire, new_address
from tests.servers import new_token


def look_up(server, code, address):
    return server.request(f"/api/tables/{code}", headers=address)[0]


def knock(server, code, address, token=None):
    with Wire(server, code, token, headers=address) as wire:
        first = wire.next("you", "bye")
        return first.get("reason", "in")


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(4, 0))
    with Inside(tmp_path) as running:
        yield running


@pytest.fixture
def guesser(server):
    """An address that has used up its guesses, on both routes."""
    address = new_address()
    assert [look_up(server, f"00000{digit}", address) for digit in (1, 2)] == [404, 404]
    assert [knock(server, f"00000{digit}", address) for digit in (3, 4)] == ["no_such_table"] * 2
    return address


def test_past_the_limit_a_right_guess_and_a_wrong_one_get_the_same_answer(server, guesser):
    for code in (server.new_table(new_token(), "clue"), "000005"):
        assert look_up(server, code, guesser) == 429
        assert knock(server, code, guesser) == "too_fast"
        with Wire(server, code, new_token(), headers=guesser) as wire:
            wire.send({"type": "join", "id": "a"})
            assert wire.ending() == "too_fast"
            assert len(wire.heard) == 1


def test_the_table_does_not_hear_of_a_guesser(server, guesser):
    token = new_token()
    code = server.new_table(token, "clue")
    with Wire(server, code, token) as host:
        host.next("chat")
        assert knock(server, code, guesser, new_token()) == "too_fast"
        assert host.ask("react", reaction="tea") == "done"
        assert [message["type"] for message in host.heard].count("room") == 1


def test_a_token_with_a_seat_gets_in_and_then_so_does_the_rest_of_the_family(server, guesser):
    token = new_token()
    code = server.new_table(token, "clue")
    assert knock(server, code, guesser, token) == "in"
    assert (look_up(server, code, guesser), knock(server, code, guesser, new_token())) == (200, "in")


def test_a_new_phone_with_a_ticket_gets_in(server, guesser):
    token = new_token()
    code = server.new_table(token, "clue")
    with Wire(server, code, token) as old, Wire(server, code, hello=False, headers=guesser) as new:
        old.send({"type": "handover", "member": 0})
        new.send({"type": "hello", "version": 1, "token": new_token(), "ticket": old.next("ticket")["ticket"]})
        assert new.next("you", "bye")["member"] == 0


def test_a_token_with_a_seat_gets_in_from_an_address_that_floods_the_api(server, monkeypatch):
    token, address = new_token(), new_address()
    code = server.new_table(token, "clue")
    monkeypatch.setattr(limits, "REQUESTS", limits.Rate(2, 0))
    assert [look_up(server, code, address) for _ in range(3)] == [200, 200, 429]
    assert (knock(server, code, address), knock(server, code, address, token)) == ("too_fast", "in")


def test_one_address_costs_another_nothing(server, guesser):
    assert look_up(server, server.new_table(new_token(), "clue"), new_address()) == 200


def test_right_codes_and_the_same_wrong_one_again_are_not_counted(server):
    address = new_address()
    for _ in range(10):
        assert look_up(server, server.new_table(new_token(), "clue"), address) == 200
        assert look_up(server, "000001", address) == 404


def test_forty_phones_behind_one_address_all_join(server):
    code, home = server.new_table(new_token(), "moth"), new_address()
    with contextlib.ExitStack() as phones:
        for _ in range(39):
            assert look_up(server, code, home) == 200
            assert (
                phones.enter_context(Wire(server, code, new_token(), headers=home, max_queue=None)).ask("join")
                == "done"
            )


def test_a_wrong_token_takes_no_seat_and_locks_nobody_out(server):
    token, address = new_token(), new_address()
    code = server.new_table(token, "clue", start=True)
    for _ in range(10):
        with Wire(server, code, new_token(), headers=address) as wire:
            assert wire.next("you") == {"type": "you", "member": None, "seats": []}
    with Wire(server, code, token, headers=address) as wire:
        assert wire.next("you")["seats"] == [0]
