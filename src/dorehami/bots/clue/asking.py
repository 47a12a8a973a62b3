"""The questions from which the hard bot draws its own, so that whichever it asks says little of its hand."""

import random
from heapq import nlargest
from itertools import combinations
from typing import NamedTuple

from dorehami.bots.clue.beliefs import Beliefs
from dorehami.bots.clue.forecast import Forecast
from dorehami.bots.clue.race import Race
from dorehami.bots.clue.styles import Pair, covers, veiled_questions
from dorehami.bots.clue.worlds import can_list_all
from dorehami.games.clue.view import ClueView

SHORTLIST = 5
"""So many bluffs, and as many honest questions, are tried against what the rivals would learn."""
CHOOSINESS = 12
"""A question is drawn in proportion to its chance of winning, to this power."""
BLUFF_LIKING = 12
"""Among sharp rivals, a bluff is drawn so many times as often as an honest question that is as good."""
SLIM_HOPE = 0.01
"""Even a race that seems lost may be won."""
WARY = 0.6
"""It veils its questions from rivals who are more likely than this to be sharp."""


class Option(NamedTuple):
    cards: Pair
    worth: float
    """The chance of winning after it."""
    weight: float
    """In the draw."""


def options_of(beliefs: Beliefs, lots: random.Random) -> list[Option]:
    view, forecast, race = beliefs.view, Forecast(beliefs), Race(beliefs, lots)
    # At a larger table, trying every pair of each kind against the rivals would take too long.
    if can_list_all(view) and race.sharpness > WARY:
        return _veiled(view, forecast, race)
    own = covers(view.hand, {card for question in view.questions for card in question.cards})
    bluffs = [(card, lots.choices(list(own), list(own.values()))[0]) for card in forecast.unplaced]

    def promise(cards: Pair) -> tuple[float, float]:
        return round(race.promise(forecast.outcomes(cards)), 2), lots.random()

    options = []
    for questions, liking in ((bluffs, BLUFF_LIKING**race.sharpness), (combinations(forecast.unplaced, 2), 1)):
        for cards in nlargest(SHORTLIST, questions, key=promise):
            worth = race.after_asking(cards, forecast.outcomes(cards))
            options.append(Option(cards, worth, liking * _weight(worth)))
    return options


def _veiled(view: ClueView, forecast: Forecast, race: Race) -> list[Option]:
    """A kind is drawn by its worth, but its questions all alike, since a preference among them could be read."""
    options = []
    for kind in view.kinds:
        if questions := veiled_questions(kind, view.hand, forecast.unplaced):
            worth = sum([race.after_asking(cards, forecast.outcomes(cards)) for cards in questions]) / len(questions)
            options += [Option(cards, worth, _weight(worth) / len(questions)) for cards in questions]
    return options


def _weight(worth: float) -> float:
    return (worth + SLIM_HOPE) ** CHOOSINESS
