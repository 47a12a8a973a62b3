"""The CPU time that the coach takes in the grand case, in games of one `hard` bot among `normal` ones.

python benchmarks/clue_grand.py [GAMES]
node benchmarks/in_pyodide.mjs clue_grand.py [GAMES]

It needs only the library, so that it runs in the pocket site's Python too.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

import dorehami
from dorehami.coaching.clue import COACH
from dorehami.games.clue import Clue


def timed(times: list[float], work: Callable[..., Any], *arguments: object) -> Any:
    began = time.process_time()
    outcome = work(*arguments)
    times.append(1000 * (time.process_time() - began))
    return outcome


def percentile(times: list[float], share: float) -> float:
    return sorted(times)[round(share * (len(times) - 1))]


def row(players: int, games: int) -> str:
    """The notebook is timed at every seat's turns."""
    notebooks: list[float] = []
    reviews: list[float] = []
    for seed in range(games):
        game = dorehami.new_game("clue", players, seed, grand=True)
        hard, normal = (dorehami.new_bot("clue", level, seed) for level in ("hard", "normal"))
        while not game.is_over:
            seat = game.waiting_for()[0]
            view, legal = game.view(seat), game.legal_moves(seat)
            if view.phase == "ask":
                timed(notebooks, COACH.advise, view)
            game.play(seat, (normal if seat else hard).choose(view, legal))
        timed(reviews, COACH.review, game.record())
    figures = percentile(notebooks, 0.99), max(reviews)
    return f"| {players} | {len(notebooks)} | " + " | ".join(f"{figure:,.0f}" for figure in figures) + " |"


def main(games: int = 8) -> None:
    print("| players | turns | notebook: p99, ms | review: longest |\n" + "|--:" * 4 + "|")
    for players in Clue.player_counts:
        print(row(players, games), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
