"""Random games, in which anyone may act and any timer may run out."""

import random
from functools import cache
from typing import NamedTuple

from dorehami.games.contract import Move, RaceEntry, Timer, move_reader

MOST_STEPS = 20_000


class Step(NamedTuple):
    seat: int | None = None
    move: Move | None = None
    timer: Timer | None = None

    def take(self, game):
        return game.expire(self.timer) if self.timer else game.play(self.seat, self.move)


def onlookers(game):
    return [*range(game.players), None]


def move_types(game):
    return [kind.__struct_config__.tag for kind in move_reader(type(game)).classes]


def random_step(game, lots):
    assert game.waiting_for() or game.timers(), "A running game waits for a seat or a timer."
    actors = [(seat, moves) for seat in range(game.players) if (moves := game.legal_moves(seat))]
    actor = lots.choice(actors + game.timers())
    if isinstance(actor, Timer):
        return Step(timer=actor)
    seat, moves = actor
    if lots.random() < 0.2:
        # A move of which there is only one, among a hundred of another type, would hardly ever be tried.
        wanted = lots.choice(sorted({move.type for move in moves}))
        moves = [move for move in moves if move.type == wanted]
    move = lots.choice(moves)
    return Step(seat, move.timed(lots.choice([0, 400, 420, 900])) if isinstance(move, RaceEntry) else move)


def walk(game, seed):
    """Play the game to its end, yielding each step and its events after it is taken."""
    lots = random.Random(seed)
    for _ in range(MOST_STEPS):
        if game.is_over:
            return
        step = random_step(game, lots)
        yield step, step.take(game)
    raise AssertionError(f"The game has not ended after {MOST_STEPS} steps.")


def walks(case, steps):
    """Games just dealt, each with its walk, until they have had so many steps in all."""
    seed = 0
    while steps > 0:
        game = case.deal(seed)
        yield game, walk(game, seed)
        steps -= len(game.history)
        seed += 1


@cache
def positions(case, count=30):
    """Games stopped at the deal, at the end and between, in as many different situations as there are."""
    lots, by_situation = random.Random(0), {}
    for game, steps in walks(case, 1500):
        dealt = game.copy()
        for _ in steps:
            offered = {move.type for seat in range(game.players) for move in game.legal_moves(seat)}
            situation = (*sorted(offered), *sorted({timer.name for timer in game.timers()}))
            by_situation.setdefault(situation, []).append(game.copy())
    chosen = [dealt, game]
    while len(chosen) < count:
        # Each lap takes one from every situation, so the rare ones are not crowded out.
        chosen += [lots.choice(found) for found in lots.sample([*by_situation.values()], len(by_situation))]
    return chosen[:count]
