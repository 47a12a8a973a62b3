"""A guided round of five turns, with two partners who set up each idea and never try to win.

The learner starts as guard. They play a card; slap a mosquito; catch a partner and so stop being guard; play a spider;
throw on a cockroach; draw for an ant; feint at a staring guard; slip a moth; draw a second one and slip that too.
"""

from collections import Counter
from collections.abc import Sequence

from dorehami.bots.contract import Bot
from dorehami.bots.moth.hands import IDLE_SECONDS
from dorehami.games.chance import Chance
from dorehami.games.contract import Move
from dorehami.games.moth.cards import DECK, MOTHS, PENALTY, Card
from dorehami.games.moth.events import Called
from dorehami.games.moth.moves import KEEP, SLAP, Call, Give, Play, Slap, Slip, Watch
from dorehami.games.moth.options import MothOptions, Settings
from dorehami.games.moth.rules import Moth
from dorehami.games.moth.view import MothView

LEARNER = 0
SLOWED = Settings(reach_seconds=5, mosquito_seconds=8, cockroach_seconds=6)

_HANDS: tuple[tuple[Card, ...], ...] = (
    ("number-4", "spider-2", "moth-3", "ant-3", "mosquito-3", "spider-3", "number-3", "number-3"),
    ("number-5", "cockroach-3", "number-4", "number-4", "number-1", "number-2", "moth-2", "moth-5"),
    ("mosquito-1", "ant-4", "number-5", "number-3", "number-1", "number-2", "number-2", "moth-1"),
)
_TURNED_UP: Card = "number-5"
_DRAWS: tuple[Card, ...] = ("number-2", "number-1", "moth-4", "moth-4")
_PARTNERS_PLAY: dict[int, Card] = {
    1: "number-5",
    2: "mosquito-1",
    4: "cockroach-3",
    5: "ant-4",
    7: "number-4",
    8: "number-5",
    10: "number-4",
    11: "number-3",
}
"""By the turns taken before."""


def deal() -> Moth:
    first: list[Card] = [*(card for hand in _HANDS for card in hand), _TURNED_UP, *_DRAWS]
    wanted = first + list((Counter(DECK) - Counter(first)).elements())
    places = {card: iter([place for place, other in enumerate(DECK) if other == card]) for card in set(DECK)}
    order = tuple(next(places[card]) for card in wanted)
    options = MothOptions(starter=LEARNER, rounds=1, settings=SLOWED)
    return Moth(len(_HANDS), options, chance=Chance(script=[order]))


class Partner(Bot[MothView]):
    def choose(self, view: MothView, legal_moves: Sequence[Move]) -> Move | None:
        if SLAP in legal_moves:
            last = LEARNER in view.slapped or view.turn == LEARNER
            return Slap(round(view.options.settings.mosquito_seconds * 1000)) if last else None
        cue = self._as_guard(view) if view.guard == view.seat else self._as_cheat(view)
        scripted = _PARTNERS_PLAY.get(view.turns)
        for move in (cue, scripted and Play(scripted), KEEP):
            if move in legal_moves:
                return move
        return min((move for move in legal_moves if move.tempo == "turn"), key=_harm, default=None)

    def pause(self, view: MothView, move: Move | None) -> float:
        return IDLE_SECONDS if move is None else 1.5 if move.tempo == "turn" else 1.0

    def _as_guard(self, view: MothView) -> Move:
        """Stare at the learner until one dip has drawn a call, and look away from then on."""
        if any(isinstance(event, Called) and event.seat == LEARNER for event in view.log) or view.turns > 7:
            return Watch(next(seat for seat in range(view.players) if seat not in (LEARNER, view.seat)))
        return Call(LEARNER) if LEARNER in view.dipping else Watch(LEARNER)

    def _as_cheat(self, view: MothView) -> Move | None:
        """Slip a moth in plain sight of the learner."""
        moths = [card for card in view.hand if card in MOTHS]
        return Slip(moths[0]) if moths and view.guard == LEARNER and view.magnifier == view.seat else None


def _harm(move: Move) -> tuple[int, bool]:
    """Plain cards first, and those that the script needs last."""
    if isinstance(move, Play | Give):
        return PENALTY[move.card], move.card in _PARTNERS_PLAY.values()
    return 0, False
