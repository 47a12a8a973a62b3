"""`hard`: counts cards, and plays against each person's habits."""

from collections.abc import Sequence
from typing import ClassVar

from dorehami.bots.moth.card_sense import CardSense
from dorehami.bots.moth.casual import NormalBot
from dorehami.bots.moth.habits import Observer
from dorehami.bots.moth.hands import QUICK
from dorehami.games.contract import Move
from dorehami.games.moth.events import MothEvent
from dorehami.games.moth.moves import Play, Watch
from dorehami.games.moth.view import MothView


class HardBot(NormalBot):
    hands = QUICK
    throw_chance = 1.0
    gaze_seconds = (0.7, 3.0)
    call_above: ClassVar[float] = 0.4
    """The chance of a slip at which a call pays. Near it the bot mixes, so as not to be read."""
    slip_below: ClassVar[float] = 0.45
    """The chance of being called at which a slip stops paying."""

    _observer: Observer | None = None

    def start_round(self, view: MothView) -> None:
        super().start_round(view)
        observer = self._observer
        if observer is None or (observer.seat, len(observer.habits), observer.round + 1) != (
            view.seat,
            view.players,
            view.round,
        ):
            observer = Observer(view)
        observer.start_round(view)
        self.observer = self._observer = observer
        self.cards = CardSense(view)

    def note(self, event: MothEvent) -> None:
        self.attention.note(event)
        self.observer.note(event)
        self.cards.note(event)

    def pause(self, view: MothView, move: Move | None) -> float:
        seconds = super().pause(view, move)
        if isinstance(move, Play) and view.slipping is not None and len(view.hand) == 2:
            # Played any sooner, the last card would bring the slipped one back.
            return max(seconds, view.options.settings.reach_seconds + 0.3)
        return seconds

    def best(self, view: MothView, moves: Sequence[Move]) -> Move:
        return moves[0] if len(moves) == 1 else self.cards.best(view, moves)

    def slips(self, view: MothView) -> bool:
        attention = self.attention
        if view.calls_paused and attention.wrong_call:
            return True
        here, elsewhere = self._chances_of_a_call(view)
        if here > self.slip_below + (attention.slip_lot - 0.5) * 0.2:
            return False
        if view.turn == view.seat and view.asked is not None:
            return True
        return attention.cues >= attention.patience and here <= elsewhere + attention.nerve_lot * 0.1

    def feints(self, view: MothView) -> bool:
        if view.calls_paused or view.magnifier is None:
            return False
        here, elsewhere = self._chances_of_a_call(view)
        if view.slips_left and len(view.hand) > 1 and view.reaches_left == 1:
            return False
        return here >= elsewhere or not view.slips_left

    def suspect(self, view: MothView) -> int | None:
        for seat in view.dipping:
            dip = self.attention.dips[seat]
            chance = self.observer.habits[seat].slip_chance(dip.stared)
            if seat in self.observer.feinted:
                chance += 0.2
            if view.hand_sizes[seat] > 1 and chance > self.call_above + (dip.lot - 0.5) * 0.4:
                return seat
        return None

    def look(self, view: MothView, watches: Sequence[Move]) -> Move | None:
        weights = [self._suspicion(view, move.seat) ** 2 for move in watches if isinstance(move, Watch)]
        return self.random.choices(watches, weights)[0]

    def gaze(self, view: MothView) -> float:
        assert view.watching is not None
        self._catch_up(view)
        suspicions = [self._suspicion(view, seat) for seat in range(view.players) if seat != view.seat]
        shortest, longest = self.gaze_seconds
        interest = self._suspicion(view, view.watching) * len(suspicions) / sum(suspicions)
        return self.random.uniform(shortest, shortest + (longest - shortest) * min(interest, 1.6))

    def _suspicion(self, view: MothView, seat: int) -> float:
        return 0.05 + (self.observer.habits[seat].slips.estimate() if view.hand_sizes[seat] > 1 else 0)

    def _chances_of_a_call(self, view: MothView) -> tuple[float, float]:
        """For a reach begun now, and for one begun when the magnifier shows otherwise."""
        stared = view.magnifier == view.seat
        calls = self.observer.habits[view.guard].calls_my_reach
        return calls[stared].estimate(), calls[not stared].estimate()
