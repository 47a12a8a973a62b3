"""Someone's own bot, which may be anything with `choose`, as a `Bot`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import isfinite
from numbers import Real
from typing import Any, TypeVar

import msgspec

from dorehami.bots.contract import Bot
from dorehami.games.contract import Move, RaceEntry
from dorehami.games.errors import IllegalMove
from dorehami.games.numbers import builtin_for_json
from dorehami.games.registry import game_class
from dorehami.runner.answers import BotFault, check_answer

T = TypeVar("T")

REACTION_MS = (450, 900)
"""A person's reaction time, for a race entry that names none."""


def is_bot(thing: object) -> bool:
    return not isinstance(thing, type) and callable(getattr(thing, "choose", None))


class GuestBot(Bot[Any]):
    """Stands between that bot and the game: all that it answers is a legal move or a `BotFault`."""

    def __init__(self, game: str, name: str, bot: Any, seed: int | None = None) -> None:
        super().__init__(seed)
        self.name = name
        self._rules = game_class(game)
        self._bot = bot

    def choose(self, view: Any, legal_moves: Sequence[Move]) -> Move | None:
        answer = self._call(partial(self._bot.choose, view, list(legal_moves)))
        if isinstance(answer, Move | Mapping):
            answer = self._read(answer)
        move = check_answer(self.name, answer, legal_moves)
        if isinstance(move, RaceEntry) and move.ms == 0:
            return move.timed(self.random.randint(*REACTION_MS))
        return move

    def pause(self, view: Any, move: Move | None) -> float:
        if not hasattr(self._bot, "pause"):
            return super().pause(view, move)
        seconds = self._call(partial(self._bot.pause, view, move))
        if not isinstance(seconds, Real) or not isfinite(seconds) or seconds < 0:
            raise BotFault(f"{self.name} returned {seconds!r} from pause, which is not a number of seconds.")
        return float(seconds)

    def _read(self, answer: object) -> Move:
        """Through its JSON form, as at a table, since making a move object checks none of its fields."""
        try:
            return self._rules.read_move(msgspec.to_builtins(answer, enc_hook=builtin_for_json))
        except (IllegalMove, TypeError) as error:
            raise BotFault(f"{self.name} chose an illegal move: {error}") from None

    def _call(self, work: Callable[[], T]) -> T:
        """All of the bot's own code runs through here."""
        return work()
