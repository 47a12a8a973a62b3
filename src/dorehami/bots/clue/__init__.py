"""Sarnakh's bots, its lesson and its coach."""

from dorehami.bots.clue.coach import ClueCoach
from dorehami.bots.clue.easy import EasyBot
from dorehami.bots.clue.hard import HardBot
from dorehami.bots.clue.lesson import Partner, deal
from dorehami.bots.clue.normal import NormalBot
from dorehami.bots.contract import Kit, Lesson, RandomBot

KIT = Kit(
    levels={"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot},
    lesson=Lesson(deal, Partner),
    coach=ClueCoach(),
)
