"""What whoever runs the server decides. `dorehami serve` fills it from flags and the environment."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path


class CannotServe(Exception):
    """The server cannot start. The message is one line that names the cause, and what to do about it."""


@dataclass(frozen=True, kw_only=True)
class ServerSettings:
    host: str
    port: int
    data: Path
    database: str | None
    pace: float
    public_url: str | None
    """In ASCII, with no slash at its end."""
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...]
    metrics_host: str
    metrics_port: int | None
    workers: int
    max_tables: int
    max_sockets: int
    keep_tables: float
    keep_games: float
    keep_families: float
    """These three are in days."""
    operator_key: str | None = None
    """Whoever has it can let anyone back into a seat."""
    site: Path | None = None
    """The folder of a built pocket site to offer."""
