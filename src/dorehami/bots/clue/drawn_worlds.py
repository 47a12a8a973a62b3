"""A fair sample of the deals that agree with a view, for a game that has too many to list."""

import random
from typing import Any

from dorehami.bots.clue.worlds import Blocks, Hands, Worlds
from dorehami.games.clue.cards import Card, cards_of
from dorehami.games.clue.case_file import notes_of
from dorehami.games.clue.notes import draw_deals
from dorehami.games.clue.view import ClueView

DRAWS = 1000
"""Once no more deals than these are left, as happens well before the end, the sample is all of them."""


class DrawnWorlds(Worlds):
    def __init__(self, view: ClueView, seat: int) -> None:
        by_crime: dict[Any, list[Any]] = {}
        # The same view gives the same sample, so a bot names the crime for which it announced.
        for *hands, crime in draw_deals(notes_of(view), DRAWS, random.Random(0)):
            by_crime.setdefault(tuple(crime), []).append(hands)
        self._crimes: list[tuple[Card, ...]] = list(by_crime)
        self._deals: list[list[list[list[Card]]]] = list(by_crime.values())
        blocks = Blocks([len(deals) for deals in self._deals])
        holds = {holder: dict.fromkeys(cards_of(view.kinds), 0) for holder in range(view.players)}
        for (start, _), deals in zip(blocks.bytes, self._deals, strict=True):
            for place, deal in enumerate(deals, 8 * start):
                bit = 1 << place
                for row, hand in zip(holds.values(), deal, strict=True):
                    for card in hand:
                        row[card] |= bit
        super().__init__(seat, view.players, blocks, holds)

    def crime(self, number: int) -> tuple[Card, ...]:
        return self._crimes[number]

    def hands(self, crime_number: int, bit: int) -> Hands:
        return {rival: tuple(self._deals[crime_number][bit][rival]) for rival in self.rivals}
