"""The requests that take real work. Each function runs in a worker process, and returns a status and a body."""

import gzip
import io
from http import HTTPStatus

import msgspec
import segno

from dorehami.bots.registry import kit
from dorehami.games.errors import BadDeck
from dorehami.games.registry import game_class
from dorehami.table.messages import Refused
from dorehami.table.review import record_json, review_json
from dorehami.table.schema import schema

Answer = tuple[int, bytes]


def review(content: bytes, packed: bool) -> Answer:
    whole = review_json(content)
    return HTTPStatus.OK, gzip.compress(whole, 6) if packed else whole


def record(content: bytes) -> Answer:
    return HTTPStatus.OK, record_json(content)


def default_deck(game: str) -> Answer:
    deck_format = game_class(game).deck_format()
    assert deck_format
    return HTTPStatus.OK, deck_format.write(deck_format.default())


def read_deck(game: str, content: bytes) -> Answer:
    deck_format = game_class(game).deck_format()
    assert deck_format
    try:
        return HTTPStatus.OK, msgspec.json.encode({"deck": deck_format.read(content)})
    except BadDeck as error:
        return HTTPStatus.UNPROCESSABLE_ENTITY, msgspec.json.encode({"problems": error.problems})


def assist(game: str, notes: object) -> Answer:
    try:
        advice = kit(game).coach.assist(notes)
    except ValueError as error:
        return HTTPStatus.UNPROCESSABLE_ENTITY, msgspec.json.encode(Refused("", "bad_notes", str(error)))
    if advice is None:
        return HTTPStatus.NOT_FOUND, msgspec.json.encode(Refused("", "not_found", "This game has no such helper."))
    return HTTPStatus.OK, msgspec.json.encode(advice)


def qr_code(text: str) -> Answer:
    picture = io.BytesIO()
    segno.make_qr(text, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return HTTPStatus.OK, picture.getvalue()


def json_schema(name: str) -> Answer:
    return HTTPStatus.OK, msgspec.json.encode(schema(name))
