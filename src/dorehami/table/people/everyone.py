"""Who is dealt in when everyone plays, and how many tables that takes."""

from dorehami.games.registry import race_types
from dorehami.protocol.messages import Everyone
from dorehami.table.people import seats
from dorehami.table.people.mixing import Party, plan_tables
from dorehami.table.people.presence import Presence
from dorehami.table.saved.state import Member, TableState


def wanting_to_play(state: TableState) -> list[Member]:
    members = [state.members[member_id] for member_id in (*state.seats, *state.queue)]
    return [member for member in members if not member.bot]


def parties(state: TableState, presence: Presence) -> list[Party]:
    """By phone. A phone shows one table, so those at it beyond a table's seats wait, as do those long gone."""
    by_phone: dict[int, list[int]] = {}
    for member in wanting_to_play(state):
        has_gone = member.phone not in presence.online and presence.is_played_by_bot(member)
        if not has_gone and (member.guest_of is None or not race_types(state.game)):
            by_phone.setdefault(member.phone, []).append(member.id)
    return [tuple(party[: seats.most_seats(state)]) for party in by_phone.values()]


def describe_everyone(state: TableState, presence: Presence) -> Everyone | None:
    """What `deal_everyone` would do now; None if it would be refused."""
    if not state.queue or state.playing or state.settings.over_days:
        return None
    dealt = parties(state, presence)
    people = {member_id for party in dealt for member_id in party}
    if len(people) <= seats.most_seats(state):
        return None
    plan = plan_tables(tuple(sorted(map(len, dealt))), seats.most_seats(state))
    left_out = [member.id for member in wanting_to_play(state) if member.id not in people]
    return Everyone(tuple(map(sum, plan)), tuple(left_out))
