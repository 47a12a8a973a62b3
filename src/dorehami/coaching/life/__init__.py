"""The lesson, the coach and the chronicle of Life."""

from dorehami.coaching.contract import Lesson
from dorehami.coaching.life.chronicle import CHRONICLE as CHRONICLE
from dorehami.coaching.life.coach import LifeCoach
from dorehami.coaching.life.lesson import Partner, deal
from dorehami.coaching.life.riddle import RIDDLE as RIDDLE

LESSON = Lesson(deal, Partner)
COACH = LifeCoach()
