"""Moves that are nearly right: legal somewhere else, or with one field changed."""

import random
from functools import cache

from dorehami import IllegalMove, to_json
from dorehami.runner.plans import as_listed
from tests.games.conformance.walks import positions

NOT_MOVES = [{}, {"type": "nonsense"}, {"type": 3}, [], "play", None, 7]


def changed(value, lots, words):
    if isinstance(value, list):
        return lots.choice([[], value[1:], value + value[:1], value[:1] * len(value), [*value[1:], lots.choice(words)]])
    if isinstance(value, int):
        return lots.choice([-1, 0, 1, 2, 3, 4, 5, 99, 0.5, True, "1", None])
    return lots.choice([*lots.sample(words, 3), "nonsense", "", 1, None])


def altered(move, lots, words):
    """The move's JSON form with one field changed, dropped or added."""
    form = to_json(move)
    field = lots.choice([key for key in form if key != "type"] or ["type"])
    if field == "type" or lots.random() < 0.1:
        return lots.choice([{**form, "extra": 1}, {key: form[key] for key in form if key != field}])
    return {**form, field: changed(form[field], lots, words)}


@cache
def moves_by_type(case):
    found = {}
    for game in positions(case):
        for seat in range(game.players):
            for move in game.legal_moves(seat):
                found.setdefault(move.type, {})[move] = None
    return [list(moves) for moves in found.values()]


def strays(case, game, seat, seed, count):
    """So many moves, as objects or JSON, that `legal_moves` does not list for the seat."""
    lots, legal = random.Random(seed), game.legal_moves(seat)
    words = sorted(set(case.referee.deck(game)))
    others = [move for other in range(game.players) for move in game.legal_moves(other)]
    found = []
    while len(found) < count:
        move = lots.choice(lots.choice([others or moves_by_type(case)[0], *moves_by_type(case)]))
        stray = lots.choice([move, altered(move, lots, words), altered(lots.choice(legal or [move]), lots, words)])
        if not is_listed(game, stray, legal):
            found.append(stray)
    return found


def is_listed(game, move, legal):
    try:
        return as_listed(game.read_move(to_json(move))) in legal
    except IllegalMove:
        return False
