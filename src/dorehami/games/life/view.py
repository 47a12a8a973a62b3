"""What a seat knows."""

from typing import Literal

from msgspec import Struct

from dorehami.games.contract import View
from dorehami.games.life.cards import POINTS, STORY_TYPES, Icon, Lifestyle, StoryType
from dorehami.games.life.events import Announced, LogEntry
from dorehami.games.life.moves import Obstacle
from dorehami.games.life.options import LifeOptions

Phase = Literal["act", "answer", "forfeit", "claim", "discard", "over"]
"""A turn's steps: play or draw; an event's targets answer, and forfeit a card; take a goal; discard down to seven."""


class Rates(Struct, frozen=True, gc=False):
    family: int
    career: int
    house: int
    adventure: int


RATES = {lifestyle: Rates(*(points[kind] for kind in STORY_TYPES)) for lifestyle, points in POINTS.items()}


class HandCard(Struct, frozen=True, gc=False):
    card: str
    points: int
    """What it would score in this seat's story."""
    refusal: Obstacle | None
    """Why it could not be played, were it this seat's turn."""


class GoalStanding(Struct, frozen=True, gc=False):
    id: str
    taken_by: int | None
    missing: tuple[tuple[Icon, ...], ...]
    """By seat, the icons that its story still lacks."""


class Chapter(Struct, frozen=True, gc=False):
    """A story's cards of one type. They score `rate` each, and those in `doubled` twice."""

    type: StoryType
    cards: tuple[str, ...]
    doubled: tuple[str, ...]
    rate: int
    points: int


class Tally(Struct, frozen=True, gc=False):
    """How one score adds up."""

    lifestyle: Lifestyle
    chapters: tuple[Chapter, ...]
    goals: tuple[str, ...]
    goal_points: int
    total: int


class LifeView(View, frozen=True, kw_only=True, tag="life"):
    options: LifeOptions
    phase: Phase
    turn_number: int
    """Counts every player's turns, from 1."""
    lifestyle: Lifestyle | None
    rates: Rates | None
    """What a card of each type scores by this seat's lifestyle."""
    score: int | None
    """This seat's score so far."""
    hand: tuple[str, ...]
    hand_notes: tuple[HandCard, ...]
    """One for each card of `hand`, in its order."""
    hand_sizes: tuple[int, ...]
    known: tuple[tuple[str, ...], ...]
    """By seat, the cards that everyone saw go into its hand, and are still there."""
    stories: tuple[tuple[str, ...], ...]
    """By seat, oldest card first."""
    salaries: tuple[int, ...]
    goals: tuple[GoalStanding, ...]
    draw_pile: int
    discards: tuple[str, ...]
    """Face up, oldest first."""
    pending: Announced | None
    """The event that lies in the middle while its targets answer."""
    answer: Literal["insure", "allow"] | None
    """This seat's own answer to it."""
    to_discard: tuple[int, ...]
    """By seat, how many cards it must discard now."""
    log: tuple[LogEntry, ...]
    tallies: tuple[Tally, ...]
    """By seat, once the game is over."""
