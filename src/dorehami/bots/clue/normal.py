"""The normal bot: a careful player with a pencil."""

from collections import defaultdict
from collections.abc import Sequence

from dorehami.bots.clue.detective import Detective
from dorehami.games.clue.cards import Card
from dorehami.games.clue.moves import ANNOUNCE, Announce, Ask
from dorehami.games.clue.view import ClueView, Question

BLUFFING = 0.25


class NormalBot(Detective):
    """Strikes out what it sees, notes who passes, asks about cards still in doubt, and accuses when sure."""

    def recall(self, view: ClueView) -> Sequence[Question]:
        return view.questions

    def candidates(self, view: ClueView) -> list[list[Card]]:
        """For each kind, the cards that may be in the crime."""
        struck = {*view.hand, *view.face_up}
        passed: defaultdict[Card, set[int | None]] = defaultdict(lambda: {view.seat})
        for question in self.recall(view):
            if question.shown:
                struck.add(question.shown)
            for card in question.cards:
                passed[card].update(question.passed)
        unseen: list[list[Card]] = [[card for card in kind if card not in struck] for kind in view.kinds]
        return [[card for card in kind if len(passed[card]) == view.players] or kind for kind in unseen]

    def in_doubt(self, view: ClueView) -> list[Card]:
        return [card for kind in self.candidates(view) if len(kind) > 1 for card in kind]

    def take_turn(self, view: ClueView) -> Ask | Announce:
        if not (cards := self.in_doubt(view)):
            return ANNOUNCE
        first, second = self.random.sample(cards, 2)
        return Ask((first, self.random.choice(view.hand) if self.random.random() < BLUFFING else second))

    def announces_after_asking(self, view: ClueView) -> bool:
        return not self.in_doubt(view)

    def joins(self, view: ClueView) -> bool:
        return not self.in_doubt(view)

    def accuse(self, view: ClueView) -> Sequence[Card]:
        return [self.random.choice(kind) for kind in self.candidates(view)]
