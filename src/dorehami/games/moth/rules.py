"""A game of Moth: its rounds, and what each seat is told of them.

The rulebook is docs/rules/moth.md. These modules follow its sections, and cite the numbers of "A round":

    A round         `turns`, `round`, `score_sheet`
    Action cards    `turns`, `gifts`, `races`
    Cheating        `cheating`
    Races           `races`
"""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Final, Self, SupportsIndex

from msgspec import UNSET, structs

from dorehami.games.compiling import mypyc_attr
from dorehami.games.contract import Event, Game, Move, Timer
from dorehami.games.moth import cheating, gifts, races, turns
from dorehami.games.moth.events import MothEvent, RoundEnded
from dorehami.games.moth.moves import Call, Draw, Feint, Give, Keep, MothMove, Play, Slap, Slip, Throw, Watch
from dorehami.games.moth.options import MothOptions
from dorehami.games.moth.refusals import REFUSALS
from dorehami.games.moth.round import Round
from dorehami.games.moth.score_sheet import ScoreSheet
from dorehami.games.moth.sight import Sight
from dorehami.games.moth.timer_queue import TimerQueue
from dorehami.games.moth.view import MothView
from dorehami.games.numbers import as_seat
from dorehami.games.optional_parts import Encoding, Narrator

_MOVES: Final[dict[type[Move], Callable[[Round, int, Any], None]]] = {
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
_TIMERS: Final[dict[str, Callable[[Round, Timer], None]]] = {
    "mosquito": races.close,
    "cockroach": races.close,
    "reach": cheating.reach_runs_out,
    "magnifier": cheating.magnifier_shows,
    "reach_pause": cheating.resume_reaches,
    "call_pause": cheating.resume_calls,
}


@mypyc_attr(allow_interpreted_subclasses=True)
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
    table_options: ClassVar[Mapping[str, Any]] = {"counting": True}

    @classmethod
    def read_options(cls, players: Any, given: Mapping[str, Any]) -> MothOptions:
        options = super().read_options(players, given)
        return options if options.counting else structs.replace(options, counting=UNSET)

    def _set_up(self) -> None:
        self._sheet = ScoreSheet(self.players, self.options)
        self._sight = Sight()
        self._deal(self._pick_starter(), TimerQueue())

    def _deal(self, starter: int, timers: TimerQueue) -> None:
        number = len(self._sheet.past_rounds) + 1
        self._round = Round(number, starter, self.options.settings, self._chance, timers)
        self._round.deal(self.players)

    def _unshare(self) -> None:
        self._round = self._round.copy(self._chance)
        self._sight = self._sight.copy()

    def waiting_for(self) -> list[int]:
        round = self._round
        if round.caught is not None:
            return [round.guard]
        if round.phase == "turn":
            return [] if turns.must_wait(round) else [round.turn]
        if round.phase == "spider":
            return [round.turn]
        return races.yet_to_slap(round) if round.phase == "mosquito" else list(round.givers)

    def legal_moves(self, seat: SupportsIndex) -> list[Move]:
        if type(seat) is not int:
            seat = as_seat(seat)
        round = self._round
        if round.phase == "reveal" or not 0 <= seat < self.players:
            return []
        if round.phase == "turn" and round.caught is None:
            moves = turns.legal_moves(round, seat)
        else:
            moves = gifts.legal_moves(round, seat) + races.legal_moves(round, seat)
        moves += cheating.legal_moves(round, seat)
        return moves

    def timers(self) -> list[Timer]:
        return self._round.timers.running.copy()

    def prompt(self, seat: SupportsIndex, move_type: str) -> str:
        if type(seat) is not int:
            seat = as_seat(seat)
        round = self._round
        player = round.players[seat]
        match move_type:
            case "slip" | "feint":
                question = f"reach{player.reaches_made}"
            case "watch":
                question = f"watch{sum(other.right_calls for other in round.players)}"
            case "call":
                question = f"call{sum(other.right_calls + other.wrong_calls for other in round.players)}"
            case "slap" | "throw":
                question = f"race{round.turns}.{not round.race_open or seat in round.entries:d}"
            case "give" | "keep":
                question = f"gift{round.turns}.{player.gifts_chosen + player.right_calls}"
            case _:
                question = f"turn{round.turns}"
        return f"{round.number + len(self._sheet.past_rounds)}.{question}"

    def _apply(self, seat: int, move: Move) -> list[Event]:
        round = self._round
        rule = _MOVES.get(type(move))
        if rule is None:
            raise self.refusal("malformed_move")
        if round.ending is not None:
            raise self.refusal("round_over")
        told = len(round.log)
        rule(round, seat, move)
        return self._since(told)

    def _expire(self, timer: Timer) -> list[Event]:
        round = self._round
        round.timers.expire(timer)
        if timer.name == "reveal":
            self._deal((round.starter + 1) % self.players, round.timers)
            return list(self._round.log)
        told = len(round.log)
        _TIMERS[timer.name](round, timer)
        return self._since(told)

    def _since(self, told: int) -> list[Event]:
        """The events of the step that has just been taken, with the end of the round if it brought that."""
        round = self._round
        if round.ending is not None:
            self._end_round()
        return round.log[told:]  # type: ignore[return-value]

    def _end_round(self) -> None:
        round = self._round
        assert round.ending is not None
        cheating.close_all_reaches(round)
        scores = tuple([player.score() for player in round.players])
        ended = RoundEnded(round.number, round.ending, scores, round.turns, round.escapes)
        round.log.append(ended)
        round.clear_away()
        self._sheet = self._sheet.after(ended)
        self.result = self._sheet.result
        if self.result is None:
            round.timers.start("reveal", round.settings.reveal_seconds, skippable=True)

    def view(self, seat: SupportsIndex | None) -> MothView:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.players):
            seat = self._checked_seat(seat)
        return self._sight.view(self._round, self._sheet, seat)

    @classmethod
    def sample(cls, view: MothView, seed: int | None) -> Self:
        from dorehami.games.moth.sample import sample_round

        game = cls(view.players, view.options, seed)
        game.history.clear()
        game.result = view.result
        game._sheet = ScoreSheet(view.players, view.options, view.past_rounds)
        game._round = sample_round(view, game._chance, seed)
        return game

    def encoding(self) -> Encoding:
        from dorehami.games.moth.encoding import MothEncoding

        return MothEncoding(self.players, self.options)

    @classmethod
    def narrator(cls) -> Narrator:
        from dorehami.games.moth.narration import MothNarrator

        return MothNarrator()
