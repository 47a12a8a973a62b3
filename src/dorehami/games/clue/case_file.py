"""What one player has seen and heard, at our table or at one with real cards."""

from msgspec import Struct

from dorehami.games.clue.notes import Notes
from dorehami.games.clue.view import ClueView


class Heard(Struct, frozen=True):
    """A question about any number of cards of any deck, and how it was answered."""

    cards: tuple[str, ...]
    passed: tuple[int, ...]
    answerer: int | None
    shown: str | None


class CaseFile(Struct, frozen=True):
    kinds: tuple[tuple[str, ...], ...]
    hand_sizes: tuple[int, ...]
    face_up: tuple[str, ...]
    seat: int | None
    hand: tuple[str, ...]
    questions: tuple[Heard, ...]
    crime: tuple[str, ...] = ()

    def notes(self) -> Notes:
        holds = [] if self.seat is None else [(self.seat, card) for card in self.hand]
        lacks = [(seat, card) for seat in range(len(self.hand_sizes)) for card in self.crime]
        one_of = []
        for question in dict.fromkeys(self.questions):
            lacks += [(seat, card) for seat in question.passed for card in question.cards]
            if question.answerer is None:
                continue
            if question.shown is None:
                one_of.append((question.answerer, question.cards))
            else:
                holds.append((question.answerer, question.shown))
        return Notes(self.kinds, self.hand_sizes, self.face_up, tuple(holds), tuple(lacks), tuple(one_of))


def case_file_of(view: ClueView) -> CaseFile:
    """A question that awaits its answer comes last: the passes before it are already known."""
    asked = (*view.questions, view.asking) if view.asking else view.questions
    heard = tuple(Heard(each.cards, each.passed, each.answerer, each.shown) for each in asked)
    crime = view.crime.cards if view.crime else ()
    return CaseFile(view.kinds, view.hand_sizes, view.face_up, view.seat, view.hand, heard, crime)


def notes_of(view: ClueView) -> Notes:
    """All that a view says about where the cards lie, for `odds`."""
    return case_file_of(view).notes()
