"""The normal bot, which looks no further than the cards in front of it."""

from collections.abc import Sequence

from dorehami.bots.life.pace import PacedBot
from dorehami.games.contract import Move
from dorehami.games.life import Card, Claim, Discard, Draw, Insure, LifeView, Play
from dorehami.games.life.cards import HAND_LIMIT, ICONS, STARTING_SALARY, WINDFALL
from dorehami.games.life.catalogue import catalogue_of

PAY_RISE = 40
OPENING = 15
"""A degree or a house, when a card in hand is waiting for it."""
EVENT = 14
PAID_CARD = 0.4
"""A card that is paid would also have cost a turn to play, so only part of its worth is lost."""


class NormalBot(PacedBot):
    """Plays its best card while it has a good one, with an eye on the goals and its salary, and otherwise draws."""

    ambition = 0.7
    """How much of a goal's points it shares out among the icons that it still lacks."""
    choosiness = 12
    """While there is time, it would rather draw than play a card that is worth less than this."""

    def choose(self, view: LifeView, legal_moves: Sequence[Move]) -> Move | None:
        if len(legal_moves) < 2:
            return legal_moves[0] if legal_moves else None
        return max(legal_moves, key=_Glance(view, self.ambition, self.choosiness).appeal)


class _Glance:
    def __init__(self, view: LifeView, ambition: float, choosiness: float) -> None:
        self.view, self.seat, self.choosiness = view, view.seat or 0, choosiness
        self.catalogue = catalogue_of(view.options.deck)
        self.awaited = {self.catalogue.cards[note.card].needs for note in view.hand_notes if note.refusal} - {None}
        self.icons = dict.fromkeys(ICONS, 0.0)
        for goal in view.goals:
            missing = goal.missing[self.seat] if goal.taken_by is None else ()
            for icon in set(missing):
                self.icons[icon] += ambition * self.catalogue.goals[goal.id].points / len(missing)

    def appeal(self, move: Move) -> float:
        match move:
            case Draw(count):
                return self._drawing(count)
            case Play(name, _, None) if self.catalogue.cards[name].effect == "draw":
                # It is kept unless it brings more than the salary does.
                return self._drawing(WINDFALL) - 1 / 2
            case Play(name, pay, None):
                return self._worth(name) - PAID_CARD * sum(map(self._worth, pay))
            case Play(name, _, str(target)):
                return self._aimed(self.catalogue.cards[name], target)
            case Discard(names):
                return -sum(map(self._worth, names))
            case Claim(goal):
                return self.catalogue.goals[goal].points
        return isinstance(move, Insure)

    def _drawing(self, count: int) -> float:
        """The more cards the better, while the hand has room for them."""
        room = HAND_LIMIT - len(self.view.hand)
        has_time = room > 1 and self.view.draw_pile > HAND_LIMIT
        return (count if count <= room else -count) + self.choosiness * has_time

    def _aimed(self, event: Card, target: str) -> float:
        if event.effect == "recover":
            return self._worth(target) - EVENT
        if event.effect == "find":
            return self._worth(target)
        harm = EVENT / 2 + PAY_RISE * self._pay_cut(target)
        return harm + self._worth(target) if event.effect == "steal" else harm

    def _pay_cut(self, target: str) -> int:
        """How far its owner's salary would fall without this card."""
        (owner,) = [seat for seat, story in enumerate(self.view.stories) if target in story]
        others = [self.catalogue.cards[name].salary for name in self.view.stories[owner] if name != target]
        return self.view.salaries[owner] - max([STARTING_SALARY, *others])

    def _worth(self, name: str) -> float:
        card = self.catalogue.cards[name]
        if card.effect:
            return EVENT
        rise = PAY_RISE * max(0, card.salary - self.view.salaries[self.seat])
        opening = OPENING * (card.provides in self.awaited)
        points = card.points(self.view.lifestyle or "family_first")
        return points + rise + opening + sum(map(self.icons.__getitem__, card.icons))
