"""Life: build a life story, card by card, toward a secret lifestyle and the goals in the middle."""

from dorehami.games.life.cards import Card, Deck, Goal
from dorehami.games.life.deck_file import first_deck, read_deck, write_deck
from dorehami.games.life.events import (
    Added,
    Announced,
    Answered,
    Cancelled,
    Claimed,
    Discarded,
    Drew,
    Ended,
    Moved,
    Received,
    Resolved,
)
from dorehami.games.life.moves import Allow, Claim, Discard, Draw, Insure, Play
from dorehami.games.life.options import LifeOptions
from dorehami.games.life.rules import Life
from dorehami.games.life.view import LifeView

GAME = Life

__all__ = [
    "GAME",
    "Added",
    "Allow",
    "Announced",
    "Answered",
    "Cancelled",
    "Card",
    "Claim",
    "Claimed",
    "Deck",
    "Discard",
    "Discarded",
    "Draw",
    "Drew",
    "Ended",
    "Goal",
    "Insure",
    "Life",
    "LifeOptions",
    "LifeView",
    "Moved",
    "Play",
    "Received",
    "Resolved",
    "first_deck",
    "read_deck",
    "write_deck",
]
