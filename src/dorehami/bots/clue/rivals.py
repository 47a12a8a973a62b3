"""How near a rival would be to the answer, if it held a given hand."""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import prod
from operator import or_
from typing import NamedTuple, Protocol

from dorehami.bots.clue.worlds import worlds_of
from dorehami.games.clue.cards import PLACE, Card
from dorehami.games.clue.deals import CardSet
from dorehami.games.clue.view import ClueView, Question


class Rival(Protocol):
    def crimes_left(self, heard: Sequence[Question] = ()) -> int:
        """The crimes that it could not rule out, after hearing these questions as well."""


class FaultlessRival:
    """It considers every deal."""

    def __init__(self, view: ClueView, seat: int, hand: tuple[Card, ...], questions: Iterable[Question]) -> None:
        self._worlds = worlds_of(view, seat, hand)
        self._deals = self._worlds.after(questions, self._worlds.everything)

    def crimes_left(self, heard: Sequence[Question] = ()) -> int:
        return self._worlds.crimes_left(self._worlds.after(heard, self._deals))


class _Marks(NamedTuple):
    """What a player has written on a case file."""

    held: list[CardSet]
    """For each seat, the cards that it is known to hold."""
    possible: list[CardSet]
    """For each seat, the cards that it may hold."""
    shows: list[tuple[int, CardSet]]
    """Who has shown one of which cards."""


class PencilRival:
    """It draws only a good player's conclusions, which cost little however many deals there are."""

    def __init__(self, view: ClueView, seat: int, hand: tuple[Card, ...], questions: Iterable[Question]) -> None:
        self._kinds = [card_set(kind) & ~card_set(view.face_up) for kind in view.kinds]
        self._sizes = view.hand_sizes
        held = [card_set(hand) if other == seat else 0 for other in range(view.players)]
        self._marks = self._after(questions, _Marks(held, [sum(self._kinds)] * view.players, []))

    def crimes_left(self, heard: Sequence[Question] = ()) -> int:
        marks = self._after(heard, self._marks) if heard else self._marks
        placed, holdable = sum(marks.held), reduce(or_, marks.possible)
        return prod([1 if kind & ~holdable else (kind & ~placed).bit_count() for kind in self._kinds])

    def _after(self, questions: Iterable[Question], marks: _Marks) -> _Marks:
        held, possible, shows = marks.held.copy(), marks.possible.copy(), marks.shows.copy()
        for question in questions:
            cards = card_set(question.cards)
            for seat in question.passed:
                possible[seat] &= ~cards
            if question.answerer is not None:
                shows.append((question.answerer, card_set([question.shown]) if question.shown else cards))
        before = None
        while before != (now := [*held, *possible]):
            before = now
            # Who showed one of two cards, and cannot hold the one, holds the other.
            shows = [(seat, cards & possible[seat]) for seat, cards in shows if not cards & held[seat]]
            for seat, cards in shows:
                if cards.bit_count() == 1:
                    held[seat] |= cards
            placed = sum(held)
            for seat, size in enumerate(self._sizes):
                # A card is in one hand only, and a hand has just so many cards.
                possible[seat] = held[seat] | (possible[seat] & ~placed if held[seat].bit_count() < size else 0)
                if possible[seat].bit_count() == size:
                    held[seat] = possible[seat]
        return _Marks(held, possible, shows)


def card_set(cards: Iterable[Card]) -> CardSet:
    return sum([1 << PLACE[card] for card in cards])
