"""One game at a table. Its runner plays it, and each step goes into its log and into the news for the screens."""

from collections.abc import Callable, Iterator
from random import Random

from dorehami.bots.contract import Level
from dorehami.coaching.registry import lesson_for
from dorehami.games.contract import AnyGame, Move
from dorehami.games.registry import race_types
from dorehami.protocol.messages import MatchInfo, StandInCause
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.settings import Settings
from dorehami.runner.bot_seat import Duty
from dorehami.runner.runner import Mistimed, Runner, Step
from dorehami.runner.timing import CALM, CALM_PACE, LESSON, Seating, Timing
from dorehami.table.links.frames import GameNews
from dorehami.table.people.presence import Presence
from dorehami.table.people.stopwatch import Stopwatch
from dorehami.table.play.bots import TableBots
from dorehami.table.play.jobs import Jobs
from dorehami.table.play.orders import OrdersInPlay
from dorehami.table.saved.game_log import GameLog
from dorehami.table.saved.state import Member, TableState
from dorehami.table.saved.waiting import is_slow


class GameInPlay:
    """Its methods take table time, which is read off `clock`."""

    def __init__(
        self,
        log: GameLog,
        match: MatchInfo,
        clock: Stopwatch,
        job_ids: Iterator[int],
        entropy: Random,
        must_hurry: Callable[[], bool],
        now: float,
    ) -> None:
        self.log = log
        self.clock = clock
        self.jobs = Jobs(job_ids)
        levels: list[Level] = [player.bot or "normal" for player in match.players]
        lesson = lesson_for(match.game) if match.lesson else None
        bots = TableBots(match.game, levels, lesson, self.jobs, entropy, must_hurry)
        # With the game's number before it, no prompt carries over from the last game.
        self.runner = Runner(log.game, bots, prompt_prefix=f"{match.number}.")
        self.news = GameNews(self.runner, clock)
        self.orders = OrdersInPlay(self.runner)
        self.last_event = clock.read(now)
        self.says_ready: dict[int, bool] = {}
        """By seat. It outlasts a link, and one not heard from since a restart is taken to, so both are awaited."""
        self._is_lesson = match.lesson
        self._dealt_to_people = [player.left or not player.bot for player in match.players]
        self._away = [False] * len(levels)
        self._bots_due: list[float] = []
        """When each of the bots' awaited moves since the last commit fell due."""

    @property
    def game(self) -> AnyGame:
        return self.log.game

    def follow_table(self, state: TableState, presence: Presence, pace: float, time: float) -> None:
        """Take in who plays each seat now, and the host's settings."""
        seated = state.seated()
        self._away = [not member.bot and member.phone not in presence.online for member in seated]
        phones = [member.phone for member in seated]
        over_days = is_slow(state)
        late = [turn.seat for turn in state.days.missed]
        seating = [
            Seating(
                Duty.THIS_TURN if seat in late else self._duty(seat, member, presence),
                member.head_start_ms,
                shares_a_phone=phones.count(member.phone) > 1,
                says_ready=self.says_ready.get(seat, True) and not (over_days and self._away[seat]),
            )
            for seat, member in enumerate(seated)
        ]
        self.runner.set_up(seating, self._timing(state.settings, 0.0 if state.skipping else pace), time)
        self.orders.follow(state, presence.online, pace, time)

    def take_move(self, seat: int, move: Move, prompt: str, move_id: str, allowance: float, time: float) -> Step:
        """Make a person's move; or raise `Refusal` or `IllegalMove`."""
        try:
            step = self.runner.take_move(seat, move, prompt, allowance, time)
        except Mistimed as mistimed:
            raise Refusal(mistimed.reason) from None
        if move_id:
            self.log.note_move_id(seat, move_id)
        self._note(step, None, time)
        self.orders.note_move(seat, step, time)
        return step

    def follow_orders(self, state: TableState, time: float) -> list[tuple[int, Move]]:
        """Make the moves that standing orders owe by now, and return them with their seats."""
        made = []
        while (order := self.orders.take_due(state, time)) is not None:
            self._note(self.runner.take_order(order[0], order[1], time), None, time)
            made.append(order)
        return made

    def run_next(self, time: float) -> None:
        """Do the first thing that is due: fire a timer, let a bot act, or end a turn clock."""
        awaited, due = self.runner.waiting, self.runner.next_due()
        step = self.runner.run_next(time)
        why: StandInCause | None = None
        if step is not None and step.seat is not None:
            why = "away" if self._away[step.seat] else "turn_clock" if step.duty is Duty.THIS_TURN else None
            if step.seat in awaited:
                self._bots_due.append(due)
        self._note(step, why, time)

    def take_bot_delays(self, time: float) -> list[float]:
        """Those moves are stored, and go to the screens now."""
        delays = [time - due for due in self._bots_due]
        self._bots_due.clear()
        return delays

    def race_for(self, seat: int, time: float) -> None:
        self._note(self.runner.race_for(seat, time), "slow_link", time)

    def enter_by_lot(self, time: float) -> None:
        for seat in range(self.game.players):
            self._note(self.runner.enter_by_lot(seat, time), None, time)

    def undo(self, seed: int) -> None:
        """Go back to what is stored. `follow_table` then sets the bots thinking again."""
        self.log.undo(seed)
        self.runner.go_back_to(self.log.game)
        self.news.undo()
        self.jobs.undo()
        self._bots_due.clear()

    def _timing(self, settings: Settings, pace: float) -> Timing:
        if settings.calm:
            pace *= CALM_PACE
        if self._is_lesson:
            return Timing(pace, patience=LESSON)
        if settings.calm:
            return Timing(pace, races_by_lot=True, patience=CALM)
        turn_seconds = self.game.turn_seconds if settings.turn_seconds is None else settings.turn_seconds
        return Timing(pace, 0.0 if settings.over_days else float(turn_seconds or 0), settings.races_by_lot)

    def _duty(self, seat: int, member: Member, presence: Presence) -> Duty | None:
        if presence.is_played_by_bot(member):
            return Duty.EVERYTHING
        return Duty.RACES if self._away[seat] and race_types(self.game.name) else None

    def _note(self, step: Step | None, why: StandInCause | None, time: float) -> None:
        """With a cause, the person whose seat a bot has moved for will be told."""
        if step is None:
            return
        self.news.add_step(step.events)
        if step.events:
            self.last_event = time
        if step.seat is not None and step.duty is not None:
            if self._dealt_to_people[step.seat]:
                self.log.note_stand_in()
            if why:
                self.news.add_stand_in(step.seat, why)
