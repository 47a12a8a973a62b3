"""What `hard` learns of each player: how often and how soon they slip, what their dips turn out to be, and which
dips they call as guard.

Each habit is a running share that starts from what is true of most players. All of it is read from the seat's own
log and from the ends of past rounds.
"""

from typing import Literal

from dorehami.games.moth.events import (
    Called,
    CardPlayed,
    DipEnded,
    Dipped,
    Drew,
    GuardChanged,
    MagnifierSeen,
    MothEvent,
    Reached,
    ReachEnded,
    TurnEnded,
    Watched,
)
from dorehami.games.moth.view import MothView

FADE = 0.9
"""Old evidence fades, because people change their play."""
USUAL_SLIPS = 0.7

ReachMoment = Literal["at_once", "stared", "away"]
"""When a reach begins: straight after one's own turn, or else with the magnifier showing on one, or elsewhere."""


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
    """One player's."""

    def __init__(self, counting: bool) -> None:
        self.slips = Share(USUAL_SLIPS, 2)
        """Of the laps in which they could."""
        self.slips_at_once = Share(0.3, 2)
        """Of the turns after which this seat could tell."""
        self.dips_are_slips = {"at_once": Share(0.39, 1.5), "stared": Share(0.4, 2), "away": Share(0.85, 3)}
        stared = 0.6 if counting else 0.4
        self.calls_my_reach = {"at_once": Share(0.4, 3), "stared": Share(stared, 2), "away": Share(0.25, 4)}

    def slip_chance(self, moment: ReachMoment) -> float:
        return self.dips_are_slips[moment].estimate(min(self.slips.estimate() / USUAL_SLIPS, 1.2))


class HabitTracker:
    """Everyone's habits, over the rounds of one game."""

    def __init__(self, view: MothView) -> None:
        self.habits = [Habits(bool(view.options.counting)) for _ in range(view.players)]
        self.seat = view.seat
        self._counting = view.options.counting
        for ended in view.past_rounds:
            laps_off_guard = max(ended.turns / view.players * (1 - 1 / view.players), 1)
            for habits, score in zip(self.habits, ended.scores, strict=True):
                slips = len(score.got_away_with) + score.times_caught
                habits.slips.add(min(slips / laps_off_guard, 1), laps_off_guard)

    def start_round(self, view: MothView) -> None:
        self.round = view.round
        self.just_played: int | None = None
        """The seat whose turn has just ended, until the next card is played or drawn."""
        self.feinted: set[int] = set()
        """Who is known to have spent a reach on a feint since their turn."""
        self.open_dips: dict[int, ReachMoment] = {}
        self.let_go: dict[int, list[ReachMoment]] = {}
        """Each seat's dips since its turn that were not called."""
        self._guard = view.starter
        self._were_guard = {view.starter}
        self._magnifier: int | None = None
        self._watching: int | None = None
        self._my_reach: ReachMoment | None = None
        self._waiting_for_dip: int | None = None

    def moment(self, seat: int | None) -> ReachMoment:
        """What kind of moment it is for that seat to reach."""
        return "at_once" if seat == self.just_played else "stared" if seat == self._magnifier else "away"

    def note(self, event: MothEvent) -> None:
        match event:
            case MagnifierSeen():
                self._magnifier = event.seat
            case Watched():
                self._watching, self._waiting_for_dip = event.seat, None
            case CardPlayed() | Drew(cause="turn"):
                if self._waiting_for_dip is not None:
                    self.habits[self._waiting_for_dip].slips_at_once.add(0)
                self.just_played = self._waiting_for_dip = None
            case TurnEnded():
                self._count_hand(event.seat, event.missing)
                self.just_played = event.seat
                self._waiting_for_dip = event.seat if event.seat == self._watching else None
            case Reached():
                # That a guard who counts lets a feint go says nothing of what would become of a slip.
                self._my_reach = None if self._counting and event.card is None else self.moment(self.seat)
            case ReachEnded():
                self._learn_of_guard(called=False)
            case Dipped():
                self.open_dips[event.seat] = self.moment(event.seat)
                self._waiting_for_dip = None
            case DipEnded() if event.seat in self.open_dips:
                self.let_go.setdefault(event.seat, []).append(self.open_dips.pop(event.seat))
            case Called():
                self._learn_from_call(event)
            case GuardChanged():
                self._guard, self._magnifier, self._watching = event.seat, None, None
                self._were_guard.add(event.seat)

    def _learn_from_call(self, call: Called) -> None:
        habits, slipped = self.habits[call.seat], call.card is not None
        if call.seat == self.seat:
            self._learn_of_guard(called=True)
        # A call on another says nothing of what the guard would have made of this seat's reach.
        self._my_reach = self._waiting_for_dip = None
        seen = self.open_dips.pop(call.seat, None)
        moment = seen or self.moment(call.seat)
        if seen or call.guard != self.seat:
            # Another guard's call is taken to follow a dip, which came a little before it.
            habits.dips_are_slips[moment].add(slipped, 1.0 if seen else 0.7)
        if moment == "at_once":
            habits.slips_at_once.add(slipped, 1.0 if call.guard == self.seat else 0.6)
        if slipped:
            habits.slips.add(1)
            self.open_dips.clear()
        elif seen:
            self.feinted.add(call.seat)

    def _learn_of_guard(self, called: bool) -> None:
        if self._my_reach is not None:
            self.habits[self._guard].calls_my_reach[self._my_reach].add(called)
            self._my_reach = None

    def _count_hand(self, seat: int, missing: int) -> None:
        """A hand that is whole at the end of its turn shows that its dips were feints. A short one only hints."""
        habits = self.habits[seat]
        dips = self.let_go.pop(seat, [])
        for moment in dips:
            if not missing:
                habits.dips_are_slips[moment].add(0)
            else:
                likely = 1 / len(dips) if len(dips) > 1 else (1 + habits.slip_chance(moment)) / 2
                habits.dips_are_slips[moment].add(likely, 0.5)
        if seat not in self._were_guard:
            habits.slips.add(min(missing, 1))
        if seat != self._guard:
            self._were_guard.discard(seat)
        self.feinted.discard(seat)
