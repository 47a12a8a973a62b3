"""The bots of Moth."""

from dorehami.bots.contract import Bots
from dorehami.bots.moth.casual import EasyBot, MothRandomBot, NormalBot
from dorehami.bots.moth.hard import HardBot

BOTS: Bots = {"random": MothRandomBot, "easy": EasyBot, "normal": NormalBot, "hard": HardBot}
