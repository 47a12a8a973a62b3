"""What the hard bot thinks likely, of the crime and of what its rivals know."""

import random
from collections import Counter
from collections.abc import Iterator
from math import comb, exp, log

from msgspec import Struct

from dorehami.bots.clue.all_worlds import can_list_all, worlds_of
from dorehami.bots.clue.drawn_worlds import DrawnWorlds
from dorehami.bots.clue.rivals import FaultlessRival, PencilRival, Rival
from dorehami.bots.clue.worlds import DealSet, Hands
from dorehami.games.clue.cards import Card
from dorehami.games.clue.view import ClueView, Question

# The odds, before any evidence, that a player never asks about cards of their own.
CANDOUR = 0.5
# Even someone who has not bluffed for this many questions may do so yet.
MOST_EVIDENCE = 4


class Guess(Struct):
    """One likely deal, with what each rival who is still in would know in it."""

    weight: float
    crime: int
    hands: Hands
    rivals: list[Rival]


class Beliefs:
    """The deals that agree with a seat's view, or a sample of them.

    Where they can all be listed, those in which a rival has never bluffed count for more.
    """

    def __init__(self, view: ClueView, seat: int) -> None:
        self.view, self.seat = view, seat
        self.questions = list(dict.fromkeys(view.questions))
        self._has_all = can_list_all(view)
        self.worlds = worlds_of(view, seat, view.hand) if self._has_all else DrawnWorlds(view, seat)
        self.deals = self.worlds.after(self.questions)
        self.rivals_in = [rival for rival in self.worlds.rivals if rival not in view.out]
        self._strata = [(1.0, self.deals)]
        for rival in self.worlds.rivals if self._has_all else ():
            self._weigh_candour(rival)

    def _weigh_candour(self, rival: int) -> None:
        asked = [question.cards for question in self.questions if question.asker == rival]
        bluffed = 0
        for cards in asked:
            for card in cards:
                bluffed |= self.worlds.holds[rival][card]
        deck = sum(map(len, self.view.kinds))
        by_luck = comb(deck - self.view.hand_sizes[rival], 2) / comb(deck, 2)
        trust = 1 + CANDOUR / by_luck ** min(len(asked), MOST_EVIDENCE)
        self._strata = [
            part
            for weight, deals in self._strata
            for part in ((weight, deals & bluffed), (weight * trust, deals & ~bluffed))
            if part[1]
        ]

    @property
    def is_sure(self) -> bool:
        return self.worlds.crimes_left(self.deals) == 1

    def weight(self, deals: DealSet) -> float:
        return sum([weight * (stratum & deals).bit_count() for weight, stratum in self._strata])

    def chances(self, deals: DealSet) -> list[float]:
        """The chance of each crime, by number, if the true deal is among these."""
        weights: list[float] = []
        for weight, stratum in self._strata:
            if part := stratum & deals:
                more = [weight * block.bit_count() for block in self.worlds.by_crime(part)]
                weights = list(map(float.__add__, weights, more)) if weights else more
        total = sum(weights)
        return [weight / total for weight in weights]

    def doubt(self, deals: DealSet) -> float:
        """How many equally likely crimes would be as hard to tell apart as those of these deals."""
        return exp(-sum([chance * log(chance) for chance in self.chances(deals) if chance]))

    def answers(self, cards: tuple[Card, Card]) -> Iterator[tuple[tuple[int, Card] | None, float, DealSet]]:
        """Each answer that a question may get (who shows what), its weight, and the deals that it would leave."""
        rest = self.deals
        for rival in self.worlds.rivals:
            first, second = (rest & self.worlds.holds[rival][card] for card in cards)
            either_way = self.weight(first & second) / 2 if first and second else 0
            for card, deals in zip(cards, (first, second), strict=True):
                if deals:
                    yield (rival, card), self.weight(deals) - either_way, deals
            rest ^= first | second
        if rest:
            yield None, self.weight(rest), rest

    def guesses(self, count: int, lots: random.Random) -> list[Guess]:
        """Deals taken at even steps through all that are possible, by weight, so that few stand for many."""
        step = self.weight(self.deals) / count
        due = lots.random() * step
        drawn: Counter[tuple[int, int]] = Counter()
        for weight, stratum in self._strata:
            for crime, block in enumerate(self.worlds.by_crime(stratum)):
                due -= weight * block.bit_count()
                if due < 0:
                    bits = [bit for bit, digit in enumerate(reversed(f"{block:b}")) if digit == "1"]
                    while due < 0:
                        drawn[crime, lots.choice(bits)] += 1
                        due += step
        return [self._guess(times / count, crime, bit) for (crime, bit), times in drawn.items()]

    def _guess(self, weight: float, crime: int, bit: int) -> Guess:
        hands = self.worlds.hands(crime, bit)
        model = FaultlessRival if self._has_all else PencilRival
        rivals: list[Rival] = [
            model(self.view, rival, hands[rival], [_as_known_to(rival, asked, hands) for asked in self.questions])
            for rival in self.rivals_in
        ]
        return Guess(weight, crime, hands, rivals)

    def answer_in(self, guess: Guess, cards: tuple[Card, Card]) -> tuple[Question, tuple[int, Card] | None]:
        """How a question would go in one deal: as the table would see it, and who would show what."""
        rivals = self.worlds.rivals
        for place, rival in enumerate(rivals):
            for card in cards:
                if card in guess.hands[rival]:
                    return Question(self.seat, cards, tuple(rivals[:place]), rival, None), (rival, card)
        return Question(self.seat, cards, tuple(rivals), None, None), None


def _as_known_to(rival: int, question: Question, hands: Hands) -> Question:
    asker, cards, answerer = question.asker, question.cards, question.answerer
    if answerer is None:
        return question
    shown = (question.shown or cards[cards[0] not in hands[answerer]]) if asker == rival else None
    return Question(asker, cards, question.passed, answerer, shown)
