"""Thinking that is too slow for the event loop. A table hands it out as jobs, and is told what came of them."""

from typing import Any

from msgspec import Struct

from dorehami.bots.contract import Level
from dorehami.bots.registry import new_bot
from dorehami.coaching.registry import coach_for, hints_for
from dorehami.games.contract import Move, View
from dorehami.runner.answers import Thought, ask


class Think(Struct, frozen=True):
    """A slow bot's move."""

    game: str
    level: Level
    seed: int
    view: View
    legal_moves: list[Move]

    def run(self, hurry: bool = False) -> Thought:
        """In a hurry, as under overload, the bot thinks no harder than `normal`."""
        bot = new_bot(self.game, "normal" if hurry and self.level == "hard" else self.level, self.seed)
        return ask(bot, self.view, self.legal_moves)


class Suggestion(Struct, frozen=True):
    move: Move | None
    reason: object


class Suggest(Struct, frozen=True):
    """A hint: a bot's move, with its reason where the game gives one."""

    think: Think

    def run(self, hurry: bool = False) -> Suggestion:
        move, hints = self.think.run(hurry).move, hints_for(self.think.game)
        return Suggestion(move, hints.reason_for(self.think.view, move) if hints and move else None)


class Advise(Struct, frozen=True):
    game: str
    view: View

    def run(self, hurry: bool = False) -> Any:
        coach = coach_for(self.game)
        return coach.advise(self.view) if coach else None


Job = Think | Suggest | Advise
"""It can be pickled. It holds one seat's view, so neither it nor the text of its errors belongs in a log."""
