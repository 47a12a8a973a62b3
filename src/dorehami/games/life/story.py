"""A player's story, what follows from it, and its score."""

from collections.abc import Sequence
from typing import TypeVar

from dorehami.games.compiling import mypyc_attr
from dorehami.games.contract import Result
from dorehami.games.life.cards import POINTS, STORY_TYPES, Goal, Lifestyle
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.faces import Face
from dorehami.games.life.view import Chapter, Tally

T = TypeVar("T")


@mypyc_attr(serializable=True)
class Story:
    def __init__(
        self, lifestyle: Lifestyle, cards: tuple[str, ...] = (), salary: int = 1, marks: int = 0, points: int = 0
    ) -> None:
        self.lifestyle = lifestyle
        self.cards = cards
        self.salary = salary
        self.marks = marks
        self.points = points

    def add(self, face: Face) -> None:
        self.cards += (face.id,)
        self.marks += face.marks
        self.points += face.points[self.lifestyle]
        if face.salary > self.salary:
            self.salary = face.salary

    def remove(self, face: Face, catalogue: Catalogue) -> None:
        self.cards = without(self.cards, face.id)
        self.marks -= face.marks
        self.points -= face.points[self.lifestyle]
        if face.salary > 1:
            self.salary = max([1, *[catalogue.faces[card].salary for card in self.cards]])

    def newest(self, among: frozenset[str]) -> str:
        """One of them must be here."""
        place = len(self.cards) - 1
        while self.cards[place] not in among:
            place -= 1
        return self.cards[place]

    def copy(self) -> "Story":
        return Story(self.lifestyle, self.cards, self.salary, self.marks, self.points)


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    place = things.index(thing)
    return things[:place] + things[place + 1 :]


def tally(story: Story, goals: Sequence[Goal], catalogue: Catalogue) -> Tally:
    lifestyle, chapters = story.lifestyle, []
    for kind in STORY_TYPES:
        cards = tuple([name for name in story.cards if catalogue.cards[name].type == kind])
        doubled = tuple([name for name in cards if catalogue.cards[name].weight == 2])
        rate = POINTS[lifestyle][kind]
        chapters.append(Chapter(kind, cards, doubled, rate, rate * (len(cards) + len(doubled))))
    goal_points = sum(goal.points for goal in goals)
    return Tally(lifestyle, tuple(chapters), tuple(goal.id for goal in goals), goal_points, story.points + goal_points)


def judge(totals: Sequence[int], goal_counts: Sequence[int], story_lengths: Sequence[int]) -> Result:
    """Ties go to more goals, then to more story cards; after that the win is shared."""
    ranks = list(zip(totals, goal_counts, story_lengths, strict=True))
    best = max(ranks)
    return Result(tuple([seat for seat, rank in enumerate(ranks) if rank == best]), tuple(totals))
