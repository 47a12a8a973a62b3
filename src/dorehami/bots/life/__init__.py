"""The bots of Life, its lesson and its coach."""

from dorehami.bots.contract import Kit, Lesson
from dorehami.bots.life import lesson
from dorehami.bots.life.coach import LifeCoach
from dorehami.bots.life.hard import Hard
from dorehami.bots.life.pace import Haphazard
from dorehami.bots.life.plain import Easy, Normal

KIT = Kit(
    levels={"random": Haphazard, "easy": Easy, "normal": Normal, "hard": Hard},
    lesson=Lesson(lesson.deal, lesson.Partner),
    coach=LifeCoach(),
)
