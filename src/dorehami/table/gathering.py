"""All that a table holds in memory, and how its parts are kept in step after a change."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from math import inf
from random import Random
from typing import Any, NamedTuple

from dorehami.games.contract import AnyGame
from dorehami.games.registry import race_types
from dorehami.protocol import limits
from dorehami.protocol.messages import Bye, Chat, Message, Notice, Room
from dorehami.protocol.refusals import REFUSALS
from dorehami.runner.jobs import Job
from dorehami.table.dealer import Dealer, Seating
from dorehami.table.links.link import Link
from dorehami.table.links.room import describe_link, describe_room
from dorehami.table.match import Match
from dorehami.table.people import lobby, seats
from dorehami.table.people.presence import Presence
from dorehami.table.saved import finished as review
from dorehami.table.saved.changes import FinishedGame
from dorehami.table.saved.state import Member, TableState, hash_token
from dorehami.table.stand_ins import Duty

Listener = Callable[[Any, float], None]
"""Takes a job's result, or None if it failed, and the time."""


class Transfer(NamedTuple):
    """Leave for a seat to move to another phone."""

    ticket_hash: str
    lapses: float
    from_token_hash: str | None
    """The ticket is used up once the seat has another token, so a failed write does not spend it."""
    while_gone: bool
    """The host asked for it, for someone who was gone."""


class Gathering:
    def __init__(self, code: str, state: TableState, pace: float, entropy: Random) -> None:
        self.code = code
        self.state = state
        self.pace = pace
        self.entropy = entropy
        self.links: dict[int, Link] = {}
        self.presence = Presence()
        self.dealer: Dealer | None = None
        self.room: Room | None = None
        self.tickets: dict[int, Transfer] = {}
        """By the member whose seat is to move."""
        self.state_touched = False
        self.succession: tuple[float, Member | None] = (inf, None)
        """When the host's role passes on, in attended time, and to whom."""
        self.countdown_ends = inf
        """In attended time."""
        self.finished: FinishedGame | None = None
        self.announcements: list[Message] = []
        """For everyone, once what they tell of is stored."""
        self.farewells: dict[int, Bye] = {}
        self.jobs: list[tuple[Job, Listener]] = []

    def new_secret(self) -> str:
        return urlsafe_b64encode(self.entropy.randbytes(18)).decode()

    def seat_for(self, ticket: str) -> Member | None:
        """Whose seat an unused ticket is for."""
        for member_id, transfer in self.tickets.items():
            member = self.state.members.get(member_id)
            if member and (hash_token(ticket), member.token_hash) == (transfer.ticket_hash, transfer.from_token_hash):
                return member
        return None

    def time(self, now: float) -> float:
        return self.presence.clock.read(now)

    def announce(self, member: Member, text: str = "", notice: Notice | None = None) -> None:
        self.announcements.append(Chat((lobby.add_line(self.state, member, text, notice),), whole=False))
        self.state_touched = True

    def make_host(self, member: Member) -> None:
        self.state.host = member.id
        self.announce(member, notice="new_host")

    def hand_back(self, member: Member) -> None:
        """No bot plays for them now. If they are gone, their grace period begins again."""
        if member.stand_in:
            member.stand_in, self.state_touched = None, True
        self.presence.restart_grace(member)

    def heir_of_stalling_host(self) -> Member | None:
        """While the game waits for the host: a player who is here, and for whom it does not wait."""
        state = self.state
        if self.dealer is None or not state.playing:
            return None
        awaited = {state.members[state.seats[seat]].phone for seat in self.dealer.waiting}
        if state.host not in awaited:
            return None
        here = {member for member in self.presence.online - awaited if not state.members[member].stand_in}
        return next((state.members[member.phone] for member in state.seated() if member.phone in here), None)

    def send_away(self, link_id: int, reason: str) -> None:
        self.links.pop(link_id, None)
        self.farewells[link_id] = Bye(reason, REFUSALS[reason])

    def set_game(self, game: AnyGame, pages: int = 0) -> Dealer:
        match = self.state.match
        assert match is not None
        self.dealer = Dealer(Match(game, match.number, pages), match.lesson, self.pace, self.entropy)
        self.redraw()
        return self.dealer

    def redraw(self) -> None:
        """Send every screen its whole view next time."""
        for link in self.links.values():
            link.seats = ()
            link.show(None)

    def settle(self, now: float, may_change_state: bool = True) -> None:
        """Bring everything that follows from the state and the links up to date."""
        state = self.state
        self._identify_links()
        online = {link.member for link in self.links.values() if link.member is not None}
        self.presence.follow(state, online, bool(self.links), now)
        if may_change_state:
            self._follow_presence(now)
        self.succession = self.presence.succession(state)
        if state.paused_by is None:
            self.countdown_ends = inf
        if self.dealer and state.playing:
            self.measure_lags()
            self.dealer.set_pace(0.0 if state.skipping else self.pace)
            self.dealer.follow_table(self._seating(), state.settings, self.time(now))
        room = describe_room(self.code, state, self.presence, self.links.values(), self.countdown_ends < inf)
        if room != self.room:
            self.room = room
        for link in self.links.values():
            if (identity := describe_link(state, link)) != link.identity:
                link.identity = identity

    def end_countdown(self, now: float) -> None:
        assert self.dealer is not None
        self.state.paused_by, self.state_touched = None, True
        self.presence.resume(now)
        self.dealer.match.restart_timers(self.time(now), self.dealer.lags)
        self.settle(now)

    def finish_if_over(self, now: float) -> None:
        match = self.dealer and self.dealer.match
        if match and match.game.result and self.state.match and self.state.playing:
            players, record = self.state.match.players, match.game.record()
            self.finished = review.keep(self.new_secret(), players, record, match.stood_in)
            lobby.finish(self.state, match.game.result, self.finished.id)
            self.state_touched = True
            self.settle(now)

    def measure_lags(self) -> None:
        if self.dealer:
            # Of a seat's tabs, the newest is the likeliest to be in use.
            self.dealer.lags = {seat: link.lag.usual for link in self.links.values() for seat in link.seats}

    def _follow_presence(self, now: float) -> None:
        """What changes in the state because of who is here."""
        state, online = self.state, self.presence.online
        if state.queue and seats.take_turns(state, online):
            self.state_touched = True
        if any(member.phone in online for member in state.seated()):
            for member in state.members.values():
                if member.phone in online and not member.met_the_players:
                    member.met_the_players = self.state_touched = True
        due, heir = self.presence.succession(state)
        if heir and due <= self.presence.attended.read(now):
            self.make_host(heir)

    def _identify_links(self) -> None:
        state = self.state
        players = state.match.players if state.match else ()
        tabs: dict[int, int] = {}
        for link in reversed(list(self.links.values())):
            member = state.holder_of(link.token_hash)
            link.member = None if member is None else member.id
            claimed = state.members.get(link.claim.member) if link.claim else None
            if member or claimed is None or claimed.bot:
                link.claim = None
            if member is None:
                link.take_seats(())
                continue
            at_this_phone = {other.id for other in state.members.values() if other.phone == member.id}
            link.take_seats(tuple(seat for seat, player in enumerate(players) if player.member in at_this_phone))
            tabs[member.id] = tabs.get(member.id, 0) + 1
            if tabs[member.id] > limits.LINKS_PER_MEMBER:
                self.send_away(link.id, "too_many_tabs")

    def _seating(self) -> list[Seating]:
        assert self.state.match is not None
        seated, seating = self.state.seated(), []
        for member, player in zip(seated, self.state.match.players, strict=True):
            away, duty = not member.bot and member.phone not in self.presence.online, None
            if self.presence.is_played_by_bot(member):
                duty = Duty.EVERYTHING
            elif away and race_types(self.state.game):
                duty = Duty.RACES
            shares = sum(other.phone == member.phone for other in seated) > 1
            person = player.left or not player.bot
            seating.append(Seating(duty, member.bot or "normal", member.head_start_ms, shares, person, away))
        return seating
