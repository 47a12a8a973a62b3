"""`dorehami sit`: a bot of one's own at a live table."""

import contextlib
from itertools import count, islice
from typing import TYPE_CHECKING, Annotated

import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.set_up import BOT_CHOICES
from dorehami.cli.stopping import run_until_stopped
from dorehami.cli.terminal import plain

if TYPE_CHECKING:
    from dorehami.client import Connection

_LEAVING_SECONDS = 3


def sit(
    link: Annotated[str, typer.Argument(help="The table's link, such as http://192.168.1.5:8000/t/482913.")],
    bot: Annotated[str, typer.Argument(help=f"The bot: {BOT_CHOICES}.")],
    name: Annotated[str | None, typer.Option(metavar="TEXT", help="Its name at the table; by default its own.")] = None,
    games: Annotated[int | None, typer.Option(min=1, metavar="N", help="Leave after so many games.")] = None,
    pace: Annotated[float, typer.Option(min=0, max=100, metavar="X", help="Scales its pauses before turns.")] = 1.0,
    seed: Annotated[int | None, typer.Option(metavar="S", help="Given to the bot.")] = None,
    time_limit: Annotated[
        float, typer.Option(min=0.01, max=86_400, metavar="SECONDS", help="After this, the bot has hung.")
    ] = 10,
) -> None:
    """Seat a bot at a live table, beside people. When it leaves or fails, one of the table's bots takes over."""
    import asyncio

    from dorehami.arena.loading import find_recipe
    from dorehami.arena.names import read_name
    from dorehami.arena.own import bot_maker
    from dorehami.bots.contract import LEVELS
    from dorehami.client import Connection, LinkLost, RequestRefused, play_with_bot

    try:
        table = Connection(link)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="LINK") from None
    if bot not in LEVELS:
        find_recipe(bot)

    async def play() -> None:
        async with table:
            await _join(table, name, bot if bot in LEVELS else read_name(bot).maker)
            try:
                for _ in islice(count(), games):
                    await table.until(lambda: table.you.member is None or _has_a_game(table))
                    if table.you.member is None:
                        raise CommandError("The bot no longer has a place at the table.")
                    result = await play_with_bot(table, lambda game: bot_maker(game, bot, time_limit)(seed), pace)
                    if result:
                        outcome = "Won" if table.you.seats[0] in result.winners else "Lost"
                        print(f"{outcome} in seat {table.you.seats[0]}. Scores: {list(result.scores)}", flush=True)
            finally:
                if table.you.member is not None:
                    with contextlib.suppress(RequestRefused, LinkLost, TimeoutError):
                        leaving = table.request({"type": "remove", "member": table.you.member})
                        await asyncio.wait_for(leaving, _LEAVING_SECONDS)

    try:
        run_until_stopped(play)
    except (RequestRefused, LinkLost) as error:
        raise CommandError(str(error)) from None


def _has_a_game(table: "Connection") -> bool:
    return table.room.phase == "playing" and bool(table.you.seats)


async def _join(table: "Connection", name: str | None, own_name: str) -> None:
    if table.you.member is None:  # A handover link brings a seat with it.
        taken = {member.name.casefold() for member in table.room.members}
        choices = (own_name[:24] + (f" {number}" if number > 1 else "") for number in count(1))
        name = name or next(choice for choice in choices if choice.casefold() not in taken)
        await table.request({"type": "join", "name": name})
    name = next(member.name for member in table.room.members if member.id == table.you.member)
    state = "is seated" if table.you.member in table.room.seats else "waits for a seat"
    print(plain(f"{name or own_name} {state} at table {table.room.code}. Press Ctrl+C to leave."), flush=True)
