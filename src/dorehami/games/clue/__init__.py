"""Clue: find the hidden suspect, weapon and room by asking about two cards at a time."""

from dorehami.games.clue.case_file import notes_of
from dorehami.games.clue.moves import Accuse, Announce, Ask, EndTurn, Join, Show
from dorehami.games.clue.notes import BadNotes, odds
from dorehami.games.clue.rules import Clue
from dorehami.games.clue.view import ClueView

GAME = Clue

__all__ = [
    "GAME",
    "Accuse",
    "Announce",
    "Ask",
    "BadNotes",
    "Clue",
    "ClueView",
    "EndTurn",
    "Join",
    "Show",
    "notes_of",
    "odds",
]
