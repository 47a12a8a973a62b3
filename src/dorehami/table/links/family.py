"""What a link is told of the table's family. Only a phone that the family has vouched for is told anything."""

from dorehami.protocol.messages import YourFamily
from dorehami.table.people import post, relatives
from dorehami.table.saved.state import TableState


def describe_family(state: TableState, member_id: int) -> YourFamily | None:
    member = state.members[member_id]
    if state.family is None or member.relative is None or post.phone_of(state, member) is None:
        return None
    guests = [other.id for other in state.members.values() if relatives.is_guest(state, other)]
    return YourFamily(state.family.family, member.relative, tuple(guests))
