"""A player's story, what follows from it, and its score."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from dorehami.games.contract import Result
from dorehami.games.life.cards import POINTS, STORY_TYPES, Goal, Icon, Lifestyle, Need
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.view import Chapter, Tally


class Story(Struct, frozen=True, gc=False):
    cards: tuple[str, ...]
    salary: int
    provides: tuple[Need, ...]
    missing: tuple[tuple[Icon, ...], ...]
    """For each goal of this game, the icons that the story lacks."""
    points: int

    def plus(self, name: str, catalogue: Catalogue, lifestyle: Lifestyle) -> "Story":
        card, provided = catalogue.cards[name], catalogue.provides[name]
        return Story(
            (*self.cards, name),
            max(self.salary, card.salary),
            (*self.provides, provided) if provided else self.provides,
            tuple([lacking(wanted, card.icons) for wanted in self.missing]),
            self.points + catalogue.points[lifestyle][name],
        )


def tell(cards: Iterable[str], goals: Sequence[Goal], catalogue: Catalogue, lifestyle: Lifestyle) -> Story:
    story = Story((), 1, (), tuple([goal.icons for goal in goals]), 0)
    for card in cards:
        story = story.plus(card, catalogue, lifestyle)
    return story


@lru_cache(maxsize=4096)
def lacking(wanted: tuple[Icon, ...], held: tuple[Icon, ...]) -> tuple[Icon, ...]:
    left = list(wanted)
    for icon in held:
        if icon in left:
            left.remove(icon)
    return tuple(left)


def tally(story: Story, goals: Sequence[Goal], catalogue: Catalogue, lifestyle: Lifestyle) -> Tally:
    chapters = []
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
    return Result(tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks)), tuple(totals))
