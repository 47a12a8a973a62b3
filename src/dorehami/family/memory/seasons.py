"""The seasons of the Persian calendar. A day begins at midnight in Tehran."""

from dorehami.protocol.memory import Season

_DAY = 86_400
_TEHRAN = 3.5 * 3600
"""Ahead of UTC, all year round since 1401."""
_DAYS_BEFORE_1970 = 492_268
"""From the first day of year 1."""
_FIRST_DAYS = (0, 93, 186, 276)
"""Of each season. The first six months have 31 days, and the next five 30."""


def season_of(date: float) -> Season:
    """
    >>> season_of(1_742_502_600)  # Nowruz, 21 March 2025
    Season(year=1404, quarter=0)
    """
    day = int((date + _TEHRAN) // _DAY) + _DAYS_BEFORE_1970
    year = day // 365 + 1
    while _nowruz(year) > day:
        year -= 1
    return Season(year, sum(day - _nowruz(year) >= first for first in _FIRST_DAYS) - 1)


def dates_of(season: Season) -> tuple[float, float]:
    """Its first moment, and the first of the next."""
    days = [*(_nowruz(season.year) + first for first in _FIRST_DAYS), _nowruz(season.year + 1)]
    start, end = [(day - _DAYS_BEFORE_1970) * _DAY - _TEHRAN for day in days[season.quarter : season.quarter + 2]]
    return start, end


def _nowruz(year: int) -> int:
    """The days before a year. Eight years in 33 are leap years."""
    return 365 * (year - 1) + (8 * year + 21) // 33
