"""One person among bots, which is what a public host mostly gets.

The bots set the table's pace. The person thinks when it is their turn, reacts to each race that they can enter, and
makes only the everyday move: a wild gamble would put them out, and leave the rest of the game to the bots.
"""

from dorehami.bots.contract import Level
from dorehami.games.registry import game_class, has_optional_moves, race_types
from dorehami.load.party import REACTION_MS, Party, Totals, owed_types, seats_for
from dorehami.load.target import Target

_Question = tuple[str, str]
"""A type of move, and its prompt."""
_PLAY_AGAIN: _Question = ("", "")
_RETRY_SECONDS = 1.0
_THINKING = 0.5, 1.5
"""In intervals."""
_FIRST_THINKING = 0.0, 2.5
"""Most tables wait for their person when play begins. They set off over about a round, and not all at once."""


class Solo(Party):
    def __init__(self, number: int, game: str, level: Level, target: Target, totals: Totals) -> None:
        super().__init__(number, game, target.host, target.port, totals, target.path)
        self._bots = [level] * (seats_for(game) - 1)
        if has_optional_moves(game):  # A bot may act out of turn, and so make a move illegal while it is on its way.
            self._overtaking.update(game_class(game).refusals)
        self._thinking = _THINKING
        self._pondered: _Question | None = None
        """What the timer runs for."""
        self._answered: _Question | None = None

    def play(self, interval: float) -> None:
        self._thinking = _FIRST_THINKING
        super().play(interval)
        self._thinking = _THINKING

    def rest(self) -> None:
        super().rest()
        self._stop_pondering()

    def _go_on(self) -> None:
        if self._interval is None or self._awaited or self.moved_at:
            return
        question = self._question()
        if question == self._pondered:
            return
        self._stop_pondering()
        if question is None:
            return
        if is_race := question[0] in race_types(self._game):
            ms = self._random.randint(*REACTION_MS)
        else:
            ms = round(1000 * self._interval * self._random.uniform(*self._thinking))
        # A question that is still open after its answer means a refusal.
        seconds = _RETRY_SECONDS if question == self._answered else ms / 1000 if self._interval else 0
        self._pondered = question
        self._timer = self._loop.call_later(seconds, self._answer, question, {"ms": ms} if is_race else {})

    def _question(self) -> _Question | None:
        if self._phase == "finished":
            return _PLAY_AGAIN
        phone, races = self.phones[0], race_types(self._game)
        wanted = owed_types(self._game) if phone.owes else races
        return next((question for question in phone.open_prompts().items() if question[0] in wanted), None)

    def _stop_pondering(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._pondered = None

    def _answer(self, question: _Question, reaction: dict[str, int]) -> None:
        self._timer, self._pondered, self._answered = None, None, question
        phone = self.phones[0]
        if question == _PLAY_AGAIN:
            self._ask(phone, b'"type":"start"')
        else:
            moves = [move for move in phone.legal_moves() if move["type"] == question[0]]
            self._move(phone, self._random.choice(moves) | reaction)
