"""One state, seen from several tables.

Only the main table's state is stored. A side table works on a *lens* of it: the same people, tally and family, with
that side's game in the place of the main table's. So the ordinary code deals, ends and counts a side game, and what it
changes is then taken back into the main state.

In the main state, `seats` holds everyone who still plays a side game, and `queue` those who wait for the next.
"""

from msgspec import UNSET, structs

from dorehami.protocol import limits
from dorehami.protocol.messages import Chat
from dorehami.table.people import seats
from dorehami.table.people.draft import Draft
from dorehami.table.saved.sides import Side
from dorehami.table.saved.state import TableState

# Each table has its own of these. A lens begins with no chat, so all that it holds is new.
_OWN = ("match", "seats", "queue", "paused_by", "skipping", "guesses", "given_up_by", "seat_changes", "chat")


def empty_lens(main: TableState) -> TableState:
    blank = TableState(game=main.game)
    return structs.replace(main, split=UNSET, is_side=True, **{name: getattr(blank, name) for name in _OWN}).copy()


def lens_of(main: TableState, side: Side) -> TableState:
    lens = empty_lens(main)
    if side.given_up_by is None:
        lens.match, lens.paused_by, lens.skipping = side.match, side.paused_by, side.skipping
        lens.guesses = list(side.guesses)
        lens.seats = seats_at(side)
    return lens


def seats_at(side: Side) -> list[int]:
    return [player.member for player in side.match.players] if side.playing else []


def take_in(lens: TableState, side_id: int, draft: Draft) -> None:
    """What has changed at this side table, or its deal, becomes part of the main state."""
    main = draft.state
    kept = {name: getattr(main, name) for name in (*_OWN, "split", "is_side")}
    draft.state = state = structs.replace(lens.copy(), **kept)
    if lens.chat:
        state.chat = [*state.chat, *lens.chat][-limits.CHAT_LINES_KEPT :]
        draft.announcements.append(Chat(tuple(lens.chat), whole=False))
    sides = {side.match.number: side for side in state.sides}
    sides[side_id] = _side_in(lens, sides.get(side_id))
    state.set_sides(tuple(sides.values()))
    if main.playing or state.playing:
        _reseat(state)


def even_out(state: TableState) -> TableState:
    """After a change at the main table, which knows of no game: a player's new name shows, and their face stays."""
    state, sides = state.copy(), []
    for side in state.sides:
        players = list(side.match.players)
        for seat, member_id in enumerate(seats_at(side)):
            member = state.members[member_id]
            member.portrait = players[seat].portrait
            if not member.bot:
                players[seat] = structs.replace(players[seat], name=member.name)
        sides.append(structs.replace(side, match=structs.replace(side.match, players=tuple(players))))
    state.set_sides(tuple(sides))
    # Whoever comes during the side games is here for them all.
    for member in state.members.values():
        if member.first_match <= state.matches_ever:
            member.first_match = min(member.first_match, sides[0].match.number)
    return state


def _side_in(lens: TableState, before: Side | None) -> Side:
    if lens.match is None:
        assert before is not None
        return before if before.given_up_by else Side(before.match, given_up_by=lens.given_up_by)
    winners = before.winners if before else ()
    if before and before.playing and not lens.playing:
        winners = lens.past_games[-1].winners
    return Side(lens.match, lens.paused_by, lens.skipping, tuple(lens.guesses), winners)


def _reseat(state: TableState) -> None:
    """Those whose game is over wait behind those who sat it out. After the last game, the first of them sit down."""
    playing = [player.member for player in state.players_in_play()]
    free = [state.members[known] for known in (*state.queue, *state.seats) if known in state.members]
    free = [member for member in free if member.id not in playing]
    state.seats, state.queue = playing, [member.id for member in free if not member.bot]
    for member in free:
        if member.bot:
            del state.members[member.id]
    seats.seat_the_queue(state)
