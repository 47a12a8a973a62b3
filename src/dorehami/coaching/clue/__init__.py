"""The lesson and the coach of Clue."""

from dorehami.coaching.clue.coach import ClueCoach
from dorehami.coaching.clue.lesson import Partner, deal
from dorehami.coaching.contract import Lesson

LESSON = Lesson(deal, Partner)
COACH = ClueCoach()
