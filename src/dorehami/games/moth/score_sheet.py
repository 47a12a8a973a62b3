"""The rounds that have been played, and who wins (rule 6)."""

from dorehami.games.contract import Result
from dorehami.games.moth.events import RoundEnded
from dorehami.games.moth.options import MothOptions


class ScoreSheet:
    """It never changes: the end of a round makes a new one."""

    def __init__(self, players: int, options: MothOptions, past_rounds: tuple[RoundEnded, ...] = ()) -> None:
        self.options = options
        self.past_rounds = past_rounds
        self.rounds = options.rounds or players
        self.totals = tuple(sum(ended.scores[seat].points for ended in past_rounds) for seat in range(players))
        self.result = _lowest_wins(self.totals) if len(past_rounds) == self.rounds else None

    def after(self, ended: RoundEnded) -> "ScoreSheet":
        return ScoreSheet(len(self.totals), self.options, (*self.past_rounds, ended))


def _lowest_wins(totals: tuple[int, ...]) -> Result:
    """Ties share."""
    return Result(tuple(seat for seat, total in enumerate(totals) if total == min(totals)), totals)
