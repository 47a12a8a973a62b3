"""Moth: shed your cards, cheating allowed, for 3 to 5 players."""

from dorehami.games.moth.moves import Call, Draw, Feint, Give, Keep, Play, Slap, Slip, Throw, Watch
from dorehami.games.moth.options import MothOptions, Settings
from dorehami.games.moth.rules import Moth
from dorehami.games.moth.view import MothView

GAME = Moth

__all__ = [
    "Call", "Draw", "Feint", "Give", "Keep", "Moth", "MothOptions", "MothView",
    "Play", "Settings", "Slap", "Slip", "Throw", "Watch",
]  # fmt: skip
