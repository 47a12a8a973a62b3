"""How long a person takes over each kind of move."""

from dorehami.bots.contract import Bot, RandomBot
from dorehami.games.contract import Move
from dorehami.games.life import LifeView


class PacedBot(Bot[LifeView]):
    slowness = 1.0

    def pause(self, view: LifeView, move: Move | None) -> float:
        if view.phase == "answer":
            # Always in time, and alike with Insurance and without.
            return self.random.uniform(0.2, 0.4) * min(view.options.insurance_seconds, 4)
        quick = move is not None and move.type in ("draw", "claim")
        return self.slowness * (self.random.uniform(0.7, 1.2) if quick else self.random.uniform(1.1, 2.0))


class PacedRandomBot(PacedBot, RandomBot):
    """Any legal move."""
