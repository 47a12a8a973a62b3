"""Moth's bots, lesson and coach."""

from dorehami.bots.contract import Kit
from dorehami.bots.moth.casual import EasyBot, NormalBot, RandomBot
from dorehami.bots.moth.coach import MothCoach
from dorehami.bots.moth.hard import HardBot
from dorehami.bots.moth.lesson import LESSON

KIT = Kit({"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}, LESSON, MothCoach())
