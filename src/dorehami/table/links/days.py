"""What a phone is told of its own standing orders and missed turns."""

from dorehami.games.records import to_json
from dorehami.protocol.days import SeatOrders, YourDays
from dorehami.table.people.orders import orders_of
from dorehami.table.saved.state import TableState
from dorehami.table.saved.waiting import is_slow


def describe_your_days(state: TableState, member_id: int) -> YourDays | None:
    if not is_slow(state):
        return None
    seats = []
    ordered = state.days.ordered if state.match and state.match.game == state.game else ()
    for member in state.members.values():
        if member.phone == member_id and (orders := orders_of(state, member.id)) is not None:
            made = tuple([move for whose, move in ordered if whose == member.id])
            seats.append(SeatOrders(member.id, to_json(orders), made))
    own = {member.id for member in state.members.values() if member.phone == member_id}
    players = state.match.players if state.match else ()
    own_seats = [seat for seat, player in enumerate(players) if player.member in own]
    return YourDays(tuple(seats), tuple([seat for seat in state.days.ever_missed if seat in own_seats]))
