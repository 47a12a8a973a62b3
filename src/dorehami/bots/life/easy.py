"""The easy bot: the normal one, less careful."""

from collections.abc import Sequence

from dorehami.bots.life.normal import NormalBot
from dorehami.games.contract import Move
from dorehami.games.life import LifeView


class EasyBot(NormalBot):
    """Forgets the goals, and often its salary and its Insurance; now and then it plays the first thing it sees."""

    ambition = 0.0
    choosiness = 0
    slowness = 1.3
    carelessness = 0.35

    def choose(self, view: LifeView, legal_moves: Sequence[Move]) -> Move | None:
        if legal_moves and self.random.random() < self.carelessness:
            return self.random.choice(legal_moves)
        return super().choose(view, legal_moves)
