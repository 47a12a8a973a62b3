"""Players who make their owed moves at random, through the Python client."""

import asyncio
import contextlib

from dorehami.client import Connection, RequestRefused, new_table, new_token
from dorehami.games.registry import game_class

# Short games, with short waits.
_WAITS = ("cockroach_seconds", "mosquito_seconds", "reach_seconds", "reach_pause", "call_pause", "wrong_call_pause")
QUICK = {"moth": {"rounds": 1, "settings": dict.fromkeys(_WAITS, 0.1)}}


@contextlib.asynccontextmanager
async def people_at_a_table(server, game, new_table=new_table):
    """A connection for each seat, the host's first, with the game dealt."""
    token = new_token()
    link = await new_table(server.url, game, token, options=QUICK.get(game, {}), settings={"turn_seconds": 0})
    async with contextlib.AsyncExitStack() as stack:
        tables = [await stack.enter_async_context(Connection(link, token))]
        for _ in range(game_class(game).players_for() - 1):
            tables.append(await stack.enter_async_context(Connection(link)))
            await tables[-1].request({"type": "join"})
        await tables[0].request({"type": "start"})
        for table in tables:
            await table.until(lambda table=table: table.view)
        yield tables


async def play_turns(table, random, on_acknowledged=lambda move: None):
    """Until the game is over. Races are left to run out."""
    rules, number = game_class(table.room.game), table.room.match.number

    def turns():
        return table.owing and [move for move in table.legal_moves if rules.read_move(move).tempo == "turn"]

    def over():
        return table.room.phase != "playing" or table.room.match.number != number

    while await table.until(lambda: over() or turns()) and not over():
        kinds = list(dict.fromkeys(move["type"] for move in turns()))
        kind = kinds[0] if random.random() < 0.7 else random.choice(kinds)
        move = random.choice([move for move in turns() if move["type"] == kind])
        try:
            await table.play(move)
        except RequestRefused as refusal:
            if refusal.reason not in ("too_late", "too_fast"):
                raise
            await asyncio.sleep(0.02)
        else:
            on_acknowledged(move)
