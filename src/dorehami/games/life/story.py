"""A player's story, what follows from it, and its score."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from dorehami.games.contract import Result
from dorehami.games.life.cards import POINTS, STORY_TYPES, Goal, Lifestyle
from dorehami.games.life.catalogue import Catalogue
from dorehami.games.life.view import Chapter, Tally


class Story(Struct, frozen=True, gc=False):
    cards: tuple[str, ...]
    salary: int
    icons: int
    """See `icon_counts`."""
    points: int


def tell(cards: Iterable[str], catalogue: Catalogue, lifestyle: Lifestyle) -> Story:
    cards = tuple(cards)
    return Story(
        cards,
        max([1, *map(catalogue.salaries.__getitem__, cards)]),
        sum(map(catalogue.icons.__getitem__, cards)),
        sum(map(catalogue.points[lifestyle].__getitem__, cards)),
    )


def continued(story: Story, card: str, catalogue: Catalogue, lifestyle: Lifestyle) -> Story:
    """What `tell` would make of one more card, without going over the others."""
    salary = catalogue.salaries[card]
    return Story(
        (*story.cards, card),
        salary if salary > story.salary else story.salary,
        story.icons + catalogue.icons[card],
        story.points + catalogue.points[lifestyle][card],
    )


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
