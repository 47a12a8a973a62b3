"""The lesson, the coach and the chronicle of Moth."""

from dorehami.coaching.contract import Lesson
from dorehami.coaching.moth.chronicle import CHRONICLE as CHRONICLE
from dorehami.coaching.moth.coach import MothCoach
from dorehami.coaching.moth.lesson import Partner, deal
from dorehami.coaching.moth.riddle import RIDDLE as RIDDLE

LESSON = Lesson(deal, Partner)
COACH = MothCoach()
