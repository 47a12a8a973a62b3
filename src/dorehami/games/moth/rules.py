"""A game of Moth: its rounds, and what each seat is told of them."""

from collections.abc import Callable
from typing import Any, Self, cast

from dorehami.games.contract import Event, Game, Move, Result, Timer
from dorehami.games.extras import Encoding, Narrator
from dorehami.games.moth import cheating, gifts, races, turns
from dorehami.games.moth.cards import CARDS, NUMBER, fits, penalty
from dorehami.games.moth.clock import Clock
from dorehami.games.moth.events import MothEvent, RoundEnded, RoundScore
from dorehami.games.moth.moves import Call, Draw, Feint, Give, Keep, MothMove, Play, Slap, Slip, Throw, Watch
from dorehami.games.moth.options import MothOptions
from dorehami.games.moth.refusals import REFUSALS
from dorehami.games.moth.round import Player, Round
from dorehami.games.moth.view import MothView, Question

_MOVES: dict[type[Move], Callable[[Round, int, Any], None]] = {
    Play: turns.play,
    Draw: turns.draw,
    Give: gifts.give,
    Keep: gifts.keep,
    Slap: races.slap,
    Throw: races.throw,
    Slip: cheating.slip,
    Feint: cheating.feint,
    Watch: cheating.watch,
    Call: cheating.call,
}
_TIMERS: dict[str, Callable[[Round, Timer], None]] = {
    "mosquito": races.close,
    "cockroach": races.close,
    "reach": cheating.reach_runs_out,
    "magnifier": cheating.magnifier_shows,
    "reach_pause": cheating.resume_reaches,
    "call_pause": cheating.resume_calls,
}
_FITTING = {top: tuple(sorted({NUMBER[card] for card in CARDS if fits(card, top)})) for top in CARDS}
_GIFT_QUESTIONS: dict[str | None, Question] = {"spider": "spider", "mosquito": "gift", "caught": "catch"}
_SPECTATOR = Player((), [], 0, 0)


class Moth(Game[MothOptions, MothView]):
    """Shed your cards, cheating allowed. Scores are penalties: the lowest wins."""

    name = "moth"
    player_counts = range(3, 6)
    options_type = MothOptions
    view_type = MothView
    move_type = MothMove
    event_type = MothEvent
    refusals = REFUSALS
    turn_seconds = 15

    def _set_up(self) -> None:
        self._past_rounds: tuple[RoundEnded, ...] = ()
        self._totals = (0,) * self.players
        self._deal(self._pick_starter(), Clock())

    def _deal(self, starter: int, clock: Clock) -> None:
        number = len(self._past_rounds) + 1
        self._round = Round.deal(number, self.players, starter, self.options.settings, self._chance, clock)
        self._logs: dict[int | None, tuple[int, tuple[MothEvent, ...]]] = {}

    def _unshare(self) -> None:
        self._round = self._round.copy(self._chance)
        self._logs = self._logs.copy()

    def waiting_for(self) -> list[int]:
        round = self._round
        if round.caught is not None:
            return [round.guard]
        if round.phase == "turn":
            return [] if round.players[round.turn].slipping and turns.must_wait(round) else [round.turn]
        if round.phase == "spider":
            return [round.turn]
        return races.yet_to_slap(round) if round.phase == "mosquito" else list(round.givers)

    def legal_moves(self, seat: int) -> list[Move]:
        round = self._round
        if round.phase == "reveal" or not 0 <= seat < self.players:
            return []
        if round.phase != "turn" or round.caught is not None:
            moves = gifts.legal_gifts(round, seat) + races.legal_entries(round, seat)
        else:
            moves = turns.legal_turns(round, seat) if seat == round.turn else []
        moves += cheating.legal_asides(round, seat)
        return moves

    def timers(self) -> list[Timer]:
        return self._round.clock.running.copy()

    def prompt(self, seat: int, move_type: str) -> str:
        round = self._round
        player = round.players[seat]
        counts: tuple[int, ...]
        match move_type:
            case "slip" | "feint":
                counts = (player.reaches_made,)
            case "watch":
                counts = (sum(other.right_calls for other in round.players),)
            case "call":
                counts = (sum(other.right_calls + other.wrong_calls for other in round.players),)
            case "slap" | "throw":
                counts = (round.turns, int(not round.race_open or seat in round.entries))
            case "give" | "keep":
                counts = (round.turns, player.gifts_chosen + player.right_calls)
            case _:
                counts = (round.turns,)
        return ".".join(map(str, (round.number + len(self._past_rounds), *counts)))

    def _apply(self, seat: int, move: Move) -> list[Event]:
        round = self._round
        rule = _MOVES.get(move.__class__)
        if rule is None:
            raise self.refusal("malformed_move")
        if round.ending is not None:
            raise self.refusal("round_over")
        told = len(round.log)
        rule(round, seat, move)
        if round.ending is not None:
            self._end_round()
        return round.log[told:]  # type: ignore[return-value]

    def _expire(self, timer: Timer) -> list[Event]:
        round = self._round
        round.clock.expire(timer)
        if timer.name == "reveal":
            self._deal((round.starter + 1) % self.players, round.clock)
            return list(self._round.log)
        told = len(round.log)
        _TIMERS[timer.name](round, timer)
        if round.ending is not None:
            self._end_round()
        return cast("list[Event]", round.log[told:])

    def _end_round(self) -> None:
        round = self._round
        assert round.ending is not None
        cheating.close_all_reaches(round)
        ended = RoundEnded(round.number, round.ending, tuple(map(_score, round.players)), round.turns)
        round.log.append(ended)
        round.clear_away()
        self._past_rounds += (ended,)
        self._totals = tuple(total + score.points for total, score in zip(self._totals, ended.scores, strict=True))
        if round.number < self._rounds():
            round.clock.start("reveal", round.settings.reveal_seconds, veil=True)
        else:
            lowest = min(self._totals)
            self.result = Result(tuple(s for s, total in enumerate(self._totals) if total == lowest), self._totals)

    def _rounds(self) -> int:
        return self.options.rounds or self.players

    def view(self, seat: int | None) -> MothView:
        if seat is not None and not 0 <= seat < self.players:
            raise self.refusal("no_such_seat")
        round = self._round
        players = round.players
        me = _SPECTATOR if seat is None else players[seat]
        on_guard = seat == round.guard
        phase = round.phase
        return MothView(
            seat=seat,
            players=self.players,
            turn=round.turn,
            result=self.result,
            options=self.options,
            round=round.number,
            rounds=self._rounds(),
            phase=phase,
            starter=round.starter,
            turns=round.turns,
            guard=round.guard,
            top=round.pile[-1],
            fitting=_FITTING[round.pile[-1]],
            pile=tuple(round.pile),
            draw_pile=len(round.draw_pile),
            hand_sizes=tuple([len(other.hand) + (0 if other is me else other.missing) for other in players]),
            scores=tuple([total + other.fines for total, other in zip(self._totals, players, strict=True)]),
            magnifier=round.magnifier,
            caught=round.caught,
            reaches_paused=round.reaches_paused,
            calls_paused=round.calls_paused,
            race_open=round.race_open,
            slapped=tuple(sorted(round.entries)) if phase == "mosquito" else (),
            slowest=round.slowest,
            promised=tuple([s for s, other in enumerate(players) if other.pledged]) if phase == "gifts" else (),
            asked=None if seat is None else self._asked(seat),
            hand=tuple(me.hand),
            hand_penalty=penalty(me.hand),
            pledged=me.pledged,
            reaching=me.reaching,
            slipping=me.slipping,
            reaches_left=me.reaches_left,
            slips_left=me.slips_left,
            vanished=me.vanished,
            watching=round.watching if on_guard else None,
            dipping=tuple([s for s, other in enumerate(players) if other.seen]) if on_guard else (),
            log=self._log(seat),
            past_rounds=self._past_rounds,
        )

    def _asked(self, seat: int) -> Question | None:
        round = self._round
        if round.phase == "turn" and round.caught is None:
            if seat != round.turn:
                return None
            if turns.must_draw(round):
                return "draw"
            return "wait" if turns.must_wait(round) else "play"
        if question := _GIFT_QUESTIONS.get(gifts.gift_due(round, seat)):
            return question
        return "slap" if round.phase == "mosquito" and races.legal_entries(round, seat) else None

    def _log(self, seat: int | None) -> tuple[MothEvent, ...]:
        """The seat's share of the round's events, brought up to date only when it is asked for."""
        read, log = self._logs.get(seat, (0, ()))
        events = self._round.log
        if read < len(events):
            log += tuple([event for event in events[read:] if event.audience is None or seat in event.audience])
            self._logs[seat] = len(events), log
        return log

    @classmethod
    def sample(cls, view: MothView, seed: int | None) -> Self:
        from dorehami.games.moth.sample import sample_round

        game = cls(view.players, view.options, seed)
        game.history.clear()
        game.result = view.result
        game._past_rounds = view.past_rounds
        game._round = sample_round(view, game._chance, seed)
        game._totals = tuple(score - other.fines for score, other in zip(view.scores, game._round.players, strict=True))
        return game

    def encoding(self) -> Encoding:
        from dorehami.games.moth.encoding import MothEncoding

        return MothEncoding(self.players)

    @classmethod
    def narrator(cls) -> Narrator:
        from dorehami.games.moth.narration import MothNarrator

        return MothNarrator()


def _score(player: Player) -> RoundScore:
    points = penalty(player.hand) + player.fines
    calls = player.times_caught, player.right_calls, player.wrong_calls
    return RoundScore(tuple(player.hand), player.vanished, player.fines, points, *calls)
