import asyncio
import random
import re
from pathlib import Path

import pytest

import dorehami
from dorehami.client import Connection, LinkLost, RequestRefused, connection, new_table, new_token, play_with_bot
from dorehami.client.addresses import read_link
from dorehami.protocol.messages import Done, Ticket
from tests.client.relay import Relay
from tests.games.registered import usual_players
from tests.server.inside import Inside
from tests.server.players import QUICK, people_at_a_table, play_turns


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Inside(tmp_path_factory.mktemp("client")) as running:
        yield running


def at_my_turn(server, test):
    """Runs `test(table, relay)` at a game of Clue in which nothing happens until the host moves."""

    async def run():
        token = new_token()
        code = server.new_table(token, "clue", options={"starter": 0}, start=True)
        async with Relay(server) as relay, Connection(f"{relay.url}/t/{code}", token) as table:
            await test(table, relay)

    asyncio.run(run())


def my_questions(table):
    return [
        question for question in [*table.view["questions"], table.view["asking"]] if question and not question["asker"]
    ]


@pytest.mark.parametrize("direction", ["up", "down"])
def test_a_move_or_its_answer_that_is_lost_with_the_link_is_made_once(server, direction):
    async def test(table, relay):
        move, relay.cut_at = table.legal_moves[0], direction
        await table.play(move)
        assert relay.cut_at is None
        assert [question["cards"] for question in my_questions(table)] == [move["cards"]]

    at_my_turn(server, test)


def test_a_link_that_has_gone_dead_is_noticed_and_mended(server, monkeypatch):
    async def test(table, relay):
        relay.mute = {"up", "down"}
        monkeypatch.setattr(connection, "_DEAD_SECONDS", 0.5)
        await table.play(table.legal_moves[0])
        assert len(my_questions(table)) == 1

    at_my_turn(server, test)


def test_a_link_that_was_slow_to_open_is_given_longer_to_answer(server, monkeypatch):
    monkeypatch.setattr(connection, "_DEAD_SECONDS", 0.5)

    async def test(table, relay):
        relay.delay = 0.75
        relay.cut()
        await table.until(lambda: not table.connected)
        await asyncio.wait_for(table.play(table.legal_moves[0]), 30)
        assert len(my_questions(table)) == 1

    at_my_turn(server, test)


def test_any_other_request_is_not_sent_twice(server):
    async def test(table, relay):
        relay.cut_at = "up"
        with pytest.raises(LinkLost):
            await table.request({"type": "pause", "paused": True})
        await table.until(lambda: table.connected)
        assert table.room.paused_by is None

    at_my_turn(server, test)


def test_a_refusal_is_raised_with_its_reason(server):
    async def test(table, relay):
        with pytest.raises(RequestRefused) as refused:
            await table.play(table.legal_moves[0], prompt="an old one")
        assert (refused.value.reason, str(refused.value)) == ("too_late", "That question has passed.")
        with pytest.raises(ValueError, match="text"):
            await table.request({"type": "say"})

    at_my_turn(server, test)


@pytest.mark.parametrize("game", dorehami.GAMES)
def test_the_patched_view_at_the_end_is_the_one_that_the_record_gives(server, game):
    async def play():
        async with people_at_a_table(server, game) as tables:
            await asyncio.gather(*(play_turns(table, random.Random(3)) for table in tables))
            return tables[0].room.match.review, [table.view for table in tables]

    review, views = asyncio.run(play())
    replayed = dorehami.replay(server.request(f"/api/games/{review}/record")[2])
    assert views == [dorehami.to_json(replayed.view(seat)) for seat in range(replayed.players)]


@pytest.mark.parametrize("game", dorehami.GAMES)
def test_a_bot_plays_a_whole_game_from_its_own_view(server, game):
    bots = ["easy"] * (usual_players(game) - 1)

    async def play():
        token = new_token()
        fields = {"bots": bots, "options": QUICK.get(game, {}), "settings": {"turn_seconds": 0}}
        async with Connection(await new_table(server.url, game, token, start=True, **fields), token) as table:
            return await play_with_bot(table, lambda name: dorehami.new_bot(name, "normal", seed=1), pace=0)

    assert len(asyncio.run(play()).scores) == usual_players(game)


def test_a_handover_link_brings_its_seat_once(server):
    async def hand_over():
        token, heard = new_token(), []
        link = await new_table(server.url, "clue", token)
        async with Connection(link, token, on_message=heard.append) as old:
            await old.request({"type": "handover", "member": 0})
            link += f"#ticket={next(message.ticket for message in heard if isinstance(message, Ticket))}"
        async with Connection(link) as new:
            assert new.you.member == 0
        with pytest.raises(RequestRefused, match="used up"):
            await Connection(link).__aenter__()

    asyncio.run(hand_over())


def test_a_table_or_a_server_that_is_not_there_is_an_error_and_not_a_wait(tmp_path):
    with Inside(tmp_path) as server, pytest.raises(RequestRefused, match="no table"):
        asyncio.run(Connection(f"{server.url}/t/000000").__aenter__())
    with pytest.raises(LinkLost, match="No table answers"):
        asyncio.run(Connection(f"{server.url}/t/000000").__aenter__())
    with pytest.raises(LinkLost, match="No Dorehami server"):
        asyncio.run(new_table(server.url, "clue", new_token()))


def test_a_server_that_stays_away_ends_every_wait(tmp_path):
    async def wait(server):
        async with Connection(await new_table(server.url, "clue", new_token()), patience=0) as table:
            await asyncio.to_thread(server.stop)
            await table.until(lambda: False)

    with Inside(tmp_path) as server, pytest.raises(LinkLost):
        asyncio.run(wait(server))


def test_a_message_of_a_later_release_is_passed_over():
    assert connection._read_frame(b'[{"type":"new"},{"type":"done","id":"a","more":1}]') == [Done("a")]


def test_a_link_is_read_as_people_paste_it():
    assert read_link(" 10.0.0.5:8000/T/۴۸۲۹۱۳/screen ") == ("ws://10.0.0.5:8000/api/tables/482913/socket", None)
    assert read_link("https://cards.example/t/482913#ticket=abc") == (
        "wss://cards.example/api/tables/482913/socket",
        "abc",
    )


@pytest.mark.parametrize(
    ("given", "path"),
    [("/games", "/games"), ("/t", "/t"), ("/a/t/7", "/a/t/7"), ("/ب", "/%D8%A8"), ("/%D8%A8", "/%D8%A8")],
)
def test_a_link_keeps_the_path_that_its_server_is_under(given, path):
    url, _ = read_link(f"https://cards.example{given}/t/482913/screen")
    assert url == f"wss://cards.example{path}/api/tables/482913/socket"


@pytest.mark.parametrize(
    "link", ["482913", "http://cards.example", "ftp://cards.example/t/482913", "http://[/t/482913"]
)
def test_what_is_no_link_is_refused_with_an_example(link):
    with pytest.raises(ValueError, match="looks like"):
        read_link(link)


def test_the_example_in_the_docs_plays_a_game(server, capsys):
    page = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")
    example = re.search(r"^```py\n(.*?)^```", page, re.DOTALL | re.MULTILINE)[1]
    exec(example.replace("http://127.0.0.1:8000", server.url), {})
    assert "winners" in capsys.readouterr().out
