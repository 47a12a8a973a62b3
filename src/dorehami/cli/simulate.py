"""`dorehami simulate`: a tournament among bots."""

import secrets
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.files import is_standard
from dorehami.cli.set_up import BOT_CHOICES, DeckFile, GameName, GivenOptions, bot_names, game_options
from dorehami.cli.terminal import plain
from dorehami.games.registry import game_class

if TYPE_CHECKING:
    from dorehami.arena.standings import Standings
    from dorehami.arena.tournament import GameFault, Outcome, Tournament
    from dorehami.cli.record_folder import RecordFolder

MOST_GAMES = 10_000_000
TIME_LIMIT = 10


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
    ] = TIME_LIMIT,
    equal_hands: Annotated[
        bool, typer.Option("--equal-hands", help="Give every bot the same reaction times and pauses.")
    ] = False,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep each game's record and result in this folder.")
    ] = None,
    only: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_GAMES, metavar="N", help="Play only game N of --seed, counting from 1."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
) -> None:
    """Play many games among bots, rotating the seats, and show who wins."""
    from dorehami.arena.own import bot_maker
    from dorehami.arena.standings import add_up
    from dorehami.arena.tournament import GameFault, Tournament, usable_cores
    from dorehami.cli.record_folder import RecordFolder

    if only and seed is None:
        raise typer.BadParameter("give the --seed of the run that the game is from.", param_hint="--only")
    if is_standard(records):
        raise typer.BadParameter("it takes a folder, since each game is a file.", param_hint="--records")
    names = bot_names(bots, default=["hard"] + ["normal"] * (game_class(game).players_for() - 1))
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    with redirect_stdout(sys.stderr):
        makers = [bot_maker(game, name, time_limit) for name in names]
    options = game_options(game, len(names), option, deck)
    tournament = Tournament(game, makers, options, seed, equal_hands, keeps_records=records is not None)
    numbers = range(only - 1, only) if only else range(games)
    with nullcontext() if records is None else RecordFolder(records, tournament, names) as folder:
        try:
            standings = add_up(_play(tournament, names, numbers, jobs or usable_cores(), folder))
        except GameFault as fault:
            again = [game, "--bots", ",".join(names), "--seed", str(seed), "--only", str(fault.number + 1)]
            again += [part for pair in option or () for part in ("--option", pair)]
            again += ["--deck", str(deck)] if deck else []
            again += ["--time-limit", f"{time_limit:g}"] if time_limit != TIME_LIMIT else []
            _say_how_to_debug(fault, again + ["--equal-hands"] * equal_hands, folder)
            raise
    if as_json:
        report = {"game": game, "bots": [*map(plain, names)], "seed": seed, **msgspec.structs.asdict(standings)}
        report |= {name: value for name, value in (("only", only), ("equal_hands", equal_hands)) if value}
        print(msgspec.json.encode(report).decode())
    else:
        played = f"game {only}" if only else f"{games:,} game{'s' * (games > 1)}"
        _show(f"{game}, {played}, seed {seed}{', equal hands' * equal_hands}", names, standings)


def _play(
    tournament: "Tournament", names: Sequence[str], numbers: range, jobs: int, folder: "RecordFolder | None"
) -> list["Outcome"]:
    from concurrent.futures import BrokenExecutor

    played: list[Outcome] = []
    try:
        with closing(tournament.outcomes(len(numbers), jobs, numbers.start)) as outcomes, _progress(numbers) as advance:
            for number, outcome in enumerate(outcomes, numbers.start):
                if folder:
                    folder.keep(number, outcome)
                played.append(msgspec.structs.replace(outcome, record=b""))
                advance()
    except BrokenExecutor:
        when = f"That was in game {len(played) + 1} of seed {tournament.seed}, or a later one."
        raise CommandError(f"A process died while {', '.join(names)} were playing in it. {when}") from None
    return played


@contextmanager
def _progress(numbers: range) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import Progress

    # Rich leaves a blank line in a log even with the bar switched off. For one game it would only hide a debugger.
    if not sys.stderr.isatty() or len(numbers) == 1:
        yield lambda: None
        return
    with Progress(console=Console(stderr=True), transient=True) as bar:
        yield partial(bar.advance, bar.add_task("Playing", total=len(numbers)))


def _say_how_to_debug(fault: "GameFault", arguments: Sequence[str], folder: "RecordFolder | None") -> None:
    for_a_shell = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    if folder:
        try:
            fault.add_note(f"To see the game so far: dorehami replay {for_a_shell([str(folder.keep_fault(fault))])}")
        except CommandError as error:
            fault.add_note(str(error))
    fault.add_note(f"To play this game alone: dorehami simulate {for_a_shell(arguments)}")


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
    # A file or a pipe has no width to fit, and whatever reads it needs each bot's name on one line.
    width = None if sys.stdout.isatty() else sys.maxsize
    Console(markup=False, highlight=False, emoji=False, width=width).print(table)
    seconds, moves = standings.seconds, standings.moves
    print(f"\nA game takes {moves.mean:,.0f} moves ({moves.shortest:,} to {moves.longest:,})", end=" ")
    print(f"and {seconds.mean / 60:.1f} minutes ({seconds.shortest / 60:.1f} to {seconds.longest / 60:.1f}).")
    if standings.no_winner:
        print(f"Games that nobody won: {standings.no_winner:,}.")
    if standings.unfinished:
        print(f"Of those, stopped because they did not end: {standings.unfinished:,}.")
