"""Two games that differ only in what a seat may not know tell that seat the same.

The pair cannot come from `sample`, which copies whatever a view gives away. Instead the second game is dealt with some
cards changed round, and the two are played side by side, with other secret choices where there are any, and with wholly
secret steps in one game only. What the seat may know is the referee's word. For as long as the referee finds the games
alike, so must the seat. When they cannot be kept alike, the second starts again as a copy of the first.
"""

import random
from itertools import islice

from dorehami.games.chance import Chance
from dorehami.runner.plans import as_listed
from tests.games.conformance.promises import refusal
from tests.games.conformance.strays import strays
from tests.games.conformance.walks import Step, move_types, onlookers, positions, random_step

UNLIKE_STEPS_A_SEAT = 150
MOST_PAIRS = 200
STEPS_A_PAIR = 80
TRIES = 6


def games_that_differ_only_in_secrets_tell_a_seat_the_same(case, steps=UNLIKE_STEPS_A_SEAT):
    for seat in onlookers(case):
        pairs = list(islice(unlike_pairs(case, seat), steps))
        assert len(pairs) == steps, "The two games were the same too often for this to show anything."
        for number, (game, twin) in enumerate(pairs):
            assert told(game, seat) == told(twin, seat)
            if seat is not None and number % 5 == 0:
                for move in strays(case, game, seat, number, 8):
                    assert refusal(game, Step(seat, move)) == refusal(twin, Step(seat, move))


def told(game, seat):
    outs = [game.is_out(other) for other in range(game.players)]
    if seat is None:
        return game.view(None), outs
    prompts = [game.prompt(seat, move_type) for move_type in move_types(game)]
    return game.view(seat), outs, game.legal_moves(seat), game.passive_move(seat), prompts


def unlike_pairs(case, seat):
    lots = random.Random(f"{case}/{seat}")
    for number in range(MOST_PAIRS):
        late = lots.choice(positions(case))
        pair = (late.copy(), late.copy()) if number % 2 else dealt_differently(case, seat, lots)
        yield from ((game, twin) for game, twin in side_by_side(case, pair, seat, lots) if game.history != twin.history)


def side_by_side(case, pair, seat, lots):
    for _ in range(STEPS_A_PAIR):
        yield pair
        if pair[0].is_over:
            return
        game, twin = lots.sample(pair, 2)
        attempts = (in_step(case, game, twin, seat, lots) for _ in range(TRIES))
        pair = next(filter(None, attempts), None) or (game, game.copy())


def dealt_differently(case, seat, lots):
    seed = lots.getrandbits(32)
    game = twin = case.deal(seed)
    for _ in range(40):
        script = [entry.outcome for entry in twin.history]
        place = lots.randrange(len(script))
        script[place] = changed_outcome(script[place], case.deal(lots.getrandbits(32)).history[place].outcome, lots)
        other = case.deal(chance=Chance(seed, script))
        if case.referee.in_sight(other, seat) == case.referee.in_sight(game, seat):
            twin = other
            if lots.random() < 0.15:
                break
    return game, twin.copy()


def changed_outcome(outcome, another, lots):
    """Another lot, or the same shuffle with two cards changed round. Those at its ends are the likeliest dealt."""
    if isinstance(outcome, int):
        return another
    order = list(outcome)
    first, second = lots.randrange(min(len(order), 24)) * lots.choice([1, 1, -1]), lots.randrange(len(order))
    order[first], order[second] = order[second], order[first]
    return tuple(order)


def in_step(case, game, twin, seat, lots):
    """Both games one random step on, if the seat may not tell them apart after it."""
    step = random_step(game, lots)
    after, events, perceived = tried(case, game, step, seat)
    if perceived[0] is None:
        assert not events, f"Seat {seat} may not know of {step}."
        return after, twin
    for counterpart in counterparts(twin, step, lots):
        twin_after, twin_events, twin_perceived = tried(case, twin, counterpart, seat)
        if twin_perceived == perceived:
            assert events == twin_events
            return after, twin_after
    return None


def tried(case, game, step, seat):
    after = game.copy()
    events = [event for event in step.take(after) if event.reaches(seat)]
    return after, events, (case.referee.overheard(game, step, after, seat), case.referee.in_sight(after, seat))


def counterparts(twin, step, lots):
    """Steps of the twin that might look the same. Other choices come first: they test more."""
    if step.timer:
        return [Step(timer=t) for t in twin.timers() if (t.name, t.seat) == (step.timer.name, step.timer.seat)]
    moves = [move for move in twin.legal_moves(step.seat) if move.tempo == step.move.tempo]
    others = [Step(step.seat, move) for move in lots.sample(moves, min(len(moves), 2))]
    return [*others, step] if as_listed(step.move) in moves else others
