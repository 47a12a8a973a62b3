"""Who will reach a goal first.

Each unseen card with a wanted icon falls to a seat with a chance that grows as that seat draws. That gives each seat
a curve: the chance that it has reached the goal by each of a few future rounds. The curves then race.
"""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import comb, prod
from operator import mul
from typing import NamedTuple

from dorehami.games.life.cards import Icon

Curve = Sequence[float]
ROUNDS = (0, 1, 2, 3, 5, 8, 13, 21)
SHARE_STEPS = 50
CARDS_A_PLAY = 1.2
"""The cards that leave a hand for each one played, with those paid and lost."""


class Contender(NamedTuple):
    """One seat's way to one goal."""

    to_find: tuple[Icon, ...]
    """The icons that are neither in its story nor known to be in its hand."""
    to_play: int
    """The cards known to be in its hand that it must still play."""
    unknown: int
    """The other cards in its hand that might help."""
    salary: int


@lru_cache(maxsize=4096)
def lacking(wanted: tuple[Icon, ...], held: tuple[Icon, ...]) -> tuple[Icon, ...]:
    left = list(wanted)
    for icon in held:
        if icon in left:
            left.remove(icon)
    return tuple(left)


def drawing_rate(salary: int) -> float:
    """The cards that a seat draws in an average turn, given that it stops to play them."""
    return salary * CARDS_A_PLAY / (salary + CARDS_A_PLAY)


def curve(contender: Contender, supply: Mapping[Icon, int], unseen: int, rounds: int) -> Curve:
    to_find, to_play, unknown, salary = contender
    shares = _shares(to_play + len(to_find), unknown, salary, unseen // 3 * 3 + 1, rounds)
    chances = _at_least(0, 0, shares)
    for icon in dict.fromkeys(to_find):
        chances = tuple(map(mul, chances, _at_least(to_find.count(icon), supply[icon], shares)))
    return chances


def chance_to_last(races: Iterable[Sequence[Curve]], turns: int) -> list[float]:
    """The chance that some goal is still open after no more rounds, after one, and so on up to `turns`."""
    taken = [[1 - prod([1 - chance for chance in now]) for now in zip(*curves, strict=True)] for curves in races]
    lasts: list[float] = [1 - prod(now) for now in zip(*taken, strict=True)] or [0.0]
    return [lasts[min(bisect_left(ROUNDS, turn), len(lasts) - 1)] for turn in range(turns + 1)]


class GoalRace:
    """The rivals' side of the race for one goal, against which any curve of one's own can be run."""

    def __init__(self, curves: Sequence[Curve], threats: Sequence[float]) -> None:
        self.chances = [0.0] * len(curves)
        """Each rival's chance of the goal, if one does not compete."""
        still_open, lost, before = 1.0, 0.0, [0.0] * len(curves)
        stakes = []
        for now in zip(*curves, strict=True):
            remains = 1.0
            for chance in now:
                remains *= 1 - chance
            if remains < still_open:
                hazards = [(late - early) / (1.0001 - early) for early, late in zip(before, now, strict=True)]
                scale = (still_open - remains) / sum(hazards)
                for rival, hazard in enumerate(hazards):
                    self.chances[rival] += hazard * scale
                    lost += hazard * scale * threats[rival]
            still_open, before = remains, list(now)
            stakes.append((remains, lost))
        self._open = _steps([remains for remains, _ in stakes])
        self._payoffs = _steps([remains + lost - lost_so_far for remains, lost_so_far in stakes])
        self._lost = lost

    def edge(self, own: Curve) -> float:
        """One's own chance of the goal, less the rivals' as weighted by their threat."""
        return sum(map(mul, own, self._payoffs), -self._lost)

    def chance(self, own: Curve) -> float:
        return sum(map(mul, own, self._open), 0.0)


def _steps(payoffs: list[float]) -> list[float]:
    """Weights under which a curve sums to the payoff that it expects at the round in which it arrives."""
    return [now - later for now, later in zip(payoffs, [*payoffs[1:], 0.0], strict=True)]


@lru_cache(maxsize=1 << 14)
def _shares(plays: int, unknown: int, salary: int, unseen: int, rounds: int) -> tuple[int, ...]:
    """By each round, the share of the unseen cards that the seat has had; -1 if it has not had time to play them."""
    times, rate = [*(time for time in ROUNDS if time < rounds), rounds], drawing_rate(salary)
    seen = [unknown + min(salary * (time - plays), rate * time) if time >= plays else -1 for time in times]
    return tuple(-1 if cards < 0 else min(SHARE_STEPS, round(SHARE_STEPS * cards / unseen)) for cards in seen)


@lru_cache(maxsize=1 << 14)
def _at_least(wanted: int, supply: int, shares: tuple[int, ...]) -> tuple[float, ...]:
    return tuple([_binomial_tail(wanted, supply, share) for share in shares])


@lru_cache(maxsize=1 << 14)
def _binomial_tail(wanted: int, supply: int, share: int) -> float:
    if share < 0 or wanted > supply:
        return 0.0
    each = share / SHARE_STEPS
    return max(0.0, 1 - sum(comb(supply, got) * each**got * (1 - each) ** (supply - got) for got in range(wanted)))
