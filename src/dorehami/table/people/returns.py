"""The two ways in which a seat passes to another browser.

A *ticket* is asked for at the table, and carried to the new phone. A *claim* is made from the new browser ("that is
me"), and someone at the table lets it in.
"""

from collections.abc import Container
from math import inf

from dorehami.protocol import limits
from dorehami.protocol.messages import Ticket
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import LetIn
from dorehami.table.people import seats
from dorehami.table.people.draft import Draft, Sender
from dorehami.table.people.pending import OpenClaim, OpenTicket, Pending
from dorehami.table.saved.state import Member, TableState, hash_token

_NUMBERS = range(10, 100)


def issue_ticket(draft: Draft, asker: Member, member: Member) -> None:
    if member.bot:
        raise Refusal("no_such_member")
    for_another = member.phone != asker.id
    if for_another and member.phone in draft.presence.online:
        raise Refusal("still_here")
    ticket, lapses = draft.new_secret(), draft.now + limits.TICKET_SECONDS
    still_good = {other: kept for other, kept in draft.pending.tickets.items() if draft.now < kept.lapses}
    draft.pending.tickets = still_good | {
        member.id: OpenTicket(hash_token(ticket), lapses, member.token_hash, for_another)
    }
    draft.replies.append(Ticket(member.id, ticket))


def seat_for(state: TableState, pending: Pending, ticket: str) -> Member | None:
    """Whose seat an unused ticket is for."""
    for member_id, issued in pending.tickets.items():
        member = state.members.get(member_id)
        if member and (hash_token(ticket), member.token_hash) == (issued.ticket_hash, issued.from_token_hash):
            return member
    return None


def redeem_ticket(token_hash: str | None, ticket: str, draft: Draft) -> None:
    """Move a seat to this token."""
    state, tickets = draft.state, draft.pending.tickets
    member, holder = seat_for(state, draft.pending, ticket), state.holder_of(token_hash)
    if member and draft.now >= tickets[member.id].lapses:
        member = None
    if holder is not None and member in (None, holder):
        return  # The same hello, sent again after a drop.
    if member is None or member.bot or token_hash is None:
        raise Refusal("bad_ticket")
    if tickets[member.id].while_gone and member.phone in draft.presence.online:
        raise Refusal("still_here")
    if holder is not None:
        # Someone whose phone died may well have joined as a watcher before asking for their seat.
        if holder.id in (state.host, member.phone, *(other.phone for other in state.seated())):
            raise Refusal("already_seated")
        seats.remove(state, holder)
    move_seat(draft, member, token_hash)


def claim(draft: Draft, sender: Sender, member_id: int | None) -> None:
    claims = draft.pending.claims
    if sender.member is not None:
        raise Refusal("already_seated")
    if sender.token_hash is None:
        raise Refusal("needs_token")
    if member_id is None:
        claims.pop(sender.link, None)
        return
    member = draft.state.member(member_id)
    if member.bot:
        raise Refusal("no_such_member")
    if sender.is_operator:
        move_seat(draft, member, sender.token_hash)
    elif sender.link not in claims or claims[sender.link].member != member.id:
        if len(claims) >= limits.CLAIMS:
            raise Refusal("table_full")
        in_use = {other.number for other in claims.values()}
        number = draft.entropy.choice([number for number in _NUMBERS if number not in in_use])
        claims[sender.link] = OpenClaim(number, member.id, sender.token_hash, draft.attended, agreed=False)


def answer_claim(draft: Draft, sender: Sender, request: LetIn) -> None:
    state, claims = draft.state, draft.pending.claims
    link = next((link for link, other in claims.items() if other.number == request.claim), None)
    if link is None:
        raise Refusal("too_late")
    member = state.member(claims[link].member)
    decides_alone = sender.is_operator or sender.member == member.phone
    plays_or_hosts = sender.member is not None and sender.member in (state.host, *(m.phone for m in state.seated()))
    if not (decides_alone or plays_or_hosts):
        raise Refusal("not_seated")
    if not request.wanted:
        del claims[link]
        return
    claims[link] = agreed = claims[link]._replace(agreed=True)
    if decides_alone or when_let_in(agreed, state, draft.presence.online) <= draft.attended:
        let_in(agreed, draft)


def when_let_in(claim: OpenClaim, state: TableState, online: Container[int]) -> float:
    """In attended time, or infinity while nobody has agreed.

    The old browser often stays connected in the background. But if its player is really there, they can say no.
    """
    if not claim.agreed:
        return inf
    return claim.made + limits.OBJECTION_SECONDS if state.members[claim.member].phone in online else 0.0


def let_in(claim: OpenClaim, draft: Draft) -> None:
    move_seat(draft, draft.state.members[claim.member], claim.token_hash)


def drop_void_claims(draft: Draft, strangers: Container[int]) -> None:
    """A claim lasts while its link is among the `strangers`, and the member is still a person at the table."""
    people = {member.id for member in draft.state.members.values() if not member.bot}
    claims = draft.pending.claims.items()
    draft.pending.claims = {link: claim for link, claim in claims if link in strangers and claim.member in people}


def move_seat(draft: Draft, member: Member, token_hash: str) -> None:
    seats.note_hand_seen(draft.state, member)
    member.former_token_hash = member.token_hash
    member.token_hash, member.guest_of = token_hash, None
    draft.pending.claims = {link: claim for link, claim in draft.pending.claims.items() if claim.member != member.id}
    draft.hand_back(member)
    draft.announce(member, notice="seat_moved")
