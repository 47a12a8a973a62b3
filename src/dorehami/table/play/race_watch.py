"""A silent link loses no race: while one runs the racers' links are probed, and a stand-in enters for any that fails.

A link is probed for as long as its screen offers an entry. That tells its player nothing new, and others nothing.
"""

from math import inf
from typing import Final

from dorehami.table.links.lag import LARGEST_ALLOWANCE, LONGEST_LAG
from dorehami.table.links.link import Link
from dorehami.table.links.links import Links
from dorehami.table.play.game import GameInPlay

PROBE_SECONDS: Final = LARGEST_ALLOWANCE - LONGEST_LAG
"""A stall may begin this long before a probe meets it. So a link that is not found silent is within the allowance."""


class RaceWatch:
    def __init__(self) -> None:
        self._looked_at = -inf

    def next_due(self, play: GameInPlay) -> float:
        """In table time. The last look is at the race's deadline, and has to come before its timer runs out."""
        deadlines = play.runner.deadlines
        if deadlines.race is None:
            return inf
        deadline = deadlines.timers[deadlines.race]
        if self._looked_at >= deadline:
            return inf
        return min(deadline, max(self._looked_at, deadlines.race_began) + PROBE_SECONDS)

    def look(self, play: GameInPlay, links: Links, now: float) -> None:
        race = play.runner.deadlines.race
        assert race is not None
        time = self._looked_at = max(play.clock.read(now), self.next_due(play))
        closing = time >= play.runner.deadlines.timers[race]
        for seat in race.answered_by:
            tabs = links.at_seat(seat)
            for link in tabs:
                if not closing and link.can_race:
                    link.lag.wants_probe = True
            # A seat with no link at all has a stand-in already, which may only be too slow for what is left.
            if (tabs or closing) and all(_is_silent(play, link, closing, now) for link in tabs):
                play.race_for(seat, time)
        # A stand-in's entry may have been the last that the race waited for.
        if play.runner.deadlines.race == race and time >= play.runner.deadlines.timers[race]:
            play.enter_by_lot(time)


def allowance_for_entry(play: GameInPlay, link: Link, seat: int, now: float) -> float:
    """How much of an entry's delay is its link's doing. If that is too much, a stand-in enters in its place."""
    allowance = link.lag.allowance
    if play.runner.deadlines.race is None:
        return allowance
    silence = _silence(play, link, now)
    if silence > LONGEST_LAG:
        play.race_for(seat, play.clock.read(now))
    return allowance if silence <= allowance else min(LARGEST_ALLOWANCE, silence + PROBE_SECONDS)


def _is_silent(play: GameInPlay, link: Link, closing: bool, now: float) -> bool:
    if closing and link.lag.is_overdue(now):
        return True
    has_run = play.clock.read(now) - play.runner.deadlines.race_began
    return has_run > LONGEST_LAG and _silence(play, link, now) > LONGEST_LAG


def _silence(play: GameInPlay, link: Link, now: float) -> float:
    """Since the race began. A link that was opened later was silent until then."""
    began = now - (play.clock.read(now) - play.runner.deadlines.race_began)
    return max(link.opened - began, link.lag.silence(began, now))
