"""The coach's notebook: the odds of every card, and what is certain."""

from msgspec import Struct

from dorehami.coaching.clue.reasons import Fact, facts_of
from dorehami.games.clue.case_file import CaseFile
from dorehami.games.clue.deals import Budget
from dorehami.games.clue.notes import count_deals


class NotebookRow(Struct, frozen=True):
    """The chances of one card. 0 and 1 are exact, and a face-up card has only zeros."""

    card: str
    seats: tuple[float, ...]
    crime: float


class Notebook(Struct, frozen=True):
    kinds: tuple[tuple[NotebookRow, ...], ...]
    """The suspects, weapons and rooms."""
    facts: tuple[Fact, ...]
    """Why each 1 is so, and each 0 outside one's own hand whose card had not been placed by then."""
    solution: tuple[str, ...] | None
    """The crime, once it is certain."""
    deals: int
    """How many deals agree with all that is known."""


def notebook_of(case: CaseFile, budget: Budget | None = None) -> Notebook:
    deals, counts = count_deals(case.notes(), budget)
    odds = {card: [count / deals for count in row] for card, row in counts.items()}
    kinds = tuple(
        tuple(NotebookRow(card, tuple(odds[card][:-1]), odds[card][-1]) for card in kind) for kind in case.kinds
    )
    certain = tuple(card for card, row in counts.items() if row[-1] == deals)
    return Notebook(kinds, facts_of(case, odds), certain if len(certain) == len(kinds) else None, deals)
