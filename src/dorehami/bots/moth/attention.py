"""What a bot keeps in mind during a round.

A bot is asked again at every event. So each lot that it casts, such as whether to call a dip, is cast once, when the
thing happens, and kept here; casting it at each asking would make every "perhaps" a "yes" in the end.
"""

from random import Random

from msgspec import Struct

from dorehami.bots.moth.eyes import Count
from dorehami.games.moth.events import (
    Called,
    CardPlayed,
    Dipped,
    Drew,
    GuardChanged,
    MagnifierSeen,
    MothEvent,
    PauseEnded,
    RaceOpened,
    TurnEnded,
)


class Dip(Struct):
    stared: bool
    """Whether the player could see that the magnifier was on them."""
    lot: float
    count: Count | None = None


class Attention:
    def __init__(self, seat: int | None, random: Random) -> None:
        self.seat = seat
        self.random = random
        self.magnifier: int | None = None
        self.dips: dict[int, Dip] = {}
        self.race_lot = 0.0
        self.just_freed = False
        """Whether reaches have this moment been allowed again after a wrong call."""
        self._wrong_call = False
        self._new_lap()

    def note(self, event: MothEvent) -> None:
        match event:
            case MagnifierSeen():
                self.magnifier = event.seat
                self._cue()
            case TurnEnded():
                if event.seat == self.seat:
                    self._new_lap()
            case CardPlayed() | Drew(cause="turn"):
                self._cue()
            case Dipped():
                self.dips[event.seat] = Dip(self.magnifier == event.seat, self.random.random())
            case RaceOpened():
                self.race_lot = self.random.random()
            case Called():
                self._wrong_call = event.card is None
            case PauseEnded():
                self.just_freed = self._wrong_call and event.allows == "reach"
            case GuardChanged():
                self.magnifier = None

    def _cue(self) -> None:
        self.cues += 1
        self.just_freed = False

    def _new_lap(self) -> None:
        self.cues = 0
        """The turns and moves of the magnifier since this seat's turn: a bot's only sense of time."""
        self.patience = self.random.randrange(3)
        """The cues to let pass before reaching, so that the moment cannot be guessed."""
        self.slip_lot = self.random.random()
        self.feint_lot = self.random.random()
        self.nerve_lot = self.random.random()
