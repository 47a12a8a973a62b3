"""A game at a table: its timers and turn clocks in table time, and the part of it that is not yet stored."""

import msgspec
from msgspec import structs

from dorehami.games.contract import AnyGame, Event, Move, Timer
from dorehami.games.history import Entry, Played
from dorehami.games.records import replay
from dorehami.table.state import Page

MOVE_IDS_KEPT = 32
"""For each seat. A client repeats only the moves that were unanswered when its link dropped."""


class Match:
    def __init__(self, game: AnyGame, number: int, pages: int = 0) -> None:
        self.game = game
        self.number = number
        self.prefix = f"{number}."
        """Before each prompt, so that none carries over from the last game."""
        self.events: list[Event] = []
        """Those that no screen has been sent."""
        self.moved = False
        """Whether the game has changed since the screens were last told."""
        self.deadlines: dict[Timer, float] = {}
        self.turn_clocks: dict[int, tuple[str, float]] = {}
        """For a seat on the clock: the prompt that it has to answer, and by when."""
        self.race_began = 0.0
        self.pages = pages
        self._stored = len(game.history) if pages else 0
        self.moves_stored = [0] * game.players
        """By seat."""
        self._count_moves(game.history[: self._stored])
        self._move_ids: dict[int, dict[str, None]] = {}
        """For each seat, oldest first."""
        self._new_move_ids: list[tuple[int, str]] = []

    def play(self, seat: int, move: Move, move_id: str = "") -> list[Event]:
        events = self.game.play(seat, move)
        self.events += events
        self.moved = True
        if move_id:
            self._new_move_ids.append((seat, move_id))
        return events

    def expire(self, timer: Timer) -> list[Event]:
        events = self.game.expire(timer)
        self.events += events
        self.moved = True
        return events

    def has_made(self, seat: int, move_id: str) -> bool:
        return move_id in self._move_ids.get(seat, ()) or (seat, move_id) in self._new_move_ids

    def remember(self, move_ids: list[tuple[int, str]]) -> None:
        for seat, move_id in move_ids:
            known = self._move_ids.setdefault(seat, {})
            known[move_id] = None
            if len(known) > MOVE_IDS_KEPT:
                del known[next(iter(known))]

    def follow_timers(self, time: float, lags: dict[int, float]) -> None:
        """Give each new timer its deadline, lengthened by the slowest link that has to answer it."""
        old, self.deadlines = self.deadlines, {}
        for timer in self.game.timers():
            deadline = old.get(timer)
            if deadline is None:
                deadline = time + timer.seconds + max((lags.get(seat, 0.0) for seat in timer.answered_by), default=0.0)
                if timer.race:
                    self.race_began = time
            self.deadlines[timer] = deadline

    def follow_turn_clocks(self, time: float, seconds: int, waiting: list[int]) -> None:
        old, self.turn_clocks = self.turn_clocks, {}
        for seat in waiting if seconds else ():
            owed = next((move for move in self.game.legal_moves(seat) if move.tempo == "turn"), None)
            if owed is not None:
                prompt = self.game.prompt(seat, owed.type)
                running = old.get(seat)
                self.turn_clocks[seat] = running if running and running[0] == prompt else (prompt, time + seconds)

    @property
    def unsaved(self) -> bool:
        return not self.pages or len(self.game.history) > self._stored

    def next_page(self) -> bytes:
        if not self.pages:
            return msgspec.json.encode(Page(record=self.game.record(), move_ids=self._new_move_ids))
        return msgspec.json.encode(Page(entries=self.game.history[self._stored :], move_ids=self._new_move_ids))

    def mark_saved(self) -> int:
        """Note that the next page is stored, and count its moves."""
        if not self.unsaved:
            return 0
        entries = self.game.history[self._stored :]
        self.pages += 1
        self._stored += len(entries)
        self.remember(self._new_move_ids)
        self._new_move_ids.clear()
        return self._count_moves(entries)

    def _count_moves(self, entries: list[Entry]) -> int:
        movers = [entry.seat for entry in entries if isinstance(entry, Played)]
        for seat in movers:
            self.moves_stored[seat] += 1
        return len(movers)

    def undo(self, seed: int) -> None:
        """Go back to what is stored. Nobody has seen what fell since, so it may fall anew."""
        if self.unsaved:
            record = self.game.record()
            self.game = replay(structs.replace(record, history=record.history[: self._stored]), seed)
        self.events.clear()
        self._new_move_ids.clear()
