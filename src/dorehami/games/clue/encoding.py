"""Moves and views as numbers."""

from collections.abc import Sequence
from typing import get_args

from dorehami.games.clue.cards import Card, Kinds, cards_of
from dorehami.games.clue.moves import ANNOUNCE, DECLINE, END_TURN, JOIN, SHOWS, accusations, asks
from dorehami.games.clue.view import ClueView, Phase, Question
from dorehami.games.contract import Move

PHASES = {phase: number for number, phase in enumerate(get_args(Phase))}


class ClueEncoding:
    """Actions are each question, each card to show, announce, end turn, join, decline, and each accusation.

    An observation is made of zeros and ones. Seats are counted leftward from the observer, and each has a block:
    for every card, whether the seat is known to hold it, has passed on it, has asked about it, and has been shown it
    by the observer; for every pair of cards, whether it showed one of them unseen; and whether it is in turn, owes a
    move, is out and is accusing. Then come the cards that are face up, being asked about, named by the observer and
    known to be the crime; the phase; and whether the observer has joined or declined.
    """

    version = 0
    longest_game: int | None = None

    def __init__(self, players: int, kinds: Kinds) -> None:
        cards = cards_of(kinds)
        shows = (SHOWS[card] for card in cards)
        moves = (*asks(kinds), *shows, ANNOUNCE, END_TURN, JOIN, DECLINE, *accusations(kinds))
        self._numbers: dict[Move, int] = {move: number for number, move in enumerate(moves)}
        self._openings: list[Move] = [*asks(kinds), ANNOUNCE]
        self._numbered_openings = self._numbered(self._openings)
        self._card: dict[Card, int] = {card: place for place, card in enumerate(cards)}
        self._pair = {ask.cards: 4 * len(cards) + place for place, ask in enumerate(asks(kinds))}
        self._flags = 4 * len(cards) + len(self._pair)
        block = self._flags + 4
        self._blocks = [[(seat - own) % players * block for seat in range(players)] for own in range(players)]
        self._common = players * block
        self.action_count = len(moves)
        self.observation_size = self._common + 4 * len(cards) + len(PHASES) + 2
        self.highest = bytes([1]) * self.observation_size
        self._latest: list[tuple[tuple[Question, ...], bytearray]] = [
            ((), bytearray(self.observation_size)) for _ in range(players)
        ]

    def actions(self, view: ClueView, legal_moves: Sequence[Move]) -> dict[int, Move]:
        return self._numbered_openings.copy() if legal_moves == self._openings else self._numbered(legal_moves)

    def _numbered(self, moves: Sequence[Move]) -> dict[int, Move]:
        return {self._numbers[move]: move for move in moves}

    def observe(self, view: ClueView) -> bytearray:
        own = view.seat or 0
        place, count, block = self._card, len(self._card), self._blocks[own]
        marks = self._heard(view.questions, own).copy()
        if view.asking:
            self._mark(marks, view.asking, own)
        for card in view.hand:
            marks[place[card]] = 1
        marks[block[view.turn] + self._flags] = 1
        for at, seats in enumerate((view.waiting, view.out, view.accusers), self._flags + 1):
            for seat in seats:
                marks[block[seat] + at] = 1
        at = self._common
        for card in view.face_up:
            marks[at + place[card]] = 1
        for part in view.asking, view.named, view.crime:
            at += count
            if part:
                for card in part.cards:
                    marks[at + place[card]] = 1
        marks[at + count + PHASES[view.phase]] = 1
        if view.joins is not None:
            marks[-2 if view.joins else -1] = 1
        return marks

    def _heard(self, questions: tuple[Question, ...], own: int) -> bytearray:
        """The marks of the questions. A seat's next view usually goes on from its last, so only the rest are new."""
        earlier, marks = self._latest[own]
        if questions[: len(earlier)] != earlier:
            earlier, marks = (), bytearray(self.observation_size)
        for question in questions[len(earlier) :]:
            self._mark(marks, question, own)
        self._latest[own] = questions, marks
        return marks

    def _mark(self, marks: bytearray, question: Question, own: int) -> None:
        place, count, block = self._card, len(self._card), self._blocks[own]
        first, second = question.cards
        one, other = place[first], place[second]
        for seat in question.passed:
            at = block[seat] + count
            marks[at + one] = marks[at + other] = 1
        at = block[question.asker] + 2 * count
        marks[at + one] = marks[at + other] = 1
        if question.answerer is None:
            return
        if question.shown is None:
            marks[block[question.answerer] + self._pair[question.cards]] = 1
        elif question.answerer == own:
            marks[at + count + place[question.shown]] = 1
        else:
            marks[block[question.answerer] + place[question.shown]] = 1
