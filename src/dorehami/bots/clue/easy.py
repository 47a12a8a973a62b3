"""The easy bot: the normal one without a pencil."""

import random
from collections.abc import Sequence
from typing import SupportsIndex

from dorehami.bots.clue.normal import NormalBot
from dorehami.games.clue.cards import Card
from dorehami.games.clue.view import ClueView, Question
from dorehami.games.contract import Move

FORGETFULNESS = 0.35
SLOWNESS = 1.3


class EasyBot(NormalBot):
    """Heeds only the answers to its own questions, forgets some of those, and takes its time."""

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        super().__init__(seed)
        self._mind = self.random.getrandbits(64)

    def recall(self, view: ClueView) -> Sequence[Question]:
        own = [question for question in view.questions if question.asker == view.seat]
        # The same lots fall every time, so what is forgotten stays forgotten. The last answer is still fresh.
        lots = random.Random(self._mind)
        return [question for question in own[:-1] if lots.random() > FORGETFULNESS] + own[-1:]

    def show(self, view: ClueView, cards: list[Card]) -> Card:
        return self.random.choice(cards)

    def pause(self, view: ClueView, move: Move | None) -> float:
        return SLOWNESS * super().pause(view, move)
