"""Completes `Dorehami.bat`, which must be able to show two pages with no Python and no other file beside it."""

import re
from pathlib import Path

from windows.launcher import trouble

_PAGES = {"NOT_UNPACKED": trouble.NOT_UNPACKED, "CANNOT_RUN": trouble.CANNOT_RUN}


def batch_file() -> bytes:
    """In ASCII, because Windows reads it in whatever code page the console has."""
    script = Path(__file__).with_name("Dorehami.bat").read_text(encoding="ascii")
    script = re.sub(r"^rem PAGE (\w+)$", lambda mark: _echoed(_PAGES[mark[1]]), script, flags=re.MULTILINE)
    return script.replace("\n", "\r\n").encode("ascii")


def _echoed(what: trouble.Trouble) -> str:
    """Commands that add its page to the file `%page%`."""
    html = trouble.page(what).encode("ascii", "xmlcharrefreplace").decode()
    # A caret is no escape between double quotes, so the page has none.
    escaped = re.sub(r"[<>&|^]", r"^\g<0>", html.replace('"', "'")).replace("%", "%%")
    return "\n".join(f'>>"%page%" echo {line}' for line in escaped.splitlines() if line)
