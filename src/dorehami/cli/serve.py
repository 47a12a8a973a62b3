"""`dorehami serve`."""

import contextlib
import os
import re
import secrets
import sys
from enum import StrEnum
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import quote, unquote, urlsplit

import typer

from dorehami.cli.errors import CommandError
from dorehami.cli.host_page import open_host_page

PORT = 8000

# Browsers and proxies would rewrite a path with an empty part, a part of dots, a backslash or a control character.
_PUBLIC_PATH = re.compile(r"(/(?!\.\.?(/|$))[^/\\\x00-\x1f]+)*")

_HELP = """If a phone cannot open it:
  - Put the phone on the same Wi-Fi or hotspot as this computer. A guest network may keep devices apart.
  - Turn off the phone's mobile data and VPN: it prefers them to a network that has no internet.
  - Let Python, or TCP port {port}, through this computer's firewall.
Press Ctrl+C to stop. Every game is saved, and goes on at the next start."""
# Not this computer's own hotspot: Windows will not start one unless it is connected to a network already.
_NO_NETWORK = """This computer is on no network. Join a Wi-Fi, or start a hotspot on a phone and join that.
Then the page shows the address for phones."""


class LogFormat(StrEnum):
    text = "text"
    json = "json"


class LogLevel(StrEnum):
    info = "info"
    warning = "warning"
    error = "error"


def setting(name: str, meaning: str, metavar: str | None = None, **more: Any) -> Any:
    """An option that can come from the environment too."""
    variable = f"DOREHAMI_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=meaning, metavar=metavar, **more)


Data = Annotated[Path | None, setting("data", "The folder for the tables.", "DIR", show_default="your data folder")]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given.expanduser() if given else user_data_path("dorehami", appauthor=False)


def serve(
    host: Annotated[str, setting("host", "The address to listen on.", "H")] = "0.0.0.0",
    port: Annotated[int, setting("port", "The port; 0 takes a free one.", "P", min=0, max=65535)] = PORT,
    data: Data = None,
    database: Annotated[str | None, setting("database", "A postgresql:// URL, in place of SQLite.", "URL")] = None,
    pace: Annotated[float, setting("pace", "Scales the bots' pauses; 0 takes them out.", "X", min=0, max=100)] = 1.0,
    public_url: Annotated[str | None, setting("public-url", "The address that players use.", "URL")] = None,
    site: Annotated[Path | None, setting("site", "A built pocket site, to offer for play offline.", "DIR")] = None,
    trusted_proxies: Annotated[
        str, setting("trusted-proxies", "Whose X-Forwarded headers to believe, or none.", "NETWORKS")
    ] = "127.0.0.1,::1",
    metrics_port: Annotated[
        int | None, setting("metrics-port", "Serve Prometheus metrics on this port.", "P", min=0, max=65535)
    ] = None,
    metrics_host: Annotated[str, setting("metrics-host", "The address for the metrics.", "H")] = "127.0.0.1",
    log_format: Annotated[LogFormat, setting("log-format", "How the log on stderr is written.")] = LogFormat.text,
    log_level: Annotated[LogLevel, setting("log-level", "The least that is logged.")] = LogLevel.warning,
    workers: Annotated[
        int | None, setting("workers", "Processes for bots that think.", "N", min=1, show_default="one a core, to 8")
    ] = None,
    max_tables: Annotated[int, setting("max-tables", "With so many in memory, refuse new ones.", "N", min=1)] = 5000,
    max_sockets: Annotated[int, setting("max-sockets", "The most open WebSockets.", "N", min=1)] = 25_000,
    keep_tables: Annotated[float, setting("keep-tables", "Delete a table unused so long.", "DAYS", min=0)] = 30,
    keep_games: Annotated[float, setting("keep-games", "Delete a finished game after so long.", "DAYS", min=0)] = 365,
    keep_families: Annotated[
        float, setting("keep-families", "Delete a family, or a game over days, unused so long.", "DAYS", min=0)
    ] = 1825,
    operator_key: Annotated[
        str | None, setting("operator-key", "The key that lets players back in.", "KEY", show_default="a new one")
    ] = None,
    open_page: Annotated[bool, setting("open", "Open the host's page, with the QR code, in the browser.")] = False,
) -> None:
    """Host tables, and print the address that phones open."""
    from dorehami.server.logs import start_logging
    from dorehami.server.running import run_server
    from dorehami.server.settings import CannotServe, ServerSettings

    days = {"--keep-tables": keep_tables, "--keep-games": keep_games, "--keep-families": keep_families}
    for flag, number in {"--pace": pace, **days}.items():
        if not 0 <= number < 1e6:
            raise typer.BadParameter(f"{number} is not a number from 0 to a million.", param_hint=flag)
    if operator_key and not re.fullmatch(r"[A-Za-z0-9_-]{16,64}", operator_key):
        raise typer.BadParameter("give 16 to 64 Latin letters, digits, - or _.", param_hint="--operator-key")
    key = operator_key or secrets.token_urlsafe(12)
    settings = ServerSettings(
        host=host,
        port=port,
        data=data_folder(data),
        database=database,
        pace=pace,
        public_url=_read_public_url(public_url) if public_url else None,
        site=site.expanduser() if site else None,
        trusted_proxies=_read_networks(trusted_proxies),
        metrics_host=metrics_host,
        metrics_port=metrics_port,
        workers=workers or min(os.cpu_count() or 1, 8),
        max_tables=max_tables,
        max_sockets=max_sockets,
        keep_tables=keep_tables,
        keep_games=keep_games,
        keep_families=keep_families,
        operator_key=key,
    )
    shown_key = "YOUR-OPERATOR-KEY" if operator_key else key  # One that lasts stays out of a service's journal.

    def started(bound: str, bound_port: int) -> None:
        _announce(bound, bound_port, settings.public_url, shown_key)
        if open_page:
            open_host_page(bound, bound_port, key)

    start_logging(log_level, as_json=log_format is LogFormat.json)
    try:
        run_server(settings, started)
    except CannotServe as error:
        raise CommandError(str(error)) from None


def _read_public_url(given: str) -> str:
    with contextlib.suppress(ValueError):
        parts = urlsplit(given.strip())
        path = unquote(parts.path.removesuffix("/"), errors="strict")
        plain = _PUBLIC_PATH.fullmatch(path) and not (parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and plain:
            return f"{parts.scheme}://{parts.netloc.lower().encode('idna').decode()}{quote(path, safe='/@:+,=')}"
    raise typer.BadParameter(
        "give a plain URL, such as https://cards.example.org or https://example.org/games", param_hint="--public-url"
    )


def _read_networks(given: str) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(part, strict=False) for part in given.replace(",", " ").split() if part != "none")
    except ValueError as error:
        raise typer.BadParameter(f"{error}.", param_hint="--trusted-proxies") from None


def _announce(host: str, port: int, public_url: str | None, operator_key: str) -> None:
    from dorehami.server.addresses import own_address, phone_urls, url_of

    everywhere = own_address(host) != host
    here = url_of(own_address(host), port)
    lines = [f"Dorehami is running. On this computer: {here}"]
    # A path keeps its slash: without it, the address is outside what a phone can open with no network.
    slash = "/" if public_url and urlsplit(public_url).path else ""
    if urls := [public_url + slash] if public_url else phone_urls(host, port):
        lines += [f"On phones, open {urls[0]}", _qr_code(urls[0])]
        lines += [f"On this computer's other networks: {'  '.join(urls[1:])}"] if urls[1:] else []
        lines += [] if public_url else [_HELP.format(port=port)]
    elif everywhere:
        lines += [_NO_NETWORK]
    else:
        lines += ["Phones cannot reach this address. To let them, leave out --host."]
    lines += [f"Lost a seat? To let a player back in, open {public_url or here}/#key={operator_key} (do not share it)"]
    print("\n".join(lines), flush=True)


def _qr_code(url: str) -> str:
    """Two rows of the code to a line. A terminal is given the colours, as a light theme would turn them round."""
    import segno

    rows = [[bool(dark) for dark in row] for row in segno.make_qr(url).matrix_iter(border=2)]
    rows.append([False] * len(rows[0]))
    try:
        "█▀▄".encode(sys.stdout.encoding)
    except UnicodeError:
        return "\n".join("".join("  " if dark else "##" for dark in row) for row in rows)
    lines = [
        "".join("█▀▄ "[2 * upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=False)
    ]
    coloured = sys.stdout.isatty() and sys.platform != "win32" and "NO_COLOR" not in os.environ
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" if coloured else line for line in lines)
