"""What each seat can see of a round: the one door by which its secrets leave."""

from typing import Final

from msgspec.structs import replace

from dorehami.games.compiling import mypyc_attr
from dorehami.games.moth import cheating, gifts, races, turns
from dorehami.games.moth.cards import FITTING_NUMBERS, penalty
from dorehami.games.moth.events import MothEvent
from dorehami.games.moth.round import Round
from dorehami.games.moth.score_sheet import ScoreSheet
from dorehami.games.moth.view import MothView, Question
from dorehami.games.moth.why_not import why_not

_GIFT_QUESTIONS: Final[dict[str, Question]] = {"spider": "spider", "mosquito": "gift", "caught": "catch"}


@mypyc_attr(serializable=True)
class Sight:
    """Makes the views of one game, and makes none twice.

    Nobody has to tell it of a change. Every change to a round adds an event to that round's log, and a seat's view
    changes only with an event that the seat is told.
    """

    def __init__(self) -> None:
        self._views: dict[int | None, tuple[int, MothView]] = {}
        """For each seat, how much of the round's log has been read, and its view as of then."""
        self._public: tuple[int, MothView] | None = None
        """The same for the part that all the views share."""

    def view(self, round: Round, sheet: ScoreSheet, seat: int | None) -> MothView:
        if self._public is not None and self._public[1].round != round.number:
            self._views, self._public = {}, None
        read, view = self._views.get(seat, (0, None))
        news = tuple([event for event in round.log[read:] if event.audience is None or seat in event.audience])
        if view is None or news:
            public, log = self._public_now(round, sheet), news if view is None else view.log + news
            view = replace(public, log=log) if seat is None else _seat_view(public, round, seat, log)
        self._views[seat] = len(round.log), view
        return view

    def copy(self) -> "Sight":
        twin = Sight()
        twin._views, twin._public = self._views.copy(), self._public
        return twin

    def _public_now(self, round: Round, sheet: ScoreSheet) -> MothView:
        if self._public is None or self._public[0] != len(round.log):
            self._public = len(round.log), _public_view(round, sheet)
        return self._public[1]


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
        hand_sizes=tuple([player.apparent_size() for player in players]),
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
        seat=None, asked=None, why_not=None, hand=(), hand_penalty=0, pledged=None, reaching=False, slipping=None,
        reaches_left=0, slips_left=0, vanished=(), watching=None, dipping=(), log=(),
    )  # fmt: skip


def _seat_view(public: MothView, round: Round, seat: int, log: tuple[MothEvent, ...]) -> MothView:
    """The public view, with what only this seat knows."""
    me, sizes = round.players[seat], public.hand_sizes
    view = replace(
        public,
        seat=seat,
        asked=_asked(round, seat),
        why_not=why_not(round, seat),
        hand=tuple(me.hand),
        hand_penalty=penalty(me.hand),
        hand_sizes=(*sizes[:seat], len(me.hand), *sizes[seat + 1 :]) if me.missing else sizes,
        pledged=me.pledged,
        reaching=me.reaching,
        slipping=me.slipping,
        reaches_left=me.reaches_left,
        slips_left=me.slips_left,
        vanished=me.vanished,
        log=log,
    )
    if seat != round.guard:
        return view
    dipping = tuple([other for other, player in enumerate(round.players) if player.seen])
    fan = cheating.fan(round) if view.options.counting else None
    return replace(view, watching=round.watching, dipping=dipping, fan=fan)


def _asked(round: Round, seat: int) -> Question | None:
    if not turns.why_no_turn(round, seat):
        return "draw" if turns.must_draw(round) else "wait" if turns.must_wait(round) else "play"
    if cause := gifts.gift_due(round, seat):
        return _GIFT_QUESTIONS[cause]
    return None if races.why_not_slap(round, seat) else "slap"
