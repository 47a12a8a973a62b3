"""A silent link loses no race: while one runs the racers' links are probed, and a stand-in enters for any that fails.

A link is probed for as long as its screen offers an entry. That tells its player nothing new, and others nothing.
"""

from math import inf

from dorehami.table.dealer import Dealer
from dorehami.table.gathering import Gathering
from dorehami.table.links.lag import LARGEST_ALLOWANCE, LONGEST_LAG
from dorehami.table.links.link import Link

PROBE_SECONDS = LARGEST_ALLOWANCE - LONGEST_LAG
"""A stall may begin this long before a probe meets it. So a link that is not found silent is within the allowance."""


class RaceWatch:
    def __init__(self, table: Gathering) -> None:
        self._table = table
        self._looked_at = -inf

    def next_due(self) -> float:
        """In table time. The last look is at the race's deadline, and has to come before its timer runs out."""
        dealer = self._table.dealer
        if dealer is None or dealer.match.race is None:
            return inf
        deadline = dealer.match.deadlines[dealer.match.race]
        if self._looked_at >= deadline:
            return inf
        return min(deadline, max(self._looked_at, dealer.match.race_began) + PROBE_SECONDS)

    def look(self, now: float) -> None:
        table, dealer = self._table, self._table.dealer
        assert dealer is not None
        race = dealer.match.race
        assert race is not None
        time = self._looked_at = max(table.time(now), self.next_due())
        closing = time >= dealer.match.deadlines[race]
        for seat in race.answered_by:
            links = [link for link in table.links.values() if seat in link.seats]
            for link in links:
                if not closing and any(hasattr(move, "ms") for move in link.legal or ()):
                    link.lag.wants_probe = True
            silent = [
                self._silence(dealer, link, now) > LONGEST_LAG or (closing and link.lag.is_overdue(now))
                for link in links
            ]
            # A seat with no link at all has a stand-in already, which may only be too slow for what is left.
            if all(silent) and (links or closing):
                dealer.race_for(seat, time)
        if closing:
            dealer.enter_the_missing(time)
        table.finish_if_over(now)

    def allowance_for_entry(self, link: Link, seat: int, now: float) -> float:
        """How much of an entry's delay is its link's doing. If that is too much, a stand-in enters in its place."""
        dealer, allowance = self._table.dealer, link.lag.allowance
        if dealer is None or dealer.match.race is None:
            return allowance
        silence = self._silence(dealer, link, now)
        if silence > LONGEST_LAG:
            dealer.race_for(seat, self._table.time(now))
            self._table.finish_if_over(now)
        return allowance if silence <= allowance else min(LARGEST_ALLOWANCE, silence + PROBE_SECONDS)

    def _silence(self, dealer: Dealer, link: Link, now: float) -> float:
        """Since the race began. A link that was opened later was silent until then."""
        began = now - (self._table.time(now) - dealer.match.race_began)
        return max(link.opened - began, link.lag.silence(began, now))
