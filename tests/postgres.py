"""A real PostgreSQL of the tests' own, on a free loopback port and in a temporary folder.

with running_postgres() as postgres:
    url = postgres.new_database()
"""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import psycopg

PASSWORD = "only-for-these-tests"

# PostgreSQL refuses to run as root.
_AS_OWNER = {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}


def _program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda path: float(path.parts[-3]))
    found = debian[-1] if debian else shutil.which(name)
    assert found, f"These tests need PostgreSQL's {name}: apt-get install postgresql"
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    def __init__(self, folder):
        self._folder = folder
        self._names = (f"test_{number}" for number in itertools.count())
        self._process = None
        (folder / "password").write_text(PASSWORD)
        if _AS_OWNER:
            for path in (folder, folder / "password"):
                shutil.chown(path, "postgres", "postgres")
        options = "-D data -U dorehami --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
        subprocess.run(
            [_program("initdb"), *options.split()], cwd=folder, check=True, stdout=subprocess.DEVNULL, **_AS_OWNER
        )
        self.port = free_port()

    def url(self, database="postgres"):
        return f"postgresql://dorehami:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        name = next(self._names)
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        """Returns when it accepts connections, on the same port as before."""
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c shared_buffers=32MB"
        log = self._folder / "log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                [_program("postgres"), *options.split()], cwd=self._folder, stdout=output, stderr=output, **_AS_OWNER
            )
        deadline = time.monotonic() + 120
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
                return
            time.sleep(0.05)
        raise AssertionError(f"PostgreSQL did not start:\n{log.read_text()}")

    def stop(self, *, crash=False):
        """A crash skips the checkpoint and the farewells, so that the next start must recover from the log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait(120)
            self._process = None

    @contextmanager
    def stopped(self, *, crash=False):
        self.stop(crash=crash)
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing answers."""
        parent = psutil.Process(self._process.pid)
        parent.suspend()
        processes = [parent, *parent.children()]
        try:
            _signal_all(processes, signal.SIGSTOP)
            yield
        finally:
            _signal_all(processes, signal.SIGCONT)


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@contextmanager
def running_postgres():
    # Not under pytest's own folder, which the postgres user may not enter.
    with TemporaryDirectory(prefix="dorehami-postgres-") as folder:
        postgres = Postgres(Path(folder))
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop(crash=True)
