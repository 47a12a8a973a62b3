"""Moth with the option `counting`: what counting and cheating are worth, and the catches in a round.

python benchmarks/moth_counting.py --games 600
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

import typer
from moth_habits import NeverCheats
from shares import Chart, Share, save, show

from dorehami.arena.standings import Z_95, add_up
from dorehami.arena.tournament import Tournament
from dorehami.bots.moth.casual import NormalBot
from dorehami.bots.moth.hard import HardBot
from dorehami.games.moth import Moth, MothOptions, MothView

SEED = 2000
OPTIONS = MothOptions(counting=True)


class NormalUncounting(NormalBot):
    def count(self, view: MothView) -> None:
        """It goes by the dip alone, as without the option."""


class HardUncounting(NormalUncounting, HardBot):
    """It still learns whose dips tend to be slips."""


def mean_with_interval(values: Sequence[float]) -> str:
    """With half the width of its 95% interval."""
    return f"{fmean(values):.1f} ± {Z_95 * stdev(values) / sqrt(len(values)):.1f}"


def one_against_the_rest(one: type[NormalBot], rest: type[NormalBot], players: int, games: int) -> Share:
    outcomes = list(Tournament("moth", [one, *[rest] * (players - 1)], OPTIONS, SEED).outcomes(games))
    gaps = [outcome.scores[0] - fmean(outcome.scores[1:]) for outcome in outcomes]
    note = f"Its penalty less the others' mean is {mean_with_interval(gaps)}."
    return Share(f"{players} players", add_up(outcomes).win_share[0], games, 1 / players, note)


def catches(level: str, bot: type[NormalBot], players: int, rounds: int) -> Share:
    tournament = Tournament("moth", [bot] * players, OPTIONS, SEED)
    games = [tournament.match(number).game for number in range(rounds // players)]
    played = [ended for game in games for ended in game.view(None).past_rounds]
    caught = [sum(score.times_caught for score in ended.scores) for ended in played]
    wrong = fmean(sum(score.wrong_calls for score in ended.scores) for ended in played)
    hidden = fmean(len(ended.escapes) for ended in played)
    note = f"A round has {mean_with_interval(caught)} catches, {wrong:.1f} wrong calls and {hidden:.1f} vanished cards."
    return Share(f"{players} {level} bots", fmean(2 <= count <= 5 for count in caught), len(played), note=note)


def main(games: int = 600) -> None:
    def keep(title: str, shares: list[Share]) -> None:
        print(title)
        for share in shares:
            show(share)
        save("balance", "moth", Chart(title, f"python benchmarks/moth_counting.py --games {games}", shares))

    levels = {"normal": NormalBot, "hard": HardBot}
    rounds = [catches(level, levels[level], players, games) for level in levels for players in Moth.player_counts]
    keep("Counting: rounds with 2 to 5 catches", rounds)
    for title, one, rest, count in (
        ("Counting: wins of the one normal bot that counts", NormalBot, NormalUncounting, games // 2),
        ("Counting: wins of the one hard bot that counts", HardBot, HardUncounting, games),
        ("Counting: wins of the one hard bot that never cheats", NeverCheats, HardBot, games // 4),
    ):
        keep(title, [one_against_the_rest(one, rest, players, count) for players in Moth.player_counts])


if __name__ == "__main__":
    typer.run(main)
