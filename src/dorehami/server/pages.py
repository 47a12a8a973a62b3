"""The built client: one page for every path that it has a screen for, and its files."""

import gzip
import hashlib
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from dorehami.protocol.refusals import Refusal

CLIENT = Path(__file__).parent / "static"

_SCREENS = re.compile(r"/((t|g|helper|rules)/.*|(help|host|about|helper|rules)/?)?", re.IGNORECASE | re.DOTALL)
_ENCODINGS = {"br": ".br", "gzip": ".gz"}
# Not `mimetypes`: on Windows it asks the registry, which often calls a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".mp3": "audio/mpeg",
}
_FILE_PATH = re.compile(r"(/[A-Za-z0-9_@-][A-Za-z0-9_@.-]{0,100}){1,4}")


def accepted_encodings(request: Request) -> set[str]:
    offers = [offer.replace(" ", "").lower() for offer in request.headers.get("accept-encoding", "").split(",")]
    return {offer.partition(";")[0] for offer in offers if not re.search(r";q=0(\.0*)?$", offer)}


class Pages:
    """Files are read for each request: they are small, and a client that is built anew is served at once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @property
    def is_built(self) -> bool:
        return (self._folder / "index.html").is_file()

    def answer(self, request: Request) -> Response | None:
        path = request.scope["path"]
        if _SCREENS.fullmatch(path):
            if not self.is_built:
                raise Refusal("no_client")
            return self._front_page(request, depth=path.count("/") - 1)
        if not _FILE_PATH.fullmatch(path) or not (file := self._folder / path[1:]).is_file():
            return None
        hashed = path.startswith("/assets/")
        headers = {"cache-control": "public, max-age=31536000, immutable" if hashed else "no-cache"}
        headers["vary"] = "accept-encoding"
        kind = _TYPES.get(file.suffix, "application/octet-stream")
        accepted = accepted_encodings(request)
        for encoding, suffix in _ENCODINGS.items():
            if encoding in accepted and (packed := file.with_name(file.name + suffix)).is_file():
                file, headers["content-encoding"] = packed, encoding
                break
        return _unless_unchanged(request, file.read_bytes(), headers, kind)

    def _front_page(self, request: Request, depth: int) -> Response:
        """It names its files by relative paths, so that a proxy can put the server under any path."""
        content = (self._folder / "index.html").read_bytes().replace(b'="./', b'="' + (b"../" * depth or b"./"))
        headers = {"cache-control": "no-cache", "vary": "accept-encoding"}
        if "gzip" in accepted_encodings(request):
            content, headers["content-encoding"] = gzip.compress(content, mtime=0), "gzip"
        return _unless_unchanged(request, content, headers, "text/html")


def _unless_unchanged(request: Request, content: bytes, headers: dict[str, str], kind: str) -> Response:
    headers["etag"] = f'"{hashlib.blake2b(content, digest_size=12).hexdigest()}"'
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=kind)
