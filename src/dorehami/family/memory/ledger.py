"""The ledger: everything that is added up from the results. They must be added in their order."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from dorehami.family.memory import papers
from dorehami.family.memory.board import Board
from dorehami.family.memory.records import RecordBook
from dorehami.family.memory.results import GameResult, SeatResult, chronicle_of
from dorehami.family.memory.seasons import season_of
from dorehami.protocol.memory import Season


class Overview(Struct):
    played: dict[str, int] = {}
    seasons: list[Season] = []
    album: dict[str, int] = {}
    """How many entries each member has."""
    records: RecordBook = field(default_factory=RecordBook)
    games_on: dict[str, int] = {}
    """For each board, by its key. With this, one that damage has taken is missed."""


class Ledger(Struct):
    overview: Overview = field(default_factory=Overview)
    boards: dict[str, Board] = {}
    """By the key of their paper. To add a result, it needs only that result's `board_keys`."""

    def add(self, result: GameResult, merged: Mapping[str, str]) -> None:
        overview, season = self.overview, season_of(result.date)
        overview.played[result.game] = overview.played.get(result.game, 0) + 1
        if season not in overview.seasons:
            overview.seasons.append(season)

        seats: dict[str, SeatResult] = {}
        has_album = chronicle_of(result.game).album is not None and not result.given_up
        for seat in sorted(result.seats, key=lambda seat: seat.place):
            if seat.member is not None:
                member = merged.get(seat.member, seat.member)
                # Two seats of one game may since have been merged. The better one counts.
                seats.setdefault(member, seat)
                if has_album:
                    overview.album[member] = overview.album.get(member, 0) + 1
        if result.given_up and not any(seat.quit for seat in result.seats):
            seats.clear()
        guess_points: Counter[str] = Counter()
        for guess in result.guesses:
            guess_points[merged.get(guess.relative, guess.relative)] += guess.points

        overview.records.add(result, seats)
        for key in board_keys(result):
            self.boards.setdefault(key, Board()).add(seats, guess_points, result.given_up)
            overview.games_on[key] = self.boards[key].games

    @property
    def games(self) -> int:
        return sum(self.overview.played.values())


def board_keys(result: GameResult) -> list[str]:
    return [papers.board(game, season) for game in (None, result.game) for season in (None, season_of(result.date))]


def with_results(ledger: Ledger, results: Sequence[bytes], merged: Mapping[str, str]) -> Ledger:
    """Add results, given as their papers. This is work for a worker process."""
    for content in results:
        ledger.add(papers.decode(content, GameResult), merged)
    return ledger
