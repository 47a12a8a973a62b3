"""A board: the standings of one game or of all, in one season or in all time."""

from collections.abc import Mapping
from itertools import combinations

from msgspec import Struct

from dorehami.family.memory.rating import Skill, counts_against, rate
from dorehami.family.memory.results import SeatResult
from dorehami.protocol.memory import FamilyStanding, Rivalry


class Row(Struct, array_like=True):
    games: int = 0
    wins: int = 0
    guess_points: int = 0
    skill: Skill | None = None
    change: int = 0


class Meetings(Struct, array_like=True):
    games: int = 0
    one_ahead: int = 0
    other_ahead: int = 0


class Board(Struct):
    games: int = 0
    rows: dict[str, Row] = {}
    meetings: dict[str, dict[str, Meetings]] = {}
    """By the lower id of a pair, and then the higher."""

    def add(self, seats: Mapping[str, SeatResult], guess_points: Mapping[str, int], given_up: bool) -> None:
        """Count a game, given by member."""
        self.games += 1
        for member, points in guess_points.items():
            self.rows.setdefault(member, Row()).guess_points += points
        for member, seat in seats.items():
            row = self.rows.setdefault(member, Row())
            # Those who stayed in a game that was given up had no chance to win it.
            row.games += seat.quit or not given_up
            row.wins += seat.won
            row.change = 0
        if len(seats) > 1:
            self._rate(seats)
            self._meet(seats)

    def standings(self) -> tuple[FamilyStanding, ...]:
        rows = [
            FamilyStanding(member, row.games, row.wins, row.guess_points, _rating(row), row.change)
            for member, row in sorted(self.rows.items())
        ]
        return tuple(sorted(rows, key=_merit, reverse=True))

    def rivalries(self) -> tuple[Rivalry, ...]:
        pairs = [
            Rivalry(one, other, met.games, met.one_ahead, met.other_ahead)
            for one, rivals in self.meetings.items()
            for other, met in rivals.items()
        ]
        return tuple(sorted(pairs, key=lambda pair: (-pair.games, pair.one, pair.other)))

    def _rate(self, seats: Mapping[str, SeatResult]) -> None:
        before = {member: self.rows[member].skill or Skill() for member in seats}
        for member, skill in rate(seats, before).items():
            row = self.rows[member]
            row.skill, row.change = skill, skill.rating - before[member].rating

    def _meet(self, seats: Mapping[str, SeatResult]) -> None:
        for one, other in combinations(sorted(seats), 2):
            first, second = seats[one], seats[other]
            if not (counts_against(first, second) and counts_against(second, first)):
                continue
            met = self.meetings.setdefault(one, {}).setdefault(other, Meetings())
            met.games += 1
            met.one_ahead += first.place < second.place
            met.other_ahead += second.place < first.place


def _rating(row: Row) -> int | None:
    return None if row.skill is None else row.skill.rating


def _merit(row: FamilyStanding) -> tuple[int, int, int]:
    """Those with no rating come last, so that games against bots alone never top the table."""
    return -1 if row.rating is None else row.rating, row.wins, row.guess_points
