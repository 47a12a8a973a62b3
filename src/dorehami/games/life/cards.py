"""Choice cards, goals and lifestyles, and the deck that holds them."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

StoryType = Literal["family", "career", "house", "adventure"]
CardType = Literal["family", "career", "house", "adventure", "event"]
Icon = Literal["heart", "pet", "work", "study", "home", "garden", "travel", "art"]
Need = Literal["degree", "house"]
Effect = Literal["discard", "remove", "steal", "return", "recover", "draw", "insurance", "find"]
Lifestyle = Literal["family_first", "career_minded", "luxury_lover", "thrill_seeker"]

STORY_TYPES: tuple[StoryType, ...] = get_args(StoryType)
ICONS: tuple[Icon, ...] = get_args(Icon)
EFFECTS: tuple[Effect, ...] = get_args(Effect)
LIFESTYLES: tuple[Lifestyle, ...] = get_args(Lifestyle)
STORY_EFFECTS: tuple[Effect, ...] = ("remove", "steal", "return")
"""The effects that take a card out of a rival's story."""
DISCARD_PILE_EFFECTS: tuple[Effect, ...] = ("recover", "find")
"""The effects that take a card out of the discards: into their player's hand, and into their player's story."""

POINTS: Mapping[Lifestyle, Mapping[CardType, int]] = {
    "family_first": {"family": 30, "career": 20, "house": 20, "adventure": 10, "event": 0},
    "career_minded": {"family": 10, "career": 30, "house": 20, "adventure": 20, "event": 0},
    "luxury_lover": {"family": 20, "career": 10, "house": 30, "adventure": 20, "event": 0},
    "thrill_seeker": {"family": 20, "career": 20, "house": 10, "adventure": 30, "event": 0},
}

FIRST_HAND: Final = 3
HAND_LIMIT: Final = 7
STARTING_SALARY: Final = 1
TOP_SALARY: Final = 3
TOP_COST: Final = 2
WINDFALL: Final = 3
"""The cards that the effect `draw` brings."""

FEWEST_CARDS, MOST_CARDS = 20, 120
FEWEST_GOALS, MOST_GOALS = 8, 16
MOST_CARD_ICONS, MOST_GOAL_ICONS = 3, 12
MOST_GOAL_POINTS = 500
LONGEST_ID, LONGEST_TITLE, LONGEST_PICTURE = 32, 40, 48

Id = Annotated[str, Meta(max_length=LONGEST_ID)]
Title = Annotated[str, Meta(max_length=LONGEST_TITLE)]
Picture = Annotated[str, Meta(max_length=LONGEST_PICTURE)]


class Card(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    id: Id
    type: CardType
    title_fa: Title
    title_en: Title
    picture: Picture
    icons: Annotated[tuple[Icon, ...], Meta(max_length=MOST_CARD_ICONS)]
    salary: Annotated[int, Meta(ge=0, le=TOP_SALARY)]
    """A career with no salary is a degree."""
    cost: Annotated[int, Meta(ge=0, le=TOP_COST)]
    needs: Need | None
    """A house that needs a house is an improvement."""
    effect: Effect | None
    affects: Icon | None
    """An event touches only cards with this icon; with None, any card that belongs in a story."""
    everyone: bool
    """An event takes the newest such card of every rival, instead of one card of its player's choice."""

    @property
    def provides(self) -> Need | None:
        """The need that this card meets while it is in a story."""
        if self.type == "career" and not self.salary:
            return "degree"
        return "house" if self.type == "house" and self.needs is None else None

    @property
    def weight(self) -> int:
        """A house that costs 2 scores double."""
        return 2 if self.cost == TOP_COST else 1

    @property
    def is_aimed(self) -> bool:
        """Whether its player names the card that it touches."""
        return self.effect in DISCARD_PILE_EFFECTS or (self.effect in STORY_EFFECTS and not self.everyone)

    def points(self, lifestyle: Lifestyle) -> int:
        return POINTS[lifestyle][self.type] * self.weight

    def touches(self, other: "Card") -> bool:
        # No event brings back an event, which is why every game ends.
        return other.type != "event" and (self.affects is None or self.affects in other.icons)


class Goal(Struct, frozen=True, gc=False, forbid_unknown_fields=True):
    """One side of a goal card."""

    id: Id
    title_fa: Title
    title_en: Title
    picture: Picture
    icons: Annotated[tuple[Icon, ...], Meta(max_length=MOST_GOAL_ICONS)]
    points: Annotated[int, Meta(ge=1, le=MOST_GOAL_POINTS)]
    icons_for_two: Annotated[tuple[Icon, ...], Meta(max_length=MOST_GOAL_ICONS)] = ()
    """What it asks for instead at a table of two, where each story gets half of the deck."""


class Deck(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    cards: Annotated[tuple[Card, ...], Meta(max_length=MOST_CARDS)]
    goals: Annotated[tuple[Goal, ...], Meta(max_length=MOST_GOALS)]
    """The first two are the sides of one goal card, the next two of another, and so on."""

    def for_two(self) -> "Deck":
        goals = [replace(goal, icons=goal.icons_for_two or goal.icons, icons_for_two=()) for goal in self.goals]
        return Deck(self.cards, tuple(goals))
