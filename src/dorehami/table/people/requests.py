"""What each request does to a table's people, and who may make it. A refusal may come at any point: see `draft.py`."""

from math import inf

from dorehami.games.registry import race_types
from dorehami.protocol import limits
from dorehami.protocol import requests as asks
from dorehami.protocol.messages import Reacted
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.text import read_chat
from dorehami.runner.races import COUNTDOWN_SECONDS
from dorehami.table.people import arrivals, guesses, hosts, lobby, orders, post, relatives, results, returns, seats
from dorehami.table.people.draft import Draft, Sender
from dorehami.table.saved.state import Member, TableState, hash_token


def open_table(request: asks.NewTable, draft: Draft) -> None:
    state = draft.state
    if isinstance(request, relatives.NewFamilyTable):
        state.decks = dict(request.decks)
    lobby.configure(state, asks.Configure(game=request.game, options=request.options))
    state.host = seats.admit(state, hash_token(request.token), request.name, request.portrait, ()).id
    state.settings = request.settings
    state.first_serial = _any_serial(request.token) if request.serial is None else request.serial
    if isinstance(request, relatives.NewFamilyTable):
        relatives.tie_new_table(draft, state.members[state.host], request)
    if request.lesson:
        draft.game = lobby.deal_lesson(state)
        return
    for level in request.bots:
        seats.add_bot(state, level, ())
    if request.start:
        draft.game = lobby.deal(state, (), draft.entropy)


def carry_out(sender: Sender, request: asks.Request, draft: Draft) -> None:
    if isinstance(request, asks.Claim):
        returns.claim(draft, sender, request.member)
    elif isinstance(request, asks.LetIn):
        returns.answer_claim(draft, sender, request)
    elif isinstance(request, asks.Join) and request.voucher is not None and sender.token_hash:
        arrivals.join(draft, sender.token_hash, request.voucher)
    elif sender.member is not None:
        _as_member(draft, sender, draft.state.members[sender.member], request)
    elif not isinstance(request, asks.Join):
        raise Refusal("not_joined")
    elif sender.token_hash is None:
        raise Refusal("needs_token")
    else:
        seats.admit(draft.state, sender.token_hash, request.name, request.portrait, draft.presence.online)


def require_a_part_in_the_game(state: TableState, sender: Sender) -> None:
    if sender.member is None:
        raise Refusal("not_joined")
    if not state.playing:
        raise Refusal("no_game")
    if not sender.seats and state.host != sender.member:
        raise Refusal("not_seated")


def _any_serial(token: str) -> int:
    """It is public, so it is not drawn from the generator that deals."""
    return int(hash_token(token), 16) % limits.SERIALS


def _as_member(draft: Draft, sender: Sender, asker: Member, request: asks.Request) -> None:
    state = draft.state
    match request:
        case asks.Join():
            seats.rename(state, asker, request.name, request.portrait)
        case asks.Sit(wanted=True):
            seats.ask_for_seat(state, asker)
        case asks.Sit():
            seats.stand_up(state, asker)
        case asks.AddGuest(voucher=str(voucher)):
            arrivals.add_guest(draft, asker, voucher)
        case asks.AddGuest():
            lobby.require_no_game(state)
            seats.add_guest(state, asker, request.name, draft.presence.online, request.queue)
        case asks.Remove():
            _remove(draft, asker, _own_or_as_host(state, asker, request.member))
        case asks.Handover():
            returns.issue_ticket(draft, asker, _own_or_as_host(state, asker, request.member))
        case asks.Say():
            _say(draft, asker, request)
        case asks.React():
            draft.announcements.append(Reacted(asker.id, request.reaction))
        case asks.MakeGuess():
            guesses.guess(draft, asker, request)
        case asks.SetOrders():
            orders.set_orders(draft, asker, request)
        case asks.FoundFamily() | asks.Adopt():
            relatives.carry_out(draft, asker, request)
        case asks.Pause() | asks.StandIn() | asks.Skip():
            require_a_part_in_the_game(state, sender)
            _in_a_game(draft, asker, request)
        case asks.AddBot() | asks.Arrange() | asks.MakeHost() | asks.Configure() | asks.Start() | asks.EndGame():
            hosts.require_host(state, asker)
            _as_host(draft, asker, request)
        case _:
            raise Refusal("bad_message")


def _as_host(draft: Draft, host: Member, request: asks.Request) -> None:
    state, online = draft.state, draft.presence.online
    match request:
        case asks.AddBot():
            lobby.require_no_game(state)
            seats.add_bot(state, request.level, online)
        case asks.Arrange():
            lobby.arrange(state, request)
        case asks.MakeHost():
            if state.member(request.member).token_hash is None:
                raise Refusal("no_such_member")
            hosts.make_host(request.member, draft)
        case asks.Configure():
            before = state.copy()
            lobby.configure(state, relatives.as_the_family_plays(state, request))
            post.tell_setup(draft, host, before)
        case asks.Start():
            lobby.require_no_game(state)
            seats.take_turns(state, online, draft.presence.long_missed(state, draft.now))
            draft.game = lobby.deal(state, online, draft.entropy)
        case asks.EndGame():
            results.note_giving_up(draft, [host.id])
            lobby.back_to_lobby(state, host)
            draft.game = None


def _in_a_game(draft: Draft, asker: Member, request: asks.Request) -> None:
    state, pending = draft.state, draft.pending
    match request:
        case asks.Pause(paused=True):
            state.paused_by, pending.countdown_ends = asker.id, inf
        case asks.Pause() if race_types(state.game):
            pending.countdown_ends = min(pending.countdown_ends, draft.attended + COUNTDOWN_SECONDS)
        case asks.Pause():
            state.paused_by = None
        case asks.StandIn():
            _call_stand_in(draft, asker, _own_or_as_host(state, asker, request.member), request.wanted)
        case asks.Skip():
            _skip_to_the_end(draft)


def _call_stand_in(draft: Draft, asker: Member, member: Member, wanted: bool) -> None:
    if member.bot or member.id not in draft.state.seats:
        raise Refusal("no_such_member")
    if not wanted:
        draft.hand_back(member)
    elif member.phone == asker.id:
        member.stand_in = "own_wish"
    else:
        member.stand_in = member.stand_in or "hosts_word"


def _skip_to_the_end(draft: Draft) -> None:
    assert draft.game is not None
    for seat, member in enumerate(draft.state.seated()):
        if member.bot:
            continue
        if not draft.game.is_out(seat):
            raise Refusal("still_in")
        member.stand_in = "own_wish"
    draft.state.skipping = True


def _say(draft: Draft, speaker: Member, request: asks.Say) -> None:
    if request.key in speaker.line_keys:
        return
    draft.announce(speaker, read_chat(request.text))
    if request.key:
        speaker.line_keys = [*speaker.line_keys, request.key][-limits.LINE_KEYS_KEPT :]


def _remove(draft: Draft, asker: Member, member: Member) -> None:
    if not member.bot:
        draft.announce(member, notice="left" if member.phone == asker.id else "removed")
    leaving = [
        other.id for other in draft.state.members.values() if member.id in (other.id, other.phone) and not other.bot
    ]
    seats.remove(draft.state, member)
    results.note_leaving(draft, leaving, sent_away=member.phone != asker.id)


def _own_or_as_host(state: TableState, asker: Member, member_id: int) -> Member:
    member = state.member(member_id)
    if member.phone != asker.id:
        hosts.require_host(state, asker)
    return member
