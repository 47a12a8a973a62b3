"""A Wi-Fi with no internet: a bridge, and a network namespace for each device on it.

WebRTC sends on every interface, so its tests run only here, from where nothing can leave the machine. It all lies in
one user namespace, and so needs no root.
"""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

NETWORK = "192.168.43"
IP = shutil.which("ip", path=f"{os.environ['PATH']}:/usr/sbin:/sbin")

_LISTEN = """
import socket, sys
listener = socket.create_server(("127.0.0.1", int(sys.argv[2])), backlog=64)
socket.send_fds(socket.socket(fileno=int(sys.argv[1])), [b"."], [listener.fileno()])
"""


class Namespace:
    """It lasts as long as a process that waits on a pipe, and so ends with the tests even if they are killed."""

    def __init__(self, *unshare):
        command = [*unshare, "sh", "-c", "echo ready; exec cat"]
        self._holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._holder.stdout.readline(), "The pairing tests need `unshare --map-root-user --net` to be allowed."
        self.pid = self._holder.pid
        self.enter = ["nsenter", f"--target={self.pid}", "--user", "--net", "--preserve-credentials"]

    def close(self):
        self._holder.communicate()

    def ip(self, *commands):
        subprocess.run([*self.enter, IP, "-batch", "-"], input="\n".join(commands), text=True, check=True)

    def listen(self, port):
        """A socket that listens on this namespace's loopback."""
        ours, theirs = socket.socketpair()
        with ours, theirs:
            command = [*self.enter, sys.executable, "-c", _LISTEN, str(theirs.fileno()), str(port)]
            subprocess.run(command, pass_fds=[theirs.fileno()], check=True)
            return socket.socket(fileno=socket.recv_fds(ours, 1, 1)[1][0])


class Device(Namespace):
    def __init__(self, router, number):
        super().__init__(*router.enter, "unshare", "--net")
        self._router, self._port = router, f"port{number}"
        self.address = f"{NETWORK}.{number}"
        router.ip(f"link add {self._port} type veth peer name wlan0 netns {self.pid}", f"link set {self._port} up")
        self.come_into_reach()
        self.ip("link set lo up", "link set wlan0 up")
        self._take_an_address()

    def _take_an_address(self):
        self.ip(f"address add {self.address}/24 dev wlan0", f"route add default via {NETWORK}.1")

    @contextmanager
    def with_wifi_off(self):
        self.ip("address flush dev wlan0")
        try:
            yield
        finally:
            self._take_an_address()

    def go_out_of_reach(self):
        """What it sends is lost, and it is not told."""
        self._router.ip(f"link set {self._port} nomaster")

    def come_into_reach(self):
        self._router.ip(f"link set {self._port} master air")


class Wifi(ExitStack):
    def __enter__(self):
        assert IP, "The pairing tests need `ip`, from iproute2."
        self._router = Namespace("unshare", "--map-root-user", "--net")
        self.callback(self._router.close)
        self._router.ip("link add air type bridge mcast_snooping 0", "link set air up")
        self._devices = 0
        return self

    def add_device(self):
        self._devices += 1
        device = Device(self._router, 1 + self._devices)
        self.callback(device.close)
        return device
