"""Fits the weights of Life's `hard` bot by self-play, and prints them for `bots/life/tuning.py`.

    python benchmarks/life_tuning.py --deals 6000

Each deal is played twice. Every seat has each weight nudged up or down by lot, and in the second game the other way.
The weights then move a little toward whichever of the two did better (SPSA).
"""

import random
from math import exp, tanh
from typing import Annotated

import typer
from msgspec import structs

from dorehami.arena.match import play_match
from dorehami.bots.life.hard import HardBot
from dorehami.bots.life.tuning import Tuning
from dorehami.games.life import Life

NUDGE = 0.3
"""The logarithm of the factor by which a weight is tried higher and lower."""
TOUCHY = {"card": 0.1, "backlog": 0.2}
"""Smaller nudges, for weights that many others are measured against."""
CLOSE_GAME = 60
"""A lead counts in full up to about this many points, and after that less and less: it is winning that matters."""
STEP = 0.03


def leads(tunings: list[Tuning], seed: int) -> list[float]:
    """Each seat's lead over its best rival, from -1 to 1."""
    players = len(tunings)
    bots = [HardBot(seed) for _ in tunings]
    for bot, tuning in zip(bots, tunings, strict=True):
        bot.tuning = tuning
    scores = play_match(Life(players, Life.read_options(players, {}), seed), bots).game.result.scores
    return [tanh((own - max(scores[:seat] + scores[seat + 1 :])) / CLOSE_GAME) for seat, own in enumerate(scores)]


def moved(tuning: Tuning, nudges: dict[str, float], times: float) -> Tuning:
    return Tuning(**{name: getattr(tuning, name) * exp(times * nudge) for name, nudge in nudges.items()})


def main(deals: Annotated[int, typer.Option(min=1)] = 6000, seed: int = 0) -> None:
    lots, tuning = random.Random(seed), Tuning()
    for deal in range(deals):
        seats = [
            {name: lots.choice((-1, 1)) * TOUCHY.get(name, NUDGE) for name in Tuning.__struct_fields__}
            for _ in range(Life.player_counts[deal % len(Life.player_counts)])
        ]
        cards = lots.getrandbits(64)
        up, down = (leads([moved(tuning, nudges, way) for nudges in seats], cards) for way in (1, -1))
        for nudges, with_them, against_them in zip(seats, up, down, strict=True):
            tuning = moved(tuning, nudges, STEP * (1 - deal / deals) * (with_them - against_them))
        if (deal + 1) % 500 == 0 or deal + 1 == deals:
            print(deal + 1, *(f"{name}={weight:.3g}" for name, weight in structs.asdict(tuning).items()), flush=True)


if __name__ == "__main__":
    typer.run(main)
