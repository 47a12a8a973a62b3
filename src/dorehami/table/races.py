"""Fair races over unequal links.

A racer's time is the one that their own screen measured, so a slow link costs nothing. The table cannot see that
screen, but it knows when it sent the card and when the answer came. Take away the slowest round trip that this link
could have had, and what is left is the least that the racer can have taken: a smaller claim is raised to it.
"""

from functools import cache
from statistics import median
from typing import get_args

from dorehami.games.registry import game_class

LONGEST_LAG = 1.0
"""The most seconds by which a timer is lengthened, or a move held, for slow links."""
UNNOTICED_LAG = 0.04
"""Links that differ by less than this count as equal."""
LARGEST_ALLOWANCE = 1.25
"""The most seconds that a claim may be below what the table measured, and so the most that a lie can gain."""
QUICKEST_MS = 120
"""Nobody reacts sooner, so a smaller claim counts as this."""
SLOWEST_MS = 60_000
FALSE_START_SECONDS = 1.0
SAMPLES_KEPT = 8
SAMPLES_AT_FIRST = 4
PROBE_SECONDS = 10.0


@cache
def race_types(game: str) -> frozenset[str]:
    """The types of a game's moves that are race entries."""
    moves = get_args(game_class(game).move_type)
    return frozenset(move.__struct_config__.tag for move in moves if "ms" in move.__struct_fields__)


class Lag:
    """What the table has measured of one link's round trip."""

    __slots__ = ("_probe", "_probed_at", "_samples", "_unanswered", "usual")

    def __init__(self) -> None:
        self._samples: tuple[float, ...] = ()
        self._probe = 0
        self._probed_at = 0.0
        self._unanswered = False
        self.usual = 0.0

    @property
    def allowance(self) -> float:
        if not self._samples:
            return LARGEST_ALLOWANCE
        return min(LARGEST_ALLOWANCE, 1.5 * max(self._samples) + 0.1)

    @property
    def is_learning(self) -> bool:
        """A new link is probed a few times in a row."""
        return len(self._samples) < SAMPLES_AT_FIRST and not self._unanswered

    def probe(self, now: float) -> int | None:
        """The number of a probe to send now, if one is due."""
        if not self.is_learning and now - self._probed_at < PROBE_SECONDS:
            return None
        self._probe += 1
        self._probed_at = now
        self._unanswered = True
        return self._probe

    def echoed(self, number: int, now: float) -> None:
        if self._unanswered and number == self._probe:
            self._unanswered = False
            self._samples = (*self._samples, max(0.0, now - self._probed_at))[-SAMPLES_KEPT:]
            self.usual = min(LONGEST_LAG, median(self._samples))


def believable_ms(claimed_ms: int, elapsed: float, lag: Lag) -> int:
    """A claimed reaction time, raised to the least that an answer `elapsed` seconds after the card allows."""
    return min(SLOWEST_MS, max(claimed_ms, QUICKEST_MS, round(1000 * (elapsed - lag.allowance))))
