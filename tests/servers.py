"""A real `dorehami serve` process, for tests.

with Server(tmp_path) as server:
    code = server.new_table(token, "moth", bots=["normal", "normal"])
    page.goto(f"{server.url}/t/{code}")
"""

import json
import os
import re
import secrets
import signal
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from ipaddress import IPv4Address
from pathlib import Path

import psutil

PATIENCE = 90
"""Seconds to wait for anything. Only a failing test waits this long."""

# No proxy of the environment's: these requests are for this machine.
_open = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


def new_token():
    return secrets.token_urlsafe(24)


def wait_until(condition, what="the condition"):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.02)
    return value


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def clean_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("DOREHAMI_")}


class Server:
    """It takes a free port, and keeps it and its data over a restart. `flags` are added to the command."""

    def __init__(self, folder=None, *flags, pace=0, host="127.0.0.1", env=None, command=None):
        self._temporary = None if folder else tempfile.TemporaryDirectory(prefix="dorehami-")
        self.folder = Path(folder or self._temporary.name)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.port = 0
        self.process = None
        self._command = [*(command or [sys.executable, "-m", "dorehami"]), "serve", "--host", host]
        self._flags = ["--data", str(self.data), "--pace", str(pace), *map(str, flags)]
        self._env = clean_environment() | (env or {})

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        if self._temporary:
            self._temporary.cleanup()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """What its last start printed."""
        return (self.folder / "stdout").read_text(encoding="utf-8")

    @property
    def log(self):
        """Its stderr, over all starts."""
        return (self.folder / "stderr").read_text(encoding="utf-8")

    def start(self):
        with (self.folder / "stdout").open("wb") as out, (self.folder / "stderr").open("ab") as log:
            command = [*self._command, "--port", str(self.port), *self._flags]
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=out, stderr=log, env=self._env, cwd=self.folder
            )
        try:
            self.port = int(wait_until(self._announced, "the server to start")[1])
        except BaseException:
            self.kill()
            raise
        return self

    def _announced(self):
        assert self.process.poll() is None, f"The server ended with {self.process.returncode}: {self.log}"
        return re.search(r"On this computer: http://\S+:(\d+)\n", self.output)

    def stop(self):
        """SIGTERM. Returns the exit code."""
        self.process.terminate()
        self.process.send_signal(signal.SIGCONT)  # In case a test has frozen it.
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self, kill=False):
        self.kill() if kill else self.stop()
        return self.start()

    def request(self, path, body=None, headers=None, method=None):
        """The status, headers and body. With a body, bytes or JSON, it is a POST."""
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        request = urllib.request.Request(self.url + path, content, headers or {}, method=method)
        try:
            response = _open(request, timeout=PATIENCE)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return response.status, response.headers, response.read()

    def new_table(self, token, game, **fields):
        """The code of a new table. The fields are those of `NewTable`."""
        # From an address of its own, so that no number of tests uses up one address's tables.
        headers = {"X-Forwarded-For": str(IPv4Address("10.128.0.0") + secrets.randbits(23))}
        status, _, body = self.request("/api/tables", {"token": token, "game": game, **fields}, headers)
        assert status == 200, body
        return json.loads(body)["code"]
