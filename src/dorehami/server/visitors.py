"""Who is asking, from which page, and whether they have asked too much."""

import asyncio
import secrets
import time
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from dorehami.hosting import limits
from dorehami.hosting.allowance import Allowance
from dorehami.protocol.refusals import Refusal


class Visitor:
    """One address: a phone, a family, or everyone behind one mobile network's gateway."""

    __slots__ = (
        "_codes",
        "_guesses",
        "connections",
        "exports",
        "heavy_requests",
        "imports",
        "in_workers",
        "new_tables",
        "requests",
        "sockets",
        "turn",
    )

    def __init__(self) -> None:
        self.sockets = 0
        self.connections = 0
        """Those that speak HTTP."""
        self.in_workers = 0
        self.turn = asyncio.Lock()
        """Its heavy requests take turns, so that one address never has all the workers."""
        self.requests = Allowance(limits.REQUESTS)
        self.new_tables = Allowance(limits.NEW_TABLES)
        self.heavy_requests = Allowance(limits.HEAVY_REQUESTS)
        self.exports = Allowance(limits.EXPORTS)
        self.imports = Allowance(limits.IMPORTS)
        self._guesses = Allowance(limits.WRONG_CODES)
        self._codes: dict[str, bool] = {}
        """Those that it has been allowed to ask for, and whether each still counts as a wrong guess."""

    def may_ask_for(self, code: str) -> bool:
        """A new code counts as wrong until it is `found`, so that a thousand guesses at once gain nothing.

        Past the limit a right code is refused too, or the refusal would be the answer to the guess. A code that this
        address has had before is never refused: the rest of a family can always follow the first.
        """
        if code not in self._codes:
            if not self._guesses.take(time.monotonic()):
                return False
            self._remember(code, wrong=True)
        return True

    def found(self, code: str) -> None:
        if self._codes.pop(code, False):
            self._guesses.give_back()
        self._remember(code, wrong=False)

    def _remember(self, code: str, wrong: bool) -> None:
        if len(self._codes) >= limits.CODES_REMEMBERED:
            # Wrong guesses go first, so that a guesser cannot make the address forget its neighbours' tables.
            del self._codes[next((old for old, was_wrong in self._codes.items() if was_wrong), next(iter(self._codes)))]
        self._codes[code] = wrong


def spend(allowance: Allowance, cost: int = 1) -> None:
    if not allowance.take(time.monotonic(), cost):
        raise Refusal("too_fast")


class Visitors:
    """Header names are in lower case, and a repeated header's values are joined by commas."""

    def __init__(
        self,
        trusted_proxies: Sequence[IPv4Network | IPv6Network],
        public_url: str | None,
        operator_key: str | None = None,
    ) -> None:
        self._proxies = trusted_proxies
        self._public_host = _host_and_port(public_url) if public_url else None
        self._seen: OrderedDict[bytes, Visitor] = OrderedDict()
        self._operator_key = operator_key

    def is_operator(self, key: str | None) -> bool:
        """Only the key shows who runs the server. No address can: a proxy on this machine connects from loopback."""
        return bool(key and self._operator_key and secrets.compare_digest(key.encode(), self._operator_key.encode()))

    def who(self, peer: str, headers: Mapping[str, str]) -> Visitor:
        return self._visitor(self.address(peer, headers))

    def direct(self, peer: str) -> Visitor | None:
        """Whose connection this is, before it has asked for anything; None for a proxy's."""
        address = _read_address(peer)
        return None if address is None or self._is_proxy(address) else self._visitor(address)

    def address(self, peer: str, headers: Mapping[str, str]) -> IPv4Address | IPv6Address:
        """The nearest address that is not a trusted proxy's. All that stands before it is that client's own word."""
        address = _read_address(peer) or IPv4Address(0)
        hops = headers.get("x-forwarded-for", "").split(",")
        while hops and self._is_proxy(address) and (earlier := _read_address(hops.pop())):
            address = earlier
        return address

    def check_origin(self, peer: str, headers: Mapping[str, str]) -> None:
        """A page may use only the server that it came from. A program sends no origin."""
        if (origin := headers.get("origin")) is None:
            return
        page = _host_and_port(origin)
        asked = [_host_and_port(f"//{headers.get('host', '')}"), self._public_host]
        if (address := _read_address(peer)) and self._is_proxy(address):
            asked.append(_host_and_port(f"//{headers.get('x-forwarded-host', '').split(',')[0].strip()}"))
            if page and "x-forwarded-for" in headers:
                # A proxy often passes on the host without its port.
                asked += [(host[0], page[1]) for host in asked if host and host[1] is None]
        if page is None or page not in asked:
            raise Refusal("wrong_origin", "Behind a proxy, pass on the Host header or set --public-url.")

    def _is_proxy(self, address: IPv4Address | IPv6Address) -> bool:
        return any(address in network for network in self._proxies)

    def _visitor(self, address: IPv4Address | IPv6Address) -> Visitor:
        key = address.packed[:8]  # One IPv6 subscriber has a whole /64.
        if key not in self._seen:
            self._seen[key] = Visitor()
            if len(self._seen) > limits.ADDRESSES_REMEMBERED:
                self._seen.popitem(last=False)
        self._seen.move_to_end(key)
        return self._seen[key]


def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _host_and_port(url: str) -> tuple[str, int | None] | None:
    try:
        parts = urlsplit(url)
        return (parts.hostname, None if parts.port in (80, 443) else parts.port) if parts.hostname else None
    except ValueError:
        return None
