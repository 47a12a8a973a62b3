"""Starting the server, and stopping it cleanly."""

import asyncio
import contextlib
import errno
import gc
import logging
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, cast

import prometheus_client
import uvicorn

from dorehami.protocol.refusals import REFUSALS
from dorehami.server import logs
from dorehami.server.app import App
from dorehami.server.awake import keeping_awake
from dorehami.server.family_routes import FamilyRoutes
from dorehami.server.http_guard import BoundedHttp, HttpGuard
from dorehami.server.metrics import Metrics
from dorehami.server.pages import CLIENT, Pages
from dorehami.server.pocket_site import PocketSite
from dorehami.server.routes import Routes
from dorehami.server.settings import CannotServe, ServerSettings
from dorehami.server.windows_loop import new_windows_loop
from dorehami.store.contract import CannotOpen

_SEND_BUFFER_BYTES = 128 * 1024
"""Left to itself, the kernel keeps megabytes for a reader that has stopped."""


def run_server(settings: ServerSettings, announce: Callable[[str, int], None]) -> None:
    """Serve until SIGTERM or Ctrl+C. `announce` is given the address and port once they answer."""

    async def serve_until_stopped() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with serving(settings, CLIENT) as (_, address):
            # A full collection stops every table. What is loaded by now never needs one, and the rest seldom does.
            gc.freeze()
            gc.set_threshold(20_000, 5, 10)
            announce(*address)
            await stop.wait()
            signal.signal(signal.SIGINT, signal.SIG_DFL)  # A second Ctrl+C does not wait.

    allow_many_sockets()
    run_loop(serve_until_stopped())


def run_loop(main: Any) -> Any:
    if sys.platform == "win32":
        with asyncio.Runner(loop_factory=new_windows_loop) as runner:
            return runner.run(main)
    import uvloop

    return uvloop.run(main)


def allow_many_sockets() -> None:
    """The usual allowance is 1,024 open files, or 256 on a Mac."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (most, 65_536, 10_240):
            with contextlib.suppress(ValueError, OSError):
                if wanted > allowed:
                    return resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    return None


class _Uvicorn(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # The tables must be sent away first.


@contextlib.asynccontextmanager
async def serving(settings: ServerSettings, client: Path) -> AsyncIterator[tuple[App, tuple[str, int]]]:
    """A server on this event loop, and the address that it listens on; or `CannotServe`."""
    site = PocketSite(settings.site) if settings.site else None
    pages = Pages(client, offers_site=site is not None)
    async with contextlib.AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(settings.host, settings.port))
        address = listener.getsockname()[:2]
        try:
            app = await App.open(settings)
        except CannotOpen as error:
            raise CannotServe(str(error)) from None
        stack.push_async_callback(app.close)
        # A table stays in memory for a minute after its last link, which bridges a hotspot that drops and returns.
        stack.enter_context(keeping_awake(lambda: bool(app.tables.in_memory)))
        if settings.metrics_port is not None:
            stack.enter_context(_publish_metrics(app.services.metrics, settings.metrics_host, settings.metrics_port))
        routes = Routes(app.services, app.tables, pages, site, address)
        config = uvicorn.Config(
            HttpGuard(app.services, routes, FamilyRoutes(app.services, app.tables)),
            http=cast(Any, partial(BoundedHttp, app.services.visitors)),
            ws=cast(Any, app.new_socket),
            interface="asgi3",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            backlog=4096,
            timeout_graceful_shutdown=3,
        )
        server = _Uvicorn(config)
        listening = asyncio.create_task(server.serve([listener]))
        while not server.started:
            if listening.done():
                listening.result()
            await asyncio.sleep(0.001)
        logs.note("started", host=address[0], port=address[1])
        if not pages.is_built:
            logs.note("no_client", logging.WARNING, cause=REFUSALS["no_client"])
        try:
            yield app, address
        finally:
            logs.note("stopping", tables=len(app.tables.in_memory), sockets=len(app.sockets))
            # No longer listening, so that those who are sent away find another server.
            for accepting in server.servers:
                accepting.close()
            await app.send_everyone_away()
            server.servers.clear()  # It would wait for each phone to answer the close.
            server.should_exit = True
            await listening


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE))
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, backlog=4096, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(error, host, port, "--host", "--port") from None
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    # Accepted sockets inherit it. uvloop would set it, but on Windows a short frame would wait for the last one's ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextlib.contextmanager
def _publish_metrics(metrics: Metrics, host: str, port: int) -> Iterator[None]:
    try:
        server, _ = prometheus_client.start_http_server(port, host, metrics.registry)
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(error, host, port, "--metrics-host", "--metrics-port") from None
    logs.note("metrics", host=host, port=server.server_port)
    with server:
        try:
            yield
        finally:
            threading.Thread(target=server.shutdown, daemon=True).start()


def _cannot_listen(error: Exception, host: str, port: int, host_flag: str, port_flag: str) -> CannotServe:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            return CannotServe(f"Port {port} is already in use. Stop what uses it, or choose another with {port_flag}.")
        case errno.EACCES if sys.platform == "win32":
            return CannotServe(
                f"Windows has reserved port {port}, often for Hyper-V or WSL, or another program holds it. "
                f"The ports next to it may be reserved too, so choose a distant one, such as {port_flag} "
                f"{port + 10_000 if port < 30_000 else port - 20_000}."
            )
        case errno.EACCES:
            return CannotServe(f"This user may not listen on port {port}. Choose one above 1023 with {port_flag}.")
    return CannotServe(f"Cannot listen on {host!r}: it is not an address of this machine. Check {host_flag}.")
