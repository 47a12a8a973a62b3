"""How quickly a bot's hands move: like a person's on a phone, and never like a program's."""

from random import Random

from msgspec import Struct

from dorehami.games.contract import Move, RaceEntry
from dorehami.games.moth.moves import Slap, Throw

QUICKEST_MS = 300
"""No bot reacts sooner than this."""
IDLE_SECONDS = 10.0
"""Bots act on what they are told, so they seldom need to look up by themselves."""


class Hands(Struct, frozen=True):
    """Median times, in milliseconds."""

    slap: int
    throw: int
    call: int
    reach: int
    turn: int

    def timed(self, entry: Move, random: Random) -> Move:
        """A race entry with its time filled in."""
        if isinstance(entry, Throw):
            return Throw(entry.card, reaction(self.throw, random))
        return Slap(reaction(self.slap, random))

    def seconds(self, move: Move, random: Random) -> float:
        if isinstance(move, RaceEntry):
            return move.ms / 1000
        median = self.turn if move.tempo == "turn" else self.call if move.tempo == "reflex" else self.reach
        return reaction(median, random) / 1000


def reaction(median: int, random: Random) -> int:
    """People's times have a floor and a long slow tail."""
    return QUICKEST_MS + round((median - QUICKEST_MS) * random.lognormvariate(0, 0.45))


QUICK = Hands(slap=480, throw=800, call=700, reach=500, turn=1400)
STEADY = Hands(slap=580, throw=1000, call=900, reach=750, turn=1500)
SLOW = Hands(slap=780, throw=1400, call=1400, reach=1100, turn=1700)
