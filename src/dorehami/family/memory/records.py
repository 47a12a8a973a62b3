"""The best that members have done: their longest run of wins, and each game's own feats."""

from collections.abc import Mapping

from msgspec import Struct

from dorehami.family.memory.results import GameResult, SeatResult, chronicle_of
from dorehami.protocol.memory import FamilyRecord

SHORTEST_STREAK = 2


class RecordBook(Struct):
    streaks: dict[str, int] = {}
    """Each member's wins since their last loss."""
    best: dict[str, FamilyRecord] = {}
    """By game and name."""

    def add(self, result: GameResult, seats: Mapping[str, SeatResult]) -> None:
        feats = chronicle_of(result.game).feats
        for member, seat in seats.items():
            if len(seats) > 1:
                self._follow_streak(result, member, seat)
            for name, value in seat.feats.items():
                if name in feats:
                    self._offer(result, result.game, name, member, value, fewest=feats[name].best == "fewest")

    def records(self) -> tuple[FamilyRecord, ...]:
        return tuple([record for _, record in sorted(self.best.items())])

    def _follow_streak(self, result: GameResult, member: str, seat: SeatResult) -> None:
        if seat.won and not seat.stood_in:
            self.streaks[member] = streak = self.streaks.get(member, 0) + 1
            if streak >= SHORTEST_STREAK:
                self._offer(result, None, "streak", member, streak, fewest=False)
        elif seat.quit or not (seat.won or result.given_up):
            self.streaks.pop(member, None)

    def _offer(self, result: GameResult, game: str | None, name: str, member: str, value: int, fewest: bool) -> None:
        assert result.review is not None
        key = f"{game or ''}/{name}"
        held = self.best.get(key)
        if held is None or (value < held.value if fewest else value > held.value):
            self.best[key] = FamilyRecord(game, name, member, value, result.date, result.review)
