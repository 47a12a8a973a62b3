"""The bots of Clue."""

from dorehami.bots.clue.easy import EasyBot
from dorehami.bots.clue.hard import HardBot
from dorehami.bots.clue.normal import NormalBot
from dorehami.bots.contract import Bots, RandomBot

BOTS: Bots = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}
