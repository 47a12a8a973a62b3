"""What each request other than a move does. After a refusal the table puts its state back."""

from math import inf
from typing import Any

from dorehami.games.registry import race_types
from dorehami.protocol import limits
from dorehami.protocol import requests as asks
from dorehami.protocol.messages import Advice, Hint, Reacted, Refused
from dorehami.protocol.refusals import REFUSALS, Refusal
from dorehami.protocol.text import read_chat
from dorehami.runner.jobs import Advise, Think, Thought
from dorehami.runner.plans import as_listed
from dorehami.runner.races import COUNTDOWN_SECONDS
from dorehami.table.dealer import Dealer
from dorehami.table.gathering import Gathering
from dorehami.table.links.link import Link
from dorehami.table.people import lobby, returns, seats
from dorehami.table.saved.state import Member


def carry_out(table: Gathering, link: Link, request: asks.Request, now: float) -> None:
    state, online = table.state, table.presence.online
    if isinstance(request, asks.Claim):
        returns.claim(table, link, request.member, now)
        return
    if isinstance(request, asks.LetIn):
        returns.answer_claim(table, link, request, now)
        return
    if link.member is None:
        if not isinstance(request, asks.Join):
            raise Refusal("not_joined")
        if link.token_hash is None:
            raise Refusal("needs_token")
        seats.admit(state, link.token_hash, request.name, request.portrait, online)
        return
    sender = state.members[link.member]
    match request:
        case asks.Join():
            seats.rename(state, sender, request.name, request.portrait)
        case asks.Sit(wanted=True):
            seats.ask_for_seat(state, sender)
        case asks.Sit():
            seats.stand_up(state, sender)
        case asks.AddGuest():
            lobby.require_no_game(state)
            seats.add_guest(state, sender, request.name, online)
        case asks.Remove():
            _remove(table, sender, _own_or_as_host(table, sender, request.member))
        case asks.Handover():
            returns.issue_ticket(table, link, sender, _own_or_as_host(table, sender, request.member), now)
        case asks.Say():
            _say(table, sender, request)
        case asks.React():
            table.announcements.append(Reacted(sender.id, request.reaction))
        case asks.Hold():
            if request.seat is not None and request.seat not in link.seats:
                raise Refusal("not_seated")
            link.show(request.seat)
        case asks.Pause() | asks.StandIn() | asks.Skip() | asks.AskHint() | asks.AskAdvice():
            _in_a_game(table, link, sender, request, now)
        case asks.AddBot() | asks.Arrange() | asks.MakeHost() | asks.Configure() | asks.Start() | asks.EndGame():
            lobby.require_host(state, sender)
            _as_host(table, sender, request, now)
        case _:
            raise Refusal("bad_message")


def _say(table: Gathering, sender: Member, request: asks.Say) -> None:
    if request.key in sender.line_keys:
        return
    table.announce(sender, read_chat(request.text))
    if request.key:
        sender.line_keys = [*sender.line_keys, request.key][-limits.LINE_KEYS_KEPT :]


def _as_host(table: Gathering, host: Member, request: asks.Request, now: float) -> None:
    state = table.state
    match request:
        case asks.AddBot():
            lobby.require_no_game(state)
            seats.add_bot(state, request.level, table.presence.online)
        case asks.Arrange():
            lobby.arrange(state, request)
        case asks.MakeHost():
            heir = state.member(request.member)
            if heir.token_hash is None:
                raise Refusal("no_such_member")
            table.make_host(heir)
        case asks.Configure():
            lobby.configure(state, request)
        case asks.Start():
            lobby.require_no_game(state)
            seats.take_turns(state, table.presence.online, table.presence.long_missed(state, now))
            table.set_game(lobby.deal(state, table.presence.online, table.entropy))
        case asks.EndGame():
            lobby.back_to_lobby(state, host)
            table.dealer = None
            table.redraw()


def _in_a_game(table: Gathering, link: Link, sender: Member, request: asks.Request, now: float) -> None:
    state, dealer = table.state, table.dealer
    if dealer is None or not state.playing:
        raise Refusal("no_game")
    if not link.seats and state.host != sender.id:
        raise Refusal("not_seated")
    match request:
        case asks.Pause(paused=True):
            state.paused_by, table.countdown_ends = sender.id, inf
        case asks.Pause() if race_types(state.game):
            table.countdown_ends = min(table.countdown_ends, table.presence.attended.read(now) + COUNTDOWN_SECONDS)
        case asks.Pause():
            state.paused_by = None
        case asks.StandIn():
            member = _own_or_as_host(table, sender, request.member)
            if member.bot or member.id not in state.seats:
                raise Refusal("no_such_member")
            if not request.wanted:
                table.hand_back(member)
            elif member.phone == sender.id:
                member.stand_in = "own_wish"
            else:
                member.stand_in = member.stand_in or "hosts_word"
        case asks.Skip():
            people = {seat: member for seat, member in enumerate(state.seated()) if not member.bot}
            if not all(map(dealer.match.game.is_out, people)):
                raise Refusal("still_in")
            for member in people.values():
                member.stand_in = "own_wish"
            state.skipping = True
        case _:
            _ask_for_help(table, dealer, link, request)


def _ask_for_help(table: Gathering, dealer: Dealer, link: Link, request: asks.Request) -> None:
    seat, game, settings = link.seat, dealer.match.game, table.state.settings
    wants_hint = isinstance(request, asks.AskHint)
    if not (settings.hints if wants_hint else settings.coach):
        raise Refusal("not_allowed_here")
    if seat is None:
        raise Refusal("not_seated")

    def send_hint(thought: Thought | None, now: float) -> None:
        if table.dealer is not dealer or link.seat != seat:
            return
        if thought and thought.move and as_listed(thought.move) in dealer.match.game.legal_moves(seat):
            link.outbox.append(Hint(thought.move))
        else:
            link.outbox.append(Refused("", "no_hint", REFUSALS["no_hint"]))

    def send_advice(advice: Any, now: float) -> None:
        if table.dealer is dealer and link.seat == seat:
            link.outbox.append(Advice(advice))

    if not wants_hint:
        table.jobs.append((Advise(game.name, game.view(seat)), send_advice))
        return
    legal = game.legal_moves(seat)
    legal = [move for move in legal if move.tempo == "turn"] or legal
    if not legal:
        raise Refusal("no_hint")
    table.jobs.append((Think(game.name, "hard", table.entropy.getrandbits(64), game.view(seat), legal), send_hint))


def _own_or_as_host(table: Gathering, sender: Member, member_id: int) -> Member:
    member = table.state.member(member_id)
    if member.phone != sender.id:
        lobby.require_host(table.state, sender)
    return member


def _remove(table: Gathering, sender: Member, member: Member) -> None:
    if not member.bot:
        table.announce(member, notice="left" if member.phone == sender.id else "removed")
    seats.remove(table.state, member)
