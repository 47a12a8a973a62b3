"""The notebook for someone who plays with real cards, and types in what happens."""

from bisect import bisect_left
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct, structs

from dorehami.coaching.clue.notebook import Notebook, notebook_of
from dorehami.coaching.clue.reasons import Fact
from dorehami.games.clue.cards import ADVANCED, BASIC, GRAND, Card
from dorehami.games.clue.case_file import CaseFile, Heard
from dorehami.games.clue.deals import Budget
from dorehami.games.clue.notes import BadNotes, Contradiction, count_deals, read_notes

BoardWeapon = Literal["lead_pipe", "wrench"]
BoardRoom = Literal["ballroom", "conservatory", "billiard_room", "study"]
BoxCard = Literal[Card, BoardWeapon, BoardRoom]

DECKS: dict[str, tuple[tuple[str, ...], ...]] = {
    "basic": BASIC,
    "advanced": ADVANCED,
    "grand": GRAND,
    "board": (ADVANCED[0], ADVANCED[1] + get_args(BoardWeapon), ADVANCED[2] + get_args(BoardRoom)),
}

MOST_SEATS = 6
MOST_CARDS = 18
MOST_QUESTIONS = 200
# About a second of counting, which is many times what a real game needs.
MOST_WORK = 200_000

BoxSeat = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]


class BoxQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    """The seats between the asker and the answerer, counting upward and round, have passed."""

    asker: BoxSeat
    cards: Annotated[tuple[BoxCard, ...], Meta(min_length=2, max_length=3)]
    answerer: BoxSeat | None
    """None if all passed."""
    shown: BoxCard | None = None


class BoxNotes(Struct, frozen=True, forbid_unknown_fields=True):
    deck: Literal["basic", "advanced", "grand", "board"]
    hand_sizes: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=MOST_CARDS)], ...], Meta(min_length=2, max_length=MOST_SEATS)
    ]
    hand: Annotated[tuple[BoxCard, ...], Meta(max_length=MOST_CARDS)]
    face_up: Annotated[tuple[BoxCard, ...], Meta(max_length=MOST_CARDS)] = ()
    questions: Annotated[tuple[BoxQuestion, ...], Meta(max_length=MOST_QUESTIONS)] = ()
    seat: BoxSeat = 0
    """The user's own."""


class Impossible(Struct, frozen=True):
    """The first entry that cannot be true, if those before it are."""

    question: int | None
    """Counted from 0. None is the set-up: the hand and the face-up cards hold a whole kind."""
    why: Literal["whole_kind", "passed_but_holds", "cannot_hold_shown", "holds_none", "no_deal"]
    seat: int | None
    """Who passed or showed, unless it is the entry as a whole that fits no deal."""
    cards: tuple[str, ...]
    """The whole kind, the card held, the card shown, or the cards asked about."""
    against: tuple[Fact, ...]
    """What it contradicts. That the user's own hand lacks a card needs no fact."""


class Assistance(Struct, frozen=True):
    notebook: Notebook | None
    """From the entries before the impossible one, if there is one; None if that is the set-up."""
    impossible: Impossible | None


def assist(given: object) -> Assistance:
    """Notes that are malformed, or would take too long to count, raise a `ValueError`."""
    case = _read(given)
    for kind in case.kinds:
        if {*case.hand, *case.face_up}.issuperset(kind):
            return Assistance(None, Impossible(None, "whole_kind", None, kind, ()))
    budget = Budget(MOST_WORK)
    try:
        return Assistance(notebook_of(case, budget), None)
    except Contradiction:
        pass

    def first(count: int) -> CaseFile:
        return structs.replace(case, questions=case.questions[:count])

    def fails(number: int) -> bool:
        try:
            count_deals(first(number + 1).notes(), budget)
        except Contradiction:
            return True
        return False

    number = bisect_left(range(len(case.questions)), True, key=fails)
    notebook = notebook_of(first(number), budget)
    return Assistance(notebook, _explain(number, case.questions[number], notebook))


def _explain(number: int, question: Heard, before: Notebook) -> Impossible:
    chances = {row.card: row.seats for kind in before.kinds for row in kind}

    def against(seat: int, cards: tuple[str, ...]) -> tuple[Fact, ...]:
        # Where a card lies says more than that one seat lacks it.
        telling = [fact for fact in before.facts if fact.holds or fact.why == "face_up" or fact.seat == seat]
        latest = {fact.card: fact for fact in telling}
        return tuple(latest[card] for card in cards if card in latest)

    for seat in question.passed:
        for card in question.cards:
            if chances[card][seat] == 1:
                return Impossible(number, "passed_but_holds", seat, (card,), against(seat, (card,)))
    if (answerer := question.answerer) is not None:
        cards = (question.shown,) if question.shown else question.cards
        if not any(chances[card][answerer] for card in cards):
            why: Literal["cannot_hold_shown", "holds_none"] = "cannot_hold_shown" if question.shown else "holds_none"
            return Impossible(number, why, answerer, cards, against(answerer, cards))
    return Impossible(number, "no_deal", None, question.cards, ())


def _read(given: object) -> CaseFile:
    try:
        box = msgspec.convert(given, BoxNotes)
    except msgspec.ValidationError as error:
        raise BadNotes(f"These are not notes of a game: {error}.") from None
    seats = len(box.hand_sizes)
    if box.seat >= seats:
        raise BadNotes(f"There is no seat {box.seat} among {seats}, counted from 0.")
    if len(box.hand) != box.hand_sizes[box.seat]:
        raise BadNotes(f"The hand has {len(box.hand)} cards, but its size is given as {box.hand_sizes[box.seat]}.")
    if len({*box.hand, *box.face_up}) != len(box.hand) + len(box.face_up):
        raise BadNotes("A card stands twice among the hand and the face-up cards.")
    heard = tuple(_hear(number, question, seats) for number, question in enumerate(box.questions, 1))
    case = CaseFile(DECKS[box.deck], box.hand_sizes, box.face_up, box.seat, box.hand, heard)
    read_notes(case.notes())
    return case


def _hear(number: int, question: BoxQuestion, seats: int) -> Heard:
    others = tuple((question.asker + step) % seats for step in range(1, seats))
    if question.asker >= seats or question.answerer not in (*others, None):
        raise BadNotes(f"Question {number} needs an asker and a different answerer among the {seats} seats.")
    if len(set(question.cards)) != len(question.cards):
        raise BadNotes(f"Question {number} names a card twice.")
    if question.shown is not None and (question.answerer is None or question.shown not in question.cards):
        raise BadNotes(f"The card shown at question {number} must be one that was asked about, and have an answerer.")
    passed = others if question.answerer is None else others[: others.index(question.answerer)]
    return Heard(question.cards, passed, question.answerer, question.shown)
