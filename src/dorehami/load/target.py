"""The server under load: one of our own, or one that is given. Either is on this machine's loopback.

Run as a module, this is `dorehami serve` that stops when its input ends, and so when whoever started it does.
"""

import contextlib
import os
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import psutil

from dorehami.server.addresses import is_loopback


class BadTarget(Exception):
    """Its message is one line."""


class Target(NamedTuple):
    host: str
    port: int
    process: psutil.Process | None
    path: str = ""
    """What the server is under, such as /games."""
    metrics_port: int | None = None
    """Known only of a server of our own."""


def given_server(url: str) -> Target:
    """No name is looked up: one that means loopback now could mean another machine a moment later."""
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
        host, port = parts.hostname or "", parts.port or 80
    except ValueError:
        raise BadTarget("Give the server as a URL, such as http://127.0.0.1:8000.") from None
    if not is_loopback(host) or parts.scheme != "http":
        raise BadTarget("Load is sent only to plain HTTP on this machine's loopback, such as http://127.0.0.1:8000.")
    path = quote(parts.path.rstrip("/"), safe="/%@:+,=")
    return Target("127.0.0.1" if host == "localhost" else host, port, _listener(port), path)


def _listener(port: int) -> psutil.Process | None:
    with contextlib.suppress(psutil.Error):
        for socket in psutil.net_connections("tcp"):
            if socket.status == psutil.CONN_LISTEN and socket.laddr and socket.laddr.port == port and socket.pid:
                return psutil.Process(socket.pid)
    return None


@contextlib.contextmanager
def own_server(*flags: str, data: Path | None = None, metrics: bool = False) -> Iterator[Target]:
    # The host's own settings must not lead a crowd into the host's own database.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DOREHAMI_")}
    with TemporaryDirectory(prefix="dorehami-load-") as folder:
        command = [sys.executable, "-P", "-m", __name__, "--host=127.0.0.1", "--port=0", f"--data={data or folder}"]
        command += ["--metrics-port=0"] if metrics else []
        with subprocess.Popen(
            [*command, "--log-level=error", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment
        ) as server:
            assert server.stdout
            try:
                if not (announced := re.search(rb":(\d+)\s*$", server.stdout.readline())):
                    raise BadTarget("The server did not start.")
                port, process = int(announced[1]), psutil.Process(server.pid)
                yield Target("127.0.0.1", port, process, metrics_port=_other_port(process, port) if metrics else None)
            finally:
                server.terminate()


def _other_port(server: psutil.Process, port: int) -> int | None:
    listeners = [socket for socket in server.net_connections("tcp") if socket.status == psutil.CONN_LISTEN]
    return next((socket.laddr.port for socket in listeners if socket.laddr.port != port), None)


def _stop_when_input_ends() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    import runpy

    threading.Thread(target=_stop_when_input_ends, daemon=True).start()
    runpy.run_module("dorehami", run_name="__main__")
