"""Clue's lesson, its coach, its chronicle, and its case of the day."""

from dorehami.coaching.clue.chronicle import CHRONICLE as CHRONICLE
from dorehami.coaching.clue.coach import ClueCoach
from dorehami.coaching.clue.daily import DailyCase, case_of
from dorehami.coaching.clue.lesson import Partner, deal
from dorehami.coaching.clue.riddle import RIDDLE as RIDDLE
from dorehami.coaching.contract import Daily, Lesson

LESSON = Lesson(deal, Partner)
COACH = ClueCoach()
DAILY = Daily(case_of, DailyCase)
