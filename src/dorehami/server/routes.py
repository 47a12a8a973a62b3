"""The HTTP routes. A route says no by raising `Refusal`."""

import asyncio
import gzip
import re
from collections.abc import Callable
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

import msgspec
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from dorehami.games.optional_parts import FileFormat
from dorehami.hosting import daily, errands, limits
from dorehami.hosting.reading import read_json
from dorehami.protocol.refusals import Refusal
from dorehami.protocol.requests import NewTable
from dorehami.protocol.schema import SCHEMAS
from dorehami.protocol.text import read_code
from dorehami.server import slow_requests
from dorehami.server.addresses import is_loopback, phone_urls
from dorehami.server.files import accepted_encodings, moved_to
from dorehami.server.pages import Pages
from dorehami.server.pocket_site import PocketSite
from dorehami.server.services import Services
from dorehami.server.tables import Tables
from dorehami.server.visitors import Visitor, spend
from dorehami.table.links.room import phase
from dorehami.table.saved.state import TableState
from dorehami.table.saved.waiting import describe_days

_JSON = "application/json"
_DECK_MEDIA_TYPES: dict[FileFormat, str] = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_REVIEWS_KEPT = 32
_GAME_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")


class _QrRequest(msgspec.Struct):
    text: str


_NEW_TABLE = msgspec.json.Decoder(NewTable)
_QR_REQUEST = msgspec.json.Decoder(_QrRequest)


def json_response(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, media_type=_JSON)


class Routes:
    def __init__(
        self, services: Services, tables: Tables, pages: Pages, site: PocketSite | None, listening_on: tuple[str, int]
    ) -> None:
        self._services = services
        self._tables = tables
        self._pages = pages
        self._site = site
        self._listening_on = listening_on
        self._version = version("dorehami")
        self._reviews: dict[str, asyncio.Task[errands.Answer]] = {}

    def api(self) -> list[Route]:
        return [
            Route("/api/tables", self.new_table, methods=["POST"]),
            Route("/api/tables/{code}", self.table),
            Route("/api/tables/{code}/deck", self.table_deck),
            Route("/api/tables/{code}/socket", self.not_upgraded),
            Route("/api/server", self.server),
            Route("/api/qr", self.qr_code, methods=["POST"]),
            Route("/api/games/{id}", self.review),
            Route("/api/games/{id}/record", self.record),
            Route("/api/decks/{game}", self.default_deck),
            Route("/api/decks/{game}", self.read_deck, methods=["POST"]),
            Route("/api/coach/{game}", self.coach, methods=["POST"]),
            Route("/api/daily/{game}/{day}", self.daily_puzzle),
            Route("/api/schema/{name}", self.schema),
            Route("/healthz", self.health),
            Route("/readyz", self.readiness),
        ]

    async def new_table(self, request: Request) -> Response:
        body = await read_body(request)
        spend(request.state.visitor.new_tables, 1 + len(body) // 8192)
        code = await self._tables.create(read_json(_NEW_TABLE, body))
        request.state.visitor.found(code)
        return json_response({"code": code})

    async def table(self, request: Request) -> Response:
        code, state = await _find_table(request, self._tables)
        state = await self._tables.caught_up(code, state)
        summary: dict[str, object] = {"code": code, "game": state.game, "phase": phase(state)}
        if days := describe_days(state):
            summary["days"] = days
        return json_response(summary)

    async def table_deck(self, request: Request) -> Response:
        _, state = await _find_table(request, self._tables)
        return await self._deck_file(request, state.game, state.deck)

    async def not_upgraded(self, request: Request) -> Response:
        raise Refusal("needs_websocket")

    async def server(self, request: Request) -> Response:
        if public_url := self._services.settings.public_url:
            addresses = [public_url]
        else:
            addresses = phone_urls(*self._listening_on) if _on_this_machine(request) else []
        return json_response({"version": self._version, "addresses": addresses})

    async def qr_code(self, request: Request) -> Response:
        text = read_json(_QR_REQUEST, await read_body(request, 8 * limits.QR_BYTES)).text
        if len(text.encode()) > limits.QR_BYTES:
            raise Refusal("too_large", f"A QR code holds at most {limits.QR_BYTES} bytes.")
        return Response(*await self._in_worker(request, slow_requests.qr_code, text), media_type="image/svg+xml")

    async def review(self, request: Request) -> Response:
        content, game_id = await self._finished_game(request), request.path_params["id"]
        # A whole table opens its game at the same moment, so they share the work.
        if (work := self._reviews.get(game_id)) is None:
            work = self._reviews[game_id] = asyncio.create_task(self._in_worker(request, slow_requests.review, content))
            if len(self._reviews) > _REVIEWS_KEPT:
                del self._reviews[next(iter(self._reviews))]
        try:
            packed, _ = await asyncio.shield(work)
        except Exception:
            self._reviews.pop(game_id, None)
            raise
        headers = {"cache-control": "private, max-age=3600", "vary": "accept-encoding"}
        if "gzip" in accepted_encodings(request):
            return Response(packed, headers=headers | {"content-encoding": "gzip"}, media_type=_JSON)
        return Response(await asyncio.to_thread(gzip.decompress, packed), headers=headers, media_type=_JSON)

    async def record(self, request: Request) -> Response:
        answer = await self._in_worker(request, slow_requests.record, await self._finished_game(request))
        return Response(*answer, _download(f"dorehami-{request.path_params['id'][:8]}.json"), _JSON)

    async def _finished_game(self, request: Request) -> bytes:
        game_id = request.path_params["id"]
        if not _GAME_ID.fullmatch(game_id) or (content := await self._services.store.finished_game(game_id)) is None:
            raise Refusal("no_such_game")
        return content

    async def default_deck(self, request: Request) -> Response:
        return await self._deck_file(request, _game(request), None)

    async def _deck_file(self, request: Request, game: str, deck: dict[str, Any] | None) -> Response:
        errands.deck_format_of(game)
        format = errands.file_format_named(request.query_params.get("format", "csv"))
        answer = await self._in_worker(request, errands.deck_file, game, deck, format)
        return Response(*answer, _download(f"dorehami-{game}.{format}"), _DECK_MEDIA_TYPES[format])

    async def read_deck(self, request: Request) -> Response:
        game = _game(request)
        content = await read_body(request, errands.deck_format_of(game).size_limit)
        return Response(*await self._in_worker(request, errands.read_deck, game, content), media_type=_JSON)

    async def coach(self, request: Request) -> Response:
        game = _game(request)
        notes = read_json(errands.NOTES, await read_body(request, limits.NOTES_BYTES))
        return Response(*await self._in_worker(request, errands.assist, game, notes), media_type=_JSON)

    async def daily_puzzle(self, request: Request) -> Response:
        game = _game(request)
        daily.daily_of(game)
        answer = await self._in_worker(request, daily.puzzle, game, daily.day_named(request.path_params["day"]))
        return Response(*answer, {"cache-control": "private, max-age=86400"}, _JSON)

    async def schema(self, request: Request) -> Response:
        if (name := request.path_params["name"].lower().removesuffix(".json")) not in SCHEMAS:
            raise Refusal("not_found", f"The schemas are {', '.join(SCHEMAS)}.")
        return Response(*await self._in_worker(request, slow_requests.json_schema, name), media_type=_JSON)

    async def health(self, request: Request) -> Response:
        return PlainTextResponse("ok\n")

    async def readiness(self, request: Request) -> Response:
        if self._services.stopping:
            raise Refusal("unavailable")
        await self._services.store.check_ready()
        return PlainTextResponse("ready\n")

    async def page(self, request: Request) -> Response:
        if request.method not in ("GET", "HEAD"):
            raise Refusal("not_found")
        if request.state.lacks_slash:
            return moved_to(request, self._services.public_path.front_page)
        from_site = await self._site.answer(request) if self._site else None
        if (response := from_site or self._pages.answer(request)) is None:
            raise Refusal("not_found")
        return response

    async def _in_worker(
        self, request: Request, work: Callable[..., errands.Answer], *arguments: object
    ) -> errands.Answer:
        visitor: Visitor = request.state.visitor
        if visitor.in_workers >= limits.HEAVY_REQUESTS_AT_ONCE:
            raise Refusal("too_fast")
        spend(visitor.heavy_requests)
        visitor.in_workers += 1
        try:
            async with visitor.turn:
                return await self._services.request_workers.run(work, *arguments)
        finally:
            visitor.in_workers -= 1


async def _find_table(request: Request, tables: Tables) -> tuple[str, TableState]:
    """The code in the path, and that table's state. A visitor who tries many wrong codes is made to wait."""
    if (code := read_code(request.path_params["code"])) is None:
        raise Refusal("no_such_table")
    if not request.state.visitor.may_ask_for(code):
        raise Refusal("too_fast")
    if (found := await tables.state_of(code)) is None:
        raise Refusal("no_such_table")
    request.state.visitor.found(code)
    return code, found


async def read_body(request: Request, limit: int = limits.MESSAGE_BYTES) -> bytes:
    too_large = Refusal("too_large", f"The limit is {limit} bytes.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def _game(request: Request) -> str:
    return errands.game_named(request.path_params["game"])


def _download(name: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="{name}"'}


def _on_this_machine(request: Request) -> bool:
    """A proxy on this machine connects from loopback too, and so does a page whose name was pointed at loopback."""
    try:
        named = urlsplit(f"//{request.headers.get('host', '')}").hostname or ""
    except ValueError:
        return False
    return (
        request.client is not None
        and is_loopback(request.client.host)
        and (is_loopback(named) or named.endswith(".localhost") or named == "0.0.0.0")
        and "x-forwarded-for" not in request.headers
    )
