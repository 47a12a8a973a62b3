"""Where every card lies, and what follows from that. It knows nothing of turns."""

from collections.abc import Iterable, Sequence
from typing import Self, TypeVar

from dorehami.games.contract import Result
from dorehami.games.life.cards import STORY_EFFECTS, Card, Goal, Icon, Lifestyle
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.icon_counts import covers
from dorehami.games.life.moves import Obstacle
from dorehami.games.life.story import Story, continued, judge, tally, tell
from dorehami.games.life.view import GoalStanding, Tally

T = TypeVar("T")

RIVALS = {count: [(*range(seat + 1, count), *range(seat)) for seat in range(count)] for count in (2, 3, 4)}
"""At a table of each size, each seat's rivals, from the left."""


class Board:
    def __init__(
        self,
        catalogue: Catalogue,
        lifestyles: Sequence[Lifestyle],
        goals: Sequence[Goal],
        hands: Iterable[Iterable[str]],
        stories: Iterable[Iterable[str]],
        pile: Iterable[str],
        takers: Sequence[int | None] = (),
    ) -> None:
        """The pile's top card is its last."""
        self.catalogue = catalogue
        self.lifestyles = tuple(lifestyles)
        self.goals = tuple(goals)
        self.takers: list[int | None] = [*takers] or [None] * len(goals)
        self.hands = [list(hand) for hand in hands]
        self.known: list[tuple[str, ...]] = [()] * len(lifestyles)
        self.stories = [tell(cards, catalogue, style) for cards, style in zip(stories, lifestyles, strict=True)]
        self.pile = list(pile)
        self.discards: tuple[str, ...] = ()
        self.rivals = RIVALS[len(lifestyles)]
        self.open_goals = tuple([goal for goal, taker in zip(goals, self.takers, strict=True) if taker is None])
        self.in_reach = [self._goals_in_reach(story) for story in self.stories]
        """By seat, the goals in the middle whose icons its story holds."""
        # What only a view needs is worked out when one is made, and kept until a story changes.
        self._goal_ids = [goal.id for goal in goals]
        self._missing: list[Sequence[tuple[Icon, ...]]] = [()] * len(lifestyles)
        self._standings: tuple[GoalStanding, ...] | None = None

    def copy(self) -> Self:
        twin = object.__new__(self.__class__)
        twin.__dict__.update(self.__dict__)
        twin.takers = self.takers.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        twin.known = self.known.copy()
        twin.stories = self.stories.copy()
        twin.in_reach = self.in_reach.copy()
        twin._missing = self._missing.copy()
        twin.pile = self.pile.copy()
        return twin

    def obstacle(self, seat: int, card: Card) -> Obstacle | None:
        """Why the seat cannot play a card that it holds."""
        if card.effect is None:
            if card.needs and self.catalogue.providers[card.needs].isdisjoint(self.stories[seat].cards):
                return "needs_degree" if card.needs == "degree" else "needs_house"
            return "cannot_afford" if card.cost >= len(self.hands[seat]) else None
        if card.effect == "insurance":
            return "only_an_answer"
        return None if self._has_effect(seat, card) else "no_effect"

    def aims(self, seat: int, event: Card) -> list[str]:
        """The cards that an event can be aimed at."""
        touched = self.catalogue.touched[event.id]
        if event.effect == "recover":
            return [card for card in self.discards if card in touched]
        return [card for rival in self.rivals[seat] for card in self.stories[rival].cards if card in touched]

    def stakes(self, seat: int, event: Card, aim: str | None) -> tuple[tuple[int, ...], tuple[str, ...]]:
        """An event's targets, from the left, and the cards that it would move. Who has nothing to lose is skipped."""
        if event.effect == "discard":
            return tuple([rival for rival in self.rivals[seat] if self.hands[rival]]), ()
        if event.effect not in STORY_EFFECTS:
            return (), () if aim is None else (aim,)
        wanted = self.catalogue.touched[event.id] if aim is None else (aim,)
        newest = {rival: card for rival in self.rivals[seat] for card in self.stories[rival].cards if card in wanted}
        return tuple(newest), tuple(newest.values())

    def goals_of(self, seat: int) -> list[Goal]:
        return [goal for goal, taker in zip(self.goals, self.takers, strict=True) if taker == seat]

    def score(self, seat: int) -> int:
        points = self.stories[seat].points
        return points + sum([goal.points for goal in self.goals_of(seat)]) if seat in self.takers else points

    def standings(self) -> tuple[GoalStanding, ...]:
        if self._standings is None:
            ids, missing = self._goal_ids, self.catalogue.missing
            for seat, story in enumerate(self.stories):
                if not self._missing[seat]:
                    self._missing[seat] = [missing(goal, story.icons) for goal in ids]
            self._standings = tuple(map(GoalStanding, ids, self.takers, zip(*self._missing, strict=True)))
        return self._standings

    def tallies(self) -> tuple[Tally, ...]:
        return tuple(
            tally(story, self.goals_of(seat), self.catalogue, self.lifestyles[seat])
            for seat, story in enumerate(self.stories)
        )

    def result(self) -> Result:
        seats = range(len(self.stories))
        lengths = [len(story.cards) for story in self.stories]
        return judge([self.score(seat) for seat in seats], [self.takers.count(seat) for seat in seats], lengths)

    def draw(self, seat: int, count: int) -> tuple[str, ...]:
        cards = (self.pile.pop(),) if count == 1 else tuple([self.pile.pop() for _ in range(count)])
        self.hands[seat] += cards
        return cards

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

    def add_to_story(self, seat: int, card: str) -> None:
        self._rewrite(seat, continued(self.stories[seat], card, self.catalogue, self.lifestyles[seat]))

    def take_from_story(self, seat: int, card: str) -> None:
        self._rewrite(seat, tell(without(self.stories[seat].cards, card), self.catalogue, self.lifestyles[seat]))

    def award(self, seat: int, goal: Goal) -> None:
        self.takers[self.goals.index(goal)] = seat
        self.open_goals = without(self.open_goals, goal)
        self.in_reach = [self._goals_in_reach(story) for story in self.stories]
        self._standings = None

    def _rewrite(self, seat: int, story: Story) -> None:
        self.stories[seat] = story
        self.in_reach[seat] = self._goals_in_reach(story)
        self._missing[seat] = ()
        self._standings = None

    def _goals_in_reach(self, story: Story) -> tuple[Goal, ...]:
        goals: tuple[Goal, ...] = ()
        for goal in self.open_goals:
            if covers(story.icons, self.catalogue.icons[goal.id]):
                goals += (goal,)
        return goals

    def _has_effect(self, seat: int, event: Card) -> bool:
        if event.effect == "draw":
            return bool(self.pile)
        if event.effect == "discard":
            return any(map(self.hands.__getitem__, self.rivals[seat]))
        touched = self.catalogue.touched[event.id]
        if event.effect == "recover":
            return not touched.isdisjoint(self.discards)
        for rival in self.rivals[seat]:  # noqa: SIM110 (a generator costs more than the test)
            if not touched.isdisjoint(self.stories[rival].cards):
                return True
        return False


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    place = things.index(thing)
    return things[:place] + things[place + 1 :]
