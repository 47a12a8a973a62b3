"""Life: build a life story, card by card, toward a secret lifestyle and the goals in the middle."""

from dorehami.games.life.cards import Card, Deck, Goal
from dorehami.games.life.deck_file import first_deck, read_deck, write_deck
from dorehami.games.life.moves import Allow, Claim, Discard, Draw, Insure, Play
from dorehami.games.life.options import LifeOptions
from dorehami.games.life.rules import Life
from dorehami.games.life.view import LifeView

GAME = Life

__all__ = [
    "GAME",
    "Allow",
    "Card",
    "Claim",
    "Deck",
    "Discard",
    "Draw",
    "Goal",
    "Insure",
    "Life",
    "LifeOptions",
    "LifeView",
    "Play",
    "first_deck",
    "read_deck",
    "write_deck",
]
