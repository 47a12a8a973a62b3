"""Many games among the same bots.

Each game follows from the tournament's seed and its own number alone, so it does not matter which process plays it.
"""

import os
import random
import signal
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from itertools import islice
from math import factorial
from multiprocessing import active_children, get_context, parent_process
from threading import Thread

from msgspec import Struct

from dorehami.arena.match import Match, play_match
from dorehami.arena.own import BotMaker
from dorehami.games.contract import Options
from dorehami.games.registry import game_class
from dorehami.runner.answers import BotFault

LARGEST_BATCH = 20
BATCHES_AHEAD = 8


class Outcome(Struct, frozen=True):
    """How one game went. Bots are numbered as they were entered, whatever their seats."""

    seating: tuple[int, ...]
    """The bot in each seat."""
    winners: tuple[int, ...]
    scores: tuple[int, ...] | None
    """Each bot's score, or None for a game that did not end."""
    seconds: float
    moves: int


class Tournament(Struct, frozen=True):
    game: str
    makers: Sequence[BotMaker]
    """One for each seat. With more than one job they are pickled."""
    options: Options
    seed: int

    def seating(self, number: int) -> tuple[int, ...]:
        """The bots move one seat on with each game, and after each full circle they change neighbours."""
        players = len(self.makers)
        circle, shift = divmod(number, players)
        order = (0, *_permutation(range(1, players), circle))
        return tuple(order[(seat - shift) % players] for seat in range(players))

    def match(self, number: int) -> Match:
        lots = random.Random(f"{self.seed}/{number}")
        game = game_class(self.game)(len(self.makers), self.options, lots.getrandbits(64))
        try:
            return play_match(game, [self.makers[bot](lots.getrandbits(64)) for bot in self.seating(number)])
        except BotFault as fault:
            raise BotFault(f"In game {number + 1} of seed {self.seed}, {fault}") from fault

    def outcome(self, number: int) -> Outcome:
        # People's own bots draw on the global generator, and print; the seed must hold and stdout stay ours.
        random.seed(f"{self.seed}/{number}/global")
        with redirect_stdout(sys.stderr):
            match = self.match(number)
        seating, result = self.seating(number), match.game.result
        if result is None:
            return Outcome(seating, (), None, match.seconds, match.moves)
        scores = tuple(result.scores[seating.index(bot)] for bot in range(len(seating)))
        return Outcome(seating, tuple(seating[seat] for seat in result.winners), scores, match.seconds, match.moves)

    def outcomes(self, games: int, jobs: int = 1) -> Iterator[Outcome]:
        """The first `games` outcomes, in order, played by `jobs` processes."""
        jobs = min(jobs, games)
        if jobs <= 1:
            yield from map(self.outcome, range(games))
            return
        others = set(active_children())
        size = max(1, min(LARGEST_BATCH, games // (8 * jobs)))
        batches = (range(first, min(first + size, games)) for first in range(0, games, size))
        with ProcessPoolExecutor(jobs, get_context("spawn"), _follow_parent) as pool:
            try:
                in_hand = deque(pool.submit(self._batch, batch) for batch in islice(batches, BATCHES_AHEAD * jobs))
                while in_hand:
                    yield from in_hand.popleft().result()
                    in_hand.extend(pool.submit(self._batch, batch) for batch in islice(batches, 1))
            except BaseException:
                # Leaving the pool would wait for the games in hand, after a fault or Ctrl-C too.
                for worker in set(active_children()) - others:
                    worker.terminate()
                raise

    def _batch(self, numbers: range) -> list[Outcome]:
        return [self.outcome(number) for number in numbers]


def _permutation(things: Sequence[int], number: int) -> Iterator[int]:
    """The order that `itertools.permutations` gives in this place, starting again after the last."""
    left = list(things)
    while left:
        yield left.pop(number // factorial(len(left) - 1) % len(left))


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends when its parent does, however that came about."""

    def wait_and_end() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait_and_end, daemon=True).start()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
