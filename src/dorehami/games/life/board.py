"""Where every card lies, and what follows from that. It knows nothing of turns."""

from collections.abc import Iterable, Sequence
from typing import Final, Self

from dorehami.games.compiling import mypyc_attr, shallow_copy
from dorehami.games.contract import Result
from dorehami.games.life.cards import Goal, Icon, Lifestyle
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.faces import Face
from dorehami.games.life.moves import Obstacle
from dorehami.games.life.story import Story, judge, tally, without
from dorehami.games.life.view import GoalStanding, Tally

RIVALS: Final[dict[int, list[tuple[int, ...]]]] = {
    count: [(*range(seat + 1, count), *range(seat)) for seat in range(count)] for count in (2, 3, 4)
}
"""At a table of each size, each seat's rivals, from the left."""


@mypyc_attr(serializable=True)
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
        self.stories = [Story(lifestyle) for lifestyle in lifestyles]
        for story, cards in zip(self.stories, stories, strict=True):
            for card in cards:
                story.add(catalogue.faces[card])
        self.pile = list(pile)
        self.discards: tuple[str, ...] = ()
        self.rivals = RIVALS[len(lifestyles)]
        self.open_goals = {
            goal.id: catalogue.goal_faces[goal.id].marks
            for goal, taker in zip(goals, self.takers, strict=True)
            if taker is None
        }
        """The goals in the middle, with the marks that each asks for. It is replaced, never changed."""
        self.in_reach = [self._goals_in_reach(story) for story in self.stories]
        """By seat, the goals in the middle whose icons its story holds."""
        # What only a view needs is worked out when one is made, and kept until a story gains or loses such icons.
        self._goal_ids = [goal.id for goal in goals]
        self._wanted = 0
        for goal in goals:
            self._wanted |= catalogue.goal_faces[goal.id].wanted
        self._missing: list[Sequence[tuple[Icon, ...]]] = [()] * len(lifestyles)
        self._standings: tuple[GoalStanding, ...] | None = None

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.takers = self.takers.copy()
        twin.hands = [hand.copy() for hand in self.hands]
        twin.known = self.known.copy()
        twin.stories = [story.copy() for story in self.stories]
        twin.in_reach = self.in_reach.copy()
        twin._missing = self._missing.copy()
        twin.pile = self.pile.copy()
        return twin

    def obstacle(self, seat: int, card: Face) -> Obstacle | None:
        """Why the seat cannot play a card that it holds."""
        if card.effect is None:
            if card.needed and not card.needed & self.stories[seat].marks:
                return "needs_degree" if card.needs == "degree" else "needs_house"
            return "cannot_afford" if card.cost >= len(self.hands[seat]) else None
        if card.effect == "insurance":
            return "only_an_answer"
        return None if self._has_effect(seat, card) else "no_effect"

    def aims(self, seat: int, event: Face) -> list[str]:
        """The cards that an event can be aimed at."""
        touched = event.touched
        if event.effect == "recover":
            return [card for card in self.discards if card in touched]
        return [card for rival in self.rivals[seat] for card in self.stories[rival].cards if card in touched]

    def can_aim(self, seat: int, event: Face, card: str) -> bool:
        if card not in event.touched:
            return False
        return card in self.discards if event.effect == "recover" else self._rival_with(seat, card) is not None

    def stakes(self, seat: int, event: Face, aim: str | None) -> tuple[tuple[int, ...], tuple[str, ...]]:
        """An event's targets, from the left, and the cards that it would move. Who has nothing to lose is skipped."""
        if aim is not None:
            owner = self._rival_with(seat, aim)
            return () if owner is None else (owner,), (aim,)
        if event.effect == "discard":
            return tuple([rival for rival in self.rivals[seat] if self.hands[rival]]), ()
        targets = tuple([rival for rival in self.rivals[seat] if self.stories[rival].marks & event.affected])
        return targets, tuple([self.stories[target].newest(event.touched) for target in targets])

    def goals_of(self, seat: int) -> list[Goal]:
        return [goal for goal, taker in zip(self.goals, self.takers, strict=True) if taker == seat]

    def score(self, seat: int) -> int:
        points = self.stories[seat].points
        return points + sum([goal.points for goal in self.goals_of(seat)]) if seat in self.takers else points

    def standings(self) -> tuple[GoalStanding, ...]:
        if self._standings is None:
            ids, missing = self._goal_ids, self._missing
            for seat, story in enumerate(self.stories):
                if not missing[seat]:
                    missing[seat] = [self.catalogue.missing(goal, story.marks) for goal in ids]
            self._standings = tuple(map(GoalStanding, ids, self.takers, zip(*missing, strict=True)))
        return self._standings

    def tallies(self) -> tuple[Tally, ...]:
        return tuple([tally(story, self.goals_of(seat), self.catalogue) for seat, story in enumerate(self.stories)])

    def result(self) -> Result:
        seats = range(len(self.stories))
        lengths = [len(story.cards) for story in self.stories]
        return judge([self.score(seat) for seat in seats], [self.takers.count(seat) for seat in seats], lengths)

    def take_from_hand(self, seat: int, card: str) -> None:
        self.hands[seat].remove(card)
        known = self.known[seat]
        if known and card in known:
            self.known[seat] = without(known, card)

    def show_into_hand(self, seat: int, card: str) -> None:
        self.hands[seat].append(card)
        self.known[seat] += (card,)

    def discard(self, seat: int, cards: tuple[str, ...]) -> None:
        for card in cards:
            self.take_from_hand(seat, card)
        self.discards += cards

    def add_to_story(self, seat: int, card: Face) -> None:
        self.stories[seat].add(card)
        if card.marks & self._wanted:
            self._icons_changed(seat)

    def take_from_story(self, seat: int, card: Face) -> None:
        self.stories[seat].remove(card, self.catalogue)
        if card.marks & self._wanted:
            self._icons_changed(seat)

    def award(self, seat: int, goal: str) -> None:
        self.takers[self._goal_ids.index(goal)] = seat
        self.open_goals = {name: marks for name, marks in self.open_goals.items() if name != goal}
        self.in_reach = [self._goals_in_reach(story) for story in self.stories]
        self._standings = None

    def _icons_changed(self, seat: int) -> None:
        self.in_reach[seat] = self._goals_in_reach(self.stories[seat])
        self._missing[seat] = ()
        self._standings = None

    def _goals_in_reach(self, story: Story) -> tuple[str, ...]:
        goals: tuple[str, ...] = ()
        for goal, marks in self.open_goals.items():
            if self.catalogue.counter.covers(story.marks, marks):
                goals += (goal,)
        return goals

    def _rival_with(self, seat: int, card: str) -> int | None:
        for rival in self.rivals[seat]:
            if card in self.stories[rival].cards:
                return rival
        return None

    def _has_effect(self, seat: int, event: Face) -> bool:
        if event.effect == "draw":
            return bool(self.pile)
        if event.effect == "recover":
            return not event.touched.isdisjoint(self.discards)
        for rival in self.rivals[seat]:
            if self.hands[rival] if event.effect == "discard" else self.stories[rival].marks & event.affected:
                return True
        return False
