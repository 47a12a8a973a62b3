"""Real nginx on loopback, running deploy/nginx.conf with only its addresses and certificate changed."""

import shutil
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.postgres import free_port
from tests.servers import PATIENCE, wait_until

SITE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
MAIN = """
daemon off;
worker_processes 2;
pid nginx.pid;
events {}
http {
    client_body_temp_path SPOOL/in; proxy_temp_path SPOOL/out;
    fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    access_log off;
    include site.conf;
}
"""


class Nginx:
    def __init__(self, folder, ports, changes=None):
        """`changes` maps more of the file's text to what takes its place."""
        self._changes = changes or {}
        self._folder, self._ports = folder, ports
        self._plain_port, self.port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = folder / "fullchain.pem"

    def __enter__(self):
        self._folder.mkdir()
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=127.0.0.1"
        names = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        subprocess.run(["openssl", *request.split(), *names.split()], cwd=self._folder, check=True, capture_output=True)
        # Started by root, its workers are nobody, and could not reach a test's private folder to put a big body there.
        self._spool = TemporaryDirectory(prefix="dorehami-nginx-")
        Path(self._spool.name).chmod(0o711)
        (self._folder / "nginx.conf").write_text(MAIN.replace("SPOOL", self._spool.name))
        self._write_site()
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        self._process = subprocess.Popen([program, "-p", self._folder, "-c", "nginx.conf", "-e", "error.log"])
        wait_until(self._is_listening, "nginx to start")
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait(PATIENCE)
        self._spool.cleanup()

    def add(self, port):
        """Reload, as a host would. The sockets that are open stay with the old workers."""
        master = psutil.Process(self._process.pid)
        old = set(master.children())
        self._ports.append(port)
        self._write_site()
        master.send_signal(signal.SIGHUP)
        wait_until(lambda: set(master.children()) - old, "nginx to reload")

    def _write_site(self):
        upstream = "    server 127.0.0.1:8000 fail_timeout=3s;\n"
        site = SITE.read_text()
        for theirs, ours in {
            upstream: "".join(upstream.replace("8000", str(port)) for port in self._ports),
            "listen 80;": f"listen 127.0.0.1:{self._plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "/etc/letsencrypt/live/cards.example.org": str(self._folder),
            **self._changes,
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        (self._folder / "site.conf").write_text(site)

    def _is_listening(self):
        assert self._process.poll() is None, (self._folder / "error.log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False
