"""A page that has the runtime's functions and nothing else (web/tests/runtime), on a host that can misbehave."""

import json
import shutil
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.browser.phones import HOST

PROJECT = Path(__file__).parents[2]
PIECES = PROJECT / "build" / "runtime"
PACKAGES = ("games", "bots", "coaching", "runner", "protocol", "table", "family", "hosting", "pocket")
POLICY = "default-src 'self'; img-src data:; script-src 'self' blob: 'wasm-unsafe-eval'"


def manifest():
    path = PROJECT / "build" / "runtime.json"
    assert path.is_file(), "Run `make runtime` first."
    return json.loads(path.read_text())


def build_page(folder):
    build = ["npm", "run", "--silent", "build", "--", "--config", "tests/runtime/vite.config.js", "--outDir", folder]
    subprocess.run(build, cwd=PROJECT / "web", check=True)
    shutil.copytree(PIECES, folder / "runtime")
    return folder


class CachingHost:
    """Serves a folder on plain HTTP, and lets browsers keep every answer, even a wrong one.

    `asked` lists the names of the files that were asked for. `faults` has, by name, a function that answers the next
    request for that file in its place.
    """

    def __init__(self, folder, policy=POLICY):
        self.asked, self.faults = [], {}
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                name = self.path.rpartition("/")[2]
                host.asked.append(name)
                host.faults.pop(name, SimpleHTTPRequestHandler.do_GET)(self)

            def end_headers(self):
                self.send_header("Cache-Control", "max-age=3600")
                if policy:
                    self.send_header("Content-Security-Policy", policy)
                super().end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.port = self._server.server_port
        self.url = f"http://{HOST}:{self.port}/"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def download(page):
    """The reason for which it was refused, or None. The page keeps the figures of its progress in `progress`."""
    return page.evaluate(DOWNLOAD)


DOWNLOAD = """() => {
  window.progress = [];
  return download(root, (bytes) => progress.push(bytes), window.signal).then(() => null, (error) => error.reason);
}"""


def run(page, code):
    """The value of the code's last expression, in the page's worker."""
    answer = page.evaluate("(code) => run(code)", code)
    assert "failure" not in answer, answer["failure"]
    return answer["value"]
