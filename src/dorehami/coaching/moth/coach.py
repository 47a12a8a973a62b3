"""The review of a finished game: its turning points, and how each player cheated, called and raced."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import Any, Literal

from msgspec import Struct

from dorehami.games.history import Record
from dorehami.games.moth.cards import MOTHS, PENALTY, Card
from dorehami.games.moth.events import Called, Dipped, RaceSettled, Reached, ReachEnded, RoundEnded
from dorehami.games.moth.race_times import is_untimed
from dorehami.games.records import replay_steps

MOST_MOMENTS = 6
MOST_OF_A_KIND = 2
CLOSE_MS = 60

MomentKind = Literal["caught", "bluffed", "under_the_nose", "close_slap", "left_with_moths", "took_the_lead"]


class Moment(Struct, frozen=True):
    """A turning point.

    - `caught`: `seat` was caught by `other` with `card`, which is worth `amount`.
    - `bluffed`: the feint of `seat` drew a wrong call from `other`.
    - `under_the_nose`: `other` saw the hand of `seat` dip, and let `card`, worth `amount`, vanish.
    - `close_slap`: `seat` was the slowest, `amount` milliseconds from `other`.
    - `left_with_moths`: the round ended with moths worth `amount` in the hand of `seat`.
    - `took_the_lead`: `seat` went ahead for good, by `amount` points over `other`.
    """

    step: int
    round: int
    kind: MomentKind
    seat: int
    other: int | None
    card: Card | None
    amount: int
    fan: int | None = None
    """Under `counting`, the cards that the guard was shown as the hand dipped, if the guard saw it dip."""


class Conduct(Struct, frozen=True):
    """One player's whole game."""

    slips: int
    feints: int
    got_away: int
    points_hidden: int
    times_caught: int
    right_calls: int
    wrong_calls: int
    slaps_lost: int
    throws_won: int
    usual_slap_ms: int | None
    """None if no slap was timed, as when races are settled by lot."""


class MothReview(Struct, frozen=True):
    moments: tuple[Moment, ...]
    """In the order of play."""
    conduct: tuple[Conduct, ...]
    """By seat."""


class MothCoach:
    answer_types: Sequence[Any] = (MothReview,)

    def review(self, record: Record) -> MothReview:
        reviewer = _Reviewer(record.players)
        for step, (game, _, events) in enumerate(replay_steps(record)):
            for event in events:
                reviewer.note(step, event)
                if isinstance(event, Dipped):
                    reviewer.fans[event.seat] = game.view(reviewer.guard).fan
            reviewer.guard = game.view(None).guard
        return MothReview(_choose([*reviewer.moments, *reviewer.decisive()]), tuple(reviewer.conduct()))

    def advise(self, view: Any) -> None:
        return None

    def assist(self, notes: object) -> None:
        return None


class _Reviewer:
    def __init__(self, players: int) -> None:
        self.seats = range(players)
        self.guard = 0
        self.fans: dict[int, int | None] = {}
        """What the guard was shown of each seat's latest reach."""
        self.moments: list[Moment] = []
        self._ends: list[tuple[int, RoundEnded]] = []
        self._reaching: dict[int, bool] = {}
        """Whether each open reach was seen."""
        self._counts: Counter[tuple[str, int]] = Counter()
        self._slaps: list[list[int]] = [[] for _ in self.seats]

    def note(self, step: int, event: object) -> None:
        def add(kind: MomentKind, seat: int, other: int | None, card: Card | None = None, amount: int = 0) -> None:
            amount = amount if card is None else PENALTY[card]
            fan = self.fans.get(seat) if kind in ("caught", "bluffed", "under_the_nose") else None
            self.moments.append(Moment(step, len(self._ends) + 1, kind, seat, other, card, amount, fan))

        match event:
            case Reached(seat, card):
                self._reaching[seat], self.fans[seat] = False, None
                self._counts["feints" if card is None else "slips", seat] += 1
            case Dipped(seat):
                self._reaching[seat] = True
            case ReachEnded(seat, card):
                if self._reaching.pop(seat) and card is not None:
                    add("under_the_nose", seat, self.guard, card)
            case Called(guard, seat, card):
                if card is not None:
                    add("caught", seat, guard, card)
                elif self._reaching.get(seat):
                    add("bluffed", seat, guard)
            case RaceSettled("cockroach", _, int(seat)):
                self._counts["throws_won", seat] += 1
            case RaceSettled("mosquito", times, int(seat)) as race:
                self._counts["slaps_lost", seat] += 1
                slaps = {} if is_untimed(race) else {time.seat: time.ms for time in times if time.ms is not None}
                for racer, ms in slaps.items():
                    self._slaps[racer].append(ms)
                if seat in slaps:
                    gap, other = min((abs(slaps[seat] - ms), racer) for racer, ms in slaps.items() if racer != seat)
                    if gap <= CLOSE_MS:
                        add("close_slap", seat, other, amount=gap)
            case RoundEnded(scores=scores):
                for seat, score in enumerate(scores):
                    if points := sum(PENALTY[card] for card in score.hand if card in MOTHS):
                        add("left_with_moths", seat, None, amount=points)
                self._ends.append((step, event))

    def decisive(self) -> list[Moment]:
        """The end of the round from which one player led alone to the finish, if one did."""
        totals = [0 for _ in self.seats]
        found: list[Moment] = []
        for step, ended in self._ends:
            totals = [total + score.points for total, score in zip(totals, ended.scores, strict=True)]
            first, second, *_ = sorted(self.seats, key=totals.__getitem__)
            margin = totals[second] - totals[first]
            if not margin:
                found = []
            elif not found or found[0].seat != first:
                found = [Moment(step, ended.round, "took_the_lead", first, second, None, margin)]
        return found

    def conduct(self) -> Iterator[Conduct]:
        for seat in self.seats:
            scores = [ended.scores[seat] for _, ended in self._ends]
            hidden = [card for score in scores for card in score.got_away_with]
            yield Conduct(
                slips=self._counts["slips", seat],
                feints=self._counts["feints", seat],
                got_away=len(hidden),
                points_hidden=sum(PENALTY[card] for card in hidden),
                times_caught=sum(score.times_caught for score in scores),
                right_calls=sum(score.right_calls for score in scores),
                wrong_calls=sum(score.wrong_calls for score in scores),
                slaps_lost=self._counts["slaps_lost", seat],
                throws_won=self._counts["throws_won", seat],
                usual_slap_ms=median_low(self._slaps[seat]) if self._slaps[seat] else None,
            )


def _choose(moments: list[Moment]) -> tuple[Moment, ...]:
    """Those with the most points at stake, later ones first among equals, and not too many of a kind."""
    stakes = {"took_the_lead": 1000, "bluffed": 6, "close_slap": 7}
    taken: Counter[str] = Counter()
    chosen = []
    for moment in sorted(moments, key=lambda moment: (stakes.get(moment.kind, moment.amount), moment.step))[::-1]:
        taken[moment.kind] += 1
        if taken[moment.kind] <= MOST_OF_A_KIND:
            chosen.append(moment)
    return tuple(sorted(chosen[:MOST_MOMENTS], key=lambda moment: moment.step))
