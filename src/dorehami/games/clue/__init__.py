"""Clue: find the hidden suspect, weapon and room by asking about two cards at a time."""

from dorehami.games.clue.case_file import notes_of
from dorehami.games.clue.events import (
    AccusationAnnounced,
    Asked,
    Decided,
    Gathered,
    Named,
    Passed,
    Peeked,
    Revealed,
    Saw,
    Showed,
    TurnBegan,
    Unanswered,
    WentOut,
)
from dorehami.games.clue.moves import Accuse, Announce, Ask, EndTurn, Join, Show
from dorehami.games.clue.notes import BadNotes, odds
from dorehami.games.clue.rules import Clue
from dorehami.games.clue.view import ClueView

GAME = Clue

__all__ = [
    "GAME",
    "AccusationAnnounced",
    "Accuse",
    "Announce",
    "Ask",
    "Asked",
    "BadNotes",
    "Clue",
    "ClueView",
    "Decided",
    "EndTurn",
    "Gathered",
    "Join",
    "Named",
    "Passed",
    "Peeked",
    "Revealed",
    "Saw",
    "Show",
    "Showed",
    "TurnBegan",
    "Unanswered",
    "WentOut",
    "notes_of",
    "odds",
]
