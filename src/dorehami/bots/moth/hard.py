"""`hard`: counts cards, and plays against each person's habits."""

from collections.abc import Sequence

from dorehami.bots.moth.card_sense import CardSense
from dorehami.bots.moth.casual import NormalBot
from dorehami.bots.moth.eyes import SHARP, exposure
from dorehami.bots.moth.habits import HabitTracker
from dorehami.bots.moth.hands import QUICK
from dorehami.games.contract import Move
from dorehami.games.moth.events import MothEvent
from dorehami.games.moth.moves import Play, Watch
from dorehami.games.moth.view import MothView

CALL_ABOVE = 0.35
"""The chance of a slip at which a call pays. Near it the bot mixes, so as not to be read."""
BLIND_CALL_ABOVE = 0.6
"""The same for a call on habit alone, with no dip seen."""
SLIP_BELOW = 0.55
"""The chance of being called at which a slip stops paying."""


class HardBot(NormalBot):
    hands = QUICK
    eyes = SHARP
    throw_chance = 1.0
    feint_chance = 0.15
    gaze_seconds = (0.35, 0.7)

    _tracker: HabitTracker | None = None

    def start_round(self, view: MothView) -> None:
        super().start_round(view)
        tracker = self._tracker
        following = view.seat, view.players, view.round - 1
        if tracker is None or (tracker.seat, len(tracker.habits), tracker.round) != following:
            tracker = HabitTracker(view)
        tracker.start_round(view)
        self.tracker = self._tracker = tracker
        self.cards = CardSense(view)

    def note(self, event: MothEvent) -> None:
        self.attention.note(event)
        self.tracker.note(event)
        self.cards.note(event)

    def pause(self, view: MothView, move: Move | None) -> float:
        if move is None and view.guard == view.seat:
            return self.random.uniform(1.0, 3.0)
        seconds = super().pause(view, move)
        if isinstance(move, Play) and view.slipping is not None and len(view.hand) == 2:
            # Played any sooner, the last card would bring the slipped one back.
            return max(seconds, view.options.settings.reach_seconds + 0.3)
        return seconds

    def best(self, view: MothView, moves: Sequence[Move]) -> Move:
        return moves[0] if len(moves) == 1 else self.cards.best(view, moves)

    def slips(self, view: MothView) -> bool:
        attention = self.attention
        settings = view.options.settings
        if attention.just_freed and settings.wrong_call_pause > settings.reach_pause + settings.reach_seconds:
            return True  # The reach is over before the guard may call again.
        now, least = self._chances_of_a_call(view)
        if now > SLIP_BELOW + (attention.slip_lot - 0.5) * 0.2:
            return False
        last_chance = view.turn == view.seat and view.asked is not None
        return last_chance or (attention.cues >= attention.patience and now <= least + attention.nerve_lot * 0.18)

    def feints(self, view: MothView) -> bool:
        if view.calls_paused or view.magnifier is None:
            return False
        if not view.slips_left or len(view.hand) == 1:
            if view.options.counting:
                return True
            return view.magnifier == view.seat or self.attention.feint_lot < self.feint_chance
        now, least = self._chances_of_a_call(view)
        return view.reaches_left > 1 and now > least + 0.05 and view.magnifier == view.seat

    def suspect(self, view: MothView) -> int | None:
        tracker = self.tracker
        for seat in view.dipping:
            chance = tracker.habits[seat].slip_chance(tracker.open_dips.get(seat, "stared"))
            if seat in tracker.feinted:
                chance += 0.3
            dip = self.attention.dips[seat]
            if dip.count:
                chance = dip.count.weigh(chance)
            if view.hand_sizes[seat] > 1 and chance > CALL_ABOVE + (dip.lot - 0.5) * 0.4:
                return seat
        eager = tracker.just_played
        if eager is None or eager in (view.seat, view.watching) or view.hand_sizes[eager] == 1:
            return None
        return eager if tracker.habits[eager].slips_at_once.estimate() > BLIND_CALL_ABOVE else None

    def look(self, view: MothView, watches: Sequence[Move]) -> Move | None:
        """The lot is cast anew at each asking, which is what keeps the magnifier on the move."""
        others = [seat for seat in range(view.players) if seat != view.seat]
        (seat,) = self.random.choices(others, [self._suspicion(view, seat) ** 3 for seat in others])
        return None if seat == view.watching else Watch(seat)

    def _suspicion(self, view: MothView, seat: int) -> float:
        """How likely the seat is to slip in the next moment, against the others."""
        if view.hand_sizes[seat] == 1:
            return 0.01
        habits = self.tracker.habits[seat]
        eager = habits.slips_at_once.estimate()
        turns_ago = (view.turn - seat) % view.players
        # A slip is likeliest soon after a turn. The magnifier must be there beforehand to see one that comes at once.
        timing = 0.5 + 2 * eager if turns_ago == 0 else 1.3 * (0.85 - eager) ** (turns_ago - 1)
        chance = habits.slips.estimate() * max(timing, 0.1)
        for moment in self.tracker.let_go.get(seat, ()):
            chance *= 1 - habits.slip_chance(moment)
        return 0.02 + chance * (0.35 if view.magnifier == seat else 1)

    def _chances_of_a_call(self, view: MothView) -> tuple[float, float]:
        """For a reach begun now, and for one begun at the safest kind of moment."""
        calls = self.tracker.habits[view.guard].calls_my_reach
        chances = {moment: share.estimate() * exposure(view) for moment, share in calls.items()}
        return chances[self.tracker.moment(view.seat)], min(chances.values())
