"""The arguments with which several commands set up a game."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from dorehami.arena.names import split_names
from dorehami.bots.contract import LEVELS
from dorehami.cli.files import read_file
from dorehami.cli.terminal import plain
from dorehami.games.contract import Options
from dorehami.games.errors import BadOptions
from dorehami.games.optional_parts import DeckFormat
from dorehami.games.registry import GAMES, game_class

BOT_CHOICES = f"{', '.join(LEVELS)}, mybot.py:MyBot or package.module:MyBot(depth=2)"

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")]
DeckFile = Annotated[Path | None, typer.Option("--deck", metavar="FILE", help="A deck of your own.")]
GivenOptions = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="KEY=VALUE", help="An option of the game, such as starter=0. Repeatable."),
]


def bot_names(given: str | None, default: Sequence[str]) -> list[str]:
    """The bots that `--bots` lists."""
    return list(default) if given is None else split_names(given)


def game_options(game: str, players: int, given: Sequence[str] | None, deck: Path | None) -> Options:
    options: dict[str, Any] = {}
    for pair in given or ():
        _set(options, plain(pair))
    if deck is not None:
        options["deck"] = msgspec.to_builtins(read_deck(game, deck))
    checked: Options = game_class(game).read_options(players, options)
    return checked


def deck_format(game: str) -> DeckFormat:
    found = game_class(game).deck_format()
    if found is None:
        others = ", ".join(other for other in GAMES if game_class(other).deck_format())
        raise BadOptions(f"{game} takes no deck of one's own. Games that do: {others}.")
    return found


def read_deck(game: str, file: Path) -> Any:
    form = deck_format(game)
    # One byte over the limit is enough for the reader to refuse the file.
    return form.read(read_file(file, form.size_limit + 1))


def _set(options: dict[str, Any], pair: str) -> None:
    """Dots in the key reach into a group of options. The value is JSON, or else text."""
    key, equals, text = pair.partition("=")
    if not key or not equals:
        raise BadOptions(f"An option is written KEY=VALUE, not {pair!r}.")
    *groups, last = key.strip().split(".")
    for group in groups:
        options = options.setdefault(group, {})
        if not isinstance(options, dict):
            raise BadOptions(f"The option {group} is given both a value and parts.")
    try:
        options[last] = msgspec.json.decode({"True": "true", "False": "false", "None": "null"}.get(text, text))
    except (msgspec.DecodeError, RecursionError):
        options[last] = text
