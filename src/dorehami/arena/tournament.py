"""Many games among the same bots.

Each game follows from the tournament's seed and its own number alone, so it does not matter which process plays it.
"""

import os
import random
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from itertools import islice
from math import factorial
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from zlib import crc32

import msgspec
from msgspec import Struct

from dorehami.arena.equal_hands import EqualHands
from dorehami.arena.match import Match, play_match
from dorehami.arena.own import BotMaker, OwnMaker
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
    record: bytes = b""
    """As JSON, if the tournament keeps records."""


class GameFault(BotFault):
    """A bot's fault in the game of this number, counted from 0, with the record up to there as JSON."""

    def __init__(self, message: str, number: int, record: bytes) -> None:
        super().__init__(message, number, record)
        self.message = message
        self.number = number
        self.record = record

    def __str__(self) -> str:
        return self.message


class Tournament(Struct, frozen=True):
    game: str
    makers: Sequence[BotMaker]
    """One for each seat. With more than one job they are pickled."""
    options: Options
    seed: int
    equal_hands: bool = False
    keeps_records: bool = False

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
            bots = [self.makers[bot](lots.getrandbits(64)) for bot in self.seating(number)]
            if self.equal_hands:
                bots = [EqualHands(self.game, bot, lots.getrandbits(64)) for bot in bots]
            return play_match(game, bots)
        except BotFault as fault:
            message = f"In game {number + 1} of seed {self.seed}, {fault}"
            placed = GameFault(message, number, msgspec.json.encode(game.record()))
            placed.__notes__ = getattr(fault, "__notes__", [])
            raise placed from fault

    def outcome(self, number: int) -> Outcome:
        # People's own bots draw on global generators, and print; the seed must hold and stdout stay ours.
        with redirect_stdout(sys.stderr):
            for maker in self.makers:
                if isinstance(maker, OwnMaker):
                    maker.load()  # What a module draws or seeds as it loads must not reach a worker's first game.
            _seed_global_generators(f"{self.seed}/{number}/global")
            match = self.match(number)
        seating, result = self.seating(number), match.game.result
        record = msgspec.json.encode(match.game.record()) if self.keeps_records else b""
        if result is None:
            return Outcome(seating, (), None, match.seconds, match.moves, record)
        winners = tuple(seating[seat] for seat in result.winners)
        scores = tuple(result.scores[seating.index(bot)] for bot in range(len(seating)))
        return Outcome(seating, winners, scores, match.seconds, match.moves, record)

    def outcomes(self, games: int, jobs: int = 1, first: int = 0) -> Generator[Outcome, None, None]:
        """So many outcomes, in order, played by `jobs` processes. A fault is raised after all the games before it."""
        jobs, numbers = min(jobs, games), range(first, first + games)
        if jobs <= 1:
            yield from map(self.outcome, numbers)
            return
        others = set(active_children())
        size = max(1, min(LARGEST_BATCH, games // (8 * jobs)))
        batches = (numbers[start : start + size] for start in range(0, games, size))
        with ProcessPoolExecutor(jobs, get_context("spawn"), _follow_parent) as pool:
            try:
                in_hand = deque(pool.submit(self._batch, batch) for batch in islice(batches, BATCHES_AHEAD * jobs))
                while in_hand:
                    outcomes, fault = in_hand.popleft().result()
                    yield from outcomes
                    if fault:
                        raise fault
                    in_hand.extend(pool.submit(self._batch, batch) for batch in islice(batches, 1))
            except BaseException:
                # Leaving the pool would wait for the games in hand, after a fault or Ctrl-C too.
                for worker in set(active_children()) - others:
                    worker.terminate()
                raise

    def _batch(self, numbers: range) -> tuple[list[Outcome], BotFault | None]:
        outcomes = []
        for number in numbers:
            try:
                outcomes.append(self.outcome(number))
            except BotFault as fault:
                return outcomes, fault
        return outcomes, None


def _seed_global_generators(seed: str) -> None:
    """NumPy's and PyTorch's too, if a bot has loaded them."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(crc32(seed.encode()))
    if torch := sys.modules.get("torch"):
        torch.manual_seed(crc32(seed.encode()))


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
