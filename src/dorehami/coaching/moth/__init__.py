"""The lesson and the coach of Moth."""

from dorehami.coaching.contract import Lesson
from dorehami.coaching.moth.coach import MothCoach
from dorehami.coaching.moth.lesson import Partner, deal

LESSON = Lesson(deal, Partner)
COACH = MothCoach()
