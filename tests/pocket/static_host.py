"""A static host that knows nothing of Dorehami: no rewrites, no special headers, no ranges, and any folder."""

import gzip
import mimetypes
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

SITE = Path(__file__).parents[2] / "dist" / "site"
FOLDER = "/some/بازی/"
_TEXT = (".html", ".js", ".css", ".svg", ".json", ".txt")


class StaticHost:
    """Serves `site` under `FOLDER`. `sent` lists each path that it answered, with the bytes of its body.

    `meddle(path, content)` may return other content to send, or None for a 404; or raise `ConnectionError` to hang up.
    """

    def __init__(self, site=SITE, *, compress=False):
        assert (site / "index.html").is_file(), "Run `make site` first."
        self.site, self.compress = site, compress
        self.port = 0
        self.sent = []
        self.meddle = lambda path, content: content
        self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        """Browsers trust 127.0.0.1 as they trust HTTPS."""
        return f"http://127.0.0.1:{self.port}{quote(FOLDER)}"

    def start(self):
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                try:
                    host._answer(self)
                except ConnectionError:
                    self.close_connection = True

            def log_message(self, *_):
                pass

        self._server = self.listen(Handler)
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def listen(self, handler):
        server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        self.port = server.server_port
        return server

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def _answer(self, request):
        asked = unquote(urlsplit(request.path).path)
        path = asked.removeprefix(FOLDER) or "index.html"
        file = self.site / path
        content = self.meddle(path, file.read_bytes()) if asked.startswith(FOLDER) and file.is_file() else None
        if content is None:
            return request.send_error(404)
        request.send_response(200)
        request.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream")
        if self.compress and path.endswith(_TEXT):
            content = gzip.compress(content)
            request.send_header("Content-Encoding", "gzip")
        request.send_header("Content-Length", str(len(content)))
        request.end_headers()
        self.sent.append((path, len(content)))
        return request.wfile.write(content)
