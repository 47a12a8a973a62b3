"""Dealing everyone onto side tables."""

from collections.abc import Callable
from functools import partial
from random import Random

from dorehami.games.registry import game_class, race_types
from dorehami.protocol import limits
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import Pause, Start
from dorehami.table.people import everyone, hosts, lobby, requests, seats
from dorehami.table.people.draft import Draft, Sender
from dorehami.table.people.faces import spread_portraits, unused_portrait
from dorehami.table.people.mixing import mix
from dorehami.table.saved.sides import Split
from dorehami.table.saved.state import Member, TableState
from dorehami.table.sides import lens
from dorehami.table.table import Table

NOT_OVER_DAYS = "Side tables are played at one sitting."


def require_host(state: TableState, sender: Sender) -> Member:
    if sender.member is None:
        raise Refusal("not_joined")
    hosts.require_host(state, state.members[sender.member])
    return state.members[sender.member]


def deal_everyone(sender: Sender, new_table: Callable[[TableState], Table], dealt: list[Table], draft: Draft) -> None:
    """Edits the main table, and adds a table to `dealt` for each side."""
    state = draft.state
    host = require_host(state, sender)
    lobby.require_no_game(state)
    if state.settings.over_days:
        raise Refusal("not_over_days", NOT_OVER_DAYS)
    if everyone.describe_everyone(state, draft.presence) is None:
        raise Refusal("one_table_will_do")
    met = state.split.met if state.split else ()
    if state.match:
        met = (*met, tuple([player.member for player in state.match.players]))
    # The seating is public, so it is not drawn straight from the generator that deals.
    lots = Random(draft.entropy.getrandbits(64))
    tables = mix(everyone.parties(state, draft.presence), seats.most_seats(state), met, lots)

    lobby.back_to_lobby(state, host)
    draft.game, state.given_up_by, state.seat_changes = None, None, []
    state.split = Split(met=(*met, *map(tuple, tables))[-limits.SEATINGS_KEPT :])
    for people in tables:
        table = new_table(_seated(draft.state, people))
        table.edit(partial(requests.carry_out, sender, Start()), draft.now)
        if race_types(state.game) or state.settings.turn_seconds:  # People need time to move their chairs.
            table.edit(partial(requests.carry_out, sender, Pause(paused=True)), draft.now)
        lens.take_in(table.state, table.state.matches_ever, draft)
        dealt.append(table)
    for member in draft.state.members.values():
        member.games_in_a_row, member.sat_out = 0, False


def _seated(main: TableState, people: list[int]) -> TableState:
    """Its bots take no member's place, however full the table is: they go when their game ends."""
    state = lens.empty_lens(main)
    state.seats = list(people)
    for _ in range(game_class(state.game).players_for(len(people)) - len(people)):
        bot = Member(state.members_ever, "", unused_portrait(state), bot="normal")
        state.members[bot.id] = bot
        state.members_ever += 1
        state.seats.append(bot.id)
    spread_portraits(state)
    return state
