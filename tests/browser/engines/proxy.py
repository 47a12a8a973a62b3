"""A SOCKS proxy that is a browser's only way out, and leads only to the test's server.

It gives that server a name that browsers do not trust, which WebKit has no setting for.
"""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from tests.browser.phones import HOST

_NO_PASSWORD = b"\x05\x00"
_GRANTED, _REFUSED = (b"\x05" + status + b"\x00\x01" + bytes(6) for status in (b"\x00", b"\x02"))
_IPV4, _NAME = 1, 3


class _Connection(socketserver.StreamRequestHandler):
    rbufsize = 1
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError, IndexError):  # The browser has hung up.
            host = self._read_host()
            if host != HOST:
                self.server.refused.append(host)
                self.wfile.write(_REFUSED)
                return
            with socket.create_connection(("127.0.0.1", self.server.table_port)) as table:
                table.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                self.wfile.write(_GRANTED)
                _pass_on(self.connection, table)

    def _read_host(self):
        read = self.rfile.read
        read(read(2)[1])
        self.wfile.write(_NO_PASSWORD)
        kind = read(4)[3]
        if kind == _NAME:
            host = read(read(1)[0]).decode()
        else:
            host = socket.inet_ntoa(read(4)) if kind == _IPV4 else socket.inet_ntop(socket.AF_INET6, read(16))
        read(2)
        return host


def _pass_on(one, other):
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (content := source.recv(65536)):
                return
            (other if source is one else one).sendall(content)


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, table_port):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.port = self.server_address[1]
        self.table_port = table_port
        self.refused = []
        """The other hosts that the browser asked for."""


@contextmanager
def proxy_to(server):
    with Proxy(server.port) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
