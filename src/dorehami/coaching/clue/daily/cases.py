"""Making a date's case.

Cards are dealt, and at each turn a few questions are drawn, of which the one that leads to the most steps is asked.
Only the last question may solve the case. If it then takes just as many steps as its day should, it is kept; if not,
the cards are dealt again. Every draw comes from the date, so a change to anything here changes days that were played.
"""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import combinations

from msgspec import Struct

from dorehami.coaching.clue.daily.steps import CRIME, READER, Grid, Rule, Step, can_be_solved, work_out
from dorehami.coaching.clue.daily.week import Level, level_of
from dorehami.games.chance import Chance
from dorehami.games.clue.cards import Card, Crime, Kinds, cards_of, in_order
from dorehami.games.clue.view import Question

_PLAIN_RULES: set[Rule] = {"nobody_holds", "last_of_kind", "only_one_left"}
_MOST_RED_HERRINGS = 2
"""Questions that no step uses."""


class DailyCase(Struct, frozen=True):
    """A game as seat 0 has seen it, up to the turn in which that seat can accuse; and its answer."""

    day: date
    kinds: Kinds
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    face_up: tuple[Card, ...]
    questions: tuple[Question, ...]
    steps: tuple[Step, ...]
    """The fewest that lead from the above to the crime, each after those that it rests on."""
    crime: Crime
    hands: tuple[tuple[Card, ...], ...]
    """As they were dealt. The questions may allow others, but no other crime."""


def case_of(day: date) -> DailyCase:
    """
    >>> case = case_of(date(2027, 1, 1))
    >>> len(case.questions), len(case.steps)
    (9, 10)
    """
    level, chance = level_of(day), Chance(day.toordinal())
    while True:
        deal = _Deal(level, chance)
        for questions, steps in _inquiries(deal, level, chance):
            if _suits(level, questions, steps) and not can_be_solved(deal.grid(questions), level.steps - 1):
                hand, sizes = deal.hands[READER], deal.hand_sizes
                return DailyCase(day, level.kinds, hand, sizes, deal.face_up, questions, steps, deal.crime, deal.hands)


class _Deal:
    def __init__(self, level: Level, chance: Chance) -> None:
        self._kinds = suspects, weapons, rooms = level.kinds
        self.crime = Crime(chance.shuffled(suspects)[0], chance.shuffled(weapons)[0], chance.shuffled(rooms)[0])
        rest = chance.shuffled([card for card in cards_of(level.kinds) if card not in self.crime.cards])
        size = len(rest) // level.players
        self.hands = tuple(in_order(rest[seat * size : (seat + 1) * size]) for seat in range(level.players))
        self.hand_sizes = (size,) * level.players
        self.face_up = in_order(rest[level.players * size :])
        self.pairs = list(combinations([card for card in cards_of(level.kinds) if card not in self.face_up], 2))

    def grid(self, questions: Iterable[Question] = ()) -> Grid:
        grid = Grid(self._kinds, self.hand_sizes, self.hands[READER], self.face_up)
        for question in questions:
            grid.hear(question)
        return grid

    def answer(self, asker: int, cards: tuple[Card, Card], chance: Chance) -> Question:
        """The question goes leftward until someone shows a card, which the reader sees only as one of those two."""
        seats = len(self.hands)
        passed: list[int] = []
        for seat in [(asker + step) % seats for step in range(1, seats)]:
            if held := [card for card in cards if card in self.hands[seat]]:
                shown = held[chance.lot(len(held))] if READER in (asker, seat) else None
                return Question(asker, cards, tuple(passed), seat, shown)
            passed.append(seat)
        return Question(asker, cards, tuple(passed), None, None)


def _inquiries(deal: _Deal, level: Level, chance: Chance) -> Iterator[tuple[tuple[Question, ...], tuple[Step, ...]]]:
    """Questions that solve the case just before the reader's turn, and the steps. Only the last question differs."""
    *askers, last_asker = [(READER - turns_left) % level.players for turns_left in range(level.questions, 0, -1)]
    grid, questions = deal.grid(), []
    for asker in askers:
        drawn = [deal.answer(asker, cards, chance) for cards in chance.shuffled(deal.pairs)[: level.draws]]
        unsolved = [(question, after) for question, after in _outcomes(grid, drawn) if after.kinds_unsolved]
        if not unsolved:
            return
        question, grid = max(unsolved, key=lambda outcome: _promise(outcome[1]))
        questions.append(question)
    drawn = [deal.answer(last_asker, cards, chance) for cards in chance.shuffled(deal.pairs)]
    for question, after in _outcomes(grid, drawn):
        if not after.kinds_unsolved:
            yield (*questions, question), after.steps_used()


def _outcomes(grid: Grid, questions: Sequence[Question]) -> Iterator[tuple[Question, Grid]]:
    for question in filter(grid.is_news, questions):
        after = grid.copy()
        after.hear(question)
        work_out(after)
        yield question, after


def _promise(grid: Grid) -> int:
    """Steps about hands count. One that names a card of the crime does not, as it ends the work on that kind."""
    return sum(step.seat is not CRIME for step in grid.steps)


def _suits(level: Level, questions: Sequence[Question], steps: Sequence[Step]) -> bool:
    cited = {number for step in steps for number in step.questions}
    cited |= {ground.number for step in steps for ground in step.grounds if ground.source in ("shown", "passed")}
    return (
        len(steps) == level.steps
        and len(questions) - len(cited) <= _MOST_RED_HERRINGS
        and level.plain == _PLAIN_RULES.issuperset(step.rule for step in steps)
    )
