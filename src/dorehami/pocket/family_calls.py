"""What a page asks of a family. Each is what a route of the server gives; a file is in base64.

Only a family's first call imports this, so a game starts as quickly without it.
"""

from base64 import b64decode, b64encode

import msgspec

from dorehami.family import service
from dorehami.family.file.limits import FILE_BYTES
from dorehami.family.surroundings import Surroundings
from dorehami.hosting import limits
from dorehami.hosting.reading import read_json
from dorehami.pocket.answers import utf8, within
from dorehami.protocol.family import AnyFamilyRequest
from dorehami.protocol.family_request import ExportFamily
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import Secret


class _Importer(msgspec.Struct):
    token: Secret
    known: list[tuple[Secret, Secret]]


_REQUEST: msgspec.json.Decoder[AnyFamilyRequest] = msgspec.json.Decoder(AnyFamilyRequest)
_EXPORT = msgspec.json.Decoder(ExportFamily)
_IMPORTER = msgspec.json.Decoder(_Importer)


async def call(world: Surroundings, name: str, subject: str, content: str) -> str:
    if name == "import_family":
        importer = read_json(_IMPORTER, utf8(subject))
        return await service.import_file(world, _file(content), importer.token, importer.known)
    request = within(limits.MESSAGE_BYTES, utf8(content))
    if name == "export_family":
        return b64encode(await service.export_file(world, read_json(_EXPORT, request))).decode()
    return msgspec.json.encode(await service.answer(world, read_json(_REQUEST, request))).decode()


def _file(content: str) -> bytes:
    try:
        return within(FILE_BYTES, b64decode(content, validate=True))
    except ValueError:
        raise Refusal("bad_message", "The file is not in base64.") from None
