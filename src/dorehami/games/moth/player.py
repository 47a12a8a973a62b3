"""One player in one round: their cards, their reaches under the table, and their tallies."""

from bisect import insort
from collections.abc import Iterable

from dorehami.games.compiling import mypyc_attr, shallow_copy
from dorehami.games.moth.cards import MOTHS, Card, penalty
from dorehami.games.moth.events import RoundScore
from dorehami.games.moth.options import Settings


@mypyc_attr(serializable=True)
class MothPlayer:
    def __init__(self, seat: int, players: int, hand: Iterable[Card], settings: Settings) -> None:
        self.others = tuple([(seat + step) % players for step in range(1, players)])
        """The other seats, leftward."""
        self.hand = sorted(hand)
        """Sorted. A card that is under the table, promised or thrown is still in it."""
        self.pledged: Card | None = None
        """A card promised as a gift, or thrown in a race that is not settled."""

        self.reaches_left = settings.reaches
        self.slips_left = settings.slips
        self.reaching = False
        self.slipping: Card | None = None
        self.seen = False
        """Whether the guard saw the open reach begin."""
        self.watched = False
        """Whether the magnifier has been on the player since the last reach began."""
        self.size_at_reach = 0
        self.vanished: tuple[Card, ...] = ()
        self.missing = 0
        """Vanished cards that the others still count in the hand."""

        self.fines = 0
        self.times_caught = 0
        self.right_calls = 0
        self.wrong_calls = 0
        self.reaches_made = 0
        self.gifts_chosen = 0

    def take(self, card: Card) -> None:
        insort(self.hand, card)

    def lose(self, card: Card) -> None:
        self.hand.remove(card)

    def apparent_size(self) -> int:
        """The size of the hand as the others see it."""
        return len(self.hand) + self.missing

    def free_cards(self) -> list[Card]:
        """A card that is under the table, promised or thrown cannot be used. The list is only to be read."""
        if self.slipping is None and self.pledged is None:
            return self.hand
        cards = self.hand.copy()
        if self.slipping is not None:
            cards.remove(self.slipping)
        if self.pledged is not None:
            cards.remove(self.pledged)
        return cards

    def why_not_free(self, card: Card) -> str | None:
        if card in self.free_cards():
            return None
        return "card_in_use" if card in self.hand else "card_not_held"

    def can_give(self) -> bool:
        return not MOTHS.issuperset(self.free_cards())

    def score(self) -> RoundScore:
        points = penalty(self.hand) + self.fines
        return RoundScore(
            tuple(self.hand), self.vanished, self.fines, points, self.times_caught, self.right_calls, self.wrong_calls
        )

    def copy(self) -> "MothPlayer":
        twin = shallow_copy(self)
        twin.hand = self.hand.copy()
        return twin
