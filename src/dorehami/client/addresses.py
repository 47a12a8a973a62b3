"""Links to tables, and making a new one."""

import asyncio
import re
import secrets
import urllib.error
import urllib.request
from http.client import HTTPException
from ipaddress import ip_address
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

import msgspec

from dorehami.client.errors import LinkLost, RequestRefused
from dorehami.games.numbers import builtin_for_json
from dorehami.protocol.messages import Refused
from dorehami.protocol.text import read_code

# The server may be under a path, even one that holds a /t/ of its own.
_TABLE_PATH = re.compile(r"(.*)(/t/.*)", re.IGNORECASE)


class _Created(msgspec.Struct):
    code: str


def new_token() -> str:
    """A seat belongs to whoever has its token. Keep it to come back to the same seat."""
    return secrets.token_urlsafe(24)


def read_link(link: str) -> tuple[str, str | None]:
    """The WebSocket's URL for a link such as `http://192.168.1.5:8000/t/482913`, and its ticket if it has one."""
    try:
        parts = urlsplit(_with_scheme(link))
        server_path, table_path = found.groups() if (found := _TABLE_PATH.fullmatch(parts.path)) else ("", parts.path)
        code = read_code(unquote(table_path)) if parts.hostname and parts.port != 0 else None
    except ValueError:
        code = None
    if code is None or parts.scheme not in ("http", "https"):
        raise ValueError("A table's link looks like http://192.168.1.5:8000/t/482913.")
    url = f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}{_encoded(server_path)}/api/tables/{code}/socket"
    return url, next(iter(parse_qs(parts.fragment).get("ticket", [])), None)


def is_nearby(url: str) -> bool:
    """Whether it is on this machine or its network, where the environment's proxy could not reach it."""
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_private
    except ValueError:
        return host == "localhost" or host.endswith(".local")


async def new_table(server: str, game: str, token: str, **fields: Any) -> str:
    """Make a table with this token as its host, and return its link. The fields are those of `NewTable`."""
    parts = urlsplit(_with_scheme(server))
    server = f"{parts.scheme}://{parts.netloc}{_encoded(parts.path.rstrip('/'))}"
    body = msgspec.json.encode({"token": token, "game": game, **fields}, enc_hook=builtin_for_json)
    return f"{server}/t/{await asyncio.to_thread(_create, server, body)}"


def _create(server: str, body: bytes) -> str:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({} if is_nearby(server) else None))
    request = urllib.request.Request(f"{server}/api/tables", body, {"content-type": "application/json"})
    try:
        try:
            with opener.open(request, timeout=60) as response:
                return msgspec.json.decode(response.read(), type=_Created).code
        except urllib.error.HTTPError as error:
            with error:
                refused = msgspec.json.decode(error.read(), type=Refused)
            raise RequestRefused(refused.reason, refused.message) from None
    except (OSError, HTTPException, msgspec.MsgspecError) as error:
        raise LinkLost(f"No Dorehami server answers at {server}: {error}") from None


def _encoded(path: str) -> str:
    """A path may be given in Persian, or as a browser encodes it."""
    return quote(path, safe="/%@:+,=")


def _with_scheme(url: str) -> str:
    return url.strip() if "://" in url else f"http://{url.strip()}"
