"""The steps that a person can take with a notebook, and the fewest of them that solve a case.

The coach's `reasons` take much the same steps. These are kept apart because each names what it rests on, and because
they decide which case a date gets: a change here changes days that have been played.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Literal

from msgspec import Struct, structs

from dorehami.games.clue.cards import Card, Kinds, cards_of, in_order
from dorehami.games.clue.view import Question

READER = 0
"""The seat of whoever solves the case."""
CRIME = None

Place = int | None
"""A seat, or `CRIME`."""

Rule = Literal[
    "nobody_holds",  # No seat can hold the card, so it is in the crime.
    "last_of_kind",  # Every other card of its kind is ruled out, so it is in the crime.
    "only_one_left",  # The seat showed a card at the question, and lacks the other one asked about.
    "only_place",  # Its kind is solved and no other seat can hold it, so this one does.
    "hand_full",  # The seat's whole hand is known, so it lacks these.
    "hand_spoken_for",  # What the seat showed at the questions fills the rest of its hand, so it lacks these.
]


class Ground(Struct, frozen=True):
    """Something that a step rests on: a card is, or is not, in one place."""

    card: Card
    seat: int | None
    """None is the crime."""
    holds: bool
    source: Literal["in_hand", "face_up", "shown", "passed", "step"]
    number: int
    """Of the question or of the earlier step, counted from 0. It is 0 where there is neither."""


class Step(Struct, frozen=True):
    """These cards are, or are not, in one place."""

    rule: Rule
    cards: tuple[Card, ...]
    seat: int | None
    """None is the crime."""
    holds: bool
    questions: tuple[int, ...]
    """Those at which the seat showed a card unseen, if the rule uses any."""
    grounds: tuple[Ground, ...]


class Grid:
    """The reader's notebook: a cell for each card in each other hand, and in the crime."""

    def __init__(self, kinds: Kinds, hand_sizes: Sequence[int], hand: Iterable[Card], face_up: Iterable[Card]) -> None:
        self._kinds = kinds
        self._hand_sizes = hand_sizes
        self._others = range(READER + 1, len(hand_sizes))
        self._open: dict[Place, set[Card]] = {place: set(cards_of(kinds)) for place in (*self._others, CRIME)}
        self._held: dict[Place, set[Card]] = {place: set() for place in self._open}
        self._settled_by: dict[tuple[Card, Place], Ground] = {}
        self._unseen_shows: list[tuple[int, int, frozenset[Card]]] = []
        """Each has the question's number, who showed, and the two cards."""
        self._heard = 0
        self.steps: list[Step] = []
        for card in hand:
            self._write(Ground(card, READER, True, "in_hand", 0))
        for card in face_up:
            self._write(Ground(card, CRIME, False, "face_up", 0))

    def copy(self) -> "Grid":
        twin = object.__new__(Grid)
        vars(twin).update(vars(self))
        twin._open = {place: cards.copy() for place, cards in self._open.items()}
        twin._held = {place: cards.copy() for place, cards in self._held.items()}
        twin._settled_by = self._settled_by.copy()
        twin._unseen_shows = self._unseen_shows.copy()
        twin.steps = self.steps.copy()
        return twin

    @property
    def kinds_unsolved(self) -> int:
        return len(self._kinds) - len(self._held[CRIME])

    @property
    def open_cells(self) -> tuple[frozenset[Card], ...]:
        return tuple(map(frozenset, self._open.values()))

    def is_news(self, question: Question) -> bool:
        """Whether its answers say anything that is not written yet."""
        if any(not self._open[seat].isdisjoint(question.cards) for seat in question.passed if seat != READER):
            return True
        if question.answerer is None or question.answerer == READER:
            return False
        return self._held[question.answerer].isdisjoint([question.shown] if question.shown else question.cards)

    def hear(self, question: Question) -> None:
        number, answerer = self._heard, question.answerer
        self._heard += 1
        for seat in question.passed:
            if seat != READER:
                for card in question.cards:
                    self._write(Ground(card, seat, False, "passed", number))
        if answerer is None or answerer == READER:
            return
        if question.shown:
            self._write(Ground(question.shown, answerer, True, "shown", number))
        else:
            self._unseen_shows.append((number, answerer, frozenset(question.cards)))

    def take(self, step: Step) -> None:
        for card in step.cards:
            self._write(Ground(card, step.seat, step.holds, "step", len(self.steps)))
        self.steps.append(step)

    def steps_used(self) -> tuple[Step, ...]:
        """Those that the cards in the crime rest on."""
        return _leading_to(self._grounds(self._held[CRIME], CRIME), self.steps)

    def next_steps(self) -> Iterator[Step]:
        """Every step that could be taken now, first those that name a card of the crime."""
        yield from self._to_the_crime()
        yield from self._from_shows()
        yield from self._from_solved_kinds()
        for seat in self._others:
            yield from self._from_hand(seat)

    def _write(self, ground: Ground) -> None:
        """A card that has been placed is nowhere else, and one in the crime rules out its kind, with no step."""
        card = ground.card
        is_placed = ground.holds or ground.source == "face_up"
        cells = [(card, place) for place in (self._open if is_placed else [ground.seat])]
        if ground.holds and ground.seat != READER:
            self._held[ground.seat].add(card)
            if ground.seat is CRIME:
                cells += [(other, CRIME) for kind in self._kinds if card in kind for other in kind]
        for settled, place in cells:
            if settled in self._open[place]:
                self._open[place].remove(settled)
                self._settled_by[settled, place] = ground

    def _grounds(self, cards: Iterable[Card], *places: Place) -> tuple[Ground, ...]:
        ordered = in_order(list(cards))
        return tuple(dict.fromkeys([self._settled_by[card, place] for place in places for card in ordered]))

    def _open_only_in(self, place: Place) -> tuple[Card, ...]:
        cards = self._open[place]
        for other, open_there in self._open.items():
            if other != place and not (cards := cards - open_there):
                return ()
        return in_order(list(cards))

    def _to_the_crime(self) -> Iterator[Step]:
        for card in self._open_only_in(CRIME):
            yield Step("nobody_holds", (card,), CRIME, True, (), self._grounds([card], *self._others))
        for kind in self._kinds:
            if len(left := self._open[CRIME].intersection(kind)) == 1:
                yield Step("last_of_kind", (*left,), CRIME, True, (), self._grounds({*kind} - left, CRIME))

    def _from_shows(self) -> Iterator[Step]:
        for number, seat, cards in self._unseen_shows:
            if len(left := cards & self._open[seat]) == 1 and cards.isdisjoint(self._held[seat]):
                yield Step("only_one_left", (*left,), seat, True, (number,), self._grounds(cards - left, seat))

    def _from_solved_kinds(self) -> Iterator[Step]:
        if not self._held[CRIME]:
            return
        for seat in self._others:
            for card in self._open_only_in(seat):
                elsewhere = [place for place in self._open if place != seat]
                yield Step("only_place", (card,), seat, True, (), self._grounds([card], *elsewhere))

    def _from_hand(self, seat: int) -> Iterator[Step]:
        held, left = self._held[seat], self._open[seat]
        room = self._hand_sizes[seat] - len(held)
        if not left:
            return
        if not room:
            yield Step("hand_full", in_order(list(left)), seat, False, (), self._grounds(held, seat))
            return
        shows = [(number, cards) for number, who, cards in self._unseen_shows if who == seat and cards <= left]
        for some in combinations(shows, room):
            among = {card for _, cards in some for card in cards}
            if len(among) == 2 * room and among != left:
                numbers = tuple(number for number, _ in some)
                yield Step(
                    "hand_spoken_for", in_order(list(left - among)), seat, False, numbers, self._grounds(held, seat)
                )


def work_out(grid: Grid) -> None:
    """Takes steps in any order, until the case is solved or none is left."""
    while grid.kinds_unsolved and (step := next(grid.next_steps(), None)):
        grid.take(step)


def can_be_solved(grid: Grid, most_steps: int) -> bool:
    """Tries every choice of that many steps, breadth first."""
    reached, seen = [grid], set()
    for steps_left in range(most_steps, 0, -1):
        further = []
        for before in reached:
            for step in before.next_steps():
                # Each card of the crime takes a step of its own.
                if step.seat is not CRIME and steps_left <= before.kinds_unsolved:
                    break
                after = before.copy()
                after.take(step)
                if not after.kinds_unsolved:
                    return True
                if (open_cells := after.open_cells) not in seen:
                    seen.add(open_cells)
                    further.append(after)
        reached = further
    return False


def _leading_to(conclusions: Iterable[Ground], steps: Sequence[Step]) -> tuple[Step, ...]:
    """The steps as one line of thought after another, each with only those of its cards that are used."""
    used: dict[int, set[Card]] = {}

    def follow(grounds: Iterable[Ground]) -> None:
        for number, card in sorted((ground.number, ground.card) for ground in grounds if ground.source == "step"):
            if number not in used:
                follow(steps[number].grounds)
            used.setdefault(number, set()).add(card)

    def renumbered(ground: Ground) -> Ground:
        return structs.replace(ground, number=list(used).index(ground.number)) if ground.source == "step" else ground

    follow(conclusions)
    return tuple(
        structs.replace(
            steps[number], cards=in_order(list(cards)), grounds=tuple(map(renumbered, steps[number].grounds))
        )
        for number, cards in used.items()
    )
