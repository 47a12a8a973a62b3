"""When standing orders answer. It depends on who is connected and on open moves, never on a card or an order.

A routine question is answered by orders:

    for a player who is away        after a short pause, but not while a link that has just dropped may come back
    for one whose page is open      only once that page seems to have been left alone
    as a timer of the rules ends    for whoever is silent, unless everyone is here: then it is a live game
"""

from math import inf

from dorehami.games.contract import Move
from dorehami.runner.runner import Runner, Step
from dorehami.table.people import orders
from dorehami.table.saved.state import TableState
from dorehami.table.saved.waiting import is_slow

PAUSE_SECONDS = 1.5
RETURN_SECONDS = 15.0
"""The time that a dropped link or a reload is given."""
ANSWER_SECONDS = 60.0
"""The least that a connected player is given."""
UNATTENDED_SECONDS = 900.0
"""A page has been left alone if its player has neither arrived nor moved openly for this long."""


class OrdersInPlay:
    """All its times are table time."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._seen: dict[int, float] = {}
        """For each seat with a link: when it last arrived or moved openly."""
        self._left: dict[int, float] = {}
        self._asked: dict[int, tuple[str, float]] = {}
        """For each seat with a routine question: its prompt, and when it was asked."""
        self._people: list[int] = []
        self._pause = 0.0

    def follow(self, state: TableState, online: set[int], pace: float, time: float) -> None:
        """Call it after the runner is set up, and after each step of the game."""
        seated, game = state.seated(), self._runner.game
        by_hand = [seat for seat, member in enumerate(seated) if not member.bot and not member.stand_in]
        self._people = by_hand if is_slow(state) else []
        here = [seat for seat in self._people if seated[seat].phone in online]
        self._left |= {seat: time for seat in self._seen if seat not in here}
        self._seen = {seat: self._seen.get(seat, time) for seat in here}
        self._pause = PAUSE_SECONDS * pace
        old, self._asked = self._asked, {}
        for seat in self._runner.waiting:
            if seat in self._people and orders.is_routine(game, seat):
                prompt = orders.owed_prompt(game, seat)
                self._asked[seat] = old[seat] if seat in old and old[seat][0] == prompt else (prompt, time)

    def note_move(self, seat: int, step: Step, time: float) -> None:
        """A person has moved. If a secret move counted, the wait for their next answer would tell of it."""
        if seat in self._seen and any(event.audience is None for event in step.events):
            self._seen[seat] = time

    def next_due(self) -> float:
        if not self._asked or self._runner.game.is_over:
            return inf
        return min([self._due(seat) for seat in self._asked])

    def take_due(self, state: TableState, time: float) -> tuple[int, Move] | None:
        """A seat whose orders answer by now, and their answer."""
        game = self._runner.game
        for seat, (prompt, _) in self._asked.items():
            if self._due(seat) <= time and seat in self._runner.waiting and prompt == orders.owed_prompt(game, seat):
                del self._asked[seat]
                return seat, orders.answer(state, game, seat)
        return None

    def _due(self, seat: int) -> float:
        asked = self._asked[seat][1]
        if seat in self._seen:
            due = max(asked + ANSWER_SECONDS, self._seen[seat] + UNATTENDED_SECONDS)
        else:
            due = max(asked + self._pause, self._left.get(seat, -inf) + RETURN_SECONDS)
        for timer, ends in self._runner.deadlines.timers.items():
            if seat in timer.answered_by and ends < due and not self._is_live(ends):
                due = ends
        return due

    def _is_live(self, time: float) -> bool:
        return all(time < self._seen.get(seat, -inf) + UNATTENDED_SECONDS for seat in self._people)
