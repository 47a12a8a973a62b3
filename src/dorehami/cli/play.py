"""`dorehami play`: a game against bots, in the terminal."""

import random
import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from pathlib import Path
from tempfile import gettempdir
from typing import Annotated, Any

import msgspec
import typer

from dorehami.bots.contract import Bot
from dorehami.bots.registry import new_bot
from dorehami.cli.errors import CommandError
from dorehami.cli.files import is_standard, is_stream, write_file
from dorehami.cli.menu import pick
from dorehami.cli.set_up import BOT_CHOICES, DeckFile, GameName, GivenOptions, bot_names, game_options
from dorehami.cli.telling import player_names, result_line, sentences
from dorehami.cli.terminal import say
from dorehami.coaching.registry import hints_for
from dorehami.games.contract import AnyGame, Move
from dorehami.games.errors import BadOptions
from dorehami.games.registry import game_class, has_optional_moves

YOU = 0


def play(
    game: GameName,
    bots: Annotated[
        str | None, typer.Option(metavar="BOT,BOT,…", help=f"Your rivals: {BOT_CHOICES}. By default, normal ones.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same deal.")] = None,
    deck: DeckFile = None,
    option: GivenOptions = None,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A new file for the record, even if you leave early; - is standard output."),
    ] = None,
) -> None:
    """Play against bots in the terminal."""
    from dorehami.arena.own import bot_maker

    rules = game_class(game)
    rivals = bot_names(bots, default=["normal"] * (rules.players_for() - 1))
    if has_optional_moves(game):
        raise BadOptions(f"{game} is played in real time, which needs a browser: run dorehami.")
    players, lots = len(rivals) + 1, random.Random(seed)
    dealt = rules(players, game_options(game, players, option, deck), seed)
    # With the record on standard output, the game is told on standard error, and bots print there too.
    aside = redirect_stdout(sys.stderr) if is_standard(record) else nullcontext()
    with aside:
        seated = {seat: bot_maker(game, name)(lots.getrandbits(64)) for seat, name in enumerate(rivals, 1)}
    names = player_names(players)
    with nullcontext() if record is None else _recording(dealt, record), aside:
        say(f"You are {names[YOU]}. " + " ".join(f"{names[seat]} is {rivals[seat - 1]}." for seat in seated))
        _play_out(dealt, seated, names)


def _play_out(game: AnyGame, bots: dict[int, Bot[Any]], names: Sequence[str]) -> None:
    while not game.is_over:
        if not (waiting := game.waiting_for()):
            events = game.expire(game.timers()[0])
        else:
            # Among simultaneous moves, the bots' come first.
            seat = max(waiting)
            move = _ask(game, names) if seat == YOU else bots[seat].choose(game.view(seat), game.legal_moves(seat))
            if move is None:
                return
            events = game.play(seat, move)
        say(*sentences(game, events, [YOU], names))
    say("", game.narrator().view(game.view(YOU), names), "", result_line(game, names))


def _ask(game: AnyGame, names: Sequence[str]) -> Move | None:
    narrator, view, moves = game.narrator(), game.view(YOU), game.legal_moves(YOU)
    labels = [narrator.move(view, move, names) for move in moves]

    def hint() -> tuple[int, list[str]]:
        move, hints = (
            new_bot(game.name, "hard", len(game.history)).choose(view, moves) or moves[0],
            hints_for(game.name),
        )
        return moves.index(move), [str(hints.reason_for(view, move))] if hints else []

    say("", narrator.view(view, names), "")
    choice = pick(labels, hint)
    return None if choice is None else moves[choice]


@contextmanager
def _recording(game: AnyGame, file: Path) -> Iterator[None]:
    def record() -> bytes:
        return msgspec.json.encode(game.record()) + b"\n"

    if not is_stream(file):
        write_file(file, record())  # A file that cannot be written is found out before the game.
    try:
        yield
    finally:
        try:
            write_file(file, record(), replace=True)
        except CommandError as error:
            raise CommandError(f"{error} {_rescue(record())}") from None


def _rescue(record: bytes) -> str:
    """A person's game cannot be played again, so it is worth a try on another disk."""
    try:
        spare = Path(gettempdir(), f"dorehami-{secrets.token_hex(4)}.json")
        write_file(spare, record)
    except (CommandError, OSError):
        return "The temporary folder could not take the record either."
    return f"The record is in {spare} instead."
