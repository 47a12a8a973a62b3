"""A game at a table: its timers and turn clocks in table time, and the part of it that is not yet stored."""

from bisect import bisect_left

import msgspec
from msgspec import structs

from dorehami.games.contract import AnyGame, Event, Move, Timer
from dorehami.games.history import Entry, Played
from dorehami.games.records import replay
from dorehami.table.saved.state import Page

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
        self.race: Timer | None = None
        self.race_began = 0.0
        """Or was begun again, after a pause."""
        self.raced_before_pause = 0.0
        self.stood_in: list[int] = []
        """The places in the history of the moves that a bot made for a person."""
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

    def mark_as_stood_in(self) -> None:
        """The last move was a bot's, made for a person."""
        self.stood_in.append(len(self.game.history) - 1)

    def expire(self, timer: Timer) -> list[Event]:
        events = self.game.expire(timer)
        self.events += events
        self.moved = True
        return events

    def has_made(self, seat: int, move_id: str) -> bool:
        return move_id in self._move_ids.get(seat, ()) or (seat, move_id) in self._new_move_ids

    def recall(self, pages: list[Page]) -> None:
        """Take in what the stored pages say of the moves."""
        for page in pages:
            self.remember(page.move_ids)
            self.stood_in += page.stood_in

    def remember(self, move_ids: list[tuple[int, str]]) -> None:
        for seat, move_id in move_ids:
            known = self._move_ids.setdefault(seat, {})
            known[move_id] = None
            if len(known) > MOVE_IDS_KEPT:
                del known[next(iter(known))]

    def follow_timers(self, time: float, lags: dict[int, float]) -> None:
        """Give each new timer its deadline, lengthened by the slowest link that has to answer it."""
        old, self.deadlines = self.deadlines, {}
        self.race = None
        for timer in self.game.timers():
            deadline = old.get(timer)
            if deadline is None:
                deadline = time + timer.seconds + max((lags.get(seat, 0.0) for seat in timer.answered_by), default=0.0)
                if timer.race:
                    self.race_began, self.raced_before_pause = time, 0.0
            if timer.race:
                self.race = timer
            self.deadlines[timer] = deadline

    def restart_timers(self, time: float, lags: dict[int, float]) -> None:
        """After a pause, whoever has to react to a timer gets the whole of it again."""
        raced = self.raced_before_pause + time - self.race_began
        self.deadlines = {timer: deadline for timer, deadline in self.deadlines.items() if not timer.answered_by}
        self.follow_timers(time, lags)
        self.raced_before_pause = raced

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
        page = Page(move_ids=self._new_move_ids, stood_in=self.stood_in[bisect_left(self.stood_in, self._stored) :])
        if self.pages:
            page.entries = self.game.history[self._stored :]
        else:
            page.record = self.game.record()
        return msgspec.json.encode(page)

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
        del self.stood_in[bisect_left(self.stood_in, self._stored) :]
        self.events.clear()
        self._new_move_ids.clear()
