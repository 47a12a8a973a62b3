"""Recorded games, which hold today's behaviour still.

`NAME.txt` tells a seeded game step by step, so that a change in the rules, a view or an event shows as a diff. When the
change is meant, write them again with `python -m tests.games.playthroughs`.

`NAME.format-N.json` is a record as people may have kept it, with how it ended. It is written once and never again:
every later release must replay it.
"""

from hashlib import blake2b
from pathlib import Path

import msgspec

from dorehami import new_game, to_json
from tests.games.conformance.walks import onlookers, walk

RECORDED = Path(__file__).parent / "recorded"
SEED = 1
STEPS_TOLD = 250


def compact(thing):
    return msgspec.json.encode(thing).decode()


def table(game, seat):
    """A view without its options and its log, which are long and told elsewhere, or Moth's reasons for refusals."""
    left_out = ("options", "log", "why_not")
    return compact({key: part for key, part in to_json(game.view(seat)).items() if key not in left_out})


def playthrough(name):
    """The text, and the finished game. Each step has a digest of all the views and legal moves after it."""
    game = new_game(name, seed=SEED)
    lines = [f"view {seat} {table(game, seat)}" for seat in onlookers(game)]
    for number, (step, events) in enumerate(walk(game, SEED), 1):
        if number <= STEPS_TOLD:
            offered = [game.legal_moves(seat) for seat in range(game.players)]
            digest = blake2b(
                compact([offered, [table(game, seat) for seat in onlookers(game)]]).encode(), digest_size=4
            )
            what = f"timer {step.timer.name}" if step.timer else f"seat {step.seat} {compact(step.move)}"
            lines.append(f"{number}. {what} -> {digest.hexdigest()}")
            lines += ["    " + compact(event).replace(',"audience":null', "") for event in events]
    lines += [f"after {number} steps", *(f"view {seat} {table(game, seat)}" for seat in onlookers(game))]
    return "\n".join(lines) + "\n", game
