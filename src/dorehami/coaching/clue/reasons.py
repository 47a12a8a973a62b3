"""Why each certain thing is certain.

Counting deals says what is certain, but not why. So the steps that a person would take are taken first, simplest
first, and the count is called on only where they stop short.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal

from msgspec import Struct

from dorehami.games.clue.case_file import CaseFile

# More questions than these would not fit a sentence, or would take long to search.
MOST_SHOWS_CITED = 3
MOST_SHOWS_TRIED = 10

Why = Literal[
    "in_hand",  # It is in your hand.
    "face_up",  # It lies face up, and so is not in the crime.
    "seen_crime",  # You have looked at the crime.
    "shown",  # The seat showed it at `questions[0]`.
    "passed",  # The seat passed on it at `questions[0]`.
    "nobody_holds",  # No seat can hold it, so it is in the crime.
    "last_of_kind",  # Every other card of its kind is ruled out, so it is in the crime.
    "only_one_left",  # The seat showed a card at `questions[0]`, and cannot hold `cards`, the others asked about.
    "kind_solved",  # It is not in the crime, because `cards[0]`, of the same kind, is.
    "only_place",  # It is not in the crime and no other seat can hold it, so this one does.
    "hand_full",  # The seat's whole hand is known to be `cards`, so it lacks this.
    "hand_needs",  # The seat can hold only `cards`, just enough to fill its hand, so it holds this.
    "hand_spoken_for",  # The seat's hand is `cards` (maybe none) and what it showed at `questions`, so it lacks this.
    "no_other_deal",  # No deal that agrees with every answer has it otherwise.
]


class Fact(Struct, frozen=True):
    """A card is, or is not, in one place."""

    card: str
    seat: int | None
    """None is the crime."""
    holds: bool
    why: Why
    questions: tuple[int, ...]
    """Counted from 0."""
    cards: tuple[str, ...]


def facts_of(case: CaseFile, odds: Mapping[str, Sequence[float]]) -> tuple[Fact, ...]:
    """All that is certain, each fact after those that it rests on.

    Two things go without saying: that a card which has been placed is nowhere else, and what one's own hand lacks.
    """
    grid = _Grid(case)
    for fact in grid.observed():
        grid.note(fact)
    while step := next(grid.deduced(), None) or next(grid.counted(odds), None):
        grid.note(step)
    return tuple(grid.facts)


class _Grid:
    def __init__(self, case: CaseFile) -> None:
        self.case = case
        self.cards = [card for kind in case.kinds for card in kind]
        self.seats = range(len(case.hand_sizes))
        self.places = [*self.seats, None]
        self.facts: list[Fact] = []
        self.known: dict[tuple[str, int | None], bool] = {}
        if case.seat is not None:
            self.known = {(card, case.seat): False for card in self.cards if card not in case.hand}
        self.unseen_shows: dict[tuple[int, tuple[str, ...]], int] = {}
        for number, question in enumerate(case.questions):
            if question.answerer is not None and question.shown is None:
                self.unseen_shows.setdefault((question.answerer, question.cards), number)

    def note(self, fact: Fact) -> None:
        if (fact.card, fact.seat) in self.known:
            return
        self.facts.append(fact)
        if fact.holds or fact.why == "face_up":
            self.known |= {(fact.card, place): False for place in self.places}
        self.known[fact.card, fact.seat] = fact.holds

    def held(self, cards: Sequence[str], place: int | None) -> tuple[str, ...]:
        return tuple(card for card in cards if self.known.get((card, place)))

    def open(self, cards: Sequence[str], place: int | None) -> tuple[str, ...]:
        return tuple(card for card in cards if (card, place) not in self.known)

    def observed(self) -> Iterator[Fact]:
        case = self.case
        yield from (Fact(card, case.seat, True, "in_hand", (), ()) for card in case.hand)
        yield from (Fact(card, None, False, "face_up", (), ()) for card in case.face_up)
        for number, question in enumerate(case.questions):
            for seat in question.passed:
                yield from (Fact(card, seat, False, "passed", (number,), ()) for card in question.cards)
            if question.shown is not None:
                yield Fact(question.shown, question.answerer, True, "shown", (number,), ())
        yield from (Fact(card, None, True, "seen_crime", (), ()) for card in case.crime)

    def deduced(self) -> Iterator[Fact]:
        yield from self._from_cards()
        yield from self._from_shows()
        yield from self._from_kinds()
        for seat in self.seats:
            yield from self._from_hand(seat)

    def _from_cards(self) -> Iterator[Fact]:
        for card in self.cards:
            places = [place for place in self.places if (card, place) not in self.known]
            if len(places) == 1:
                yield Fact(card, places[0], True, "nobody_holds" if places[0] is None else "only_place", (), ())

    def _from_shows(self) -> Iterator[Fact]:
        for (seat, cards), number in self.unseen_shows.items():
            if not self.held(cards, seat) and len(left := self.open(cards, seat)) == 1:
                others = tuple(card for card in cards if card not in left)
                yield Fact(left[0], seat, True, "only_one_left", (number,), others)

    def _from_kinds(self) -> Iterator[Fact]:
        for kind in self.case.kinds:
            left = self.open(kind, None)
            if solved := self.held(kind, None):
                yield from (Fact(card, None, False, "kind_solved", (), solved) for card in left)
            elif len(left) == 1:
                yield Fact(left[0], None, True, "last_of_kind", (), ())

    def _from_hand(self, seat: int) -> Iterator[Fact]:
        held, left = self.held(self.cards, seat), self.open(self.cards, seat)
        room = self.case.hand_sizes[seat] - len(held)
        if not room:
            yield from (Fact(card, seat, False, "hand_full", (), held) for card in left)
        elif room == len(left):
            yield from (Fact(card, seat, True, "hand_needs", (), held + left) for card in left)
        elif room <= MOST_SHOWS_CITED:
            shows = {
                self.open(cards, seat): number
                for (answerer, cards), number in self.unseen_shows.items()
                if answerer == seat and not self.held(cards, seat)
            }
            for some in combinations(list(shows)[:MOST_SHOWS_TRIED], room):
                among = {card for cards in some for card in cards}
                if len(among) == sum(map(len, some)):
                    numbers = tuple(sorted(shows[cards] for cards in some))
                    for card in left:
                        if card not in among:
                            yield Fact(card, seat, False, "hand_spoken_for", numbers, held)

    def counted(self, odds: Mapping[str, Sequence[float]]) -> Iterator[Fact]:
        """Exclusions are enough: once a card has one place left, a simple step puts it there."""
        for card in self.cards:
            for place, chance in zip(self.places, odds[card], strict=True):
                if chance == 0 and (card, place) not in self.known:
                    yield Fact(card, place, False, "no_other_deal", (), ())
