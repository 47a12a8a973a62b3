"""The review of a game: how everyone's chances went, and the turns that moved them most."""

from collections.abc import Sequence
from math import exp
from typing import Any, Literal

from msgspec import Struct

from dorehami.bots.life.outlook import Outlook
from dorehami.bots.life.tuning import Tuning
from dorehami.games.contract import AnyGame, Event
from dorehami.games.history import Record
from dorehami.games.life import LifeView
from dorehami.games.life.events import Added, Announced, Cancelled, Claimed, Received
from dorehami.games.records import replay_steps

MOST_TURNING_POINTS = 5

TurningKind = Literal["goal", "insurance", "event", "pay_rise", "card", "draw"]
# A plain card or draw explains less than a goal or a blow that moved the chances as far.
TELLING: dict[TurningKind, float] = {"goal": 3, "insurance": 2, "event": 2, "pay_rise": 3, "card": 1, "draw": 1}


class Standing(Struct, frozen=True):
    """The table between two turns, with all hands and lifestyles open. Both tuples are by seat."""

    step: int
    scores: tuple[int, ...]
    chances: tuple[float, ...]
    """Of winning, as the hard bot would estimate them; at the end, the result."""


class TurningPoint(Struct, frozen=True):
    step: int
    """The step at which that turn is complete."""
    turn_number: int
    seat: int
    """Who did it: for `insurance`, who was insured."""
    kind: TurningKind
    goal: str | None
    cards: tuple[str, ...]
    """Those drawn, or the one played; for an event, it and then the cards at stake."""
    rivals: tuple[int, ...]
    """An event's targets; for `insurance`, who played the event."""
    before: float
    after: float
    """The chance that `seat` wins, on each side of the turn."""


class LifeReview(Struct, frozen=True):
    course: tuple[Standing, ...]
    """After the deal and after every turn."""
    turning_points: tuple[TurningPoint, ...]
    """In the order of play."""


class LifeCoach:
    answer_types: Sequence[Any] = (LifeReview,)

    def review(self, record: Record) -> LifeReview:
        course: list[Standing] = []
        turns: list[TurningPoint] = []
        happened: list[Event] = []
        began: LifeView | None = None
        for step, (game, _, events) in enumerate(replay_steps(record)):
            happened += events
            view: LifeView = game.view(None)
            if view.phase in ("act", "over"):
                course.append(_standing(step, game))
                if began:
                    turns.append(_turn(happened, began, view, *course[-2:]))
                happened, began = [], view
        turns.sort(key=lambda turn: -TELLING[turn.kind] * (turn.after - turn.before))
        return LifeReview(tuple(course), tuple(sorted(turns[:MOST_TURNING_POINTS], key=lambda turn: turn.step)))

    def advise(self, view: Any) -> None:
        return None

    def assist(self, notes: object) -> None:
        return None


def _standing(step: int, game: AnyGame) -> Standing:
    seats, result = range(game.players), game.result
    if result:
        return Standing(step, result.scores, tuple((seat in result.winners) / len(result.winners) for seat in seats))
    outlooks = [Outlook(game.view(seat), Tuning()) for seat in seats]
    prospects = [outlook.prospects[outlook.seat] for outlook in outlooks]
    odds = [exp((prospect - max(prospects)) / outlooks[0].spread) for prospect in prospects]
    scores = tuple(outlook.view.score or 0 for outlook in outlooks)
    return Standing(step, scores, tuple(round(each / sum(odds), 3) for each in odds))


def _turn(events: list[Event], began: LifeView, ended: LifeView, before: Standing, after: Standing) -> TurningPoint:
    seat, goal = began.turn, None
    kind: TurningKind = "draw"
    cards: tuple[str, ...] = ()
    rivals: tuple[int, ...] = ()
    for event in events:
        match event:
            case Received() if not cards:
                cards = event.cards
            case Added():
                kind, cards = "pay_rise" if ended.salaries[seat] > began.salaries[seat] else "card", (event.card,)
            case Announced():
                kind, cards, rivals = "event", (event.card, *event.at_stake), event.targets
            case Cancelled():
                kind, seat, rivals = "insurance", event.seat, (began.turn,)
            case Claimed():
                kind, seat, goal = "goal", event.seat, event.goal
                rivals = () if seat in rivals else rivals
    chances = before.chances[seat], after.chances[seat]
    return TurningPoint(after.step, began.turn_number, seat, kind, goal, cards, rivals, *chances)
