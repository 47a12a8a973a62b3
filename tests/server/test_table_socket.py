import json
import socket
import time
from typing import get_args
from urllib.parse import quote

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dorehami.hosting import limits
from dorehami.protocol.requests import AnyRequest
from dorehami.server.sockets import Socket
from tests.server.inside import Inside
from tests.server.wire import Wire, new_address
from tests.servers import PATIENCE, new_token, wait_until

GOING_AWAY = 1001


def hosted(server, game="clue", **fields):
    token = new_token()
    return server.new_table(token, game, **fields), token


def test_a_link_is_told_who_it_is_and_then_the_room(server):
    with Wire(server, *hosted(server)) as wire:
        wire.next("room")
        assert [message["type"] for message in wire.heard[:2]] == ["you", "room"]
        wire.send({"type": "ping"})
        assert wire.next("pong")


def test_a_code_in_persian_digits_with_a_dash_opens_the_same_table(server):
    code, token = hosted(server)
    typed = f"\u200f{code[:3]}-{code[3:]}".translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    with Wire(server, quote(typed), token) as wire:
        assert wire.next("room")["code"] == code


@pytest.mark.parametrize(
    ("first", "reason"),
    [
        ({"type": "ping"}, "bad_message"),
        ("not JSON", "bad_message"),
        ({"type": "hello", "version": 1, "token": "short"}, "bad_message"),
        ({"type": "hello", "version": 2}, "bad_version"),
        ({"type": "hello", "version": 2, "token": {"of": "another shape"}}, "bad_version"),
    ],
)
def test_a_link_that_does_not_begin_with_our_hello_is_told_why(server, first, reason):
    with Wire(server, hosted(server)[0], hello=False) as wire:
        wire.send(first)
        assert wire.ending() == reason


@pytest.mark.parametrize("code", ["000000", "tea", "1", "%ff", "a/b"])
def test_a_code_that_names_no_table_is_said_to(server, code):
    with Wire(server, code) as wire:
        assert wire.ending() == "no_such_table"


def test_a_malformed_request_is_refused_by_its_id_and_the_link_goes_on(server):
    with Wire(server, *hosted(server)) as wire:
        assert wire.ask("say", text=7) == "bad_message"
        assert "$.text" in wire.latest("message")
        assert wire.ask("hello", version=1) == "bad_message"
        assert wire.ask("say", text="سلام") == "done"


def test_a_message_may_come_in_parts_and_a_websocket_ping_is_answered(server):
    with Wire(server, *hosted(server)) as wire:
        wire.send_parts(['{"type":"say",', "", '"id":"a","text":', '"tea"}'])
        assert wire.next("done")["id"] == "a"
        assert wire.socket.ping().wait(PATIENCE)


def test_nesting_is_bounded_but_brackets_in_text_are_not_nesting(server):
    with Wire(server, *hosted(server)) as wire:
        assert wire.ask("say", text='[{\\"' * 50) == "done"
        for depth in (limits.NESTING, 100_000):
            wire.send('{"type":"configure","options":' + "[" * depth + "]" * depth + "}")
            assert wire.next("refused")["reason"] == "too_large"


@pytest.mark.parametrize("parts", [1, 3])
def test_a_message_past_the_limit_ends_the_link_with_the_reason(server, parts):
    with Wire(server, *hosted(server)) as wire:
        wire.next("room")
        part = " " * (limits.MESSAGE_BYTES // parts + 1)
        wire.send(part) if parts == 1 else wire.send_parts([part] * parts)
        assert wire.ending() == "too_large"


def test_a_message_has_room_for_a_deck_and_more(server):
    deck = json.loads(server.request("/api/decks/life", server.request("/api/decks/life")[2])[2])["deck"]
    with Wire(server, *hosted(server, "life")) as wire:
        assert wire.ask("configure", deck=deck, ignored="x" * 150_000) == "done"
        assert wire.latest("own_deck")


def test_a_flood_is_refused_then_cut_off_and_the_table_goes_on(server):
    code, token = hosted(server)
    with Wire(server, code, token) as host, Wire(server, code, max_queue=None) as flooder:
        flooder.next("room")
        for _ in range(40):
            flooder.send({"type": "ping", "id": "flood", "padding": "x" * 200_000})
        assert flooder.ending() == "too_fast"
        assert ("flood", "too_fast") in [(message.get("id"), message.get("reason")) for message in flooder.heard]
        assert host.ask("say", text="still here") == "done"


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_page_from_elsewhere_gets_no_link(server, origin):
    with Wire(server, *hosted(server), origin=origin) as wire:
        assert wire.ending() == "wrong_origin"


def test_our_own_page_gets_a_link_on_plain_http_and_behind_a_proxy(server):
    behind_proxy = new_address() | {"X-Forwarded-Host": "cards.example", "X-Forwarded-Proto": "https"}
    for origin, headers in [(server.url, None), ("https://cards.example", behind_proxy)]:
        with Wire(server, *hosted(server), origin=origin, headers=headers) as wire:
            assert wire.next("you", "bye")["member"] == 0


def test_sockets_are_bounded_for_an_address_and_in_all(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 1)
    with Inside(tmp_path, max_sockets=2) as server:
        code, home = hosted(server)[0], new_address()
        with Wire(server, code, headers=home) as first:
            first.next("room")
            with Wire(server, code, headers=home) as wire:
                assert wire.ending() == "too_many_sockets"
            with Wire(server, code) as second, Wire(server, code) as third:
                assert (second.next("you", "bye")["type"], third.ending()) == ("you", "server_full")
        wait_until(lambda: not server.app.sockets)
        with Wire(server, code, headers=home) as wire:
            assert wire.next("you", "bye")["type"] == "you"


def test_a_new_link_in_a_game_with_races_is_probed_again_as_soon_as_it_echoes(server):
    with Wire(server, *hosted(server, "moth")) as wire:
        for number in (1, 2, 3, 4):
            assert wire.next("probe")["number"] == number
            wire.send({"type": "echo", "number": number})


def test_a_silent_link_is_asked_for_a_sign_of_life_and_then_dropped(tmp_path):
    with Inside(tmp_path) as server, Wire(server, *hosted(server)) as wire:
        wire.next("room")
        server.run(server.app.sweep(time.monotonic() + 16))
        wire.send({"type": "echo", "number": wire.next("probe")["number"]})
        assert wire.ask("say", text="here") == "done"
        server.run(server.app.sweep(time.monotonic() + limits.SILENT_SECONDS + 1))
        assert wire.ending() == GOING_AWAY


async def most_unsent(app):
    """For a link that is kept: the write that passes the limit is the one that ends it."""
    return max(link._transport.get_write_buffer_size() for link in app.sockets if not link._transport.is_closing())


def test_a_reader_that_has_stopped_is_dropped_and_holds_up_nobody(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10**6, 0))
    with Inside(tmp_path) as server, socket.socket() as narrow:
        code, token = hosted(server, "life", start=True, settings={"turn_seconds": 0})
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        with Wire(server, code, token, max_queue=None) as host, Wire(server, code, sock=narrow, max_queue=1) as stuck:
            stuck.next("room")
            # Each deal sends every screen the whole deck.
            for _ in range(1000):
                assert (host.ask("end_game"), host.ask("start")) == ("done", "done")
                assert server.run(most_unsent(server.app)) <= limits.UNSENT_BYTES
                if host.latest("watchers") == 0:
                    break
            else:
                pytest.fail("The reader that had stopped was never dropped.")


def test_a_first_frame_that_is_larger_than_a_reader_may_fall_behind_still_arrives(tmp_path, monkeypatch):
    """As for a game of Moth that was left open all night, before its bots learned to rest."""
    monkeypatch.setattr(limits, "UNSENT_BYTES", 1024)
    opened = Socket.connection_made

    def with_a_small_buffer(self, transport):
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        opened(self, transport)

    monkeypatch.setattr(Socket, "connection_made", with_a_small_buffer)
    with Inside(tmp_path) as server, socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        narrow.connect(("127.0.0.1", server.port))
        with Wire(server, *hosted(server, "life", start=True), sock=narrow) as wire:
            assert len(json.dumps(wire.next("update"))) > 10 * limits.UNSENT_BYTES


_anything = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 5) | st.integers() | st.floats(allow_nan=False) | st.text(max_size=70),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
    max_leaves=6,
)
_words = st.sampled_from(["clue", "life", "moth", "play", "slap", "ask", "easy", "tea", "1.1", "", "\ud800", "\0"])
_keys = st.sampled_from(["type", "card", "cards", "ms", "seat", "starter", "rounds", "settings", "deck", "goals"])
_values = _words | st.integers(-1, 4) | st.booleans() | st.dictionaries(_keys, _words | _anything) | _anything
_requests = st.one_of(
    [
        st.fixed_dictionaries(
            {"type": st.just(kind.__struct_config__.tag)}
            | {field.name: _values for field in msgspec.structs.fields(kind) if field.required},
            optional={field.name: _values for field in msgspec.structs.fields(kind) if not field.required},
        )
        for kind in get_args(AnyRequest)
    ]
)


@settings(max_examples=150)
@given(
    st.sampled_from(["clue", "life", "moth"]), st.booleans(), st.lists(_requests | _anything | st.binary(), max_size=12)
)
def test_nothing_that_a_host_sends_breaks_the_link_or_the_table(server, game, start, messages):
    with Wire(server, *hosted(server, game, start=start), max_queue=None) as wire:
        for message in messages:
            wire.send(message)
        try:
            assert wire.ask("react", reaction="tea") in ("done", "not_joined")
        finally:
            assert " error " not in server.log


@settings(max_examples=60)
@given(st.binary(min_size=1, max_size=40))
def test_bytes_that_are_no_frames_harm_nothing(server, noise):
    code, token = hosted(server)
    with Wire(server, code) as wire:
        wire.next("room")
        wire.socket.socket.sendall(noise)
    with Wire(server, code, token) as wire:
        assert wire.ask("say", text="tea") == "done"
    assert " error " not in server.log
