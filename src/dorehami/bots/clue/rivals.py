"""How near a rival would be to the answer, if it held a given hand."""

from collections.abc import Iterable, Sequence
from functools import reduce
from math import prod
from operator import or_
from typing import Protocol

from dorehami.bots.clue.all_worlds import worlds_of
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
        self._deals = self._worlds.after(questions)

    def crimes_left(self, heard: Sequence[Question] = ()) -> int:
        return self._worlds.crimes_left(self._worlds.after(heard, self._deals))


class PencilRival:
    """It draws only a good player's conclusions, which cost little however many deals there are."""

    def __init__(self, view: ClueView, seat: int, hand: tuple[Card, ...], questions: Iterable[Question]) -> None:
        self._kinds = [_card_set(kind) for kind in view.kinds]
        self._sizes = view.hand_sizes
        self._hidden = sum(self._kinds) & ~_card_set(view.face_up)
        held = [_card_set(hand) if other == seat else 0 for other in range(view.players)]
        self._file = self._after(questions, (held, [self._hidden] * view.players, []))

    def crimes_left(self, heard: Sequence[Question] = ()) -> int:
        held, possible, _ = self._after(heard, self._file) if heard else self._file
        placed, holdable = sum(held), _union(possible)
        return prod(
            [
                1 if kind & self._hidden & ~holdable else (kind & self._hidden & ~placed).bit_count()
                for kind in self._kinds
            ]
        )

    def _after(self, questions: Iterable[Question], file: "_File") -> "_File":
        held, possible, shows = file[0].copy(), file[1].copy(), file[2].copy()
        for question in questions:
            cards = _card_set(question.cards)
            for seat in question.passed:
                possible[seat] &= ~cards
            if question.answerer is not None:
                shows.append((question.answerer, _card_set([question.shown]) if question.shown else cards))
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
        return held, possible, shows


_File = tuple[list[CardSet], list[CardSet], list[tuple[int, CardSet]]]
"""For each seat the cards that it holds, and those that it may hold; and who has shown one of which cards."""


def _card_set(cards: Iterable[Card]) -> CardSet:
    return sum([1 << PLACE[card] for card in cards])


def _union(sets: Iterable[CardSet]) -> CardSet:
    return reduce(or_, sets)
