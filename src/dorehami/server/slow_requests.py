"""The requests that take real work. Each function runs in a worker process, and returns a body and a status."""

import gzip
import io
from http import HTTPStatus
from typing import Any

import msgspec
import segno

from dorehami.coaching.registry import coach_for
from dorehami.games.errors import BadDeck
from dorehami.games.optional_parts import FileFormat
from dorehami.games.registry import game_class
from dorehami.protocol.messages import Refused
from dorehami.protocol.schema import schema
from dorehami.table.saved.finished import record_json, review_json

Answer = tuple[bytes, int]


def review(content: bytes) -> Answer:
    return gzip.compress(review_json(content), 6), HTTPStatus.OK


def record(content: bytes) -> Answer:
    return record_json(content), HTTPStatus.OK


def deck_file(game: str, deck: dict[str, Any] | None, format: FileFormat) -> Answer:
    """A table's deck, or with None the game's own."""
    deck_format = game_class(game).deck_format()
    assert deck_format
    default = deck_format.default()
    return deck_format.write(default if deck is None else msgspec.convert(deck, type(default)), format), HTTPStatus.OK


def read_deck(game: str, content: bytes) -> Answer:
    deck_format = game_class(game).deck_format()
    assert deck_format
    try:
        return msgspec.json.encode({"deck": deck_format.read(content)}), HTTPStatus.OK
    except BadDeck as error:
        return msgspec.json.encode({"problems": error.problems}), HTTPStatus.UNPROCESSABLE_ENTITY


def assist(game: str, notes: object) -> Answer:
    coach = coach_for(game)
    try:
        advice = coach.assist(notes) if coach else None
    except ValueError as error:
        return msgspec.json.encode(Refused("", "bad_notes", str(error))), HTTPStatus.UNPROCESSABLE_ENTITY
    if advice is None:
        return msgspec.json.encode(Refused("", "not_found", "This game has no such helper.")), HTTPStatus.NOT_FOUND
    return msgspec.json.encode(advice), HTTPStatus.OK


def qr_code(text: str) -> Answer:
    picture = io.BytesIO()
    segno.make_qr(text, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue(), HTTPStatus.OK


def json_schema(name: str) -> Answer:
    return msgspec.json.encode(schema(name)), HTTPStatus.OK
