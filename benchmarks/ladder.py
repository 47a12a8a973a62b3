"""One bot of each level against a table of the level below, and the first player's edge among equal bots.

python benchmarks/ladder.py clue --players 3 --games 2000
python benchmarks/ladder.py clue --players 4 --games 200 --with grand
python benchmarks/ladder.py moth --players 3 --games 1000 --equal-hands
"""

from itertools import pairwise
from typing import Annotated

import typer
from shares import Chart, Share, save, show

from dorehami.arena.own import bot_maker
from dorehami.arena.standings import Standings, add_up
from dorehami.arena.tournament import Tournament
from dorehami.bots.contract import LEVELS
from dorehami.games.registry import game_class

SEED = 2000


def contest(
    game: str, levels: list[str], games: int, jobs: int, equal_hands: bool = False, **options: int
) -> Standings:
    makers = [bot_maker(game, level) for level in levels]
    tournament = Tournament(game, makers, game_class(game).read_options(len(levels), options), SEED, equal_hands)
    return add_up(list(tournament.outcomes(games, jobs)))


def rung(
    game: str, players: int, lower: str, upper: str, games: int, jobs: int, equal_hands: bool, **options: bool
) -> Share:
    standings = contest(game, [upper, *[lower] * (players - 1)], games, jobs, equal_hands, **options)
    note = f"Nobody won {standings.no_winner / games:.1%}." if standings.no_winner else ""
    return Share(f"{upper} against {lower}", standings.win_share[0], games, 1 / players, note)


def edge(game: str, players: int, level: str, games: int, jobs: int, equal_hands: bool, **options: bool) -> list[Share]:
    standings = contest(game, [level] * players, games, jobs, equal_hands, starter=0, **options)
    fair = sum(standings.seat_win_share) / players
    places = ("first", "second", "third", "fourth", "fifth", "sixth")
    return [Share(f"{places[seat]} to play", won, games, fair) for seat, won in enumerate(standings.seat_win_share)]


def main(
    game: str,
    players: int = 3,
    games: int = 2000,
    only: Annotated[str, typer.Option(help="`ladder` or `edge`; by default, both.")] = "",
    option: Annotated[str, typer.Option("--with", help="An option of the game to turn on.")] = "",
    level: Annotated[str, typer.Option(help="The bots among whom the edge is measured.")] = "hard",
    equal_hands: Annotated[bool, typer.Option("--equal-hands", help="As in `dorehami simulate`.")] = False,
    jobs: int = 1,
) -> None:
    if only not in ("", "ladder", "edge"):
        raise typer.BadParameter("--only takes `ladder` or `edge`.")
    command = f"python benchmarks/ladder.py {game} --players {players} --games {games}"
    title, options = f"{players} players", {}
    if option:
        title, options, command = f"{title}, {option}", {option: True}, f"{command} --with {option}"
    if equal_hands:
        title, command = f"{title}, equal hands", f"{command} --equal-hands"
    if only != "edge":
        rungs = []
        for lower, upper in pairwise(LEVELS):
            rungs.append(rung(game, players, lower, upper, games, jobs, equal_hands, **options))
            show(rungs[-1])
        save("ladder", game, Chart(title, f"{command} --only ladder", rungs))
    if only != "ladder":
        seats = edge(game, players, level, games, jobs, equal_hands, **options)
        for seat in seats:
            show(seat)
        if level != "hard":
            title, command = f"{title}, {level} bots", f"{command} --level {level}"
        save("edge", game, Chart(title, f"{command} --only edge", seats))


if __name__ == "__main__":
    typer.run(main)
