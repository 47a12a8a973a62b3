"""What a link is told of the table's family. Only its members are told anything."""

from dorehami.protocol.messages import YourFamily
from dorehami.table.saved.state import TableState


def describe_family(state: TableState, member_id: int) -> YourFamily | None:
    relative = state.members[member_id].relative
    if state.family is None or relative is None:
        return None
    guests = [member.id for member in state.members.values() if not member.bot and member.relative is None]
    return YourFamily(state.family.family, relative, tuple(guests))
