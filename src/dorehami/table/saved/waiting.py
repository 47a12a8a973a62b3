"""Whom a table waits for over days, and until when. All of it is read off the stored state, with no game at hand."""

from math import inf

from dorehami.protocol.days import Awaited, DaysInfo
from dorehami.table.saved.state import TableState

DAY = 86_400.0
TURN_SECONDS = {"one_day": DAY, "three_days": 3 * DAY}
LONGEST_WAIT_FOR_A_HOST = 3 * DAY
"""Between games, where turns wait for ever. Until the role passes, nobody else can deal."""
STANDSTILL_SECONDS = 14 * DAY
"""A game whose turns wait for ever may stand still this long without its host. Then someone else can end it."""
CLOCK_ERROR = 3600.0
"""A deadline that lies this much more than a whole turn ahead was set before the clock was put back."""


def is_slow(state: TableState) -> bool:
    """Whether the table plays over days. A lesson never does."""
    return bool(state.settings.over_days) and not (state.match and state.match.lesson)


def turn_seconds(state: TableState) -> float | None:
    """None is for ever."""
    return TURN_SECONDS.get(state.settings.over_days or "")


def plays_on_alone(state: TableState) -> bool:
    """Whether play goes on with nobody here. If everyone has a stand-in it would run to the end, so it does not."""
    if not (is_slow(state) and state.playing):
        return False
    return any(not member.bot and not member.stand_in for member in state.seated())


def host_may_be_away(state: TableState) -> bool:
    return is_slow(state) and state.host is not None and state.days.late_host != state.host


def describe_days(state: TableState) -> DaysInfo | None:
    if not is_slow(state):
        return None
    people = [(state.members[state.seats[each.seat]], each.until) for each in state.days.decisions]
    return DaysInfo(tuple([Awaited(member.id, member.name, member.portrait, until) for member, until in people]))


def longest_wait(state: TableState) -> float:
    """Of anything that has a deadline now: a turn, or an absent host."""
    return turn_seconds(state) or (STANDSTILL_SECONDS if state.playing else LONGEST_WAIT_FOR_A_HOST)


def is_out_of_reach(state: TableState, deadline: float, date: float) -> bool:
    return deadline - date > longest_wait(state) + CLOCK_ERROR


def seconds_to_deadline(state: TableState, date: float) -> float:
    """Until the first deadline, or infinity. It is 0 for one that has to be set anew."""
    days = state.days
    if not days.decisions and days.host_until is None:
        return inf
    deadlines = [until for until in (days.host_until, *[each.until for each in days.decisions]) if until is not None]
    return min([0.0 if is_out_of_reach(state, until, date) else until - date for until in deadlines], default=inf)


def next_look(state: TableState) -> float | None:
    """The date from which the game has something to catch up on, or None for never."""
    if state.days.running:
        return 0.0
    return min([each.until for each in state.days.decisions if each.until is not None], default=None)


def is_behind(state: TableState, date: float) -> bool:
    """Whether the game has something to catch up on: a deadline has passed, or it was cut off as it ran."""
    return state.days.running or (state.playing and seconds_to_deadline(state, date) <= 0)
