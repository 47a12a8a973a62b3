"""People's moves on their way in: each is made once or refused aloud, whatever the link does."""

from math import inf
from typing import Any, NamedTuple

from dorehami.games.contract import Move
from dorehami.games.errors import IllegalMove
from dorehami.protocol import limits
from dorehami.protocol.messages import Refused
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import MakeMove
from dorehami.table.gathering import Gathering
from dorehami.table.links.link import Link
from dorehami.table.race_watch import RaceWatch

MOST_HELD = 8
"""For each seat."""
REFUSED_IDS_KEPT = 64


class Incoming(NamedTuple):
    link: Link
    request: MakeMove
    seat: int
    move: Move


class MoveDesk:
    def __init__(self, table: Gathering, race_watch: RaceWatch) -> None:
        self._table = table
        self._race_watch = race_watch
        self._held: list[tuple[float, Incoming]] = []
        # A move refused when it was sent again must stay refused if the first copy crawls in over the old socket.
        self._refused: list[tuple[int | None, str]] = []
        self.accepted: list[tuple[Link, MakeMove]] = []
        """To be acknowledged once they are stored."""

    def receive(self, link: Link, request: MakeMove, now: float) -> None:
        if self._is_made(link, request):
            self.accepted.append((link, request))
            return
        for place, (due, held) in enumerate(self._held):
            if request.id and held.request.id == request.id and held.seat == link.seat:
                self._held[place] = (due, held._replace(link=link))
                return
        try:
            incoming = self._check(link, request, now)
        except (Refusal, IllegalMove) as refusal:
            self._refuse(link, request, refusal)
            return
        assert self._table.dealer is not None
        paused = self._table.state.paused_by is not None
        hold = 0.0 if paused else self._table.dealer.hold_for(incoming.seat, incoming.move)
        earlier = [item for item in self._held if item[1].seat == incoming.seat]
        if hold and len(earlier) < MOST_HELD:
            due = max([self._table.time(now) + hold] + [due for due, _ in earlier])
            self._held.append((due, incoming))
            return
        # One player's moves are made in the order in which they were sent.
        for item in earlier:
            self._held.remove(item)
            self._make(item[1], now)
        self._make(incoming, now)

    def next_due(self) -> float:
        return min([due for due, _ in self._held]) if self._held else inf

    def release_next(self, now: float) -> None:
        item = min(self._held, key=lambda item: item[0])
        self._held.remove(item)
        self._make(item[1], now)

    def refuse_unmade(self, refusal: Refusal) -> None:
        """The game has gone back to what is stored. Of the moves accepted since, only the repeats still stand."""
        accepted, self.accepted = self.accepted, []
        for link, request in accepted:
            if self._is_made(link, request):
                self.accepted.append((link, request))
            else:
                self._refuse(link, request, refusal)

    def _is_made(self, link: Link, request: MakeMove) -> bool:
        dealer = self._table.dealer
        return dealer is not None and any(dealer.match.has_made(seat, request.id) for seat in link.seats)

    def _refuse(self, link: Link, request: MakeMove, refusal: Refusal | IllegalMove) -> None:
        if request.again and request.id and link.seats:
            self._refused = [*self._refused[-REFUSED_IDS_KEPT:], (link.member, request.id)]
        link.outbox.append(Refused(request.id, refusal.reason, refusal.message))

    def _check(self, link: Link, request: MakeMove, now: float) -> Incoming:
        if self._table.dealer is None:
            raise Refusal("no_game")
        if link.seat is None:
            raise Refusal("not_seated")
        if self._table.dealer.match.moves_stored[link.seat] >= limits.MOVES_PER_SEAT:
            raise Refusal("too_large", f"A seat makes at most {limits.MOVES_PER_SEAT} moves in a game.")
        move = self._table.dealer.match.game.read_move(_with_whole_ms(request.move))
        if (request.again and move.tempo != "turn") or (link.member, request.id) in self._refused:
            raise Refusal("too_late")
        if move.perishable and link.lag.is_late(request, now):
            raise Refusal("slow_link")
        return Incoming(link, request, link.seat, move)

    def _make(self, incoming: Incoming, now: float) -> None:
        table, (link, request, seat, move) = self._table, incoming
        try:
            if table.dealer is None or not table.state.playing or seat not in link.seats:
                raise Refusal("too_late")
            if table.state.paused_by is not None:
                raise Refusal("paused")
            allowance = self._race_watch.allowance_for_entry(link, seat, now) if hasattr(move, "ms") else 0.0
            events = table.dealer.take_move(seat, move, request.prompt, request.id, allowance, table.time(now))
        except (Refusal, IllegalMove) as refusal:
            self._refuse(link, request, refusal)
            return
        self.accepted.append((link, request))
        member = table.state.members[table.state.seats[seat]]
        # Everyone sees a stand-in go, which would tell of a secret move.
        if member.stand_in and any(event.audience is None for event in events):
            table.hand_back(member)
            table.settle(now)
        table.finish_if_over(now)


def _with_whole_ms(move: dict[str, Any]) -> dict[str, Any]:
    """A browser's clock gives fractions of a millisecond, and the rules count whole ones."""
    ms = move.get("ms")
    return {**move, "ms": round(ms)} if isinstance(ms, float) else move
