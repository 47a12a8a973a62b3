"""How long `hard` thinks, and how it does against two of OpenSpiel's ISMCTS bots.

    python benchmarks/ismcts.py life --games 300           # ISMCTS gets hard's mean CPU time a move
    python benchmarks/ismcts.py life --games 60 --ms 50    # or this much
    python benchmarks/ismcts.py moth --games 0             # only the time

ISMCTS has random rollouts and OpenSpiel's default policies. It is stopped between simulations, and never before it has
tried a move, so it takes somewhat more time than it is given. What it took is reported.
"""

import random
from collections.abc import Sequence
from statistics import fmean, quantiles
from time import process_time
from typing import Annotated, Any

import numpy as np
import typer
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator
from shares import Chart, Share, save, show, write

import dorehami
from dorehami.arena.match import play_match
from dorehami.games.contract import Move

PLAYERS = 3
UCT_C = 1.0


class Timed(dorehami.Bot[Any]):
    """`hard`, noting the CPU time of each decision that is a choice."""

    def __init__(self, game: str, seed: int, seconds: list[float]) -> None:
        self.bot = dorehami.new_bot(game, "hard", seed)
        self.seconds = seconds

    def choose(self, view: Any, legal_moves: Sequence[Move]) -> Move | None:
        began = process_time()
        move = self.bot.choose(view, legal_moves)
        if len(legal_moves) > 1:
            self.seconds.append(process_time() - began)
        return move

    def pause(self, view: Any, move: Move | None) -> float:
        return self.bot.pause(view, move)


class TimeIsUp(Exception):
    pass


class Searcher:
    """OpenSpiel's bot counts simulations. Its resampler, which is called before each, is where to stop it by time."""

    def __init__(self, game: Any, budget: float) -> None:
        self.random = np.random.RandomState(1)
        self.bot = ISMCTSBot(game, RandomRolloutEvaluator(1, self.random), UCT_C, 10**9, random_state=self.random)
        self.bot.set_resampler(self._resample)
        self.budget = budget
        self.seconds: list[float] = []
        self.simulations: list[int] = []

    def step(self, state: Any) -> int:
        if len(state.legal_actions()) == 1:
            return state.legal_actions()[0]
        self.began = process_time()
        self.simulations.append(0)
        try:
            policy = self.bot.run_search(state)
        except TimeIsUp:
            policy = self.bot.get_final_policy(state, self.bot.lookup_node(state))
        self.seconds.append(process_time() - self.began)
        actions, chances = zip(*policy, strict=True)
        return int(self.random.choice(actions, p=chances))

    def _resample(self, state: Any, player: int) -> Any:
        # The first simulation only opens the root.
        if self.simulations[-1] >= 2 and process_time() - self.began >= self.budget:
            raise TimeIsUp
        self.simulations[-1] += 1
        return state.resample_from_infostate(player, self.random.uniform)


def thinking_times(game: str, games: int) -> list[float]:
    seconds: list[float] = []
    for number in range(games):
        bots = [Timed(game, PLAYERS * number + seat, seconds) for seat in range(PLAYERS)]
        play_match(dorehami.new_game(game, PLAYERS, seed=number), bots)
    return seconds


def contest(game: str, games: int, budget: float, label: str) -> Share:
    spiel = dorehami.envs.openspiel_game(game, PLAYERS)
    searcher, deals, wins, seconds = Searcher(spiel, budget), random.Random(1), 0.0, []
    for number in range(games):
        state, seat, hard = spiel.new_initial_state(), number % PLAYERS, Timed(game, number, seconds)
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(deals.choice(state.legal_actions()))
            elif state.current_player() == seat:
                actions = {move: action for action, move in state.decisions.choices().items()}
                state.apply_action(actions[hard.choose(state.decisions.view(seat), list(actions))])
            else:
                state.apply_action(searcher.step(state))
        wins += state.returns()[seat]
    note = (
        f"A move took hard {1000 * fmean(seconds):.2f} ms, and ISMCTS {1000 * fmean(searcher.seconds):.1f} ms"
        f" for {fmean(searcher.simulations):.0f} simulations."
    )
    return Share(label, wins / games, games, 1 / PLAYERS, note)


def main(
    game: str,
    games: Annotated[int, typer.Option(help="Games against ISMCTS.")] = 300,
    ms: Annotated[float, typer.Option(help="ISMCTS's CPU time a move, instead of hard's.")] = 0,
    timed_games: Annotated[int, typer.Option(help="Games among hard bots, to time them.")] = 30,
) -> None:
    command = f"python benchmarks/ismcts.py {game} --games {games}"
    if ms:
        budget, title, command = ms / 1000, f"{ms:g} ms a move for ISMCTS", f"{command} --ms {ms:g}"
    else:
        seconds = thinking_times(game, timed_games)
        budget, title = fmean(seconds), "the same time a move"
        times = {
            "decisions": len(seconds),
            "mean_ms": round(1000 * budget, 3),
            "p99_ms": round(1000 * quantiles(seconds, n=100, method="inclusive")[-1], 3),
            "longest_ms": round(1000 * max(seconds), 3),
            "command": f"python benchmarks/ismcts.py {game} --games 0 --timed-games {timed_games}",
        }
        print(times, flush=True)
        write("thinking", game, times)
    if games:
        share = contest(game, games, budget, "hard against ISMCTS")
        show(share)
        save("ismcts", game, Chart(title, command, [share]))


if __name__ == "__main__":
    typer.run(main)
