"""Moth players with one fixed habit. In all else, quick hands included, each is `hard`."""

from collections.abc import Sequence

from dorehami.bots.moth.hands import STEADY
from dorehami.bots.moth.hard import HardBot
from dorehami.games.contract import Move
from dorehami.games.moth import Moth, MothView, Watch


class AlwaysSlips(HardBot):
    def slips(self, view: MothView) -> bool:
        return True


class NeverCheats(HardBot):
    def slips(self, view: MothView) -> bool:
        return False

    def feints(self, view: MothView) -> bool:
        return False


class AlwaysFeints(HardBot):
    """Feints first in every lap, and slips afterwards."""

    def slips(self, view: MothView) -> bool:
        return view.reaches_left == 1 and super().slips(view)

    def feints(self, view: MothView) -> bool:
        return view.reaches_left > view.slips_left


class CallsEveryDip(HardBot):
    def suspect(self, view: MothView) -> int | None:
        return next(iter(view.dipping), None)


class AlwaysCalls(HardBot):
    """Calls whenever it may, dip or no dip."""

    def suspect(self, view: MothView) -> int | None:
        others = [seat for seat in range(view.players) if seat != view.seat]
        return self.random.choice(view.dipping or others)


class CallsAfterEveryTurn(HardBot):
    """Calls whoever has just played, dip or no dip."""

    def suspect(self, view: MothView) -> int | None:
        last = self.tracker.just_played
        return super().suspect(view) if last in (None, view.seat) else last


class NeverCalls(HardBot):
    def suspect(self, view: MothView) -> int | None:
        return None


class Stares(HardBot):
    def look(self, view: MothView, watches: Sequence[Move]) -> Move | None:
        return Watch((view.guard + 1) % view.players) if view.watching is None else None


class Stalls(HardBot):
    """Lets the turn clock run nearly out."""

    def pause(self, view: MothView, move: Move | None) -> float:
        if move is not None and move.type in ("play", "draw"):
            return Moth.turn_seconds - 2
        return super().pause(view, move)


class SteadyHanded(HardBot):
    """No habit: `hard` with the hands of `normal`."""

    hands = STEADY


HABITS: dict[str, type[HardBot]] = {
    "always slips": AlwaysSlips,
    "never cheats": NeverCheats,
    "always feints": AlwaysFeints,
    "calls every dip": CallsEveryDip,
    "always calls": AlwaysCalls,
    "calls whoever has just played": CallsAfterEveryTurn,
    "never calls": NeverCalls,
    "stares at one player": Stares,
    "stalls": Stalls,
}
