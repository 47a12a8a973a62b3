import random

from dorehami import new_game

DECKS = {"basic": {"advanced": False}, "advanced": {"advanced": True}, "grand": {"grand": True}}
TABLES = [*((players, deck) for players in (2, 3, 4) for deck in ("basic", "advanced")), (2, "grand"), (3, "grand")]
"""Those at which deals are quick to count."""


def asked_at_random(players, deck, seed, moves=24):
    """One game, after each move of players who only ask and answer."""
    game, lots = new_game("clue", players, seed, **DECKS[deck]), random.Random(seed)
    for _ in range(moves):
        (seat,) = game.waiting_for()
        game.play(seat, lots.choice([move for move in game.legal_moves(seat) if move.type != "announce"]))
        yield game
