"""The routes of families. All are `POST`, so that no link or token is in a URL, which a proxy would log."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from dorehami.family import service
from dorehami.family.file.limits import FILE_BYTES
from dorehami.hosting import limits
from dorehami.hosting.reading import read_json
from dorehami.protocol.family import AnyFamilyRequest, MergeRelatives, StartTable
from dorehami.protocol.family_request import ExportFamily
from dorehami.protocol.memory import AskEnding, MemoryAnswer
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import Secret
from dorehami.server.family_queues import Queues
from dorehami.server.family_surroundings import FamilySurroundings
from dorehami.server.files import accepted_encodings
from dorehami.server.routes import json_response, read_body
from dorehami.server.services import Services
from dorehami.server.tables import Tables
from dorehami.server.visitors import Visitor, spend

_REQUEST = msgspec.json.Decoder(AnyFamilyRequest)
_EXPORT = msgspec.json.Decoder(ExportFamily)


class FamilyRoutes:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._world = FamilySurroundings(services, tables)
        self._families = Queues(limits.WAITING_FOR_A_FAMILY, when_full="too_fast")
        self._files = Queues(limits.WAITING_FILES, when_full="server_full")

    def api(self) -> list[Route]:
        return [
            Route("/api/family", self.answer, methods=["POST"]),
            Route("/api/family/export", self.export_file, methods=["POST"]),
            Route("/api/family/import", self.import_file, methods=["POST"]),
        ]

    async def answer(self, request: Request) -> Response:
        visitor: Visitor = request.state.visitor
        wish = read_json(_REQUEST, await read_body(request, limits.FAMILY_REQUEST_BYTES))
        if isinstance(wish, StartTable):
            spend(visitor.new_tables)
        elif isinstance(wish, AskEnding | MergeRelatives):
            spend(visitor.heavy_requests)
        with _as_a_guess(visitor, wish.family):
            # Its id and its link have a queue each, which costs a retry now and then, and saves a read every time.
            async with self._families.turn(wish.family):
                answer = await service.answer(self._world, wish)
        # These are the long answers. The others may hold a link or a voucher, which a packed length could hint at.
        if isinstance(answer, MemoryAnswer) and "gzip" in accepted_encodings(request):
            packed = gzip.compress(msgspec.json.encode(answer), compresslevel=1)
            return Response(packed, headers={"content-encoding": "gzip"}, media_type="application/json")
        return json_response(answer)

    async def export_file(self, request: Request) -> Response:
        visitor: Visitor = request.state.visitor
        wish = read_json(_EXPORT, await read_body(request, limits.FAMILY_REQUEST_BYTES))
        spend(visitor.exports)
        with _as_a_guess(visitor, wish.family):
            async with visitor.turn, self._files.turn("export"):
                return Response(await service.export_file(self._world, wish), media_type="application/octet-stream")

    async def import_file(self, request: Request) -> Response:
        visitor: Visitor = request.state.visitor
        token, known = _read_import_headers(request)
        # Paid for before it is read. One that does not say how long it is pays for the longest.
        length = min(int(request.headers.get("content-length", FILE_BYTES)), FILE_BYTES)
        spend(visitor.imports, 1 + length // limits.IMPORT_STEP_BYTES)
        content = await read_body(request, FILE_BYTES)
        async with visitor.turn, self._files.turn("import"):
            return json_response({"link": await service.import_file(self._world, content, token, known)})


@contextmanager
def _as_a_guess(visitor: Visitor, link_or_id: str) -> Iterator[None]:
    """A wrong link counts as a wrong code does."""
    if not visitor.may_ask_for(link_or_id):
        raise Refusal("too_fast")
    try:
        yield
    except Refusal as refusal:
        if refusal.reason != "no_such_family":
            visitor.found(link_or_id)
        raise
    visitor.found(link_or_id)


def _read_import_headers(request: Request) -> tuple[str, list[tuple[str, str]]]:
    pairs = [pair.strip().split(":") for pair in request.headers.get("x-dorehami-families", "").split(",") if pair]
    if len(pairs) > limits.KNOWN_FAMILIES:
        raise Refusal("too_large", f"X-Dorehami-Families may name {limits.KNOWN_FAMILIES} families.")
    try:
        return msgspec.convert(
            (request.headers.get("x-dorehami-token"), pairs), tuple[Secret, list[tuple[Secret, Secret]]]
        )
    except msgspec.ValidationError:
        raise Refusal(
            "bad_message", "X-Dorehami-Token takes a token, and X-Dorehami-Families id:token,id:token."
        ) from None
