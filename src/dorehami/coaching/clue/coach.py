"""Clue's coach."""

from collections.abc import Sequence

from dorehami.coaching.clue.box import Assistance, BoxNotes, assist
from dorehami.coaching.clue.notebook import Notebook, notebook_of
from dorehami.coaching.clue.review import ClueReview, review
from dorehami.games.clue.case_file import case_file_of
from dorehami.games.clue.view import ClueView
from dorehami.games.history import Record


class ClueCoach:
    answer_types: Sequence[type] = (ClueReview, Notebook, BoxNotes, Assistance)

    def review(self, record: Record) -> ClueReview:
        return review(record)

    def advise(self, view: ClueView) -> Notebook:
        return notebook_of(case_file_of(view))

    def assist(self, notes: object) -> Assistance:
        return assist(notes)
