"""Which port to listen on. Browsers remember seats by address, so it is the last one for as long as that is free."""

import socket
from pathlib import Path

from dorehami.cli.serve import PORT

USUAL = (PORT, 18000, 28000, 38000)
"""Far apart, because Hyper-V, WSL and Docker reserve ports in blocks."""


def recall(file: Path) -> int | None:
    try:
        port = int(file.read_bytes())
    except (OSError, ValueError):
        return None
    return port if 0 < port < 65536 else None


def remember(file: Path, port: int) -> None:
    if recall(file) != port:
        file.write_text(f"{port}\n", encoding="ascii")


def choose(hosts: set[str], last: int | None) -> int:
    """One that is free on each of these addresses.

    Windows lets a server listen on all addresses while another program has the same port on loopback, and then the
    host's own browser reaches the other program.
    """
    for port in (last, *USUAL):
        if port and all(_is_free(host, port) for host in hosts):
            return port
    return _bind(min(hosts), 0)


def _is_free(host: str, port: int) -> bool:
    try:
        _bind(host, port)
    except OSError:
        return False
    return True


def _bind(host: str, port: int) -> int:
    """It does not listen, so the firewall asks nothing yet."""
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        probe.bind((host, port))
        return int(probe.getsockname()[1])
