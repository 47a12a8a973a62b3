"""Fair races over unequal links.

A racer's time is the one that their own screen measured, so a slow link costs nothing. The table cannot see that
screen, but it knows when it sent the card and when the answer came. Take away the slowest round trip that this link
could have had, and what is left is the least that the racer can have taken: a smaller claim is raised to it.
"""

from dorehami.games.contract import Move, RaceEntry

UNNOTICED_LAG = 0.04
"""Links that differ by less than this count as equal."""
QUICKEST_MS = 120
"""Nobody reacts sooner, so a smaller claim counts as this."""
SLOWEST_MS = 60_000
FALSE_START_SECONDS = 1.0
COUNTDOWN_SECONDS = 3.0
"""Every pause in a game with races ends with a countdown. If only some did, that could give a cheat away."""


def believable_ms(claimed_ms: int, elapsed: float, allowance: float = 0.0, before_pause: float = 0.0) -> int:
    """A claimed reaction time, raised to the least that an answer `elapsed` seconds after the card allows.

    A race that was paused is timed anew from the end of the countdown. The seconds that it had run before are added,
    so that nobody gains by pausing to get ready.
    """
    if before_pause:
        claimed_ms = min(claimed_ms, round(1000 * elapsed))  # A client's stopwatch may have run through the pause.
    least = max(QUICKEST_MS, round(1000 * (elapsed - allowance)))
    return min(SLOWEST_MS, max(claimed_ms, least) + round(1000 * before_pause))


def needs_no_choice(move: Move) -> bool:
    """Whether it is a race entry that holds nothing but its time."""
    return isinstance(move, RaceEntry) and len(move.__struct_fields__) == 1
