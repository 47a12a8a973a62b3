"""The server's other requests that take real work. Like `hosting/errands.py`, they run in a worker process."""

import gzip
import io
from http import HTTPStatus

import msgspec
import segno

from dorehami.hosting.errands import Answer
from dorehami.protocol.schema import schema
from dorehami.table.saved.finished import record_json, review_json


def review(content: bytes) -> Answer:
    return gzip.compress(review_json(content), 6), HTTPStatus.OK


def record(content: bytes) -> Answer:
    return record_json(content), HTTPStatus.OK


def qr_code(text: str) -> Answer:
    picture = io.BytesIO()
    segno.make_qr(text, error="m").save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue(), HTTPStatus.OK


def json_schema(name: str) -> Answer:
    return msgspec.json.encode(schema(name)), HTTPStatus.OK
