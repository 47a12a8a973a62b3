"""The built client: one page for every path that it has a screen for, and its files."""

import gzip
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from dorehami.protocol.refusals import Refusal
from dorehami.server.files import FOR_EVER, accepted_encodings, file_at, media_type, unless_unchanged

CLIENT = Path(__file__).parent / "static"

SCREENS = re.compile(
    r"/((t|f|g|guide|helper|rules|daily)/.*|(help|host|guide|about|helper|rules|daily)/?)?", re.IGNORECASE | re.DOTALL
)
_ENCODINGS = {"br": ".br", "gzip": ".gz"}
_OFFER = b'<meta name="pocket-site">'
"""Tells the page that the pocket site is on offer, which saves it a request."""


class Pages:
    """Files are read for each request: they are small, and a client that is built anew is served at once."""

    def __init__(self, folder: Path, offers_site: bool) -> None:
        self._folder = folder
        self._offer = _OFFER if offers_site else b""

    @property
    def is_built(self) -> bool:
        return (self._folder / "index.html").is_file()

    def answer(self, request: Request) -> Response | None:
        path = request.scope["path"]
        if SCREENS.fullmatch(path):
            if not self.is_built:
                raise Refusal("no_client")
            encoded_slashes = request.scope["raw_path"].upper().count(b"%2F")  # To a browser they begin no folder.
            return self._front_page(request, depth=path.count("/") - 1 - encoded_slashes)
        if (file := file_at(self._folder, path)) is None:
            return None
        headers = {"cache-control": FOR_EVER if path.startswith("/assets/") else "no-cache", "vary": "accept-encoding"}
        kind = media_type(file)
        accepted = accepted_encodings(request)
        for encoding, suffix in _ENCODINGS.items():
            if encoding in accepted and (packed := file.with_name(file.name + suffix)).is_file():
                file, headers["content-encoding"] = packed, encoding
                break
        return unless_unchanged(request, file.read_bytes(), headers, kind)

    def _front_page(self, request: Request, depth: int) -> Response:
        """It names its files by relative paths, so that a proxy can put the server under any path."""
        content = (self._folder / "index.html").read_bytes().replace(b'="./', b'="' + (b"../" * depth or b"./"))
        content = content.replace(b"</head>", self._offer + b"</head>")
        headers = {"cache-control": "no-cache", "vary": "accept-encoding"}
        if "gzip" in accepted_encodings(request):
            content, headers["content-encoding"] = gzip.compress(content, mtime=0), "gzip"
        return unless_unchanged(request, content, headers, "text/html")
