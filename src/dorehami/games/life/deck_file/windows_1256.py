"""Windows-1256, in which Excel on a Persian computer saves a plain “CSV” file.

It has no Persian yeh (ی), no hamza above (as in خانهٔ), no Persian digits and no emoji. Windows saves the yeh as the
Arabic one (ي). For the rest, a program writes a question mark, a look-alike or nothing.
"""

import re
from collections.abc import Iterable

PERSIAN_LETTERS = "\u0621-\u0652پچژکگ"
WORD = re.compile(r"[^\x00-@\[-`{-\x7f\xa0،؛؟«»“”‘’–—…\u200c-\u200f]+")
PERSIAN_IN_UTF_8 = re.compile(rb"(?:[\xd8-\xdb][\x80-\xbf]){3}")


def decode(content: bytes) -> str | None:
    """The text, or None if it looks like damaged UTF-8 or another code page.

    Any bytes can be decoded as Windows-1256. The wrong ones give words that mix Persian letters with other signs.
    """
    if PERSIAN_IN_UTF_8.search(content):
        return None
    text = content.decode("cp1256")
    words = [word for word in WORD.findall(text) if re.search("[\u0600-\u06ff]", word)]
    mixed = [word for word in words if re.search(f"[^{PERSIAN_LETTERS}]", word)]
    return text.replace("ي", "ی") if len(mixed) <= len(words) / 10 else None


def restore(title: str, originals: Iterable[str]) -> str:
    """The original of which this title is the saved form, or else the title as it is."""
    return next((original for original in originals if re.fullmatch(_saved_forms(original), title)), title)


def _saved_forms(title: str) -> str:
    return re.escape(title).replace("ی", "[ی?]").replace("\u0654", r"\??")
