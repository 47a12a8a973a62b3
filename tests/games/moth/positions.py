"""Moth positions that a reader can see, and short ways to move through them."""

import pytest

from dorehami import IllegalMove, new_game
from dorehami.games.moth.events import Dealt

COUNTS = (3, 4, 5)
SPARE_HAND = "number-3 number-3 number-3"


def position(*hands, top="number-3", guard=0, turn=0, draw_pile="number-5 " * 12, under="", players=3, **options):
    """Seats without a hand get three 3s. `draw_pile` is in the order of drawing, and `under` lies below `top`."""
    players = max(players, len(hands))
    game = new_game("moth", players, **{"seed": 1, "starter": 0, **options})
    round = game._round
    for player, hand in zip(round.players, [*hands, *[SPARE_HAND] * players], strict=False):
        player.hand = sorted(hand.split())
    round.pile = [*under.split(), top]
    round.draw_pile = draw_pile.split()[::-1]
    round.guard, round.turn = guard, turn
    round.log[:] = [Dealt(1, guard, top)]
    return game


def hand(game, seat):
    return " ".join(game.view(seat).hand)


def offered(game, seat, *types):
    return [move for move in game.legal_moves(seat) if move.type in types]


def timer(game, name, seat=None):
    return next(timer for timer in game.timers() if timer.name == name and seat in (None, timer.seat))


def expire(game, name, seat=None):
    return game.expire(timer(game, name, seat))


def let_time_pass(game):
    while game.timers():
        game.expire(game.timers()[0])


def step(game, random):
    """Any seat's move, or any timer: wilder than a table."""
    movers = [(seat, move) for seat in range(game.players) for move in game.legal_moves(seat)]
    owed = [(seat, move) for seat, move in movers if move.tempo == "turn"]
    if game.timers() and (not movers or random.random() < 0.25):
        game.expire(random.choice(game.timers()))
    else:
        game.play(*random.choice(owed if owed and random.random() < 0.4 else movers))


def refused(game, seat, move):
    """The reason for which the move is refused, having changed nothing."""
    before = everything(game)
    with pytest.raises(IllegalMove) as refusal:
        game.play(seat, move)
    assert everything(game) == before
    assert move not in game.legal_moves(seat)
    return refusal.value.reason


def everything(game):
    return [game.view(seat) for seat in range(game.players)], game.timers(), list(game.history)


def only(events, type):
    (event,) = (event for event in events if event.__struct_config__.tag == type)
    return event
