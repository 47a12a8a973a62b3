"""A game looked back on: each player's odds turn by turn, and when each could have known."""

from typing import Literal

from msgspec import Struct, structs

from dorehami.games.clue.case_file import case_file_of
from dorehami.games.clue.moves import Ask, EndTurn
from dorehami.games.clue.notes import count_crimes
from dorehami.games.clue.rules import Clue
from dorehami.games.clue.view import ClueView
from dorehami.games.errors import BadRecord
from dorehami.games.history import Played, Record
from dorehami.games.records import replay_steps

# An answer is a turning point if it multiplies a player's odds by this much.
LEAP = 2.0

PointKind = Literal[
    "leap",  # The one answer of the game that did most for somebody's odds, short of settling them.
    "could_know",  # From this answer on, only one crime agreed with what the seat knew.
    "missed",  # The seat could have accused and won, and for the first time let the chance go.
    "lucky_guess",  # The seat accused without being sure, and was right.
    "wrong_guess",  # The seat accused, and was wrong.
]


class OddsMoment(Struct, frozen=True):
    step: int
    questions: int
    """How many had been answered."""
    odds: tuple[float, ...]
    """For each seat, the chance that the likeliest crime was the right one. A look at the crime does not count."""


class TurningPoint(Struct, frozen=True):
    step: int
    seat: int
    kind: PointKind
    question: int | None
    """The question that did it, counted from 0."""
    before: float
    after: float
    """The seat's odds. For an accusation, `before` is those of the likeliest crime and `after` of the one named."""


class ClueReview(Struct, frozen=True):
    timeline: tuple[OddsMoment, ...]
    """After the deal, and after each question."""
    could_know: tuple[int | None, ...]
    """For each seat, the step from which it could have been sure while still in."""
    turning_points: tuple[TurningPoint, ...]


class _Sleuth:
    """One seat, reasoning without fault."""

    def __init__(self, view: ClueView) -> None:
        self._reason(view)

    def hear(self, view: ClueView) -> None:
        *earlier, latest = view.questions
        if self.odds < 1 and latest not in earlier:
            self._reason(view)

    def _reason(self, view: ClueView) -> None:
        counts = count_crimes(structs.replace(case_file_of(view), crime=()).notes())
        total = sum(counts.values())
        self.chances = {crime: count / total for crime, count in counts.items()}
        self.odds = max(self.chances.values())


def review(record: Record) -> ClueReview:
    steps = replay_steps(record)
    game, _, _ = next(steps)
    if not isinstance(game, Clue):
        raise BadRecord(f"This is a record of {game.name}, not of {Clue.name}.")
    sleuths = [_Sleuth(game.view(seat)) for seat in range(game.players)]
    timeline = [OddsMoment(0, 0, tuple(sleuth.odds for sleuth in sleuths))]
    firsts: dict[tuple[int, PointKind], TurningPoint] = {}
    leaps: list[TurningPoint] = []

    def mark(point: TurningPoint) -> None:
        firsts.setdefault((point.seat, point.kind), point)

    judged = 0
    for step, (_, played, _) in enumerate(steps, 1):
        assert isinstance(played, Played)
        passing_up = EndTurn if game.options.accuse_after_asking else Ask
        if isinstance(played.move, passing_up) and sleuths[played.seat].odds == 1:
            mark(TurningPoint(step, played.seat, "missed", None, 1.0, 1.0))
        if (asked := len(game.questions)) > timeline[-1].questions:
            for seat, sleuth in enumerate(sleuths):
                before = sleuth.odds
                sleuth.hear(game.view(seat))
                if seat in game.out:
                    continue
                if sleuth.odds == 1:
                    mark(TurningPoint(step, seat, "could_know", asked - 1, before, 1.0))
                elif sleuth.odds >= LEAP * before:
                    leaps.append(TurningPoint(step, seat, "leap", asked - 1, before, sleuth.odds))
            timeline.append(OddsMoment(step, asked, tuple(sleuth.odds for sleuth in sleuths)))
        for verdict in game.verdicts[judged:]:
            judged += 1
            for made in verdict.accusations:
                sleuth = sleuths[made.seat]
                chance = sleuth.chances.get(made.named.cards if made.named else (), 0.0)
                if chance < 1:
                    kind: PointKind = "lucky_guess" if made.right else "wrong_guess"
                    mark(TurningPoint(step, made.seat, kind, None, sleuth.odds, chance))

    if leaps:
        mark(max(leaps, key=lambda leap: leap.after - leap.before))
    knew = {point.seat: point.step for point in firsts.values() if point.kind == "could_know"}
    points = sorted(firsts.values(), key=lambda point: point.step)
    return ClueReview(tuple(timeline), tuple(map(knew.get, range(game.players))), tuple(points))
