"""What a rival's questions say: of the hand that it holds, and of how well it plays."""

from collections.abc import Container, Sequence
from functools import lru_cache, reduce
from itertools import compress
from math import comb, prod
from operator import and_, mul
from typing import NamedTuple

from dorehami.bots.clue.rivals import card_set
from dorehami.bots.clue.styles import (
    FOCUS,
    FOLLOWING,
    ONE_KIND,
    STYLES,
    Asked,
    Fit,
    Pair,
    covers,
    fit_of,
    veiled_questions,
)
from dorehami.bots.clue.worlds import DealSet, Worlds, can_list_all, worlds_of
from dorehami.games.clue.cards import PLACE, Card, cards_of
from dorehami.games.clue.deals import CardSet
from dorehami.games.clue.view import ClueView, Question

Hands = Sequence[tuple[Card, ...]]
"""By seat."""
Seen = tuple[Card | None, ...]
"""The card that a rival was shown at each of its own questions, if any."""

MOST_READ = 8
"""Only so many of a rival's latest questions are weighed, which bounds the work in a game of any length."""

_SHARP = [style.sharp for style in STYLES]


class Reading(NamedTuple):
    """Of one rival, supposing one deal."""

    likelihood: float
    """The chance that it would have asked just as it did."""
    sharpness: float
    """The chance that it is a sharp player, since it asked so."""
    plain_left: int
    """The crimes that it has left if it is a plain player."""
    sharp_left: int


class Reader:
    """Reads one rival."""

    def __init__(self, view: ClueView, seat: int) -> None:
        self._view, self._seat = view, seat
        self._kinds = [card_set(kind) & ~card_set(view.face_up) for kind in view.kinds]
        self._pairs = comb(len(cards_of(view.kinds)), 2)
        self._asked = [question for question in view.questions if question.asker == seat]
        self._unheld: list[CardSet] = []
        """The cards on which all the others had passed, before each of its questions and, last, now."""
        passed = {other: 0 for other in range(view.players) if other != seat}
        for question in view.questions:
            if question.asker == seat:
                self._unheld.append(reduce(and_, passed.values()))
            for other in passed.keys() & question.passed:
                passed[other] |= card_set(question.cards)
        self._unheld.append(reduce(and_, passed.values()))
        self._readings: dict[tuple[tuple[Card, ...], Seen], Reading] = {}

    def read(self, hands: Hands) -> Reading:
        known = hands[self._seat], tuple([shown_in(hands, question) for question in self._asked])
        if known not in self._readings:
            self._readings[known] = self._read(*known)
        return self._readings[known]

    def _read(self, hand: tuple[Card, ...], seen: Seen) -> Reading:
        fits, plain_left = self._follow_plainly(hand, seen)
        sharp_left = plain_left
        if can_list_all(self._view):
            sharp_fits, sharp_left = self._follow_faultlessly(hand, seen)
            fits = [(plain, sharp) for (plain, _), sharp in zip(fits, sharp_fits, strict=True)]
        weights = [style.share for style in STYLES]
        for plain, sharp in fits[-MOST_READ:]:
            weights = list(map(mul, weights, _chances(plain, sharp, self._pairs)))
        return Reading(sum(weights), sum(compress(weights, _SHARP)) / sum(weights), plain_left, sharp_left)

    def _follow_plainly(self, hand: tuple[Card, ...], seen: Seen) -> tuple[list[tuple[Fit, Fit]], int]:
        """Each question's fit for a plain player and, roughly, for a sharp one; and the crimes that are left."""
        struck, fits = card_set(hand), []
        for question, shown, unheld in zip(self._asked, seen, self._unheld, strict=False):
            kinds = self._candidates(struck, unheld)
            first, second = question.cards
            asked = _kind_with(kinds, first), _kind_with(kinds, second)
            cover = (first in hand or second in hand) / len(hand)
            fits.append(_plain_fits(tuple(map(int.bit_count, kinds)), asked, cover))
            struck |= 1 << PLACE[shown] if shown else 0
        return fits, prod(map(int.bit_count, self._candidates(struck, self._unheld[-1])))

    def _candidates(self, struck: CardSet, unheld: CardSet) -> list[CardSet]:
        return [kind & ~struck & unheld or kind & ~struck for kind in self._kinds]

    def _follow_faultlessly(self, hand: tuple[Card, ...], seen: Seen) -> tuple[list[Fit], int]:
        worlds = worlds_of(self._view, self._seat, hand)
        deals, fits, named = worlds.everything, [], set[Card]()
        for question in as_heard_by(self._seat, self._view.questions, seen):
            if question.asker == self._seat:
                fits.append(_faultless_fit(self._view, worlds, deals, question.cards, named))
            named.update(question.cards)
            deals = worlds.after((question,), deals)
        return fits, worlds.crimes_left(deals)


def shown_in(hands: Hands, question: Question) -> Card | None:
    """The card that answered a question in a deal. Of two that could have, unseen, it is taken to be the first."""
    if question.shown or question.answerer is None:
        return question.shown
    first, second = question.cards
    return first if first in hands[question.answerer] else second


def as_heard_by(seat: int, questions: Sequence[Question], seen: Seen) -> list[Question]:
    cards = iter(seen)
    return [
        Question(each.asker, each.cards, each.passed, each.answerer, next(cards) if each.asker == seat else None)
        for each in questions
    ]


@lru_cache(maxsize=4096)
def _plain_fits(counts: tuple[int, ...], kinds: tuple[int | None, ...], cover: float) -> tuple[Fit, Fit]:
    """From how many candidates each kind has, and the kind of each asked card that is among them."""

    def fit(focus: float, one_kind: float) -> Fit:
        pulls = [[count**-focus if count > 1 else 0.0] * count for count in counts]
        first, second = (0.0 if kind is None else pulls[kind][0] for kind in kinds)
        return fit_of(Asked(first, second, kinds[0] == kinds[1], cover), pulls, one_kind, prod(counts))

    return fit(0, 1), fit(FOCUS, ONE_KIND)


def _faultless_fit(view: ClueView, worlds: Worlds, deals: DealSet, cards: Pair, named: set[Card]) -> Fit:
    pulls = [
        {
            card: (deals & in_crime).bit_count() ** FOCUS * (FOLLOWING if card in named else 1)
            for card, in_crime in kind.items()
            if 0 != deals & in_crime != deals
        }
        for kind in worlds.in_crime
    ]
    first, second = (sum([kind.get(card, 0) for kind in pulls]) for card in cards)
    cover = sum([chance for card, chance in covers(worlds.hand, named).items() if card in cards])
    asked = Asked(first, second, any(kind.keys() >= set(cards) for kind in pulls), cover)
    fit = fit_of(asked, [list(kind.values()) for kind in pulls], ONE_KIND, worlds.crimes_left(deals))
    return fit._replace(veiled=_veiled_chance(view, worlds.hand, pulls, cards))


def _veiled_chance(view: ClueView, hand: tuple[Card, ...], in_doubt: Sequence[Container[Card]], cards: Pair) -> float:
    """Any kind that is still in doubt is taken to be as likely as another."""
    for kind, doubted in zip(view.kinds, in_doubt, strict=True):
        if cards[0] in kind and cards in (questions := veiled_questions(kind, hand, doubted)):
            return 1 / sum(map(bool, in_doubt)) / len(questions)
    return 0.0


def _kind_with(kinds: list[CardSet], card: Card) -> int | None:
    for number, kind in enumerate(kinds):
        if kind >> PLACE[card] & 1:
            return number
    return None


@lru_cache(maxsize=4096)
def _chances(plain: Fit, sharp: Fit, questions: int) -> list[float]:
    return [style.chance_of(sharp if style.sharp else plain, questions) for style in STYLES]
