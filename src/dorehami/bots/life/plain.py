"""Players who look no further than the cards in front of them."""

from collections.abc import Sequence

from dorehami.bots.life.pace import PacedBot
from dorehami.games.contract import Move
from dorehami.games.life import Card, Claim, Discard, Draw, Insure, LifeView, Play
from dorehami.games.life.catalogue import catalogue_of

GOAL_ICON = 12
PAY_RISE = 40
EVENT = 12
PAID_CARD = 0.4
"""A card that is paid would also have cost a turn to play, so only part of its worth is lost."""


class Normal(PacedBot):
    """Plays its best card while it has one, with an eye on the goals and its salary, and draws when it has none."""

    minds_goals = True

    def choose(self, view: LifeView, legal_moves: Sequence[Move]) -> Move | None:
        if len(legal_moves) < 2:
            return legal_moves[0] if legal_moves else None
        seat = view.seat or 0
        self._catalogue = catalogue_of(view.options.deck)
        self._view = view
        self._salary = view.salaries[seat]
        open_goals = [goal for goal in view.goals if goal.taken_by is None and self.minds_goals]
        self._wanted = {icon for goal in open_goals for icon in goal.missing[seat]}
        return max(legal_moves, key=self._appeal)

    def _appeal(self, move: Move) -> float:
        cards = self._catalogue.cards
        match move:
            case Draw(count):
                return count
            case Play(name, pay, target):
                gain = self._worth(cards[target]) - 10 if target else self._worth(cards[name])
                return gain - PAID_CARD * sum(self._worth(cards[paid]) for paid in pay)
            case Discard(names):
                return -sum(self._worth(cards[name]) for name in names)
            case Claim(goal):
                return self._catalogue.goals[goal].points
        return isinstance(move, Insure)

    def _worth(self, card: Card) -> float:
        if card.effect:
            return EVENT
        points = card.points(self._view.lifestyle or "family_first")
        icons = sum(icon in self._wanted for icon in card.icons)
        return points + GOAL_ICON * icons + PAY_RISE * max(0, card.salary - self._salary)


class Easy(Normal):
    """Forgets the goals, and often its salary and its Insurance; now and then it plays the first thing it sees."""

    minds_goals = False
    slowness = 1.3
    carelessness = 0.5

    def choose(self, view: LifeView, legal_moves: Sequence[Move]) -> Move | None:
        if legal_moves and self.random.random() < self.carelessness:
            return self.random.choice(legal_moves)
        return super().choose(view, legal_moves)
