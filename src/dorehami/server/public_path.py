"""The path of the public URL, such as /games. A proxy may take it off a request or leave it on, and both work."""

import re
from urllib.parse import unquote, urlsplit

from dorehami.server.pages import SCREENS

_ROUTES = re.compile(r"/((api|assets|pocket)/.*|pocket|healthz|readyz|fallback-worker\.js)", re.DOTALL)


class PublicPath:
    """It is given paths with their percent signs decoded."""

    def __init__(self, public_url: str | None) -> None:
        encoded = urlsplit(public_url or "").path
        self._prefix = unquote(encoded)
        self.front_page = f"{encoded}/"

    def taken_off(self, path: str) -> str:
        """Only if what is left is ours. So under /t, both /t/482913 and /t/t/482913 are that table."""
        rest = path.removeprefix(self._prefix)
        return rest if SCREENS.fullmatch(rest) or _ROUTES.fullmatch(rest) else path

    def lacks_only_its_slash(self, path: str) -> bool:
        return path == self._prefix
