"""A phone's way to the server, on loopback, which a test can break as real networks break."""

import selectors
import socket
import threading
import time
from collections import deque
from contextlib import suppress

from tests.browser.phones import HOST


class Relay:
    """What is sent in a direction that is `lost` vanishes, and neither end is told.

    What is sent in one that is `held` waits until it no longer is, and all of it takes `delay` seconds each way.
    """

    def __init__(self, server_port):
        self.lost = set()
        self.held = set()
        self.delay = 0.0
        self._on_the_way = {"up": deque(), "down": deque()}
        self.blocks_websockets = False
        self.rewrites_host = False
        self.carried = 0
        """Bytes passed on, in both directions."""
        self._server = ("127.0.0.1", server_port)
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://{HOST}:{self._door.getsockname()[1]}"
        self._watched = selectors.DefaultSelector()
        self._watched.register(self._door, selectors.EVENT_READ)
        self._lock = threading.Lock()
        self._running = True
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._running = False
        self._thread.join()
        self.mend()
        self._door.close()
        self._watched.close()

    def lose(self, *directions):
        """Toward the server is "up", and toward the phone "down"."""
        self.lost = set(directions)

    def mend(self):
        """Connections that have lost bytes are closed, and new ones work."""
        with self._lock:
            for key in list(self._watched.get_map().values()):
                if key.data:
                    self._close(key.fileobj)
            self.lost = set()

    def _run(self):
        while self._running:
            ready = self._watched.select(0.005 if any(self._on_the_way.values()) else 0.05)
            with self._lock:
                for key, _ in ready:
                    if key.data is None:
                        self._accept()
                    elif key.fileobj.fileno() >= 0:
                        self._pass_on(key.fileobj, *key.data)
                self._deliver()

    def _accept(self):
        phone, server = self._door.accept()[0], socket.create_connection(self._server)
        self._watched.register(phone, selectors.EVENT_READ, (server, "up"))
        self._watched.register(server, selectors.EVENT_READ, (phone, "down"))

    def _pass_on(self, source, sink, direction):
        with suppress(OSError):
            if content := source.recv(65536):
                if self.blocks_websockets:
                    content = content.replace(b"Upgrade: websocket\r\n", b"")
                if self.rewrites_host:
                    content = content.replace(f"Host: {HOST}".encode(), b"Host: 127.0.0.1")
                if direction not in self.lost:
                    self.carried += len(content)
                    self._on_the_way[direction].append((time.monotonic() + self.delay, sink, content))
                return
        self._close(source)
        self._on_the_way[direction].append((time.monotonic() + self.delay, sink, None))

    def _deliver(self):
        for direction, queue in self._on_the_way.items():
            while queue and direction not in self.held and queue[0][0] <= time.monotonic():
                _, sink, content = queue.popleft()
                with suppress(OSError):
                    sink.sendall(content) if content else self._close(sink)

    def _close(self, end):
        if end.fileno() >= 0:
            self._watched.unregister(end)
            end.close()
