"""What each seat can see of a round: the one door by which its secrets leave."""

from typing import Final

from msgspec.structs import replace

from dorehami.games.compiling import mypyc_attr
from dorehami.games.contract import Result
from dorehami.games.moth import gifts, races, turns
from dorehami.games.moth.cards import CARDS, NUMBER, fits, penalty
from dorehami.games.moth.events import MothEvent, RoundEnded
from dorehami.games.moth.options import MothOptions
from dorehami.games.moth.round import Round, total_scores
from dorehami.games.moth.view import MothView, Question

_FITTING: Final = {top: tuple(sorted({NUMBER[card] for card in CARDS if fits(card, top)})) for top in CARDS}
_GIFT_QUESTIONS: dict[str | None, Question] = {"spider": "spider", "mosquito": "gift", "caught": "catch"}


@mypyc_attr(serializable=True)
class Sight:
    """A seat's view is the public one with its own part added. Both are brought up to date only when asked for.

    Every change to a round adds to its log, so the length of the log says whether anything is new.
    """

    def __init__(self, public: MothView, totals: tuple[int, ...]) -> None:
        self._public = public
        self._totals = totals
        self._up_to = 0
        self._logs: dict[int | None, tuple[int, tuple[MothEvent, ...]]] = {}

    @classmethod
    def of(
        cls, round: Round, options: MothOptions, rounds: int, past_rounds: tuple[RoundEnded, ...], result: Result | None
    ) -> "Sight":
        """It serves until the round ends, or the next is dealt."""
        players = len(round.players)
        totals = total_scores(past_rounds, players)
        empty_table = MothView(
            players=players, options=options, round=round.number, rounds=rounds, starter=round.starter,
            past_rounds=past_rounds, result=result, scores=totals,
            turn=0, turns=0, phase="turn", guard=0, top=round.pile[0], fitting=(), pile=(), draw_pile=0, hand_sizes=(),
            magnifier=None, caught=None, reaches_paused=False, calls_paused=False,
            race_open=False, slapped=(), slowest=None, promised=(),
            seat=None, asked=None, hand=(), hand_penalty=0, pledged=None, reaching=False, slipping=None,
            reaches_left=0, slips_left=0, vanished=(), watching=None, dipping=(), log=(),
        )  # fmt: skip
        return cls(empty_table, totals)

    def view(self, round: Round, seat: int | None) -> MothView:
        if self._up_to != len(round.log):
            self._look_again(round)
        public = self._public
        if seat is None:
            return replace(public, log=self._log(round, None))
        me, sizes, on_guard = round.players[seat], public.hand_sizes, seat == round.guard
        hand = me.hand
        return replace(
            public,
            seat=seat,
            asked=_asked(round, seat),
            hand=hand,
            hand_penalty=penalty(hand),
            hand_sizes=(*sizes[:seat], me.size, *sizes[seat + 1 :]) if me.missing else sizes,
            pledged=me.pledged,
            reaching=me.reaching,
            slipping=me.slipping,
            reaches_left=me.reaches_left,
            slips_left=me.slips_left,
            vanished=me.vanished,
            watching=round.watching if on_guard else None,
            dipping=tuple([other for other, player in enumerate(round.players) if player.seen]) if on_guard else (),
            log=self._log(round, seat),
        )

    def _look_again(self, round: Round) -> None:
        players, phase, top = round.players, round.phase, round.pile[-1]
        sizes, scores, promised = [], [], []
        for seat, player in enumerate(players):
            sizes.append(player.size + player.missing)
            scores.append(self._totals[seat] + player.fines)
            if phase == "gifts" and player.pledged:
                promised.append(seat)
        # In two steps, because a call with more than 14 keywords is several times dearer.
        cards = replace(
            self._public,
            turn=round.turn,
            turns=round.turns,
            phase=phase,
            top=top,
            fitting=_FITTING[top],
            pile=tuple(round.pile),
            draw_pile=len(round.draw_pile),
            hand_sizes=tuple(sizes),
            scores=tuple(scores),
        )
        self._public = replace(
            cards,
            guard=round.guard,
            magnifier=round.magnifier,
            caught=round.caught,
            reaches_paused=round.reaches_paused,
            calls_paused=round.calls_paused,
            race_open=round.race_open,
            slapped=tuple(sorted(round.entries)) if phase == "mosquito" else (),
            slowest=round.slowest,
            promised=tuple(promised),
        )
        self._up_to = len(round.log)

    def _log(self, round: Round, seat: int | None) -> tuple[MothEvent, ...]:
        read, log = self._logs.get(seat, (0, ()))
        events = round.log
        if read < len(events):
            log += tuple([event for event in events[read:] if event.audience is None or seat in event.audience])
            self._logs[seat] = len(events), log
        return log

    def copy(self) -> "Sight":
        twin = Sight(self._public, self._totals)
        twin._logs = self._logs.copy()
        return twin


def _asked(round: Round, seat: int) -> Question | None:
    if round.phase == "turn" and round.caught is None:
        if seat != round.turn:
            return None
        return "draw" if turns.must_draw(round) else "wait" if turns.must_wait(round) else "play"
    if question := _GIFT_QUESTIONS.get(gifts.gift_due(round, seat)):
        return question
    return "slap" if races.must_slap(round, seat) else None
