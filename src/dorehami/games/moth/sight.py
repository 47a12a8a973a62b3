"""What each seat can see of a round: the one door by which its secrets leave."""

from typing import Final

from msgspec.structs import replace

from dorehami.games.compiling import mypyc_attr
from dorehami.games.moth import gifts, races, turns
from dorehami.games.moth.cards import FITTING_NUMBERS, penalty
from dorehami.games.moth.events import MothEvent
from dorehami.games.moth.round import Round
from dorehami.games.moth.score_sheet import ScoreSheet
from dorehami.games.moth.view import MothView, Question

_GIFT_QUESTIONS: Final[dict[str, Question]] = {"spider": "spider", "mosquito": "gift", "caught": "catch"}


@mypyc_attr(serializable=True)
class Sight:
    """Makes the views of one game, without doing the same work again for each seat or for each old event.

    Nobody has to tell it of a change: every change to a round adds to that round's log.
    """

    def __init__(self) -> None:
        self._public: MothView | None = None
        self._events_seen = 0
        self._logs: dict[int | None, tuple[int, tuple[MothEvent, ...]]] = {}
        """For each seat, how much of the round's log has been read, and what it was told of that."""

    def view(self, round: Round, sheet: ScoreSheet, seat: int | None) -> MothView:
        if self._public is not None and self._public.round != round.number:
            self._public, self._logs = None, {}
        if self._public is None or self._events_seen != len(round.log):
            self._public, self._events_seen = _public_view(round, sheet), len(round.log)
        log = self._told_to(round, seat)
        return replace(self._public, log=log) if seat is None else _seat_view(self._public, round, seat, log)

    def copy(self) -> "Sight":
        twin = Sight()
        twin._public, twin._events_seen, twin._logs = self._public, self._events_seen, self._logs.copy()
        return twin

    def _told_to(self, round: Round, seat: int | None) -> tuple[MothEvent, ...]:
        read, log = self._logs.get(seat, (0, ()))
        if read < len(round.log):
            log += tuple([event for event in round.log[read:] if event.reaches(seat)])
            self._logs[seat] = len(round.log), log
        return log


def _public_view(round: Round, sheet: ScoreSheet) -> MothView:
    """What lies open on the table. The log is left empty."""
    players, phase = round.players, round.phase
    return MothView(
        players=len(players),
        options=sheet.options,
        round=round.number,
        rounds=sheet.rounds,
        past_rounds=sheet.past_rounds,
        result=sheet.result,
        scores=tuple([total + player.fines for total, player in zip(sheet.totals, players, strict=True)]),
        starter=round.starter,
        turn=round.turn,
        turns=round.turns,
        phase=phase,
        top=round.top(),
        fitting=FITTING_NUMBERS[round.top()],
        pile=tuple(round.pile),
        draw_pile=len(round.draw_pile),
        hand_sizes=tuple([len(player.hand) + player.missing for player in players]),
        guard=round.guard,
        magnifier=round.magnifier,
        caught=round.caught,
        reaches_paused=round.reaches_paused,
        calls_paused=round.calls_paused,
        race_open=round.race_open,
        slapped=tuple(sorted(round.entries)) if phase == "mosquito" else (),
        slowest=round.slowest,
        promised=tuple([seat for seat, player in enumerate(players) if player.pledged]) if phase == "gifts" else (),
        # A spectator has none of the rest.
        seat=None, asked=None, hand=(), hand_penalty=0, pledged=None, reaching=False, slipping=None,
        reaches_left=0, slips_left=0, vanished=(), watching=None, dipping=(), log=(),
    )  # fmt: skip


def _seat_view(public: MothView, round: Round, seat: int, log: tuple[MothEvent, ...]) -> MothView:
    """The public view, with what only this seat knows."""
    me, sizes, on_guard = round.players[seat], public.hand_sizes, seat == round.guard
    return replace(
        public,
        seat=seat,
        asked=_asked(round, seat),
        hand=tuple(me.hand),
        hand_penalty=penalty(me.hand),
        hand_sizes=(*sizes[:seat], len(me.hand), *sizes[seat + 1 :]) if me.missing else sizes,
        pledged=me.pledged,
        reaching=me.reaching,
        slipping=me.slipping,
        reaches_left=me.reaches_left,
        slips_left=me.slips_left,
        vanished=me.vanished,
        watching=round.watching if on_guard else None,
        dipping=tuple([other for other, player in enumerate(round.players) if player.seen]) if on_guard else (),
        log=log,
    )


def _asked(round: Round, seat: int) -> Question | None:
    if not turns.why_no_turn(round, seat):
        return "draw" if turns.must_draw(round) else "wait" if turns.must_wait(round) else "play"
    if cause := gifts.gift_due(round, seat):
        return _GIFT_QUESTIONS[cause]
    return None if races.why_not_slap(round, seat) else "slap"
