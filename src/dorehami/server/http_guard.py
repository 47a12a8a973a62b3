"""What every HTTP request passes: the limits, the origin check, the security headers, and errors as JSON."""

import asyncio
import re
from typing import Any
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Router, request_response
from starlette.types import Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from dorehami.hosting import limits
from dorehami.protocol.messages import Refused
from dorehami.protocol.refusals import Refusal
from dorehami.server import logs, policy
from dorehami.server.family_routes import FamilyRoutes
from dorehami.server.routes import Routes, json_response
from dorehami.server.services import Services
from dorehami.server.visitors import Visitor, Visitors, spend
from dorehami.server.workers import JobFailed, TooBusy
from dorehami.store.contract import Unavailable

_STATUSES = {
    "wrong_origin": 403,
    "not_in_family": 403,
    "not_keeper": 403,
    "phone_too_new": 403,
    "no_such_family": 404,
    "no_such_table": 404,
    "no_such_game": 404,
    "not_found": 404,
    "wrong_method": 405,
    "too_large": 413,
    "needs_websocket": 426,
    "too_fast": 429,
    "damaged_table": 500,
    "damaged_family": 500,
    "server_fault": 500,
    "server_full": 503,
    "not_saved": 503,
    "unavailable": 503,
    "no_client": 503,
}
_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_HEADERS = {
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
}


class HttpGuard:
    def __init__(self, services: Services, routes: Routes, families: FamilyRoutes) -> None:
        self._services = services
        self._router = Router(
            [*routes.api(), *families.api()], redirect_slashes=False, default=request_response(routes.page)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers: dict[str, str] = {}
        for raw_name, raw_value in scope["headers"]:
            name, value = raw_name.decode("latin-1"), raw_value.decode("latin-1")
            headers[name] = f"{headers[name]},{value}" if name in headers else value

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(message["headers"])
                usual = {b"cache-control": b"no-store", b"content-security-policy": self._policy(headers), **_HEADERS}
                message["headers"] = [*message["headers"], *(pair for pair in usual.items() if pair[0] not in given)]
            await send(message)

        try:
            peer = (scope.get("client") or [""])[0]
            if scope["method"] not in ("GET", "HEAD"):
                self._services.visitors.check_origin(peer, headers)
            public_path = self._services.public_path
            scope["state"] = {"lacks_slash": public_path.lacks_only_its_slash(scope["path"])}
            scope["path"] = public_path.taken_off(scope["path"])
            if scope["path"].startswith("/api/"):
                visitor = scope["state"]["visitor"] = self._services.visitors.who(peer, headers)
                spend(visitor.requests)
            scope["app"] = self  # With this, the router raises its errors instead of answering them.
            await self._router(scope, receive, send_secured)
        except ClientDisconnect:
            pass
        except Exception as error:
            if isinstance(error, Unavailable):
                self._services.note_store_fault(error)
            refusal = _as_refusal(error)
            self._services.metrics.refusals.labels(refusal.reason).inc()
            response = json_response(Refused("", refusal.reason, refusal.message), _STATUSES.get(refusal.reason, 400))
            if response.status_code in (429, 503):
                response.headers["retry-after"] = "10"
            await response(scope, receive, send_secured)

    def _policy(self, headers: dict[str, str]) -> bytes:
        # To Safari before 15.4, 'self' does not cover WebSockets.
        public = urlsplit(self._services.settings.public_url or "").netloc
        hosts = dict.fromkeys(host for host in (headers.get("host", ""), public) if _HOST.fullmatch(host))
        return "".join([policy.STRICT, *(f" ws://{host} wss://{host}" for host in hosts)]).encode()


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case HTTPException():
            return Refusal("wrong_method" if error.status_code == 405 else "not_found")
        case TooBusy():
            return Refusal("server_full")
        case Unavailable():
            return Refusal("unavailable")
        case JobFailed():
            return Refusal("server_fault")
    logs.fault("request_failed", error)
    return Refusal("server_fault")


class BoundedHttp(H11Protocol):
    """uvicorn would wait for ever on a request that trickles in or a reader that has stopped, and on any number."""

    def __init__(self, visitors: Visitors, **from_uvicorn: Any) -> None:
        super().__init__(**from_uvicorn)
        self._visitors = visitors
        self._visitor: Visitor | None = None
        self._time_limit: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._restart_clock()
        self._visitor = self._visitors.direct(self.client[0]) if self.client else None
        if self._visitor:
            self._visitor.connections += 1
            if self._visitor.connections > limits.SOCKETS_PER_ADDRESS:
                transport.abort()

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self._restart_clock()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._let_go()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._let_go()
        super().connection_lost(exc)

    def _restart_clock(self) -> None:
        if self._time_limit:
            self._time_limit.cancel()
        self._time_limit = self.loop.call_later(limits.REQUEST_SECONDS, self.transport.abort)

    def _let_go(self) -> None:
        if self._time_limit:
            self._time_limit.cancel()
        if self._visitor:
            self._visitor.connections -= 1
        self._time_limit = self._visitor = None
