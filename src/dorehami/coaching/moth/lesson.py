"""A guided round, with two partners who set up each idea and never try to win.

The learner starts as guard. They play a card; slap a mosquito; count a partner's cards through a feint; play a spider;
throw on a cockroach; draw for an ant; count again and catch a slip, and so stop being guard; feint at a staring guard;
slip a moth; draw a second one and slip that too.

The partners go by what has yet to happen, and not by the turn, so an idea that the learner misses comes round again.
A partner reaches only in the learner's turn, in which a lesson's table keeps that hand under the table.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from dorehami.bots.contract import Bot
from dorehami.bots.moth.hands import IDLE_SECONDS
from dorehami.games.chance import Chance
from dorehami.games.contract import Move
from dorehami.games.moth.cards import DECK, KIND, NUMBER, PENALTY, Card
from dorehami.games.moth.events import Called, CardPlayed, Reached
from dorehami.games.moth.moves import FEINT, KEEP, SLAP, Call, Give, Play, Slap, Slip, Watch
from dorehami.games.moth.options import MothOptions
from dorehami.games.moth.rules import Moth
from dorehami.games.moth.view import MothView

LEARNER = 0
TURN_SECONDS = 2.0
"""Two partners' turns outlast a reach, so no dip is left over from the learner's last turn."""
CUE_SECONDS = 1.0
FEW_CARDS = 3
"""A learner who is still guard with so few might go out before they have cheated."""

_HANDS: tuple[tuple[Card, ...], ...] = (
    ("number-4", "spider-2", "moth-3", "ant-3", "mosquito-3", "spider-3", "number-3", "number-3"),
    ("mosquito-5", "cockroach-3", "number-5", "number-4", "number-4", "cockroach-2", "moth-2", "moth-5"),
    ("number-1", "ant-4", "mosquito-1", "number-3", "number-2", "ant-1", "cockroach-5", "moth-1"),
)
_TURNED_UP: Card = "number-5"
_DRAWS: tuple[Card, ...] = ("number-2", "number-1", "moth-4", "moth-4")
_KINDS_TO_SHOW = ("mosquito", "cockroach", "ant")


def deal() -> Moth:
    first: list[Card] = [*(card for hand in _HANDS for card in hand), _TURNED_UP, *_DRAWS]
    wanted = first + list((Counter(DECK) - Counter(first)).elements())
    places = {card: iter([place for place, other in enumerate(DECK) if other == card]) for card in set(DECK)}
    order = tuple(next(places[card]) for card in wanted)
    options = MothOptions(starter=LEARNER, rounds=1, counting=True)
    return Moth(len(_HANDS), options, chance=Chance(script=[order]))


class Partner(Bot[MothView]):
    def choose(self, view: MothView, legal_moves: Sequence[Move]) -> Move | None:
        if SLAP in legal_moves:
            last = LEARNER in view.slapped or view.turn == LEARNER
            return Slap(round(view.options.settings.mosquito_seconds * 1000)) if last else None
        cue = _as_guard(view) if view.guard == view.seat else _as_cheat(view)
        for move in (cue, KEEP):
            if move in legal_moves:
                return move
        owed = [move for move in legal_moves if move.tempo == "turn"]
        return max(owed, key=partial(_use_to_the_lesson, _kind_to_play(view)), default=None)

    def pause(self, view: MothView, move: Move | None) -> float:
        return IDLE_SECONDS if move is None else TURN_SECONDS if move.tempo == "turn" else CUE_SECONDS


def _as_guard(view: MothView) -> Move:
    """Stare at the learner until a feint has drawn a call, and look away from then on. A slip is always let through."""
    if any(isinstance(event, Called) and event.seat == LEARNER for event in view.log):
        return Watch(next(seat for seat in range(view.players) if seat not in (LEARNER, view.seat)))
    is_feint = LEARNER in view.dipping and view.fan == view.hand_sizes[LEARNER]
    return Call(LEARNER) if is_feint else Watch(LEARNER)


def _as_cheat(view: MothView) -> Move | None:
    """Under the learner's magnifier: first a feint, and from then on a slip in each of the learner's turns."""
    is_watched = view.guard == LEARNER and view.magnifier == view.seat
    if not is_watched or view.turn != LEARNER or view.phase != "turn" or view.turns == 0:
        return None
    has_feinted = any(isinstance(event, Reached) for event in view.log)
    if has_feinted or view.hand_sizes[LEARNER] <= FEW_CARDS:
        return Slip(max(view.hand, key=PENALTY.__getitem__))
    return FEINT


def _kind_to_play(view: MothView) -> str | None:
    """The next action card to be shown; or an ant, to keep the learner in the round."""
    if view.guard == LEARNER and view.hand_sizes[LEARNER] <= FEW_CARDS:
        return "ant"
    shown = {KIND[event.card] for event in view.log if isinstance(event, CardPlayed) and event.seat != LEARNER}
    return next((kind for kind in _KINDS_TO_SHOW if kind not in shown), None)


def _use_to_the_lesson(kind: str | None, move: Move) -> tuple[bool, int, int]:
    """The kind that is wanted, and otherwise the highest plain card."""
    if isinstance(move, Play | Give):
        return isinstance(move, Play) and KIND[move.card] == kind, -PENALTY[move.card], NUMBER[move.card]
    return False, 0, 0
