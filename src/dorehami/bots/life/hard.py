"""The strongest bot. It puts a number of points on the position after each move, and takes the best.

A turn is the currency. It either plays a card or draws some, so a card in hand is worth only what it scores beyond an
average turn, and only if the game lasts long enough to play it.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import exp, sqrt
from operator import mul

from dorehami.bots.life.goal_race import lacking
from dorehami.bots.life.outlook import Outlook
from dorehami.bots.life.pace import PacedBot
from dorehami.bots.life.tuning import Tuning
from dorehami.bots.life.worths import Worths
from dorehami.games.contract import Move
from dorehami.games.life import Card, Claim, Discard, Draw, Insure, LifeView, Play
from dorehami.games.life.cards import HAND_LIMIT, WINDFALL

DECISIVE = 10_000.0
"""Outweighs any points: a move that ends the game is judged by the chance of winning alone."""


class HardBot(PacedBot):
    tuning = Tuning()

    def choose(self, view: LifeView, legal_moves: Sequence[Move]) -> Move | None:
        if len(legal_moves) < 2:
            return legal_moves[0] if legal_moves else None
        return max(legal_moves, key=Judgement(view, self.tuning).value)


class Judgement:
    """The values of one seat's moves in one position. Only their differences mean anything."""

    def __init__(self, view: LifeView, tuning: Tuning) -> None:
        self.view, self.tuning = view, tuning
        self.outlook = Outlook(view, tuning)
        self.worths = Worths(self.outlook)
        self.kept = {card.id: self.worths.kept(card) for card in self.worths.hand}
        self._chances = cache(self._chances_of_more_turns)
        self._played_now = cache(self.worths.played_now)

    def value(self, move: Move) -> float:
        match move:
            case Draw(count):
                return self._drawing(count, ())
            case Play(name, pay, target):
                card = self.worths.cards[name]
                return self._event(card, target) if card.effect else self._adding(card, pay)
            case Discard(cards):
                return self._holding(cards) - sum(self.kept[card] for card in cards) / 100
            case Claim(name):
                return self._claiming(name)
            case Insure() if self.view.pending:
                return self.worths.threat(self.view.pending) - self.tuning.insurance * self.worths.time
        return 0.0

    def _drawing(self, count: int, gone: tuple[str, ...]) -> float:
        if count == self.view.draw_pile:
            return self._ending(0)
        tuning = self.tuning
        sooner = tuning.eagerness * self.outlook.goals_if_drawn(count) + count * tuning.curiosity * self.worths.time
        too_many = max(0, len(self.kept) - len(gone) + count - HAND_LIMIT)
        return sooner - tuning.waste * too_many + self._holding(gone, [tuning.card] * count, count)

    def _adding(self, card: Card, pay: tuple[str, ...]) -> float:
        # Of two payments that leave as good a hand, the poorer cards go.
        value = self._played_now(card) + self._holding((card.id, *pay)) - sum(self.kept[paid] for paid in pay) / 100
        return self._with_goal(card, value)

    def _event(self, card: Card, target: str | None) -> float:
        view, worths, rivals = self.view, self.worths, self.outlook.rivals
        if card.effect == "draw":
            return self._drawing(min(WINDFALL, view.draw_pile), (card.id,))
        if card.effect == "recover" and target:
            return self._holding((card.id,), [worths.recovered(worths.cards[target])])
        rest = self._holding((card.id,))
        if card.effect == "find" and target:
            found = worths.cards[target]
            return self._with_goal(found, rest + worths.found(found))
        if card.effect == "discard":
            return rest + worths.forfeits([rival for rival in rivals if view.hand_sizes[rival]])
        if target is None:
            event = self.outlook.catalogue.choice_cards[card.id]
            stakes = {rival: name for rival in rivals for name in event.touched_among(view.stories[rival])}
        else:
            stakes = {rival: target for rival in rivals if target in view.stories[rival]}
        value = rest + worths.event(card, self.outlook.seat, stakes)
        return self._with_goal(worths.cards[target], value) if target and card.effect == "steal" else value

    def _claiming(self, name: str) -> float:
        """The other goal in reach can wait a turn, so the first to take is the one that a rival could get."""
        outlook = self.outlook
        (goal,) = [goal for goal in outlook.open_goals if goal.id == name]
        nearest = min(len(goal.missing[rival]) for rival in outlook.rivals)
        return outlook.catalogue.goals[name].points * (1 + 1 / (1 + nearest) ** 2)

    def _with_goal(self, card: Card, value: float) -> float:
        """The value of a move that puts the card in the story, where it may reach a goal, or the last one."""
        outlook = self.outlook
        reached = [goal for goal in outlook.open_goals if not lacking(goal.missing[outlook.seat], card.icons)]
        if not reached:
            return value
        if len(outlook.open_goals) > 1:
            return value + self.tuning.certainty
        return self._ending(outlook.points(outlook.seat, [card.id]) + outlook.catalogue.goals[reached[0].id].points)

    def _ending(self, gain: float) -> float:
        now = self.outlook.chance_to_win_now(gain)
        return DECISIVE * (1 + now if now > self.outlook.chance_to_win_later() else now - 2)

    def _holding(self, gone: Sequence[str], gained: Iterable[float] = (), drawn: int = 0) -> float:
        """What the hand will bring beyond as many average turns, its best cards played first."""
        hand = sorted([*[worth for name, worth in self.kept.items() if name not in gone], *gained], reverse=True)
        del hand[HAND_LIMIT:]
        chances, turn = self._chances(drawn), self.worths.turn
        spare = self.tuning.spare * self.worths.time
        # The last turn of all has no other use: a card drawn then is never played.
        return sum([max(spare, worth * chances[at] - turn * chances[at + 1]) for at, worth in enumerate(hand)])

    def _chances_of_more_turns(self, drawn: int) -> list[float]:
        """The chance of at least one more turn, of at least two, and so on."""
        turns = self.outlook.turns_left(drawn, drawn or -1)
        expected, spread = turns - self.tuning.caution, self.tuning.doubt * sqrt(0.3 + turns / 3)
        by_the_pile = [1 / (1 + exp((count + 0.5 - expected) / spread)) for count in range(HAND_LIMIT + 1)]
        by_the_goals = [1 - self.tuning.finish * (1 - chance) for chance in self.outlook.lasts[1:]]
        return list(map(mul, by_the_pile, by_the_goals))
