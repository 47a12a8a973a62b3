"""Moth's balance, in game time: fixed habits against `hard`, catches in a round, and what quick hands are worth.

python benchmarks/moth_balance.py --games 1000
"""

from collections.abc import Sequence
from statistics import fmean

import typer
from moth_habits import HABITS, SteadyHanded
from shares import Chart, Share, save, show

from dorehami.arena.own import BotMaker
from dorehami.arena.standings import add_up
from dorehami.arena.tournament import Tournament
from dorehami.bots.moth.casual import NormalBot
from dorehami.bots.moth.hard import HardBot
from dorehami.games.moth import Moth, MothOptions

SEED = 2000


def first_against_the_rest(label: str, makers: Sequence[BotMaker], games: int) -> Share:
    standings = add_up(list(Tournament("moth", makers, MothOptions(), SEED).outcomes(games)))
    own, *others = (score or 0 for score in standings.mean_score)
    note = f"{own:.1f} points against {fmean(others):.1f}."
    share = Share(label, standings.win_share[0], games, 1 / len(makers), note)
    show(share)
    return share


def catches(players: int, rounds: int) -> Share:
    tournament = Tournament("moth", [HardBot] * players, MothOptions(), SEED)
    games = [tournament.match(number).game for number in range(rounds // players)]
    played = [ended.scores for game in games for ended in game.view(None).past_rounds]
    caught = [sum(score.times_caught for score in scores) for scores in played]
    wrong = fmean(sum(score.wrong_calls for score in scores) for scores in played)
    hidden = fmean(sum(len(score.got_away_with) for score in scores) for scores in played)
    note = f"A round has {fmean(caught):.1f} catches, {wrong:.1f} wrong calls and {hidden:.1f} vanished cards."
    share = Share(f"{players} players", fmean(2 <= count <= 5 for count in caught), len(played), note=note)
    show(share)
    return share


def main(games: int = 1000) -> None:
    command = f"python benchmarks/moth_balance.py --games {games}"
    rounds = [catches(players, games) for players in Moth.player_counts]
    save("balance", "moth", Chart("Rounds with 2 to 5 catches, among hard bots", command, rounds))
    habits = [first_against_the_rest(name, [habit, HardBot, HardBot], games) for name, habit in HABITS.items()]
    save("balance", "moth", Chart("Wins of a fixed habit against two hard bots", command, habits))
    skill = first_against_the_rest(
        "normal's reflexes, hard's magnifier", [SteadyHanded, NormalBot, NormalBot], games // 2
    )
    save("balance", "moth", Chart("Wins against two normal bots", command, [skill]))


if __name__ == "__main__":
    typer.run(main)
