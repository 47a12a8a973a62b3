import asyncio

import pytest

import dorehami
from dorehami.load.crowd import percentile_ms
from dorehami.load.party import Party, Totals
from dorehami.server.table_socket import TableSocket
from tests.server.inside import Inside
from tests.servers import wait_until


def play_until(server, game, condition, on_seated=lambda: None):
    async def play():
        totals = Totals()
        party = Party(1, game, "127.0.0.1", server.port, totals)
        await party.gather()
        on_seated()
        party.play(interval=0)
        await asyncio.to_thread(wait_until, lambda: condition(totals))
        party.leave()
        return totals

    return asyncio.run(play())


def test_a_party_plays_game_after_game(tmp_path):
    with Inside(tmp_path) as server:
        assert not play_until(server, "clue", lambda totals: totals.games >= 2).errors


@pytest.mark.parametrize("game", dorehami.GAMES)
def test_a_move_has_not_arrived_until_the_slowest_screen_has_it(tmp_path, monkeypatch, game):
    send = TableSocket.send

    def send_late_to_the_last(link, text):
        if link.table and link.id == max(link.table.sockets, default=0):
            asyncio.get_running_loop().call_later(0.05, send, link, text)
        else:
            send(link, text)

    with Inside(tmp_path) as server:
        totals = play_until(
            server,
            game,
            lambda totals: totals.latencies,
            lambda: monkeypatch.setattr(TableSocket, "send", send_late_to_the_last),
        )
    assert totals.latencies[0] >= 0.048


def test_a_server_that_goes_away_is_an_error(tmp_path):
    with Inside(tmp_path) as server:
        assert play_until(server, "clue", lambda totals: totals.errors, server.stop).errors == {"link_lost": 1}


def test_a_percentile_is_a_latency_that_was_seen():
    latencies = [number / 1000 for number in range(1, 201)]
    assert [percentile_ms(latencies, percent) for percent in (50, 99, 100)] == [100, 198, 200]
    assert percentile_ms([], 99) is None
