"""What a table has to do next if nobody sends it anything, and when."""

from enum import Enum, auto
from functools import partial

from dorehami.protocol import limits
from dorehami.table.people import hosts, returns
from dorehami.table.people.draft import Edit
from dorehami.table.people.pending import Pending
from dorehami.table.people.presence import Presence
from dorehami.table.play.game import GameInPlay
from dorehami.table.play.moves import MoveQueue
from dorehami.table.play.race_watch import RaceWatch
from dorehami.table.saved.state import TableState


class Task(Enum):
    RELEASE_HELD_MOVE = auto()
    WATCH_RACE = auto()
    RUN_GAME = auto()
    FOLLOW_ORDERS = auto()
    END_GRACES = auto()
    END_COUNTDOWN = auto()


Due = tuple[float, Task | Edit]
"""When, or infinity for never; and what."""


def first_due(
    state: TableState, pending: Pending, presence: Presence, play: GameInPlay | None, moves: MoveQueue, races: RaceWatch
) -> Due:
    """By the real clock."""
    in_play, play_task = _first_in_table_time(state, presence, play, moves, races)
    among_people, people_task = _first_in_attended_time(state, pending, presence)
    in_play, among_people = presence.clock.when(in_play), presence.attended.when(among_people)
    return (in_play, play_task) if in_play <= among_people else (among_people, people_task)


def _first_in_table_time(
    state: TableState, presence: Presence, play: GameInPlay | None, moves: MoveQueue, races: RaceWatch
) -> Due:
    first = moves.next_due()
    what: Task | Edit = Task.RELEASE_HELD_MOVE
    if play and (due := races.next_due(play)) < first:
        first, what = due, Task.WATCH_RACE
    if play and (due := play.orders.next_due()) < first:
        first, what = due, Task.FOLLOW_ORDERS
    if play and (due := play.runner.next_due()) < first:
        first, what = due, Task.RUN_GAME
    if (due := presence.next_grace_end(state)) < first:
        first, what = due, Task.END_GRACES
    if play and (due := play.last_event + limits.HOST_STALL_SECONDS) < first:
        wait = play.runner.waits.wait
        heir = hosts.heir_of_stalling_host(state, presence.online, list(wait.seats) if wait else play.runner.waiting)
        if heir is not None:
            first, what = due, partial(hosts.make_host, heir)
    return first, what


def _first_in_attended_time(state: TableState, pending: Pending, presence: Presence) -> Due:
    first = pending.countdown_ends
    what: Task | Edit = Task.END_COUNTDOWN
    succession = hosts.succession(state, presence)
    if succession and succession.due < first:
        first, what = succession.due, partial(hosts.make_host, succession.heir)
    for claim in pending.claims.values():
        if (due := returns.when_let_in(claim, state, presence.online)) < first:
            first, what = due, partial(returns.let_in, claim)
    return first, what
