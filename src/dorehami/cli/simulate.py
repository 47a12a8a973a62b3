"""`dorehami simulate`: a tournament among bots."""

import secrets
import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.set_up import BOT_CHOICES, DeckFile, GameName, GivenOptions, bot_names, game_options
from dorehami.cli.terminal import plain
from dorehami.games.registry import game_class

if TYPE_CHECKING:
    from dorehami.arena.standings import Standings
    from dorehami.arena.tournament import Outcome

MOST_GAMES = 10_000_000


def simulate(
    game: GameName,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="BOT,BOT,…", help=f"One for each seat: {BOT_CHOICES}. By default, hard against normal ones."
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, metavar="N", help="How many games to play.")] = 200,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same result.")] = None,
    deck: DeckFile = None,
    option: GivenOptions = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="Processes to use; by default, one for each core.")
    ] = None,
    time_limit: Annotated[
        float, typer.Option(min=0.01, max=86_400, metavar="SECONDS", help="After this, a bot of your own has hung.")
    ] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Play many games among bots, rotating the seats, and show who wins."""
    from concurrent.futures import BrokenExecutor

    from dorehami.arena.own import bot_maker
    from dorehami.arena.standings import add_up
    from dorehami.arena.tournament import Tournament, usable_cores

    names = bot_names(bots, default=["hard"] + ["normal"] * (game_class(game).players_for() - 1))
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    with redirect_stdout(sys.stderr):
        makers = [bot_maker(game, name, time_limit) for name in names]
    tournament = Tournament(game, makers, game_options(game, len(names), option, deck), seed)
    try:
        standings = add_up(_with_progress(tournament.outcomes(games, jobs or usable_cores()), games))
    except BrokenExecutor:
        raise CommandError(f"A process died while {', '.join(names)} were playing in it.") from None
    if as_json:
        report = {"game": game, "bots": [*map(plain, names)], "seed": seed, **msgspec.structs.asdict(standings)}
        print(msgspec.json.encode(report).decode())
    else:
        _show(f"{game}, {games:,} game{'s' * (games > 1)}, seed {seed}", names, standings)


def _with_progress(outcomes: Iterable["Outcome"], games: int) -> list["Outcome"]:
    from rich.console import Console
    from rich.progress import track

    # Rich leaves a blank line in a log even with the bar switched off.
    if not sys.stderr.isatty():
        return list(outcomes)
    return list(track(outcomes, "Playing", total=games, console=Console(stderr=True), transient=True))


def _show(title: str, names: Sequence[str], standings: "Standings") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    figures = (Column(name, justify="right", no_wrap=True) for name in ("wins", "95% interval", "mean score"))
    table = Table(Column("bot", overflow="fold"), *figures, box=box.SIMPLE_HEAD, show_edge=False)
    rows = zip(names, standings.win_share, standings.win_interval, standings.mean_score, strict=True)
    for name, share, (low, high), score in rows:
        table.add_row(plain(name), f"{share:.1%}", f"{low:.1%} to {high:.1%}", "" if score is None else f"{score:.2f}")
    print(title, end="\n\n")
    Console(markup=False, highlight=False, emoji=False).print(table)
    seconds, moves = standings.seconds, standings.moves
    print(f"\nA game takes {moves.mean:,.0f} moves ({moves.shortest:,} to {moves.longest:,})", end=" ")
    print(f"and {seconds.mean / 60:.1f} minutes ({seconds.shortest / 60:.1f} to {seconds.longest / 60:.1f}).")
    if standings.no_winner:
        print(f"Games that nobody won: {standings.no_winner:,}.")
    if standings.unfinished:
        print(f"Of those, stopped because they did not end: {standings.unfinished:,}.")
