"""What the easy, normal and hard bots share: which decision a view calls for, and a person's pace."""

from abc import abstractmethod
from collections.abc import Sequence

from dorehami.bots.contract import Bot
from dorehami.games.clue.cards import Card
from dorehami.games.clue.moves import Accuse, Announce, Ask, Join, Show
from dorehami.games.clue.view import ClueView
from dorehami.games.contract import Move

# A pause depends on the type of a move alone, or it would tell who had a choice of cards, or who is joining.
PAUSES = {"ask": (1.8, 3.4), "announce": (1.8, 3.4), "accuse": (1.5, 2.8), "join": (1.0, 2.2)}
SHORT_PAUSE = (0.9, 1.7)


class Detective(Bot[ClueView]):
    def choose(self, view: ClueView, legal_moves: Sequence[Move]) -> Move | None:
        if len(legal_moves) <= 1:
            return legal_moves[0] if legal_moves else None
        if view.phase == "show":
            return Show(self.show(view, [move.card for move in legal_moves if isinstance(move, Show)]))
        if view.phase == "join":
            return Join(self.joins(view))
        if view.phase == "accuse":
            named = set(self.accuse(view))
            return next(move for move in legal_moves if isinstance(move, Accuse) and named == set(move.crime.cards))
        if view.phase == "asked":
            announces = self.announces_after_asking(view)
            return next(move for move in legal_moves if isinstance(move, Announce) == announces)
        return self.take_turn(view)

    def pause(self, view: ClueView, move: Move | None) -> float:
        return self.random.uniform(*PAUSES.get(move.type if move else "", SHORT_PAUSE))

    def show(self, view: ClueView, cards: list[Card]) -> Card:
        """The card that the asker has seen already, if there is one."""
        again = [shown.card for shown in view.shown if shown.seat == view.turn and shown.card in cards]
        return self.random.choice(again or cards)

    @abstractmethod
    def take_turn(self, view: ClueView) -> Ask | Announce: ...

    @abstractmethod
    def announces_after_asking(self, view: ClueView) -> bool: ...

    @abstractmethod
    def joins(self, view: ClueView) -> bool: ...

    @abstractmethod
    def accuse(self, view: ClueView) -> Sequence[Card]:
        """One card of each kind."""
