"""The bots of Life."""

from dorehami.bots.contract import Bots
from dorehami.bots.life.easy import EasyBot
from dorehami.bots.life.hard import HardBot
from dorehami.bots.life.normal import NormalBot
from dorehami.bots.life.pace import PacedRandomBot

BOTS: Bots = {"random": PacedRandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}
