"""Clue's lesson, its coach, its hints, its chronicle, and its case of the day."""

from dorehami.coaching.clue.chronicle import CHRONICLE as CHRONICLE
from dorehami.coaching.clue.coach import ClueCoach
from dorehami.coaching.clue.daily import DailyCase, case_of
from dorehami.coaching.clue.hints import HintReason, reason_for
from dorehami.coaching.clue.lesson import Partner, deal
from dorehami.coaching.clue.riddle import RIDDLE as RIDDLE
from dorehami.coaching.contract import Daily, Hints, Lesson

LESSON = Lesson(deal, Partner)
COACH = ClueCoach()
HINTS = Hints(reason_for, HintReason)
DAILY = Daily(case_of, DailyCase)
