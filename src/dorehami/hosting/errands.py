"""The requests that take real work and change nothing: decks, and the helper for real cards.

Each returns a body and a status. A server runs them in a worker process.
"""

from typing import Any

import msgspec

from dorehami.coaching.registry import coach_for
from dorehami.games.errors import BadDeck
from dorehami.games.optional_parts import DeckFormat, FileFormat
from dorehami.games.registry import GAMES, game_class
from dorehami.protocol.messages import Refused
from dorehami.protocol.refusals import Refusal

Answer = tuple[bytes, int]
OK, NOT_FOUND, UNPROCESSABLE = 200, 404, 422

NOTES: msgspec.json.Decoder[Any] = msgspec.json.Decoder()
_FILE_FORMATS: tuple[FileFormat, ...] = ("csv", "xlsx")


def game_named(name: str) -> str:
    if name.lower() not in GAMES:
        raise Refusal("not_found", f"The games are {', '.join(GAMES)}.")
    return name.lower()


def deck_format_of(game: str) -> DeckFormat:
    if (deck_format := game_class(game).deck_format()) is None:
        raise Refusal("not_found", "This game takes no deck of one's own.")
    return deck_format


def file_format_named(name: str) -> FileFormat:
    for format in _FILE_FORMATS:
        if format == name.lower():
            return format
    raise Refusal("not_found", f"The formats are {', '.join(_FILE_FORMATS)}.")


def deck_file(game: str, deck: dict[str, Any] | None, format: FileFormat) -> Answer:
    """A table's deck, or with None the game's own."""
    deck_format = deck_format_of(game)
    default = deck_format.default()
    return deck_format.write(default if deck is None else msgspec.convert(deck, type(default)), format), OK


def read_deck(game: str, content: bytes) -> Answer:
    try:
        return msgspec.json.encode({"deck": deck_format_of(game).read(content)}), OK
    except BadDeck as error:
        return msgspec.json.encode({"problems": error.problems}), UNPROCESSABLE


def assist(game: str, notes: object) -> Answer:
    coach = coach_for(game)
    try:
        advice = coach.assist(notes) if coach else None
    except ValueError as error:
        return msgspec.json.encode(Refused("", "bad_notes", str(error))), UNPROCESSABLE
    if advice is None:
        return msgspec.json.encode(Refused("", "not_found", "This game has no such helper.")), NOT_FOUND
    return msgspec.json.encode(advice), OK
