"""A server in a thread of the test's own process, for reaching its clock, its limits and its store."""

import asyncio
import contextlib
import threading
from concurrent.futures import Future
from ipaddress import ip_network

from dorehami.server.running import run_loop, serving
from dorehami.server.settings import ServerSettings
from tests.servers import PATIENCE, Server

DEFAULTS = {
    "host": "127.0.0.1",
    "port": 0,
    "database": None,
    "pace": 0,
    "public_url": None,
    "trusted_proxies": (ip_network("127.0.0.1"),),
    "metrics_host": "127.0.0.1",
    "metrics_port": None,
    "workers": 1,
    "max_tables": 1000,
    "max_sockets": 1000,
    "keep_tables": 30,
    "keep_games": 365,
    "keep_families": 1825,
}


class Inside(Server):
    def __init__(self, folder, **settings):
        super().__init__(folder)
        self._settings = ServerSettings(**DEFAULTS | settings, data=self.data)

    def start(self):
        started = Future()

        async def serve():
            self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
            async with serving(self._settings, self.folder / "client") as (self.app, (_, self.port)):
                started.set_result(None)
                await self._stop.wait()

        self._thread = threading.Thread(target=run_loop, args=[serve()], daemon=True)
        self._thread.start()
        started.result(PATIENCE)
        return self

    def stop(self):
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)
