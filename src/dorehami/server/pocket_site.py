"""A built pocket site, which the server offers under /pocket/ so that its players have the games with no internet."""

import asyncio
import gzip
from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from dorehami.server import policy
from dorehami.server.files import FOR_EVER, accepted_encodings, file_at, media_type, moved_to, unless_unchanged
from dorehami.server.settings import CannotServe

_PATH = "/pocket"
_NEEDED = ("index.html", "service-worker.js", "manifest.json", "assets", "runtime")
_NAMED_BY_CONTENT = ("/assets/", "/runtime/")


class PocketSite:
    """Files are looked up for each request, so a new version can be put in the folder's place at any time."""

    def __init__(self, folder: Path) -> None:
        """Raises `CannotServe` if the folder holds no built site."""
        advice = "`make site` builds one in dist/site. Check --site."
        try:
            names = {file.name for file in folder.iterdir()}
        except OSError as error:
            raise CannotServe(f"Cannot read a pocket site in {folder}: {error.strerror}. {advice}") from None
        if missing := [name for name in _NEEDED if name not in names]:
            raise CannotServe(f"{folder} is not a built pocket site, as it has no {missing[0]}. {advice}")
        self._folder = folder

    async def answer(self, request: Request) -> Response | None:
        path = request.scope["path"]
        if path == _PATH:
            return moved_to(request, f".{_PATH}/")
        if not path.startswith(f"{_PATH}/"):
            return None
        # A phone takes some megabytes at once, and the tables must not wait for the disk.
        return await asyncio.to_thread(self._file, request, path.removeprefix(_PATH))

    def _file(self, request: Request, path: str) -> Response | None:
        file = file_at(self._folder, "/index.html" if path == "/" else path)
        if file is None or not file.resolve().is_relative_to(self._folder.resolve()):
            return None
        headers = {
            "cache-control": FOR_EVER if path.startswith(_NAMED_BY_CONTENT) else "no-cache",
            "content-security-policy": policy.POCKET_WORKER if file.suffix == ".js" else policy.STRICT,
            "vary": "accept-encoding",
        }
        content = file.read_bytes()
        if "gzip" in accepted_encodings(request) and (packed := _packed(content)):
            content, headers["content-encoding"] = packed, "gzip"
        return unless_unchanged(request, content, headers, media_type(file))


@lru_cache(maxsize=256)
def _packed(content: bytes) -> bytes | None:
    """None where it saves little, as with pictures and most of the runtime, which are compressed already."""
    packed = gzip.compress(content, mtime=0)
    return packed if len(packed) < 0.9 * len(content) else None
