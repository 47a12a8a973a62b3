import random

from dorehami import new_game

TABLES = [(players, advanced) for players in (2, 3, 4) for advanced in (False, True)]


def asked_at_random(players, advanced, seed, moves=24):
    """One game, after each move of players who only ask and answer."""
    game, lots = new_game("clue", players, seed, advanced=advanced), random.Random(seed)
    for _ in range(moves):
        (seat,) = game.waiting_for()
        game.play(seat, lots.choice([move for move in game.legal_moves(seat) if move.type != "announce"]))
        yield game
