"""The bots of Moth."""

from dorehami.bots.contract import Bots
from dorehami.bots.moth.casual import EasyBot, NormalBot, RandomBot
from dorehami.bots.moth.hard import HardBot

BOTS: Bots = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}
