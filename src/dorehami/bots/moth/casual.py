"""`random`, `easy` and `normal`: players who go by rules of thumb."""

from collections.abc import Sequence
from typing import ClassVar

from dorehami.bots.contract import Bot
from dorehami.bots.moth.attention import Attention
from dorehami.bots.moth.eyes import HASTY, ORDINARY, Eyes, cover, exposure
from dorehami.bots.moth.hands import IDLE_SECONDS, SLOW, STEADY, Hands
from dorehami.games.contract import Move, RaceEntry
from dorehami.games.moth.cards import PENALTY
from dorehami.games.moth.events import MothEvent
from dorehami.games.moth.moves import FEINT, SLAP, Call, Feint, Give, Play, Slap, Slip, Throw, Watch
from dorehami.games.moth.view import MothView


class MothRandomBot(Bot[MothView]):
    """Any move, at a person's pace. Turns and races come first, nearly always."""

    def choose(self, view: MothView, legal_moves: Sequence[Move]) -> Move | None:
        pressing = [move for move in legal_moves if move.tempo == "turn" or isinstance(move, RaceEntry)]
        moves = legal_moves if self.random.random() < 0.1 else pressing
        if not moves:
            return None
        move = self.random.choice(moves)
        return STEADY.timed(move, self.random) if isinstance(move, RaceEntry) else move

    def pause(self, view: MothView, move: Move | None) -> float:
        return IDLE_SECONDS if move is None else STEADY.seconds(move, self.random)


class NormalBot(Bot[MothView]):
    """Sheds its dearest card, slips when the guard looks away, feints when stared at, and calls most dips.

    Under `counting` it calls the dips whose fan looks short, and is the bolder a cheat the bigger its hand is.
    """

    hands: ClassVar[Hands] = STEADY
    eyes: ClassVar[Eyes] = ORDINARY
    slip_chance: ClassVar[float] = 0.8
    feint_chance: ClassVar[float] = 0.5
    throw_chance: ClassVar[float] = 0.9
    call_chances: ClassVar[tuple[float, float]] = (0.8, 0.5)
    """For a dip by someone who thought the guard was looking away, and by someone who was stared at, if uncounted."""
    gaze_seconds: ClassVar[tuple[float, float]] = (1.0, 4.0)
    """How long the magnifier stays, once the bot means to move it."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._read: tuple[int | None, int, int] = (None, 0, 0)
        self._last_read: MothEvent | None = None

    def choose(self, view: MothView, legal_moves: Sequence[Move]) -> Move | None:
        self._catch_up(view)
        self.count(view)
        offered: dict[type[Move], list[Move]] = {}
        owed = []
        for move in legal_moves:
            if move.tempo == "turn":
                owed.append(move)
            else:
                offered.setdefault(move.__class__, []).append(move)
        if Slap in offered:
            return self.hands.timed(SLAP, self.random)
        if Call in offered and (seat := self.suspect(view)) is not None:
            return Call(seat)
        if Throw in offered and self.attention.race_lot < self.throw_chance:
            return self.hands.timed(self.best(view, offered[Throw]), self.random)
        if Slip in offered and self.slips(view):
            return self.best(view, offered[Slip])
        if owed:
            return owed[0] if len(owed) == 1 else self.best(view, owed)
        if Feint in offered and self.feints(view):
            return FEINT
        return self.look(view, offered[Watch]) if Watch in offered else None

    def pause(self, view: MothView, move: Move | None) -> float:
        if move is None:
            return IDLE_SECONDS
        if isinstance(move, Watch) and view.watching is not None:
            return self.random.uniform(*self.gaze_seconds)
        seconds = self.hands.seconds(move, self.random)
        if isinstance(move, Call) and view.options.counting and move.seat in view.dipping:
            self._catch_up(view)
            if count := self.attention.dips[move.seat].count:
                seconds += count.seconds
        return seconds

    def best(self, view: MothView, moves: Sequence[Move]) -> Move:
        """Which card to play, give, throw or slip."""

        def worth(move: Move) -> tuple[int, int, float]:
            points = PENALTY[move.card] if isinstance(move, Play | Give | Throw | Slip) else 0
            return points, -view.hand_sizes[move.to] if isinstance(move, Give) else 0, self.random.random()

        return max(moves, key=worth)

    def slips(self, view: MothView) -> bool:
        attention = self.attention
        ready = attention.slip_lot < self.slip_chance / exposure(view) and attention.cues >= attention.patience
        return ready and (view.magnifier != view.seat or attention.nerve_lot < cover(view))

    def feints(self, view: MothView) -> bool:
        attention, stared = self.attention, view.magnifier == view.seat
        if view.reaches_left <= view.slips_left:
            return False
        if view.options.counting:
            # A spare reach costs nothing, and a guard who does not count can be fooled at any time.
            return (stared or attention.cues > attention.patience) and attention.feint_lot < 2 * self.feint_chance
        return stared and attention.feint_lot < self.feint_chance

    def count(self, view: MothView) -> None:
        """Count the hand under the magnifier, once for each dip."""
        seat, dips = view.watching, self.attention.dips
        if view.fan is not None and seat is not None and seat in view.dipping and dips[seat].count is None:
            dips[seat].count = self.eyes.count(view.fan, view.hand_sizes[seat], self.random.random())

    def suspect(self, view: MothView) -> int | None:
        """Whom to call now."""
        for seat in view.dipping:
            dip = self.attention.dips[seat]
            if dip.count.looks_short if dip.count else dip.lot < self.call_chances[dip.stared]:
                return seat
        return None

    def look(self, view: MothView, watches: Sequence[Move]) -> Move | None:
        """Where the magnifier goes next."""
        return self.random.choice(watches)

    def start_round(self, view: MothView) -> None:
        self.attention = Attention(view.seat, self.random)

    def note(self, event: MothEvent) -> None:
        self.attention.note(event)

    def _catch_up(self, view: MothView) -> None:
        seat, round, read = self._read
        log = view.log
        # A bot may be handed a view of another game, so the last event read must still be where it was.
        if (seat, round) != (view.seat, view.round) or read > len(log) or log[read - 1] != self._last_read:
            self.start_round(view)
            read = 0
        for event in log[read:]:
            self.note(event)
        self._read = view.seat, view.round, len(log)
        self._last_read = log[-1]


class EasyBot(NormalBot):
    """Slow, and forgetful: of its chance to cheat, of the magnifier, of a card to throw, of what a card costs."""

    hands = SLOW
    eyes = HASTY
    slip_chance = 0.5
    feint_chance = 0.25
    throw_chance = 0.6
    call_chances = (0.6, 0.6)
    gaze_seconds = (2.5, 5.0)

    def best(self, view: MothView, moves: Sequence[Move]) -> Move:
        return self.random.choice(moves) if self.random.random() < 0.25 else super().best(view, moves)

    def slips(self, view: MothView) -> bool:
        careless = self.attention.nerve_lot < 0.15 and self.attention.cues >= self.attention.patience
        return careless or super().slips(view)
