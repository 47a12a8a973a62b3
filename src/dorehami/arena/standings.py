"""What the outcomes of a tournament add up to."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean

from msgspec import Struct

from dorehami.arena.tournament import Outcome

Z_95 = NormalDist().inv_cdf(0.975)


class Spread(Struct, frozen=True):
    mean: float
    shortest: float
    longest: float


class Standings(Struct, frozen=True):
    """Lists are in the order in which the bots were entered. A shared win is split among those who share it."""

    games: int
    win_share: list[float]
    win_interval: list[tuple[float, float]]
    """The 95% interval of each share."""
    mean_score: list[float | None]
    """Over the games that ended."""
    seat_win_share: list[float]
    """By seat, whoever sat there."""
    no_winner: int
    unfinished: int
    """Games that were stopped because they did not end. They count among those with no winner."""
    seconds: Spread
    moves: Spread


def add_up(outcomes: Sequence[Outcome]) -> Standings:
    games, players = len(outcomes), len(outcomes[0].seating)
    by_bot, by_seat = [0.0] * players, [0.0] * players
    for outcome in outcomes:
        for bot in outcome.winners:
            by_bot[bot] += 1 / len(outcome.winners)
            by_seat[outcome.seating.index(bot)] += 1 / len(outcome.winners)
    scores = [outcome.scores for outcome in outcomes if outcome.scores is not None]
    return Standings(
        games=games,
        win_share=[wins / games for wins in by_bot],
        win_interval=[wilson(wins / games, games) for wins in by_bot],
        mean_score=[fmean(game[bot] for game in scores) if scores else None for bot in range(players)],
        seat_win_share=[wins / games for wins in by_seat],
        no_winner=sum(not outcome.winners for outcome in outcomes),
        unfinished=games - len(scores),
        seconds=_spread([outcome.seconds for outcome in outcomes]),
        moves=_spread([outcome.moves for outcome in outcomes]),
    )


def wilson(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which unlike the usual one stays honest near 0 and 1."""
    weight = Z_95**2 / games
    middle = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight)
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))


def _spread(lengths: Sequence[float]) -> Spread:
    return Spread(fmean(lengths), min(lengths), max(lengths))
