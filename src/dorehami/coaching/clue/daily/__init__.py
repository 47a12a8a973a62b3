"""The case of the day: a puzzle for one, made from the date alone."""

from dorehami.coaching.clue.daily.cases import DailyCase, case_of

__all__ = ["DailyCase", "case_of"]
