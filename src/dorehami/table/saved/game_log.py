"""The log of the game in play: one page for each commit, and what has not been stored yet."""

from bisect import bisect_left

import msgspec
from msgspec import structs

from dorehami.games.contract import AnyGame
from dorehami.games.history import Entry, Played
from dorehami.games.records import replay
from dorehami.table.saved.state import Page

MOVE_IDS_KEPT = 32
"""For each seat. A client repeats only the moves that were unanswered when its link dropped."""


class GameLog:
    def __init__(self, game: AnyGame, stored: list[Page]) -> None:
        """The `stored` pages hold all of the game so far; a new game has none."""
        self.game = game
        self.pages = len(stored)
        self.moves_stored = [0] * game.players
        """By seat."""
        self.stood_in: list[int] = []
        """The places in the history of the moves that a bot made for a person."""
        self._entries_stored = len(game.history) if stored else 0
        self._move_ids: dict[int, dict[str, None]] = {}
        """For each seat, oldest first."""
        self._new_move_ids: list[tuple[int, str]] = []
        self._count_moves(game.history[: self._entries_stored])
        for page in stored:
            self.remember(page.move_ids)
            self.stood_in += page.stood_in

    def note_move_id(self, seat: int, move_id: str) -> None:
        """The client gave the last move this id."""
        self._new_move_ids.append((seat, move_id))

    def note_stand_in(self) -> None:
        """The last move was a bot's, made for a person."""
        self.stood_in.append(len(self.game.history) - 1)

    def has_made(self, seat: int, move_id: str) -> bool:
        return move_id in self._move_ids.get(seat, ()) or (seat, move_id) in self._new_move_ids

    def remember(self, move_ids: list[tuple[int, str]]) -> None:
        for seat, move_id in move_ids:
            known = self._move_ids.setdefault(seat, {})
            known[move_id] = None
            if len(known) > MOVE_IDS_KEPT:
                del known[next(iter(known))]

    @property
    def unsaved(self) -> bool:
        return not self.pages or len(self.game.history) > self._entries_stored

    def next_page(self) -> bytes:
        stood_in = self.stood_in[bisect_left(self.stood_in, self._entries_stored) :]
        page = Page(move_ids=self._new_move_ids, stood_in=stood_in)
        if self.pages:
            page.entries = self.game.history[self._entries_stored :]
        else:
            page.record = self.game.record()
        return msgspec.json.encode(page)

    def mark_saved(self) -> int:
        """Note that the next page is stored, and count its moves."""
        if not self.unsaved:
            return 0
        entries = self.game.history[self._entries_stored :]
        self.pages += 1
        self._entries_stored += len(entries)
        self.remember(self._new_move_ids)
        self._new_move_ids.clear()
        return self._count_moves(entries)

    def undo(self, seed: int) -> None:
        """Go back to what is stored. Nobody has seen the shuffles since, so they may fall anew."""
        if self.unsaved:
            record = self.game.record()
            self.game = replay(structs.replace(record, history=record.history[: self._entries_stored]), seed)
        del self.stood_in[bisect_left(self.stood_in, self._entries_stored) :]
        self._new_move_ids.clear()

    def _count_moves(self, entries: list[Entry]) -> int:
        movers = [entry.seat for entry in entries if isinstance(entry, Played)]
        for seat in movers:
            self.moves_stored[seat] += 1
        return len(movers)
