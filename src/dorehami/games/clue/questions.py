"""The ways that a question can go. There are only a few thousand, so each is built once and shared by all games."""

from functools import cache

from msgspec import Struct, structs

from dorehami.games.clue import events
from dorehami.games.clue.cards import Card
from dorehami.games.clue.view import Question
from dorehami.games.contract import Event


class Course(Struct, frozen=True):
    """A question so far, and what the players are told of its latest step."""

    question: Question
    told: list[Event]
    answers: dict[Card, "Course"]
    """How it goes on with each card that might be shown."""


@cache
def leftward(players: int) -> tuple[tuple[int, ...], ...]:
    """For each seat, the others, starting on its left."""
    return tuple(tuple((seat + step) % players for step in range(1, players)) for seat in range(players))


@cache
def course(players: int, asker: int, first: Card, second: Card, answerer: int | None) -> Course:
    """A question that goes round as far as the answerer, or for None all the way."""
    cards, others = (first, second), leftward(players)[asker]
    passed = others if answerer is None else others[: others.index(answerer)]
    question = Question(asker, cards, passed, answerer, None)
    told: list[Event] = [events.Asked(asker, cards), *map(events.Passed, passed)]
    if answerer is None:
        return Course(question, [*told, events.Unanswered(asker)], {})
    answers = {}
    for card in cards:
        shown = [events.Showed(answerer, asker), events.Saw(answerer, asker, card, audience=(asker, answerer))]
        answers[card] = Course(structs.replace(question, shown=card), shown, {})
    return Course(question, told, answers)
