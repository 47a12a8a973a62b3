"""The chance of winning by playing on: one's own nearness to the answer, if no rival gets there first.

Both depend on how well the rivals play. A sharp one may win at any turn, by a gamble; a plain one only when sure.
"""

import random
from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

from dorehami.bots.clue.beliefs import Beliefs, Deal, slip
from dorehami.bots.clue.forecast import Answer, Outcome
from dorehami.bots.clue.reading import as_heard_by, shown_in
from dorehami.bots.clue.rivals import FaultlessRival, PencilRival, Rival
from dorehami.bots.clue.worlds import can_list_all
from dorehami.games.clue.cards import Card
from dorehami.games.clue.view import Question

# What the rivals would learn from a question is worked out in some likely deals, and fewer where there are many rivals.
MOST_GUESSES, MOST_RIVAL_HANDS = 24, 48
# A rival with n crimes left wins at its next turn with a chance of 1/n to this power.
PLAIN_THREAT, SHARP_THREAT = 4.0, 0.8
# With n crimes left at one's next turn, one wins with a chance of 1/n to this power, against each sort of rival.
PLAIN_HURRY, SHARP_HURRY = 0.25, 0.8
NARROWING = 0.4
"""One question leaves about this share of the crimes."""
GOES_ON = 0.5
"""The chance that nobody else joins a wrong accusation, which would end the game."""


class Guess(NamedTuple):
    """One likely deal, with what each rival who is still in would know in it."""

    weight: float
    deal: Deal
    rivals: dict[int, Rival]


class Race:
    def __init__(self, beliefs: Beliefs, lots: random.Random) -> None:
        self._beliefs = beliefs
        likely = _spread(beliefs.deals, min(MOST_GUESSES, MOST_RIVAL_HANDS // len(beliefs.rivals)), lots)
        self._guesses = [Guess(weight, deal, self._rivals_in(deal)) for weight, deal in likely]
        self.sharpness = sum(
            deal.chance * deal.readings[rival].sharpness for deal in beliefs.deals for rival in beliefs.rivals_in
        ) / max(1, len(beliefs.rivals_in))
        """The chance that a rival who is still in is a sharp player."""
        self._hurry = self.sharpness * SHARP_HURRY + (1 - self.sharpness) * PLAIN_HURRY

    def _rivals_in(self, deal: Deal) -> dict[int, Rival]:
        view, rivals = self._beliefs.view, dict[int, Rival]()
        model = FaultlessRival if can_list_all(view) else PencilRival
        for seat in self._beliefs.rivals_in:
            seen = tuple([shown_in(deal.hands, question) for question in view.questions if question.asker == seat])
            rivals[seat] = model(view, seat, deal.hands[seat], as_heard_by(seat, view.questions, seen))
        return rivals

    def promise(self, outcomes: dict[Answer, Outcome]) -> float:
        """The chance of winning after a question, for one who gets another turn."""
        return sum([chance * self._nearness(doubt) for chance, doubt in outcomes.values()])

    def after_asking(self, cards: tuple[Card, Card], outcomes: dict[Answer, Outcome]) -> float:
        """The rivals hear the answer too, and the one that helps the asker most often helps them most."""
        at_stake = kept = 0.0
        for weight, deal, rivals in self._guesses:
            heard, answer = self._answer_in(deal, cards)
            stake = weight * self._nearness(outcomes[answer].doubt)
            at_stake += stake
            kept += stake * prod([self._safety(deal, seat, rivals[seat].crimes_left([heard])) for seat in rivals])
        return self.promise(outcomes) * kept / at_stake

    def after_ending_the_turn(self) -> float:
        """Under `accuse_after_asking`, everyone has one more question before their next chance to accuse."""
        safety = sum(
            weight * prod([self._safety(deal, seat, _narrowed(rivals[seat].crimes_left())) for seat in rivals])
            for weight, deal, rivals in self._guesses
        )
        return safety * self._nearness(_narrowed(self._beliefs.doubt))

    def after_declining(self) -> float:
        """If the announcer turns out to be wrong."""
        announcer = self._beliefs.view.turn
        at_stake = kept = 0.0
        for weight, deal, rivals in self._guesses:
            stake = weight * slip(deal.readings[announcer])
            at_stake += stake
            others = [seat for seat in rivals if seat != announcer]
            kept += stake * prod([self._safety(deal, seat, rivals[seat].crimes_left()) for seat in others])
        return GOES_ON * self._nearness(_narrowed(self._beliefs.doubt)) * kept / at_stake

    def _safety(self, deal: Deal, seat: int, crimes_left: float) -> float:
        """The chance that a rival does not win at its next turn."""
        rival = deal.readings[seat]
        sharp, plain = crimes_left**-SHARP_THREAT, rival.plain_left**-PLAIN_THREAT
        return float(1 - rival.sharpness * sharp - (1 - rival.sharpness) * plain)

    def _nearness(self, doubt: float) -> float:
        return float(doubt**-self._hurry)

    def _answer_in(self, deal: Deal, cards: tuple[Card, Card]) -> tuple[Question, Answer]:
        """How a question would go in one deal: as the table would see it, and who would show what."""
        seat, rivals = self._beliefs.seat, self._beliefs.rivals
        for place, rival in enumerate(rivals):
            for card in cards:
                if card in deal.hands[rival]:
                    return Question(seat, cards, tuple(rivals[:place]), rival, None), (rival, card)
        return Question(seat, cards, tuple(rivals), None, None), None


def _spread(deals: Sequence[Deal], count: int, lots: random.Random) -> Iterator[tuple[float, Deal]]:
    """Deals taken at even steps through all, by chance, so that few stand for many. Each comes with its weight."""
    passed = lots.random()
    for deal in deals:
        times, passed = divmod(passed + deal.chance * count, 1)
        if times:
            yield times / count, deal


def _narrowed(doubt: float) -> float:
    return 1 + NARROWING * doubt
