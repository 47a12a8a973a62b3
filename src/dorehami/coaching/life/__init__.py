"""The lesson and the coach of Life."""

from dorehami.coaching.contract import Lesson
from dorehami.coaching.life.coach import LifeCoach
from dorehami.coaching.life.lesson import Partner, deal

LESSON = Lesson(deal, Partner)
COACH = LifeCoach()
