"""What serving the client's files and the pocket site's have in common."""

import hashlib
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

FOR_EVER = "public, max-age=31536000, immutable"
"""The caching of a file that is named by its content."""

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


def file_at(folder: Path, path: str) -> Path | None:
    """No part of the path may begin with a dot, so it names neither a hidden file nor a parent."""
    return file if _FILE_PATH.fullmatch(path) and (file := folder / path[1:]).is_file() else None


def media_type(file: Path) -> str:
    return _TYPES.get(file.suffix, "application/octet-stream")


def accepted_encodings(request: Request) -> set[str]:
    offers = [offer.replace(" ", "").lower() for offer in request.headers.get("accept-encoding", "").split(",")]
    return {offer.partition(";")[0] for offer in offers if not re.search(r";q=0(\.0*)?$", offer)}


def unless_unchanged(request: Request, content: bytes, headers: dict[str, str], kind: str) -> Response:
    headers["etag"] = f'"{hashlib.blake2b(content, digest_size=12).hexdigest()}"'
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=kind)


def moved_to(request: Request, path: str) -> Response:
    """Browsers may remember it for a month, and so follow it with no network too."""
    query = request.scope["query_string"].decode("latin-1")
    headers = {"location": f"{path}?{query}" if query else path, "cache-control": "max-age=2592000"}
    return Response(status_code=301, headers=headers)
