"""What each link is sent once a change is stored: what differs from what it has, and otherwise nothing."""

from typing import Final

from dorehami.games.contract import Event
from dorehami.protocol.messages import Chat, Line, Message, Probe, StandInCause, StoodIn, Update, Wait
from dorehami.runner.runner import Runner
from dorehami.table.links.link import NO_WAIT, Link
from dorehami.table.links.links import Links
from dorehami.table.people.stopwatch import Stopwatch

_NO_CHANGE: Final = Update()


class GameNews:
    """What has happened in a game that the screens have not been told."""

    def __init__(self, runner: Runner, clock: Stopwatch) -> None:
        self._runner = runner
        self._clock = clock
        self._events: list[Event] = []
        self._steps = 0
        self._stood_in: dict[int, StandInCause] = {}
        """The seats that a bot has moved for, until their phones have been told."""

    def add_step(self, events: list[Event]) -> None:
        self._events += events
        self._steps += 1

    def add_stand_in(self, seat: int, why: StandInCause) -> None:
        self._stood_in[seat] = why

    def undo(self) -> None:
        self._events.clear()
        self._stood_in.clear()

    def tell(self, link: Link, frame: list[Message], now: float) -> None:
        update = link.update(self._runner, self._events) if self._steps or link.view is None else None
        turn_clock = None if link.seat is None else self._runner.deadlines.turn_clocks.get(link.seat)
        shown = turn_clock and (turn_clock, self._clock.since)
        if shown != link.clock:
            link.clock, update = shown, update or Update()
            update.clock_ms = max(1, round(1000 * (turn_clock.deadline - self._clock.read(now)))) if turn_clock else 0
        wait = self._wait_as_seen_by(link)
        if wait is not link.wait and wait != link.wait:
            update = update or Update()
            link.wait = update.wait = wait
        if update is not None and update != _NO_CHANGE:
            frame.append(update)
            link.lag.sent_update(now)
        if self._stood_in:
            frame += [StoodIn(seat, why) for seat, why in self._stood_in.items() if seat in link.seats]

    def mark_told(self, links: Links) -> None:
        self._events.clear()
        self._steps = 0
        if self._stood_in:
            self._stood_in = {seat: why for seat, why in self._stood_in.items() if not links.at_seat(seat)}

    def _wait_as_seen_by(self, link: Link) -> Wait:
        wait = self._runner.waits.wait
        if wait is None:
            return NO_WAIT
        seats = tuple([seat for seat in wait.seats if wait.is_public or seat in link.seats])
        return Wait(wait.number, seats) if seats else NO_WAIT


def frames(
    links: Links, chat: list[Line], announcements: list[Message], news: GameNews | None, now: float
) -> dict[int, list[Message]]:
    """By link. A new link is sent the whole `chat` in place of the `announcements`."""
    room = links.room
    assert room is not None
    has_races = room.real_time
    out: dict[int, list[Message]] = {link_id: [bye] for link_id, bye in links.farewells.items()}
    for link in links.by_id.values():
        is_new = link.you_sent is None
        frame: list[Message] = []
        if link.you_sent is not link.you:
            link.you_sent = link.you
            frame.append(link.you)
        if link.room_sent is not room:
            link.room_sent = room
            frame.append(room)
        if is_new or announcements:
            frame += [Chat(tuple(chat), whole=True)] if is_new else announcements
        if news:
            news.tell(link, frame, now)
        if link.outbox:
            frame += link.outbox
            link.outbox.clear()
        # A probe goes with other news, follows its own echo, or keeps time in a race: its timing tells of nothing.
        if has_races and _needs_probe(link, frame, now):
            number = link.lag.probe(now)
            if number is not None:
                frame.append(Probe(number))
        if frame:
            out[link.id] = frame
    links.farewells.clear()
    if news:
        news.mark_told(links)
    return out


def _needs_probe(link: Link, frame: list[Message], now: float) -> bool:
    if link.member is None:
        return False
    return link.lag.wants_probe or bool(frame and link.seats and link.lag.needs_probe_on(frame, link.can_race, now))
