"""People's moves on their way in: each is made once or refused aloud, whatever the link does."""

from math import inf
from typing import Any

from dorehami.games.contract import Move, RaceEntry
from dorehami.games.errors import IllegalMove
from dorehami.protocol import limits
from dorehami.protocol.messages import Done
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import MakeMove
from dorehami.table.links.link import Link
from dorehami.table.play.game import GameInPlay
from dorehami.table.play.race_watch import allowance_for_entry

MOST_HELD = 8
"""For each seat."""
REFUSED_IDS_KEPT = 64


class Incoming:
    def __init__(self, link: Link, request: MakeMove, seat: int, move: Move) -> None:
        self.link = link
        self.request = request
        self.seat = seat
        self.move = move


class MoveQueue:
    """It outlasts a game, so that a move that is held as the game ends still gets its answer.

    `receive` and `release_next` return the seat, if it has made a move that everyone could see.
    """

    def __init__(self) -> None:
        self._held: list[tuple[float, Incoming]] = []
        """Optional moves over quick links, each with the table time at which it is made."""
        self._made: list[tuple[Link, MakeMove]] = []
        """To be acknowledged once they are stored."""
        # A move refused when it was sent again must stay refused if the first copy crawls in over the old socket.
        self._refused: list[tuple[int | None, str]] = []

    def receive(self, link: Link, request: MakeMove, play: GameInPlay | None, paused: bool, now: float) -> int | None:
        if _is_made(link, request, play):
            self._made.append((link, request))
            return None
        for _, held in self._held:
            if request.id and held.request.id == request.id and held.seat == link.seat:
                held.link = link
                return None
        try:
            if play is None:
                raise Refusal("no_game")
            incoming = self._check(link, request, play, now)
        except (Refusal, IllegalMove) as refusal:
            self._refuse(link, request, refusal)
            return None
        hold = 0.0 if paused else play.runner.hold_for(incoming.seat, incoming.move)
        earlier = [item for item in self._held if item[1].seat == incoming.seat]
        if hold and len(earlier) < MOST_HELD:
            due = max([play.clock.read(now) + hold] + [due for due, _ in earlier])
            self._held.append((due, incoming))
            return None
        # One player's moves are made in the order in which they were sent.
        seen = False
        for item in earlier:
            self._held.remove(item)
            seen |= self._make(item[1], play, paused, now)
        seen |= self._make(incoming, play, paused, now)
        return incoming.seat if seen else None

    def next_due(self) -> float:
        return min([due for due, _ in self._held]) if self._held else inf

    def release_next(self, play: GameInPlay | None, paused: bool, now: float) -> int | None:
        item = min(self._held, key=lambda item: item[0])
        self._held.remove(item)
        return item[1].seat if self._make(item[1], play, paused, now) else None

    def acknowledge(self) -> None:
        """All is stored."""
        for link, request in self._made:
            if request.id:
                link.outbox.append(Done(request.id))
        self._made.clear()

    def refuse_unmade(self, play: GameInPlay | None, refusal: Refusal) -> None:
        """The game has gone back to what is stored. Of the moves accepted since, only the repeats still stand."""
        accepted, self._made = self._made, []
        for link, request in accepted:
            if _is_made(link, request, play):
                self._made.append((link, request))
            else:
                self._refuse(link, request, refusal)

    def _refuse(self, link: Link, request: MakeMove, refusal: Refusal | IllegalMove) -> None:
        if request.again and request.id and link.seats:
            self._refused = [*self._refused[-REFUSED_IDS_KEPT:], (link.member, request.id)]
        link.refuse(request.id, refusal)

    def _check(self, link: Link, request: MakeMove, play: GameInPlay, now: float) -> Incoming:
        if link.seat is None:
            raise Refusal("not_seated")
        if play.log.moves_stored[link.seat] >= limits.MOVES_PER_SEAT:
            raise Refusal("too_large", f"A seat makes at most {limits.MOVES_PER_SEAT} moves in a game.")
        move = play.game.read_move(_with_whole_ms(request.move))
        if (request.again and move.tempo != "turn") or (link.member, request.id) in self._refused:
            raise Refusal("too_late")
        if move.perishable and link.lag.is_late(request, now):
            raise Refusal("slow_link")
        return Incoming(link, request, link.seat, move)

    def _make(self, incoming: Incoming, play: GameInPlay | None, paused: bool, now: float) -> bool:
        """Whether the move was made, and everyone could see it."""
        link, request, seat, move = incoming.link, incoming.request, incoming.seat, incoming.move
        try:
            if play is None or play.game.is_over or seat not in link.seats:
                raise Refusal("too_late")
            if paused:
                raise Refusal("paused")
            allowance = allowance_for_entry(play, link, seat, now) if isinstance(move, RaceEntry) else 0.0
            step = play.take_move(seat, move, request.prompt, request.id, allowance, play.clock.read(now))
        except (Refusal, IllegalMove) as refusal:
            self._refuse(link, request, refusal)
            return False
        self._made.append((link, request))
        return any(event.audience is None for event in step.events)


def _is_made(link: Link, request: MakeMove, play: GameInPlay | None) -> bool:
    return play is not None and any(play.log.has_made(seat, request.id) for seat in link.seats)


def _with_whole_ms(move: dict[str, Any]) -> dict[str, Any]:
    """A browser's clock gives fractions of a millisecond, and the rules count whole ones."""
    ms = move.get("ms")
    return {**move, "ms": round(ms)} if isinstance(ms, float) else move
