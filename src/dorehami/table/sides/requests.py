"""Which table answers a request while there are side tables, and the requests that are about the sides themselves."""

from functools import partial

from dorehami.protocol import requests as asks
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.settings import Settings
from dorehami.table.links.link import Link
from dorehami.table.people import requests
from dorehami.table.sides import dealing
from dorehami.table.sides.places import sides_by_phone
from dorehami.table.sides.side_tables import SideTables, back_to_one_table
from dorehami.table.table import Table

ABOUT_THE_GAME = (
    asks.MakeMove,
    asks.Echo,
    asks.Hold,
    asks.FalseStart,
    asks.Ready,
    asks.AskHint,
    asks.AskAdvice,
    asks.Pause,
    asks.Skip,
    asks.MakeGuess,
)
"""These go to the side table that the link is at."""


def carry_out(sides: SideTables, link: Link, request: asks.Request, now: float) -> bool:
    """False leaves the request to the main table. Either way, the sides must then follow it."""
    are_playing = bool(sides.tables) and sides.main.state.playing
    match request:
        case asks.DealEveryone():
            _deal(sides, link, now)
        case asks.Watch():
            _watch(sides, link, request.side)
        case asks.EndGame() if sides.tables or request.side is not None:
            _end(sides, link, request, now)
        case asks.Remove() | asks.StandIn() if table := _playing_with(sides, request.member):
            sender = table.links.by_id.get(link.id, link).as_sender()
            sides.edit_side(table, partial(requests.carry_out, sender, request), now)
        case asks.StandIn() | asks.Pause() | asks.Skip() | asks.AskHint() | asks.AskAdvice() if sides.tables:
            raise Refusal("not_joined" if link.member is None else "no_game")
        case asks.Configure(settings=Settings() as wanted) if wanted.over_days and are_playing:
            raise Refusal("not_over_days", dealing.NOT_OVER_DAYS)
        case _:
            return False
    return True


def _deal(sides: SideTables, link: Link, now: float) -> None:
    main = sides.main
    dealt: list[Table] = []
    new_table = partial(Table, main.code, conditions=sides.conditions)
    main.edit(partial(dealing.deal_everyone, link.as_sender(), new_table, dealt), now)
    sides.replace({side.match.number: table for side, table in zip(main.state.sides, dealt, strict=True)})


def _watch(sides: SideTables, link: Link, side_id: int | None) -> None:
    if side_id is None:
        sides.places.wishes.pop(link.id, None)
        return
    if side_id not in sides.tables or sides.tables[side_id].state.match is None:
        raise Refusal("no_such_side")
    if link.member is not None and _playing_with(sides, link.member) not in (None, sides.tables[side_id]):
        raise Refusal("game_running", "Your own game comes first.")
    sides.places.wishes[link.id] = side_id


def _end(sides: SideTables, link: Link, request: asks.EndGame, now: float) -> None:
    """A client that knows nothing of side tables means the game on its screen, and must not end the others'."""
    main = sides.main
    dealing.require_host(main.state, link.as_sender())
    give_up = partial(requests.carry_out, link.as_sender(), asks.EndGame())
    if request.side is not None or (main.state.playing and not request.everywhere):
        table = sides.places.table_of(link.id) if request.side is None else sides.tables.get(request.side)
        if table is None or not table.state.playing:
            raise Refusal("game_running" if request.side is None else "no_game" if table else "no_such_side")
        sides.edit_side(table, give_up, now)
        return
    sides.edit_all_in_play(give_up, now)
    main.edit(back_to_one_table, now)


def _playing_with(sides: SideTables, member_id: int) -> Table | None:
    """The side table at which this member, or anyone at their phone, still plays."""
    member = sides.main.state.members.get(member_id)
    side_id = sides_by_phone(sides.main.state).get(member.phone) if member else None
    table = None if side_id is None else sides.tables[side_id]
    return table if table and table.state.playing else None
