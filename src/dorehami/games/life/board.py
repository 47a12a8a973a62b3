"""Where every card lies. It knows nothing of turns."""

from collections.abc import Iterable, Sequence
from typing import Self

from dorehami.games.compiling import mypyc_attr, shallow_copy
from dorehami.games.life.cards import Lifestyle
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.deck_cards import GoalCard
from dorehami.games.life.goals import Goals
from dorehami.games.life.story import Story, without


def rivals_of(seat: int, players: int) -> list[int]:
    """The other seats, from the left."""
    return [(seat + step) % players for step in range(1, players)]


@mypyc_attr(serializable=True)
class Board:
    """Cards are named by their ids. Lifestyles, rivals, hands and stories are listed by seat."""

    def __init__(
        self,
        catalogue: Catalogue,
        lifestyles: Sequence[Lifestyle],
        goals: Goals,
        hands: Iterable[Iterable[str]],
        stories: Iterable[Iterable[str]],
        pile: Iterable[str],
    ) -> None:
        players = len(lifestyles)
        self.catalogue = catalogue
        self.lifestyles = tuple(lifestyles)
        self.goals = goals
        self.rivals = [rivals_of(seat, players) for seat in range(players)]
        self.hands = [list(hand) for hand in hands]
        self.known: list[tuple[str, ...]] = [()] * players
        """The cards that everyone saw go into each hand, and that are still there."""
        self.stories = [Story(lifestyle, catalogue) for lifestyle in lifestyles]
        for story, cards in zip(self.stories, stories, strict=True):
            for card in cards:
                story.add(catalogue.choice_cards[card])
        self.pile = list(pile)
        """The top card is the last."""
        self.discards: tuple[str, ...] = ()

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.known = self.known.copy()
        twin.stories = [story.copy() for story in self.stories]
        twin.pile = self.pile.copy()
        return twin

    def goals_in_reach(self, seat: int) -> list[GoalCard]:
        story = self.stories[seat]
        return [goal for goal in self.goals.in_the_middle if story.icons.cover(goal.icons)]

    def holds_insurance(self, seat: int) -> bool:
        return not self.catalogue.insurance.isdisjoint(self.hands[seat])

    def take_from_hand(self, seat: int, card: str) -> None:
        self.hands[seat].remove(card)
        if card in self.known[seat]:
            self.known[seat] = without(self.known[seat], card)

    def show_into_hand(self, seat: int, card: str) -> None:
        self.hands[seat].append(card)
        self.known[seat] += (card,)

    def discard(self, seat: int, cards: tuple[str, ...]) -> None:
        for card in cards:
            self.take_from_hand(seat, card)
        self.discards += cards
