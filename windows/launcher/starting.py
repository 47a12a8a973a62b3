"""Starts the server, or opens the page of the one that an earlier double-click started."""

import argparse
import os
import time
import webbrowser
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from filelock import FileLock, Timeout

from dorehami.cli.serve import data_folder, serve
from dorehami.server.addresses import own_address, url_of

from . import ports
from .console import keep_clicks_from_pausing

_PATIENCE_SECONDS = 120
"""A first start is slow: Python compiles each module, and an antivirus reads it."""


def start(arguments: list[str]) -> None:
    given = _read_flags(arguments)
    data = data_folder(given.data)
    data.mkdir(parents=True, exist_ok=True)
    port_file = data / "launcher-port.txt"
    here = own_address(given.host)
    only_one = FileLock(data / "launcher.lock")
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not _acquire(only_one):
        if (running := ports.recall(port_file)) and _answers(here, running):
            webbrowser.open(f"{url_of(here, running)}/host")
            return
        if time.monotonic() > deadline:
            raise TimeoutError("Dorehami is open in another window, but does not answer. Close that window.")
    try:
        port = given.port or ports.choose({given.host, here}, ports.recall(port_file))
        ports.remember(port_file, port)
        keep_clicks_from_pausing()
        serve(host=given.host, port=port, data=data, pace=given.pace, public_url=given.public_url, open_page=True)
    finally:
        only_one.release()


def _read_flags(arguments: list[str]) -> argparse.Namespace:
    """Those of `dorehami serve` that a laptop may need. Typer would read them with pydantic, which the zip lacks."""
    parser = argparse.ArgumentParser("Dorehami.bat", exit_on_error=False)
    flags = {
        "host": (str, "0.0.0.0"),
        "port": (int, 0),
        "data": (Path, None),
        "pace": (float, 1),
        "public-url": (str, None),
    }
    for name, (kind, default) in flags.items():
        variable = f"DOREHAMI_{name.upper().replace('-', '_')}"
        parser.add_argument(f"--{name}", type=kind, default=os.environ.get(variable) or default)
    return parser.parse_args(arguments)


def _acquire(lock: FileLock) -> bool:
    try:
        lock.acquire(timeout=0.3)
    except Timeout:
        return False
    return True


def _answers(host: str, port: int) -> bool:
    # Not urllib, which would go through the proxy that a VPN has set.
    connection = HTTPConnection(host, port, timeout=5)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().read(16) == b"ok\n"
    except (OSError, HTTPException):
        return False
    finally:
        connection.close()
