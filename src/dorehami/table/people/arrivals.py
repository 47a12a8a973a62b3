"""Seating a member of the table's family, who brings its voucher and types nothing. No lock keeps them out."""

from dorehami.protocol.refusals import Refusal
from dorehami.protocol.text import name_key, numbered_name
from dorehami.table.people import lobby, relatives, returns, seats
from dorehami.table.people.draft import Draft
from dorehami.table.people.faces import spread_portraits
from dorehami.table.saved.state import Member, TableState
from dorehami.table.saved.vouchers import Voucher, read_voucher


def join(draft: Draft, token_hash: str, signed: str) -> None:
    """They get the place that they have here already; or else keep the one that this link took as a guest."""
    state = draft.state
    voucher = read_voucher(signed, "join", state.family, token_hash, draft.date)
    holder = state.holder_of(token_hash)
    member = _place_of(state, voucher, holder) or holder
    if member is None:
        member = seats.enrol(state, _take_name(state, voucher.name), draft.presence.online)
        member.token_hash, member.portrait, member.relative = token_hash, voucher.portrait, voucher.relative
        seats.ask_for_seat(state, member)
    elif member is not holder:
        if holder:
            _give_way(state, holder, member)
        returns.move_seat(draft, member, token_hash)
    elif member.relative not in (None, voucher.relative, voucher.formerly) and _is_playing(state, member):
        raise Refusal("game_running")  # Or a loss could be passed on to someone else.
    relatives.vouch_for(state, member, voucher.relative, voucher.phone)
    relatives.note_places(state, voucher.places)
    _dress(state, member, voucher)


def add_guest(draft: Draft, asker: Member, signed: str) -> None:
    state = draft.state
    voucher = read_voucher(signed, "add_guest", state.family, asker.token_hash or "", draft.date)
    member = _place_of(state, voucher, None)
    if member and member.phone == asker.id:
        return
    lobby.require_no_game(state)
    if member is None:
        member = seats.add_guest(state, asker, _take_name(state, voucher.name), draft.presence.online, may_queue=True)
    elif member.phone in draft.presence.online:
        raise Refusal("still_here")
    else:
        _pass_on(state, member, asker)
        member.former_token_hash, member.token_hash, member.guest_of = member.token_hash, None, asker.id
        seats.fit_to_game(state)
    member.relative = voucher.relative
    _dress(state, member, voucher)


def _place_of(state: TableState, voucher: Voucher, holder: Member | None) -> Member | None:
    """After a merge one person may have two, and stays in the one that this link has."""
    ids = {voucher.relative, voucher.formerly or voucher.relative}
    places = [member for member in state.members.values() if not member.bot and member.relative in ids]
    return next((place for place in places if place is holder), places[0] if places else None)


def _give_way(state: TableState, holder: Member, member: Member) -> None:
    """Someone whose phone died may well have come in by the code before opening the family."""
    at_a_side_table = state.sides and state.playing and any(player.phone == holder.id for player in state.seated())
    if _is_playing(state, holder) or at_a_side_table:  # One phone cannot show two tables.
        raise Refusal("already_seated")
    _pass_on(state, holder, member)
    member.guest_of = None
    wanted_a_seat = holder.id in (*state.seats, *state.queue)
    seats.remove(state, holder)
    if wanted_a_seat:
        seats.ask_for_seat(state, member)


def _pass_on(state: TableState, giver: Member, taker: Member) -> None:
    """The host's role, and those who share the phone."""
    if state.host == giver.id:
        state.host = taker.id
    for guest in state.members.values():
        if guest.guest_of == giver.id:
            guest.guest_of = taker.id


def _dress(state: TableState, member: Member, voucher: Voucher) -> None:
    """They get their own name and face, which a guest or a bot gives up."""
    seats.rename(state, member, _take_name(state, voucher.name, member), None)
    has_it = [other for other in state.members.values() if other.portrait == voucher.portrait]
    if not _is_playing(state, member) and not any(other.relative and not other.bot for other in has_it):
        member.portrait = voucher.portrait
    spread_portraits(state)


def _take_name(state: TableState, name: str, taker: Member | None = None) -> str:
    """A guest who has it gets a number after it. If a relative has it, the taker does."""
    others = [member for member in state.members.values() if member is not taker]
    for other in others:
        if name and other.relative is None and name_key(other.name) == name_key(name):
            seats.rename(
                state, other, numbered_name(other.name, [member.name for member in state.members.values()]), None
            )
    return numbered_name(name, [other.name for other in others])


def _is_playing(state: TableState, member: Member) -> bool:
    return state.playing and member.id in state.seats
