"""A bot's habits of asking, fitted to its logged games, and two bots that read it by them.

The model knows nothing of how `hard` works. Each card has a *role* for the asker, and each *sort* of question, by the
roles and kinds of its cards, has a weight. A question is drawn from all that there are in proportion to its weight, and
the weights are those of greatest likelihood.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from dorehami.bots.clue.beliefs import Beliefs
from dorehami.bots.clue.detective import Detective
from dorehami.bots.clue.forecast import Forecast
from dorehami.bots.clue.hard import HardBot
from dorehami.bots.clue.reading import Hands, shown_in
from dorehami.games.clue import Announce, Ask, Clue
from dorehami.games.clue.view import ClueView

ROUNDS_OF_FITTING = 40
# Beyond this, it matters little how many crimes a player has left.
MANY_CRIMES = 12

Offered = tuple[tuple[int, str], ...]
"""The kind and the role of each card."""
Sort = tuple[bool, str, str]
"""Whether a question's cards are of one kind, and their roles."""


class Choice(NamedTuple):
    """One turn, as its player saw it."""

    offered: Offered
    crimes_left: int
    asked: Sort | None
    """None for an announcement."""


def choices(view: ClueView, seat: int, hands: Hands, announced: bool = False) -> Iterator[Choice]:
    """The seat's turns so far, if these are the hands."""
    struck, named, passed = {*hands[seat], *view.face_up}, set(), defaultdict(lambda: {seat})

    def choice(cards: tuple[str, ...]) -> Choice:
        roles, counts = {}, []
        for number, kind in enumerate(view.kinds):
            left = [card for card in kind if card not in struck]
            left = [card for card in left if len(passed[card]) == view.players] or left
            counts.append(len(left))
            for card in kind:
                role = "own" if card in hands[seat] else f"one of {min(len(left), 4)}" if card in left else "struck"
                roles[card] = number, f"{role}, named before" if card in named else role
        asked = sort_of(*map(roles.get, cards)) if cards else None
        return Choice(tuple(sorted(roles.values())), min(prod(counts), MANY_CRIMES), asked)

    for question in view.questions:
        if question.asker == seat:
            yield choice(question.cards)
            struck.add(shown_in(hands, question))
        named.update(question.cards)
        for card in question.cards:
            passed[card].update(question.passed)
    if announced:
        yield choice(())


def sort_of(one: tuple[int, str], other: tuple[int, str]) -> Sort:
    return one[0] == other[0], *sorted((one[1], other[1]))


@cache
def questions_by_sort(offered: Offered) -> Counter[Sort]:
    return Counter(sort_of(*pair) for pair in combinations(offered, 2))


class Habits:
    def __init__(self, games: Iterable[Clue]) -> None:
        """From finished games, in which the bot had every seat."""
        turns = [
            choice
            for game in games
            for seat in range(game.players)
            for choice in choices(game.view(seat), seat, game.hands, announced_last(game, seat))
        ]
        asks = [turn for turn in turns if turn.asked]
        faced, asked_on = (Counter(turn.crimes_left for turn in some) for some in (turns, asks))
        self.asks_on = {left: (asked_on[left] + 1) / (faced[left] + 2) for left in range(1, MANY_CRIMES + 1)}
        self.weights: dict[Sort, float] = defaultdict(lambda: 1.0)
        observed, offers = Counter(turn.asked for turn in asks), Counter(turn.offered for turn in asks)
        for _ in range(ROUNDS_OF_FITTING):
            expected: dict[Sort, float] = defaultdict(float)
            for offered, times in offers.items():
                whole = self._whole(offered)
                for sort, count in questions_by_sort(offered).items():
                    expected[sort] += times * count * self.weights[sort] / whole
            for sort, times in expected.items():
                self.weights[sort] *= (observed[sort] + 0.5) / (times + 0.5 * self.weights[sort])
        self.chance_of = cache(self._chance_of)

    def _whole(self, offered: Offered) -> float:
        return sum(count * self.weights[sort] for sort, count in questions_by_sort(offered).items())

    def _chance_of(self, choice: Choice) -> float:
        return self.asks_on[choice.crimes_left] * self.weights[choice.asked] / self._whole(choice.offered)


def announced_last(game: Clue, seat: int) -> bool:
    return any(verdict.accusations[0].seat == seat for verdict in game.verdicts)


class FittedBeliefs(Beliefs):
    def __init__(self, view: ClueView, habits: Habits) -> None:
        self._habits = habits
        super().__init__(view)

    def likelihood(self, hands: Hands, readings: object) -> float:
        turns = (choice for rival in self.rivals for choice in choices(self.view, rival, hands))
        return prod(map(self._habits.chance_of, turns))


class Reader(Detective):
    """Asks what tells it most, and accuses once its likeliest crime has a set chance."""

    def __init__(self, habits: Habits, nerve: float, seed: int) -> None:
        super().__init__(seed)
        self.habits, self.nerve = habits, nerve

    def take_turn(self, view: ClueView) -> Ask | Announce:
        beliefs = FittedBeliefs(view, self.habits)
        if self.dares(beliefs):
            return Announce()
        forecast = Forecast(beliefs)
        bluffs = [(card, own) for card in forecast.unplaced for own in view.hand]

        def promise(cards: tuple[str, str]) -> float:
            return sum(chance / doubt for chance, doubt in forecast.outcomes(cards).values())

        questions = [*combinations(forecast.unplaced, 2), *bluffs]
        return Ask(max(questions, key=lambda cards: (round(promise(cards), 2), self.random.random())))

    def dares(self, beliefs: Beliefs) -> bool:
        return beliefs.is_sure or (bool(beliefs.rivals_in) and max(beliefs.chances.values()) >= self.nerve)

    def joins(self, view: ClueView) -> bool:
        beliefs = FittedBeliefs(view, self.habits)
        return beliefs.is_sure or (len(beliefs.rivals_in) > 1 and self.dares(beliefs))

    announces_after_asking = joins

    def accuse(self, view: ClueView) -> tuple[str, ...]:
        chances = FittedBeliefs(view, self.habits).chances
        return max(chances, key=chances.__getitem__)


class InformedHard(HardBot):
    """`hard` itself, but for knowing its rivals' habits. What it gains is all that this reading is worth."""

    def __init__(self, habits: Habits, seed: int) -> None:
        super().__init__(seed)
        self.habits = habits

    def believe(self, view: ClueView) -> Beliefs:
        return FittedBeliefs(view, self.habits)
