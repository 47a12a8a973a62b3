"""A player's story: its cards, and the icons, salary and points that they bring."""

from typing import Final, TypeVar

from dorehami.games.compiling import mypyc_attr
from dorehami.games.life.cards import STARTING_SALARY, Lifestyle, Need
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.deck_cards import ChoiceCard
from dorehami.games.life.icons import Icons

T = TypeVar("T")

NO_ICONS: Final = Icons.of(())


@mypyc_attr(serializable=True)
class Story:
    """Only `add` and `remove` change it."""

    def __init__(self, lifestyle: Lifestyle, catalogue: Catalogue) -> None:
        self.lifestyle = lifestyle
        self.cards: tuple[str, ...] = ()
        """Oldest first."""
        self.icons = NO_ICONS
        self.provides: tuple[Need, ...] = ()
        """The needs that it meets, once for each degree and each house."""
        self.salary = STARTING_SALARY
        """The highest single salary in the story as it stands."""
        self.points = 0
        self._catalogue = catalogue

    def add(self, card: ChoiceCard) -> None:
        self.cards += (card.id,)
        self.icons = self.icons.plus(card.icons)
        self.points += card.points[self.lifestyle]
        if card.provides is not None:
            self.provides += (card.provides,)
        if card.salary > self.salary:
            self.salary = card.salary

    def remove(self, card: ChoiceCard) -> None:
        self.cards = without(self.cards, card.id)
        self.icons = self.icons.minus(card.icons)
        self.points -= card.points[self.lifestyle]
        if card.provides is not None:
            self.provides = without(self.provides, card.provides)
        if card.salary == self.salary:
            self.salary = max([STARTING_SALARY, *[self._catalogue.choice_cards[name].salary for name in self.cards]])

    def is_touched_by(self, event: ChoiceCard) -> bool:
        return bool(self.cards) if event.affects is None else self.icons.include(event.affects)

    def newest_touched_by(self, event: ChoiceCard) -> str:
        return event.touched_among(self.cards)[-1]

    def copy(self) -> "Story":
        twin = Story(self.lifestyle, self._catalogue)
        twin.cards, twin.icons, twin.provides = self.cards, self.icons, self.provides
        twin.salary, twin.points = self.salary, self.points
        return twin


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    place = things.index(thing)
    return things[:place] + things[place + 1 :]
