"""The two ways in which a seat passes to another browser.

A *ticket* is asked for at the table, and carried to the new phone. A *claim* is made from the new browser ("that is
me"), and someone at the table lets it in.
"""

from math import inf

from dorehami.protocol import limits
from dorehami.protocol.messages import Ticket
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import LetIn
from dorehami.table.gathering import Gathering, Transfer
from dorehami.table.links.link import Link, OpenClaim
from dorehami.table.people import seats
from dorehami.table.saved.state import Member, hash_token

_NUMBERS = range(10, 100)


def issue_ticket(table: Gathering, link: Link, sender: Member, member: Member, now: float) -> None:
    if member.bot:
        raise Refusal("no_such_member")
    for_another = member.phone != sender.id
    if for_another and member.phone in table.presence.online:
        raise Refusal("still_here")
    ticket = table.new_secret()
    table.tickets = {other: kept for other, kept in table.tickets.items() if now < kept.lapses}
    table.tickets[member.id] = Transfer(hash_token(ticket), now + limits.TICKET_SECONDS, member.token_hash, for_another)
    link.outbox.append(Ticket(member.id, ticket))


def redeem_ticket(table: Gathering, link: Link, ticket: str, now: float) -> None:
    """Move a seat to this link's token."""
    member, holder = table.seat_for(ticket), table.state.holder_of(link.token_hash)
    if member and now >= table.tickets[member.id].lapses:
        member = None
    if holder is not None and member in (None, holder):
        return  # The same hello, sent again after a drop.
    if member is None or member.bot or link.token_hash is None:
        raise Refusal("bad_ticket")
    if table.tickets[member.id].while_gone and member.phone in table.presence.online:
        raise Refusal("still_here")
    if holder is not None:
        # Someone whose phone died may well have joined as a watcher before asking for their seat.
        if holder.id in (table.state.host, member.phone, *(other.phone for other in table.state.seated())):
            raise Refusal("already_seated")
        seats.remove(table.state, holder)
    _move_seat(table, member, link)


def claim(table: Gathering, link: Link, member_id: int | None, now: float) -> None:
    if link.member is not None:
        raise Refusal("already_seated")
    if link.token_hash is None:
        raise Refusal("needs_token")
    if member_id is None:
        link.claim = None
        return
    member = table.state.member(member_id)
    if member.bot:
        raise Refusal("no_such_member")
    if link.is_operator:
        _move_seat(table, member, link)
    elif link.claim is None or link.claim.member != member.id:
        in_use = {other.claim.number for other in table.links.values() if other.claim}
        if len(in_use) >= limits.CLAIMS:
            raise Refusal("table_full")
        number = table.entropy.choice([number for number in _NUMBERS if number not in in_use])
        link.claim = OpenClaim(number, member.id, table.presence.attended.read(now), agreed=False)


def answer_claim(table: Gathering, link: Link, request: LetIn, now: float) -> None:
    state = table.state
    asker = next((other for other in table.links.values() if other.claim and other.claim.number == request.claim), None)
    if asker is None or asker.claim is None:
        raise Refusal("too_late")
    member = state.member(asker.claim.member)
    decides_alone = link.is_operator or link.member == member.phone
    plays_or_hosts = link.member is not None and link.member in (state.host, *(m.phone for m in state.seated()))
    if not (decides_alone or plays_or_hosts):
        raise Refusal("not_seated")
    if not request.wanted:
        asker.claim = None
        return
    asker.claim = asker.claim._replace(agreed=True)
    if decides_alone or _when_let_in(table, asker) <= table.presence.attended.read(now):
        _move_seat(table, member, asker)


def next_due(table: Gathering) -> float:
    """In attended time: when a claim that was agreed to has waited long enough."""
    return min([_when_let_in(table, link) for link in table.links.values() if link.claim], default=inf)


def let_in_next(table: Gathering, now: float) -> None:
    asker = min(table.links.values(), key=lambda link: _when_let_in(table, link))
    assert asker.claim is not None
    _move_seat(table, table.state.members[asker.claim.member], asker)
    table.settle(now)


def _when_let_in(table: Gathering, link: Link) -> float:
    """The old browser often stays connected in the background. But if its player is really there, they can say no."""
    if link.claim is None or not link.claim.agreed:
        return inf
    connected = table.state.members[link.claim.member].phone in table.presence.online
    return link.claim.made + limits.OBJECTION_SECONDS if connected else 0.0


def _move_seat(table: Gathering, member: Member, link: Link) -> None:
    member.former_token_hash = member.token_hash
    member.token_hash, member.guest_of = link.token_hash, None
    for other in table.links.values():
        if other.claim and other.claim.member == member.id:
            other.claim = None
    table.hand_back(member)
    table.announce(member, notice="seat_moved")
