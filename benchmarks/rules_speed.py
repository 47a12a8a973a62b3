"""Random playouts beside OpenSpiel, RLCard and PettingZoo, in moves per CPU-second.

    make speed    # with the rules compiled, and then plain

Dealing is timed with the rest. The contenders take many short turns, and each figure is the mean of its turns, so that
a machine whose speed drifts slows them alike.
"""

import random
from collections.abc import Callable
from functools import partial
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection
from statistics import fmean
from time import process_time
from typing import Any

import pyspiel
import typer
from pettingzoo.classic.rlcard_envs import leduc_holdem
from rlcard.games.uno.game import UnoGame

import dorehami
from dorehami import GAMES

PLAYERS = 3
Work = Callable[[], int]
"""Does something, and says how many moves or calls that was."""
Course = list[tuple[Any, Any]]
"""Each position of a game, and the move or timer that followed."""


def playout(name: str) -> int:
    game, moves = dorehami.new_game(name, PLAYERS, random.getrandbits(32)), 0
    while not game.is_over:
        if seats := game.waiting_for():
            game.play(seats[0], random.choice(game.legal_moves(seats[0])))
            moves += 1
        else:
            game.expire(game.timers()[0])
    return moves


def crazy_eights(game: Any) -> int:
    """A card that is dealt or drawn is not a move, here or in the other games."""
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(random.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))
            moves += 1
    return moves


def crazy_eights_steps(game: Any) -> int:
    """As OpenSpiel's own benchmark drives it, which counts each card that is dealt or drawn."""
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
    return state.move_number()


def uno(game: UnoGame) -> int:
    game.init_game()
    moves = 0
    while not game.is_over():
        game.step(random.choice(game.get_legal_actions()))
        moves += 1
    return moves


def episode(env: Any) -> int:
    env.reset()
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            legal = observation["action_mask"].nonzero()[0]
            env.step(int(legal[random.randrange(len(legal))]))
            steps += 1
    return steps


def long_games(name: str) -> list[Course]:
    """The 20 longest of 100 random games."""
    courses = []
    for seed in range(100):
        game, course = dorehami.new_game(name, PLAYERS, seed), []
        while not game.is_over:
            seats = game.waiting_for()
            step = (seats[0], random.choice(game.legal_moves(seats[0]))) if seats else game.timers()[0]
            # As at a table, every seat has seen the game so far, or a late view would pay for the earlier moves.
            for seat in range(PLAYERS):
                game.view(seat)
            course.append((game.copy(), step))
            game.play(*step) if seats else game.expire(step)
        courses.append(course)
    return sorted(courses, key=len)[-20:]


def stretches(courses: list[Course], with_views: bool) -> int:
    """Play parts of games again: the legal moves and the move, or a timer."""
    for course in courses:
        game = course[0][0].copy()
        for _, step in course:
            if isinstance(step, tuple):
                if with_views:
                    game.view(step[0])
                game.legal_moves(step[0])
                game.play(*step)
            else:
                game.expire(step)
    return sum(map(len, courses))


def on_each(things: list[Any], call: Callable[[Any], object]) -> int:
    for thing in things:
        call(thing)
    return len(things)


def contend(work: Work, seconds: float, pipe: Connection) -> None:
    random.seed(1)
    while pipe.recv():
        began, done = process_time(), 0
        while (spent := process_time() - began) < seconds:
            done += work()
        pipe.send(done / spent)


def rates(contenders: dict[str, Work], turns: int, seconds: float) -> dict[str, float]:
    """Each has a process of its own: Python tunes code to the types that it meets, and a user plays one game."""
    pipes, found = {}, {name: [] for name in contenders}
    for name, work in contenders.items():
        pipes[name], theirs = Pipe()
        get_context("fork").Process(target=contend, args=(work, seconds, theirs), daemon=True).start()
        theirs.close()
    for _ in range(turns):
        for name, pipe in pipes.items():
            pipe.send(True)
            found[name].append(pipe.recv())
    for pipe in pipes.values():
        pipe.send(False)
    return {name: fmean(turn_rates) for name, turn_rates in found.items()}


def table(heads: list[str], rows: list[list[str]]) -> None:
    print(*(f"| {' | '.join(row)} |" for row in (heads, ["---"] + ["--:"] * (len(heads) - 1), *rows)), "", sep="\n")


def race(title: str, peers: dict[str, Work], ours: dict[str, Work], turns: int, seconds: float) -> None:
    rate = rates(peers | ours, turns, seconds)
    rows = [[name, f"{rate[name]:,.0f}", *(f"{rate[name] / rate[peer]:.2f}" for peer in peers)] for name in rate]
    table([title, "a second", *(f"× {peer}" for peer in peers)], rows)


def costs(name: str, turns: int, seconds: float) -> list[str]:
    courses = long_games(name)
    games = [game for course in courses for game, _ in course[:: len(course) // 10]]
    views = [game.view(0) for game in games]
    calls = {
        "copy": partial(on_each, games, lambda game: game.copy()),
        "view": partial(on_each, games, lambda game: game.view(0)),
        "sample_game": partial(on_each, views, partial(dorehami.sample_game, seed=1)),
    }
    # Neither the deal nor the last step, which scores the game, is timed.
    early, late = [c[: len(c) // 4] for c in courses], [c[-len(c) // 4 : -1] for c in courses]
    calls |= {
        "early": partial(stretches, early, with_views=False),
        "late": partial(stretches, late, with_views=False),
        "early, with view": partial(stretches, early, with_views=True),
        "late, with view": partial(stretches, late, with_views=True),
    }
    steps = f"{fmean(map(len, courses)):,.0f}"
    return [name, *(f"{1e6 / rate:.2f}" for rate in rates(calls, turns, seconds / 3).values()), steps]


def main(turns: int = 60, seconds: float = 0.045) -> None:
    print("Plain Python:" if dorehami.games.contract.__file__.endswith(".py") else "Compiled:", end="\n\n")
    random.seed(1)
    eights = pyspiel.load_game("crazy_eights", {"players": PLAYERS})
    peers = {
        "crazy_eights": partial(crazy_eights, eights),
        "the same with chance steps": partial(crazy_eights_steps, eights),
        "uno": partial(uno, UnoGame(num_players=PLAYERS)),
    }
    race("moves", peers, {name: partial(playout, name) for name in GAMES}, turns, seconds)
    envs = {name: partial(episode, dorehami.envs.pettingzoo_env(name, PLAYERS)) for name in GAMES}
    race("steps", {"leduc_holdem": partial(episode, leduc_holdem.env())}, envs, turns, seconds)
    heads = [
        "µs",
        "copy",
        "view",
        "sample_game",
        "early move",
        "late move",
        "early, with view",
        "late, with view",
        "steps",
    ]
    table(heads, [costs(name, turns, seconds) for name in GAMES])


if __name__ == "__main__":
    typer.run(main)
