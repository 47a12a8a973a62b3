"""Why a hinted move is a good one, and whether it is a gamble."""

from typing import Literal

from msgspec import Struct

from dorehami.bots.clue.beliefs import Beliefs
from dorehami.games.clue.case_file import notes_of
from dorehami.games.clue.moves import Accuse, Announce, Ask, Join, Show
from dorehami.games.clue.notes import count_crimes
from dorehami.games.clue.view import ClueView
from dorehami.games.contract import Move

Why = Literal[
    "question", "bluff", "only_card", "seen_before", "either_card", "sure", "race", "wait", "likeliest", "if_wrong"
]

SENTENCES: dict[Why, str] = {
    "question": "Whatever the answer, you will learn where one of these two cards is.",
    "bluff": "A bluff: you hold one of these, so the answer is about the other, and your rivals are left guessing.",
    "only_card": "It is the only one of the two that you hold.",
    "seen_before": "They have seen this card already, so it tells them nothing new.",
    "either_card": "You hold both and must show one, and they will not know that you had a choice.",
    "sure": "This is no gamble: only one crime fits all the answers.",
    "race": "A gamble, with a chance of about {chance}: if you wait, a rival may well get there first.",
    "wait": "Not yet: your best guess has a chance of about {chance}, and waiting is the better bet.",
    "likeliest": "A gamble, with a chance of about {chance}: this crime best explains the play so far.",
    "if_wrong": "A gamble: if the first accuser is wrong, your best guess has a chance of about {chance}.",
}


class HintReason(Struct, frozen=True):
    why: Why
    gamble: bool = False
    """The move makes an accusation, or binds the player to one, that may be wrong."""
    chance: float | None = None
    """That the accusation would be right, as `hard` judges it; after another's announcement, if theirs is wrong."""

    def __str__(self) -> str:
        return SENTENCES[self.why].format(chance=f"{self.chance or 0:.0%}")


def reason_for(view: ClueView, move: Move) -> HintReason:
    if isinstance(move, Ask):
        return HintReason("question" if set(view.hand).isdisjoint(move.cards) else "bluff")
    if isinstance(move, Show):
        return HintReason(_why_show(view, move))
    accuses = isinstance(move, Announce | Accuse) or move == Join(True)
    # The bot may take a large case for solved from a sample of its deals, so certainty is counted exactly.
    if accuses and len(count_crimes(notes_of(view))) == 1:
        return HintReason("sure")
    chances = Beliefs(view).chances_to_accuse_by()
    chance = _rounded(chances.get(move.crime.cards, 0) if isinstance(move, Accuse) else max(chances.values()))
    if not accuses:
        return HintReason("wait", False, chance)
    if view.turn != view.seat:
        return HintReason("if_wrong", True, chance)
    return HintReason("likeliest" if isinstance(move, Accuse) else "race", True, chance)


def _why_show(view: ClueView, move: Show) -> Why:
    if view.asking and not set(view.asking.cards).issubset(view.hand):
        return "only_card"
    seen = any(shown.card == move.card and shown.seat == view.turn for shown in view.shown)
    return "seen_before" if seen else "either_card"


def _rounded(chance: float) -> float:
    """It is an estimate, which must never read as a certainty."""
    return min(max(round(chance * 20), 1), 19) / 20
