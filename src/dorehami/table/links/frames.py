"""What each link is sent once a change is stored: what differs from what it has, and otherwise nothing."""

from dorehami.protocol.messages import Chat, Message, Probe, StoodIn, Update
from dorehami.table.dealer import Dealer
from dorehami.table.gathering import Gathering
from dorehami.table.links.link import Link

NO_NEWS = Update()


def frames(table: Gathering, now: float) -> dict[int, list[Message]]:
    dealer, room = table.dealer, table.room
    assert room is not None
    out: dict[int, list[Message]] = {link_id: [bye] for link_id, bye in table.farewells.items()}
    for link in table.links.values():
        first = link.you is None
        frame: list[Message] = []
        if link.you is not link.identity:
            link.you = link.identity
            frame.append(link.identity)
        if link.room is not room:
            link.room = room
            frame.append(room)
        frame += [Chat(tuple(table.state.chat), whole=True)] if first else table.announcements
        if dealer and (update := _update(table, dealer, link, now)) != NO_NEWS:
            frame.append(update)
            link.lag.sent_update(now)
        if dealer and dealer.untold:
            frame += [StoodIn(seat, why) for seat, why in dealer.untold.items() if seat in link.seats]
        frame += link.outbox
        link.outbox.clear()
        # A probe goes with other news, follows its own echo, or keeps time in a race: its timing tells of nothing.
        lag = link.lag
        if (
            room.real_time
            and link.member is not None
            and (lag.wants_probe or (frame and link.seats and lag.needs_probe_on(frame, now)))
        ):
            number = lag.probe(now)
            if number is not None:
                frame.append(Probe(number))
        if frame:
            out[link.id] = frame
    table.farewells.clear()
    table.announcements.clear()
    if dealer:
        dealer.match.events.clear()
        dealer.match.moved = False
        if dealer.untold:
            reached = {seat for link in table.links.values() for seat in link.seats}
            dealer.untold = {seat: why for seat, why in dealer.untold.items() if seat not in reached}
    return out


def _update(table: Gathering, dealer: Dealer, link: Link, now: float) -> Update:
    match = dealer.match
    stale = match.moved or link.view is None
    update = link.update(match.game, match.prefix, match.events, dealer.waiting) if stale else Update()
    turn_clock = None if link.seat is None else match.turn_clocks.get(link.seat)
    shown = turn_clock and (turn_clock, table.presence.clock.since)
    if shown != link.clock:
        link.clock = shown
        update.clock_ms = max(1, round(1000 * (turn_clock[1] - table.time(now)))) if turn_clock else 0
    return update
