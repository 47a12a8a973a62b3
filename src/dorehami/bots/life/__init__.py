"""The bots of Life."""

from dorehami.bots.contract import Bots
from dorehami.bots.life.hard import Hard
from dorehami.bots.life.pace import Haphazard
from dorehami.bots.life.plain import Easy, Normal

BOTS: Bots = {"random": Haphazard, "easy": Easy, "normal": Normal, "hard": Hard}
