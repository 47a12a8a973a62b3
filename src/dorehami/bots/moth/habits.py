"""What `hard` learns of each player: how often they slip, what their dips turn out to be, and which dips they call.

Each habit is a running share that starts from what is true of most players. All of it is read from the seat's own
log and from the ends of past rounds.
"""

from dorehami.games.moth.events import (
    Called,
    DipEnded,
    Dipped,
    GuardChanged,
    MagnifierSeen,
    MothEvent,
    Reached,
    ReachEnded,
    TurnEnded,
)
from dorehami.games.moth.view import MothView

FADE = 0.9
"""Old evidence fades, because people change their play."""


class Share:
    """How often something happens: a first guess, worth `weight` sightings, and then what was seen."""

    def __init__(self, guess: float, weight: float) -> None:
        self._guess, self._weight = guess, weight
        self._happened = self._seen = 0.0

    def add(self, happened: float, weight: float = 1.0) -> None:
        self._happened = self._happened * FADE + happened * weight
        self._seen = self._seen * FADE + weight

    def estimate(self, scale: float = 1.0) -> float:
        """`scale` corrects the first guess by what else is known of the player."""
        return (self._guess * scale * self._weight + self._happened) / (self._weight + self._seen)


class Habits:
    """One player's. A pair is for when the magnifier showed elsewhere, and for when it showed on whoever reached."""

    USUAL_SLIPS = 0.7

    def __init__(self) -> None:
        self.slips = Share(self.USUAL_SLIPS, 2)
        """Of the laps in which they could."""
        self.dips_are_slips = Share(0.7, 2), Share(0.25, 2)
        self.calls_my_reach = Share(0.2, 4), Share(0.5, 2)

    def slip_chance(self, stared: bool) -> float:
        return self.dips_are_slips[stared].estimate(min(self.slips.estimate() / self.USUAL_SLIPS, 1.2))


class Observer:
    def __init__(self, view: MothView) -> None:
        self.habits = [Habits() for _ in range(view.players)]
        self.seat = view.seat
        for ended in view.past_rounds:
            laps = max(ended.turns / view.players * (1 - 1 / view.players), 1)
            for habits, score in zip(self.habits, ended.scores, strict=True):
                habits.slips.add(min((len(score.got_away_with) + score.times_caught) / laps, 1), laps)

    def start_round(self, view: MothView) -> None:
        self.round = view.round
        self.guard = view.starter
        self.magnifier: int | None = None
        self.feinted: set[int] = set()
        """Who is known to have spent a reach on a feint since their turn."""
        self._were_guard = {view.starter}
        self._my_reach: bool | None = None
        self._open_dips: dict[int, bool] = {}
        self._let_go: dict[int, list[bool]] = {}

    def note(self, event: MothEvent) -> None:
        match event:
            case MagnifierSeen():
                self.magnifier = event.seat
            case TurnEnded():
                self._count_hand(event.seat, event.missing)
            case Reached():
                self._my_reach = self.magnifier == self.seat
            case ReachEnded():
                self._learn_of_guard(called=False)
            case Dipped():
                self._open_dips[event.seat] = self.magnifier == event.seat
            case DipEnded() if event.seat in self._open_dips:
                self._let_go.setdefault(event.seat, []).append(self._open_dips.pop(event.seat))
            case Called():
                self._learn_from_call(event)
            case GuardChanged():
                self.guard, self.magnifier = event.seat, None
                self._were_guard.add(event.seat)

    def _learn_from_call(self, call: Called) -> None:
        if call.seat == self.seat:
            self._learn_of_guard(called=True)
        # A call on another says nothing of what the guard would have made of this seat's reach.
        self._my_reach = None
        if call.seat in self._open_dips:
            stared = self._open_dips.pop(call.seat)
            self.habits[call.seat].dips_are_slips[stared].add(call.card is not None)
        if call.card is None:
            self.feinted.add(call.seat)
        else:
            self.habits[call.seat].slips.add(1)
            self._open_dips.clear()

    def _learn_of_guard(self, called: bool) -> None:
        if self._my_reach is not None:
            self.habits[self.guard].calls_my_reach[self._my_reach].add(called)
            self._my_reach = None

    def _count_hand(self, seat: int, missing: int) -> None:
        """A hand that is whole at the end of its turn shows that its dips were feints. A short one only hints."""
        habits = self.habits[seat]
        dips = self._let_go.pop(seat, [])
        for stared in dips:
            if not missing:
                habits.dips_are_slips[stared].add(0)
            else:
                before = habits.slip_chance(stared)
                habits.dips_are_slips[stared].add(1 / len(dips) if len(dips) > 1 else (1 + before) / 2, 0.5)
        if seat not in self._were_guard:
            habits.slips.add(min(missing, 1))
        if seat != self.guard:
            self._were_guard.discard(seat)
        self.feinted.discard(seat)
