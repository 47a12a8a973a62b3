"""The addresses at which phones can reach this machine. Finding them sends nothing, and needs no internet."""

import socket
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address, ip_network

import psutil

# Networks that the machine shares only with its own containers, virtual machines and VPNs. A VPN usually has the
# default route, which is why the route to the internet says little about where the phones are.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "cni", "podman"),
    *("tun", "tap", "utun", "wg", "ppp", "ipsec", "zt", "tailscale", "warp", "cloudflare", "nekoray", "outline"),
    *("wintun", "wireguard", "openvpn", "proton", "nord", "singbox", "sing-box", "xray", "hiddify"),
)
_WIRELESS = ("wl", "wi-fi", "wifi", "wireless", "ap0", "en0")
# Where a laptop that is itself the hotspot stands, under NetworkManager, Windows and macOS.
_OWN_HOTSPOT = ("10.42.0.1", "192.168.137.1")
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUALBOX = ip_network("192.168.56.0/24")


@dataclass(frozen=True)
class Interface:
    name: str
    address: IPv4Address

    @property
    def is_virtual(self) -> bool:
        return self.name.lower().startswith(_VIRTUAL) or "vpn" in self.name.lower() or self.address in _VIRTUALBOX

    @property
    def is_own_hotspot(self) -> bool:
        return str(self.address) in _OWN_HOTSPOT or (self.name == "bridge100" and str(self.address) == "192.168.2.1")


def interfaces() -> list[Interface]:
    """Those that are up, with their IPv4 addresses."""
    stats = psutil.net_if_stats()
    return [
        Interface(name, IPv4Address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        if name not in stats or stats[name].isup
        for entry in entries
        if entry.family == socket.AF_INET
    ]


def best_first(found: Iterable[Interface]) -> list[str]:
    """The addresses that a phone may reach. Virtual networks are left out, unless there is nothing else."""

    def doubt(interface: Interface) -> tuple[bool | int, ...]:
        home = next((rank for rank, network in enumerate(_HOME_NETWORKS) if interface.address in network), None)
        return (
            not interface.is_own_hotspot,
            interface.address.is_link_local,
            home is None,
            not interface.name.lower().startswith(_WIRELESS),
            home or 0,
        )

    outward = [interface for interface in found if not interface.address.is_loopback]
    real = [interface for interface in outward if not interface.is_virtual]
    return list(dict.fromkeys(str(interface.address) for interface in sorted(real or outward, key=doubt)))


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def own_address(bound_host: str) -> str:
    """Where this machine itself reaches a server that listens on this address."""
    return "127.0.0.1" if bound_host in ("0.0.0.0", "::") else bound_host


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def phone_urls(bound_host: str, port: int) -> list[str]:
    """For a server that listens on this address. They are looked up anew each time, as networks come and go."""
    if ip_address(bound_host).is_unspecified:
        return [url_of(host, port) for host in best_first(interfaces())]
    return [] if is_loopback(bound_host) else [url_of(bound_host, port)]
