"""Counting cards: where one seat knows them to be, from the events of a round."""

from collections import Counter
from collections.abc import Iterable

from dorehami.games.moth.cards import DECK, MOTHS, Card
from dorehami.games.moth.events import (
    Called,
    CardPlayed,
    Dealt,
    Gave,
    MothEvent,
    RaceSettled,
    Received,
    Refilled,
    TurnEnded,
)

_DECK = Counter(DECK)


class CardCount:
    def __init__(self, seat: int | None, players: int) -> None:
        self.seat = seat
        self.pile: list[Card] = []
        self.refilled: list[Card] | None = None
        """The cards that the draw pile was last refilled with."""
        self.known: list[list[Card]] = [[] for _ in range(players)]
        """For each other seat, cards that it certainly holds or has made vanish."""
        self.missed = [0] * players
        """For each seat, the cards that everyone has seen go missing."""

    def note(self, event: MothEvent) -> None:
        match event:
            case TurnEnded(seat=seat, missing=missing):
                self.missed[seat] += missing
            case CardPlayed(seat=seat, card=card) | RaceSettled(seat=int(seat), card=str(card)):
                self.pile.append(card)
                self._left(seat, card)
            case Received(seat=seat, card=card, giver=int(giver)):
                if giver == self.seat:
                    self.known[seat].append(card)
                else:
                    self._left(giver, card)
            case Gave(seat=seat, to=to) if to != self.seat:
                self.known[seat] = [card for card in self.known[seat] if card in MOTHS]
            case Called(seat=seat, card=str(card)) if seat != self.seat and card not in self.known[seat]:
                self.known[seat].append(card)
            case Refilled():
                self.refilled, self.pile = self.pile[:-1], self.pile[-1:]
            case Dealt(top=top):
                self.pile = [top]

    def unseen(self, placed: Iterable[Iterable[Card]]) -> Counter[Card]:
        """The cards that are neither on the pile nor among those placed."""
        cards = _DECK.copy()
        cards.subtract(self.pile)
        for some in placed:
            cards.subtract(some)
        return +cards

    def _left(self, seat: int, card: Card) -> None:
        if card in self.known[seat]:
            self.known[seat].remove(card)
