"""What a question would tell its asker.

The deals share out some tickets by their chances, and a ticket is a bit of an integer. So the chance of a set of deals
is a count of bits, which is cheap enough to try every question.
"""

from collections import defaultdict
from math import prod
from typing import NamedTuple

from dorehami.bots.clue.beliefs import Beliefs
from dorehami.games.clue.cards import Card, cards_of

TICKETS = 1000

Tickets = int
Answer = tuple[int, Card] | None
"""Who shows what; None if all pass."""


class Outcome(NamedTuple):
    chance: float
    doubt: float
    """About how many crimes it would leave."""


class Forecast:
    def __init__(self, beliefs: Beliefs) -> None:
        self._all: Tickets = 0
        self._holds = {rival: defaultdict[Card, Tickets](int) for rival in beliefs.rivals}
        in_crime = defaultdict[Card, Tickets](int)
        for deal in beliefs.deals:
            # Even the least likely deal gets one, so that there is always a question which could rule it out.
            tickets = (1 << 1 + int(deal.chance * TICKETS)) - 1 << self._all.bit_length()
            self._all |= tickets
            for card in deal.crime:
                in_crime[card] |= tickets
            for rival, holds in self._holds.items():
                for card in deal.hands[rival]:
                    holds[card] |= tickets
        kinds = [[in_crime[card] for card in kind if card in in_crime] for kind in beliefs.view.kinds]
        self._unsolved = [kind for kind in kinds if len(kind) > 1]
        self.unplaced = [
            card
            for card in cards_of(beliefs.view.kinds)
            if any(holds[card] not in (0, self._all) for holds in self._holds.values())
        ]
        """The cards that may lie in more than one place. A question about one of them is sure to teach something."""

    def outcomes(self, cards: tuple[Card, Card]) -> dict[Answer, Outcome]:
        outcomes: dict[Answer, Outcome] = {}
        rest, total = self._all, self._all.bit_length()
        for rival, holds in self._holds.items():
            first, second = rest & holds[cards[0]], rest & holds[cards[1]]
            either_way = (first & second).bit_count() / 2
            for card, tickets in zip(cards, (first, second), strict=True):
                if tickets:
                    outcomes[rival, card] = Outcome((tickets.bit_count() - either_way) / total, self._doubt(tickets))
            rest ^= first | second
        if rest:
            outcomes[None] = Outcome(rest.bit_count() / total, self._doubt(rest))
        return outcomes

    def _doubt(self, tickets: Tickets) -> float:
        """Each kind is taken by itself, which a sample of the deals can bear better than whole crimes."""
        whole = tickets.bit_count() ** 2
        return prod([whole / sum([(tickets & card).bit_count() ** 2 for card in kind]) for kind in self._unsolved])
