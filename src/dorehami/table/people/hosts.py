"""The host's role, and when it passes to someone else.

A host can end the game, and move a seat to see its hand. So in a game the role goes to a player. It goes to a watcher
only when every player has gone, and only to one who was here with them. Over days it never does, since there
the players are meant to be away.
"""

from typing import NamedTuple

from dorehami.protocol.refusals import Refusal
from dorehami.table.people.draft import Draft
from dorehami.table.people.presence import Presence
from dorehami.table.saved.state import Member, TableState
from dorehami.table.saved.waiting import host_may_be_away, is_slow


class Succession(NamedTuple):
    heir: int
    due: float
    """In attended time."""


def require_host(state: TableState, member: Member) -> None:
    if state.host != member.id:
        raise Refusal("not_host")


def make_host(member_id: int, draft: Draft) -> None:
    draft.state.host = member_id
    draft.announce(draft.state.members[member_id], notice="new_host")


def succession(state: TableState, presence: Presence) -> Succession | None:
    """While the host is gone: to whom the role passes, and when."""
    online = presence.online
    if state.host in online or state.is_side:
        return None
    if host_may_be_away(state):
        return None
    awaited = [] if state.host is None else [state.host]
    phones = [member.phone for member in state.seated() if not member.bot]
    candidates = [phone for phone in phones if phone in online]
    if is_slow(state) and state.playing and phones:
        candidates = [phone for phone in candidates if not _holds_up_the_game(state, phone)]
    elif not candidates and state.playing and phones:
        awaited += phones
        candidates = [member.id for member in state.members.values() if member.id in online and member.met_the_players]
    elif not candidates:
        candidates = [member for member in state.members if member in online]
    if not candidates:
        return None
    due = max([presence.missed_since(member) + state.settings.grace_seconds for member in awaited], default=0.0)
    return Succession(candidates[0], due)


def _holds_up_the_game(state: TableState, phone: int) -> bool:
    """Where turns wait for ever, they could otherwise take the role from a host who is only waiting for them."""
    awaited = [state.members[state.seats[each.seat]] for each in state.days.decisions if each.until is None]
    return state.host is not None and any(member.phone == phone for member in awaited)


def heir_of_stalling_host(state: TableState, online: set[int], waiting: list[int]) -> int | None:
    """While the host is one of the `waiting` seats: a player who is here, and for whom the game does not wait."""
    if not state.playing or is_slow(state):
        return None
    awaited = {state.members[state.seats[seat]].phone for seat in waiting}
    if state.host not in awaited:
        return None
    here = {member for member in online - awaited if not state.members[member].stand_in}
    return next((member.phone for member in state.seated() if member.phone in here), None)
