"""What the hard bot believes: the deals that agree with its view, each weighed by how well it explains the play."""

import random
from collections import defaultdict
from collections.abc import Iterable
from math import prod
from typing import Any, NamedTuple

from dorehami.bots.clue.reading import Hands, Reader, Reading
from dorehami.bots.clue.styles import showing
from dorehami.bots.clue.worlds import rivals_of
from dorehami.games.clue.cards import Card
from dorehami.games.clue.case_file import notes_of
from dorehami.games.clue.notes import draw_deals
from dorehami.games.clue.view import ClueView

# Where more deals are left than these, a fair sample stands for them.
DRAWS_FOR_A_CRIME = 3
MOST_DRAWS = 500
# Even a player who could be sure is sometimes wrong.
BLUNDER = 0.01

Chances = dict[tuple[Card, ...], float]
"""By crime."""


class Deal(NamedTuple):
    chance: float
    crime: tuple[Card, ...]
    hands: Hands
    readings: dict[int, Reading]
    """By rival."""


class Beliefs:
    def __init__(self, view: ClueView) -> None:
        if view.seat is None:
            raise ValueError("A spectator has no move to make.")
        self.view, self.seat = view, view.seat
        self.rivals = rivals_of(view.seat, view.players)
        self.rivals_in = [rival for rival in self.rivals if rival not in view.out]
        self.deals = self._weigh(_draw(view))
        self.chances = _by_crime((deal.crime, deal.chance) for deal in self.deals)

    def _weigh(self, drawn: Iterable[list[Any]]) -> list[Deal]:
        readers = {rival: Reader(self.view, rival) for rival in self.rivals}
        own = [question for question in dict.fromkeys(self.view.questions) if question.asker == self.seat]
        shows = [
            (each.answerer, set(each.cards), showing(each.cards, self.view.kinds)[each.cards.index(each.shown)])
            for each in own
            if each.answerer is not None and each.shown
        ]
        deals = []
        for *hands, crime in drawn:
            readings = {rival: reader.read(hands) for rival, reader in readers.items()}
            # One who holds both cards might have shown the other.
            as_shown = prod([chance for answerer, cards, chance in shows if cards.issubset(hands[answerer])])
            weight = self.likelihood(hands, readings) * as_shown
            deals.append((weight, crime, hands, readings))
        total = sum([deal[0] for deal in deals])
        return [Deal(weight / total, crime, hands, readings) for weight, crime, hands, readings in deals]

    def likelihood(self, hands: Hands, readings: dict[int, Reading]) -> float:
        """The chance that the rivals would have asked as they did, with these hands."""
        return prod([reading.likelihood for reading in readings.values()])

    @property
    def is_sure(self) -> bool:
        return len(self.chances) == 1

    @property
    def doubt(self) -> float:
        """How many equally likely crimes would be as hard to tell apart as these."""
        return 1 / sum([chance**2 for chance in self.chances.values()])

    def chances_to_accuse_by(self) -> Chances:
        """If another has announced and is right, nothing helps. So only the deals in which they may be wrong count."""
        if self.view.turn == self.seat:
            return self.chances
        return _by_crime((deal.crime, deal.chance * slip(deal.readings[self.view.turn])) for deal in self.deals)


def slip(announcer: Reading) -> float:
    """How likely it is that this player would announce, and be wrong."""
    right = 1 / announcer.sharp_left
    return right * (1 - right) + BLUNDER


def _draw(view: ClueView) -> list[list[Any]]:
    most = min(MOST_DRAWS, DRAWS_FOR_A_CRIME * prod(map(len, view.kinds)))
    # The same view gives the same sample, so a bot names the crime for which it announced.
    return [list(map(tuple, deal)) for deal in draw_deals(notes_of(view), most, random.Random(0))]


def _by_crime(weights: Iterable[tuple[tuple[Card, ...], float]]) -> Chances:
    summed: Chances = defaultdict(float)
    for crime, weight in weights:
        summed[crime] += weight
    total = sum(summed.values())
    return {crime: weight / total for crime, weight in summed.items()}
