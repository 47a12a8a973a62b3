import gzip
import http.client
import json
import socket
from datetime import date
from urllib.parse import quote
from xml.etree import ElementTree

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dorehami
from dorehami.coaching.clue.daily import case_of
from dorehami.games.life import read_deck, write_deck
from dorehami.hosting import limits
from dorehami.server import routes
from tests.games.registered import usual_players
from tests.server.inside import Inside
from tests.server.players import QUICK
from tests.server.wire import Wire, new_address
from tests.servers import PATIENCE, new_token, wait_until


def ask(server, path, body=None, headers=None):
    status, _, content = server.request(path, body, new_address() | (headers or {}))
    return status, json.loads(content)


def reason(server, path, body=None, headers=None):
    status, refused = ask(server, path, body, headers)
    assert refused["message"]
    return status, refused["reason"]


def test_a_table_is_found_by_its_code_however_it_is_typed_in_memory_or_not(server):
    code = server.new_table(new_token(), "life", start=True)
    summary = (200, {"code": code, "game": "life", "phase": "playing"})
    assert ask(server, "/api/tables/" + quote(" ".join(chr(0x660 + int(digit)) for digit in code))) == summary
    with Wire(server, code) as wire:
        wire.next("room")
        assert ask(server, f"/api/tables/{code}") == summary


@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [
        ("/api/tables", b"{", (400, "bad_message")),
        ("/api/tables", b'{"token":"\xff"}', (400, "bad_message")),
        ("/api/tables", {"token": "a" * 22, "game": "chess"}, (400, "bad_options")),
        ("/api/tables", {"token": "a" * 22, "game": "clue", "name": "n" * 31}, (400, "name_too_long")),
        ("/api/tables", b"[" * 1000, (413, "too_large")),
        ("/api/tables", None, (405, "wrong_method")),
        ("/api/tables/000000", None, (404, "no_such_table")),
        ("/api/tables/000000/deck", None, (404, "no_such_table")),
        ("/api/tables/000000/socket", None, (426, "needs_websocket")),
        ("/api/games/unknown", None, (404, "no_such_game")),
        ("/api/games/%00/record", None, (404, "no_such_game")),
        ("/api/decks/clue", None, (404, "not_found")),
        ("/api/decks/life?format=ods", None, (404, "not_found")),
        ("/api/decks/life", b"x" * 100_001, (413, "too_large")),
        ("/api/coach/clue", {"deck": 7}, (422, "bad_notes")),
        ("/api/coach/moth", {}, (404, "not_found")),
        ("/api/coach/chess", {}, (404, "not_found")),
        ("/api/daily/moth/2027-01-01", None, (404, "not_found")),
        ("/api/daily/chess/2027-01-01", None, (404, "not_found")),
        ("/api/qr", {"text": "x" * (limits.QR_BYTES + 1)}, (413, "too_large")),
        ("/api/schema/chess", None, (404, "not_found")),
        ("/metrics", None, (404, "not_found")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_refused_in_json_with_its_reason(server, path, body, expected):
    assert reason(server, path, body) == expected


def test_a_days_puzzle_is_the_one_that_its_date_makes_and_may_be_kept(server):
    status, headers, content = server.request("/api/daily/Clue/2027-01-04", headers=new_address())
    assert (status, content) == (200, msgspec.json.encode(case_of(date(2027, 1, 4))))
    assert "max-age" in headers["cache-control"]


@pytest.mark.parametrize(
    "day", ["today", "2027-02-29", "2027-1-4", "20270104", "0000-01-01", "۲۰۲۷-۰۱-۰۴", "2027-01-04\n"]
)
def test_what_is_no_date_is_told_how_one_is_written(server, day):
    status, refused = ask(server, f"/api/daily/clue/{quote(day)}")
    assert (status, refused["reason"]) == (404, "not_found")
    assert "like 2027-03-21" in refused["message"]


def test_a_body_of_no_stated_length_is_cut_off_at_the_limit(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    connection.request("POST", "/api/tables", iter([b" " * limits.MESSAGE_BYTES, b"{}"]))
    assert connection.getresponse().status == 413
    connection.close()


def test_a_page_from_elsewhere_makes_no_table(server):
    body = {"token": new_token(), "game": "clue"}
    assert reason(server, "/api/tables", body, {"Origin": "http://elsewhere.example"}) == (403, "wrong_origin")
    assert ask(server, "/api/tables", body, {"Origin": server.url})[0] == 200


@pytest.mark.parametrize("game", dorehami.GAMES)
def test_a_game_can_be_fetched_once_it_is_over_and_not_before(server, game):
    token = new_token()
    bots = ["normal"] * (usual_players(game) - 1)
    code = server.new_table(token, game, bots=bots, options=QUICK.get(game, {}), start=True)
    with Wire(server, code, token) as wire:
        assert wire.next("room")["match"]["review"] is None
        assert reason(server, f"/api/games/{code}/record") == (404, "no_such_game")
        wire.send({"type": "stand_in", "member": 0, "wanted": True})
        while (room := wire.next("room"))["phase"] != "finished":
            pass
    path = f"/api/games/{room['match']['review']}"
    _, headers, packed = server.request(path, headers={"Accept-Encoding": "gzip"})
    assert headers["content-encoding"] == "gzip"
    assert json.loads(gzip.decompress(packed)) == ask(server, path)[1]
    assert ask(server, path)[1]["game"] == game
    assert dorehami.replay(ask(server, f"{path}/record")[1]).is_over


def test_the_deck_that_is_downloaded_can_be_uploaded_and_played(server):
    _, headers, sheet = server.request("/api/decks/life")
    assert headers["content-disposition"].startswith("attachment")
    assert server.new_table(new_token(), "life", options=ask(server, "/api/decks/life", sheet)[1], start=True)
    status, answer = ask(server, "/api/decks/life", sheet.replace(b"family,", b"nonsense,", 1))
    assert (status, answer["problems"][0]["row"]) == (422, 2)


def test_the_deck_comes_as_a_workbook_when_asked_for_and_reads_as_the_csv_file_does(server):
    _, headers, workbook = server.request("/api/decks/life?format=xlsx")
    assert headers["content-disposition"] == 'attachment; filename="dorehami-life.xlsx"'
    assert (headers["content-type"].rpartition(".")[2], workbook[:2]) == ("sheet", b"PK")
    assert ask(server, "/api/decks/life", workbook) == ask(server, "/api/decks/life", write_deck())
    status, answer = ask(server, "/api/decks/life", workbook[:-100])
    assert (status, "damaged" in answer["problems"][0]["message"]) == (422, True)


@pytest.mark.parametrize("query", ["", "?format=xlsx"])
def test_a_table_gives_the_deck_that_it_plays_with(server, query):
    ours = write_deck().replace(b"Doctor", b"Aunt Maryam")
    usual = server.new_table(new_token(), "life")
    # A game for two changes the goals, and the file must not.
    own = server.new_table(new_token(), "life", options=ask(server, "/api/decks/life", ours)[1], start=True)
    for code, sheet in ((usual, write_deck()), (own, ours)):
        status, headers, content = server.request(f"/api/tables/{code}/deck{query}", headers=new_address())
        assert (status, read_deck(content)) == (200, read_deck(sheet))
        assert headers["content-disposition"].endswith('.xlsx"' if query else '.csv"')
    assert reason(server, f"/api/tables/{server.new_table(new_token(), 'clue')}/deck{query}") == (404, "not_found")


def test_asking_for_decks_is_no_way_to_guess_codes(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES", limits.Rate(2, 0))
    with Inside(tmp_path) as server:
        code, guesser = server.new_table(new_token(), "life"), new_address()
        paths = ["000001/deck", "000002/deck", "000003/deck", f"{code}/deck", code]
        statuses = [server.request(f"/api/tables/{path}", headers=guesser)[0] for path in paths]
        assert statuses == [404, 404, 429, 429, 429]


@pytest.mark.parametrize("text", ["", "http://192.168.1.5:8000/t/482913#ticket=abc", "<script>" + "ی" * 250])
def test_a_qr_code_is_a_picture_and_nothing_else(server, text):
    status, headers, picture = server.request("/api/qr", {"text": text})
    assert (status, headers["content-type"]) == (200, "image/svg+xml")
    assert {part.tag.rpartition("}")[2] for part in ElementTree.fromstring(picture).iter()} == {"svg", "path"}


@pytest.mark.parametrize("name", ["table", *dorehami.GAMES])
def test_each_schema_is_served(server, name):
    assert ask(server, f"/api/schema/{name}")[1]["title"] == name


def test_only_the_hosts_own_browser_is_told_the_machines_addresses(tmp_path, monkeypatch):
    monkeypatch.setattr(routes, "phone_urls", lambda host, port: ["http://192.168.1.5:8000"])
    with Inside(tmp_path) as server:
        for headers, told in [
            ({}, True),
            ({"Host": "localhost:8000"}, True),
            ({"Host": "pointed-at-loopback.example"}, False),
            (new_address(), False),
        ]:
            assert bool(json.loads(server.request("/api/server", headers=headers)[2])["addresses"]) is told


def test_a_public_url_is_told_to_everyone_and_its_page_may_open_sockets(tmp_path):
    with Inside(tmp_path, public_url="https://cards.example") as server:
        assert ask(server, "/api/server")[1]["addresses"] == ["https://cards.example"]
        assert "wss://cards.example" in server.request("/healthz")[1]["content-security-policy"]


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/tables/000000"])
def test_every_answer_has_a_strict_policy_that_no_host_header_can_widen(server, path):
    policy = server.request(path)[1]["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy
    assert f"ws://127.0.0.1:{server.port}" in policy
    assert "*" not in server.request(path, headers={"Host": "a; script-src *"})[1]["content-security-policy"]


@pytest.mark.parametrize(
    ("rate", "path", "body"),
    [
        ("NEW_TABLES", "/api/tables", {"token": "a" * 22, "game": "clue"}),
        ("HEAVY_REQUESTS", "/api/qr", {"text": "a"}),
        ("HEAVY_REQUESTS", "/api/daily/clue/2027-01-04", None),
    ],
)
def test_an_address_that_asks_too_much_is_told_to_wait(tmp_path, monkeypatch, rate, path, body):
    monkeypatch.setattr(limits, rate, limits.Rate(2, 0))
    with Inside(tmp_path) as server:
        answers = [server.request(path, body) for _ in range(3)]
        assert [status for status, _, _ in answers] == [200, 200, 429]
        assert answers[2][1]["retry-after"]
        assert server.request(path, body, new_address())[0] == 200


def test_a_request_that_never_ends_is_cut_off(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.05)
    with Inside(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port), PATIENCE) as silent:
        assert silent.recv(1) == b""


def test_one_address_cannot_hold_every_connection(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_PER_ADDRESS", 1)
    with Inside(tmp_path, trusted_proxies=()) as server:
        visitor = server.app.services.visitors.who("127.0.0.1", {})
        with socket.create_connection(("127.0.0.1", server.port)):
            wait_until(lambda: visitor.connections)
            with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as second:
                assert second.recv(1) == b""
        wait_until(lambda: not visitor.connections)
        assert server.request("/healthz")[0] == 200


_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["deck", "cards", "goals", "starter", "rounds", "settings"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=200)
@given(
    st.sampled_from(
        ["", "t/", "assets/", "api/tables/", "api/games/", "api/decks/", "api/coach/", "api/schema/", "api/daily/clue/"]
    ),
    st.sampled_from(dorehami.GAMES) | st.text(max_size=12),
    st.none() | st.binary(max_size=30) | _json,
)
def test_no_path_or_body_makes_the_server_fail(server, route, rest, body):
    assert server.request(f"/{route}{quote(rest)}", body, new_address())[0] != 500


@settings(max_examples=100)
@given(st.sampled_from(dorehami.GAMES), _json, st.lists(st.just("easy"), max_size=8), st.booleans(), st.booleans())
def test_a_new_table_is_made_or_refused_whatever_it_asks_for(server, game, options, bots, start, lesson):
    body = {"token": "a" * 22, "game": game, "options": options, "bots": bots, "start": start, "lesson": lesson}
    assert ask(server, "/api/tables", body)[0] in (200, 400)
