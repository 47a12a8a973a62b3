"""All the links of one table."""

from msgspec import structs

from dorehami.protocol import limits
from dorehami.protocol.messages import Bye, Room
from dorehami.protocol.refusals import REFUSALS
from dorehami.table.links.link import Link
from dorehami.table.links.room import describe_link
from dorehami.table.people.pending import OpenClaim
from dorehami.table.saved.state import TableState


class Links:
    def __init__(self) -> None:
        self.by_id: dict[int, Link] = {}
        """Oldest first."""
        self.farewells: dict[int, Bye] = {}
        """For links that are to be closed."""
        self.room: Room | None = None

    def send_away(self, link_id: int, reason: str) -> None:
        self.by_id.pop(link_id, None)
        self.farewells[link_id] = Bye(reason, REFUSALS[reason])

    def members(self) -> set[int]:
        return {link.member for link in self.by_id.values() if link.member is not None}

    def without_a_member(self) -> set[int]:
        return {link.id for link in self.by_id.values() if link.member is None}

    def at_seat(self, seat: int) -> list[Link]:
        return [link for link in self.by_id.values() if seat in link.seats]

    def lags(self) -> dict[int, float]:
        """The usual round trip of each seat. Of a seat's tabs, the newest is the likeliest to be in use."""
        return {seat: link.lag.usual for link in self.by_id.values() for seat in link.seats}

    def saying_ready(self) -> dict[int, bool]:
        """For each seat with a link, whether its newest says when it is ready."""
        return {seat: link.says_ready for link in self.by_id.values() for seat in link.seats}

    def redraw(self) -> None:
        """Send every screen its whole view next time."""
        for link in self.by_id.values():
            link.show(link.seats[0] if len(link.seats) == 1 else None)

    def tell_anew(self) -> None:
        """Send every link its `you` and the `room` next time, though they have not changed."""
        for link in self.by_id.values():
            link.you, link.room_sent = structs.replace(link.you), None

    def identify(self, state: TableState) -> None:
        """Work out from its token whose each link is, and which seats it plays. A member's oldest tabs may close."""
        players = state.match.players if state.match else ()
        tabs: dict[int, int] = {}
        for link in reversed(list(self.by_id.values())):
            member = state.holder_of(link.token_hash)
            if member is None:
                link.member = None
                link.take_seats(())
                continue
            link.member = member.id
            at_this_phone = {other.id for other in state.members.values() if other.phone == member.id}
            link.take_seats(tuple(seat for seat, player in enumerate(players) if player.member in at_this_phone))
            tabs[member.id] = tabs.get(member.id, 0) + 1
            if tabs[member.id] > limits.LINKS_PER_MEMBER:
                self.send_away(link.id, "too_many_tabs")

    def describe(self, room: Room, state: TableState, claims: dict[int, OpenClaim]) -> None:
        """Make ready the `room` and `you` messages. Only those that differ from the last are sent."""
        if room != self.room:
            self.room = room
        for link in self.by_id.values():
            you = describe_link(state, link, claims.get(link.id))
            if you != link.you:
                link.you = you
