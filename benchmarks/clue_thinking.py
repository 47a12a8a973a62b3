"""The CPU time of `hard`'s moves and hints, on every deck and at every table size.

python benchmarks/clue_thinking.py [GAMES]
node benchmarks/in_pyodide.mjs clue_thinking.py [GAMES]

It needs only the library, so that it runs in the pocket site's Python too.
"""

import sys

from clue_grand import percentile, timed

import dorehami
from dorehami.coaching.clue import HINTS

DECKS = {"basic": {"advanced": False}, "advanced": {"advanced": True}, "grand": {"grand": True}}
TABLES = [(deck, players) for deck in DECKS for players in range(2, 7 if deck == "grand" else 5)]
# Games among weak players last longest, and leave the most tangled notes.
PLAYERS = ("hard", "normal", "easy")


def row(deck: str, players: int, games: int) -> str:
    """`hard` is asked at every seat's decisions, as for a hint. Showing a card takes no thought, and is left out."""
    moves: list[float] = []
    reasons: list[float] = []
    for seed in range(games):
        game = dorehami.new_game("clue", players, seed, **DECKS[deck])
        level = PLAYERS[seed % len(PLAYERS)]
        hard, other = (dorehami.new_bot("clue", each, seed) for each in ("hard", level))
        while not game.is_over:
            seat = game.waiting_for()[0]
            view, legal = game.view(seat), game.legal_moves(seat)
            move = timed([] if view.phase == "show" else moves, hard.choose, view, legal)
            timed([] if view.phase == "show" else reasons, HINTS.reason_for, view, move)
            game.play(seat, move if level == "hard" else other.choose(view, legal))
    hints = [move + reason for move, reason in zip(moves, reasons, strict=True)]
    figures = percentile(moves, 0.5), percentile(moves, 0.99), max(moves), percentile(hints, 0.99)
    return f"| {deck} | {players} | {len(moves)} | " + " | ".join(f"{figure:,.0f}" for figure in figures) + " |"


def main(games: int = 12) -> None:
    print("| deck | players | decisions | median, ms | p99 | longest | with its reason: p99 |\n|---" + "|--:" * 6 + "|")
    for deck, players in TABLES:
        print(row(deck, players, games), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
